flow: pass_expiring
about: Warns a client that a pass with something left on it is about to expire.
language: en
starts:
  event: pass.expiring
sends: service
steps:
  tell:
    wait: until reachable
    do: check_pass
    outcomes:
      spent: end
    say: >-
      The last day of your {{ balance.name }} is {{ balance.last_day }}.
      {% if balance.credits %}It has {{ balance.credits | plural(one="credit", other="credits") }} left.{% endif %}
