flow: buy_pass
about: Sells a pass or a membership.
language: en
starts:
  intent: buy_pass
steps:
  list:
    do: list_passes_for_sale
    outcomes:
      several: which
      one: confirm
      none:
        say: There's no pass that I can sell you by text. Text PERSON if you'd like to ask the team.

  which:
    choices: for_sale
    each: >-
      {{ choice.name }}, {{ choice.price }}{% if choice.lasts %}, lasts {{ choice.lasts }}{% endif %}
    ask: |
      Which would you like?
      {{ choices }}
    optional: yes
    replies:
      no: not_bought
      buy_pass: list
    silence:
      - after: 1 hour
        go: end
    go: confirm

  confirm:
    ask: |
      {{ choice.name }}{% if person %} for {{ person.number }}{% endif %}: {{ choice.credits | as_credits or "unlimited visits" }}{% if choice.lasts %} within {{ choice.lasts }}{% endif %}.
      {{ choice.price }}{% if choice.card %} on your card ending {{ choice.card }}{% endif %}. Reply Y to buy it, or N.
    optional: yes
    replies:
      yes:
        do: buy_pass
        outcomes:
          gone: list
      no, cancel: not_bought
      buy_pass: list
    silence:
      - after: 1 hour
        go: end

  not_bought:
    say: OK, nothing was bought.
