flow: new_pass
about: Tells a client of a pass that they have bought or been given.
language: en
starts:
  event: pass.given
sends: notice
steps:
  tell:
    say: |
      Your {{ balance.name }} is ready{% if balance.credits %}, with {{ balance.credits | as_credits }}{% endif %}.
      {% if balance.last_day %}Its last day is {{ balance.last_day }}.{% endif %}
