flow: resume_pass
about: Ends a pause early.
language: en
starts:
  intent: resume_pass
steps:
  resume:
    do: resume_passes
    outcomes:
      none:
        say: You have no paused pass.
    say: |
      {% for each in balances %}
      {{ each.name }} is running again. Its last day is now {{ each.last_day }}.
      {% endfor %}
