flow: balance
about: Tells a client what is left on their passes and their account.
language: en
starts:
  intent: balance
steps:
  list:
    do: list_balances
    outcomes:
      none:
        say: You have no pass or credit.{% if sells_passes %} Text BUY PASS to see what there is.{% endif %}
        go: card
    say: |
      {% for each in balances %}
      {{ each.summary }}.
      {% endfor %}
      {% if account %}
      Credit for your next booking: {{ account }}.
      {% endif %}
    go: card

  card:
    if: card
    then:
      say: Your card ending {{ card }} is saved. Text FORGET CARD to remove it.
