flow: opening_hours
about: Gives the opening hours.
language: en
starts:
  intent: hours
steps:
  look:
    do: list_hours
    outcomes:
      listed: list
      closed:
        say: We're closed {{ day }}.
        go: list
      unknown:
        run: no_answer

  list:
    say: |
      Our hours:
      {% for each in hours %}
      {{ each.days }} {{ each.times or "closed" }}
      {% endfor %}
    go: zone

  zone:
    if: other_zone
    else: end
    say: "({{ other_zone }})"
