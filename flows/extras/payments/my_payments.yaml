flow: my_payments
about: Gives a client's latest receipt, and what is left to pay.
language: en
starts:
  intent: my_payments
steps:
  tell:
    do: list_payments
    say: |
      {% for each in paid %}
      Your last payment was {{ each.amount }} for {{ each.title }}, on {{ each.day }}. Receipt: {{ each.link }}
      {% else %}
      I have no recent payment from you.
      {% endfor %}
      {% for each in owing %}
      {{ each.booking.title }} {{ each.booking.when }}: {% if each.amount %}{{ each.amount }} at the door{% else %}nothing to pay{% endif %}.
      {% endfor %}
