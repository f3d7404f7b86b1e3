flow: pass_running_low
about: Says so when a booking leaves a pass nearly or quite used up.
language: en
starts:
  event: pass.running_low
steps:
  tell:
    say: >-
      {% if balance.credits %}Your {{ balance.name }} is down to {{ balance.credits | plural(one="credit", other="credits") }}.{% else %}That used up your {{ balance.name }}.{% endif %}
      {% if balance.is_for_sale %}Text BUY PASS for more.{% endif %}
