flow: timetable
about: Lists what is on, and lets the client pick from it.
language: en
starts:
  intent: timetable
steps:
  look:
    do: list_timetable
    outcomes:
      listed: list
      another_day:
        say: There's nothing on then.
        go: list
      by_appointment, unclear_date:
        run: booking
      none:
        say: There's nothing on the timetable at the moment.

  list:
    say: |
      {% for each in options %}
      {% if loop.first or each.day != loop.previtem.day %}
      {{ each.day }}:
      {% endif %}
      {% if client.has_question %}-{% else %}{{ loop.index }}.{% endif %} {{ each.time }} {{ each.title }}{% if each.staff %} with {{ each.staff }}{% endif %}{% if not each.free %} (full){% endif %}
      {% endfor %}
      {% if more %}
      There's more: text a service or a time of day.
      {% endif %}
    if: client.has_question
    then: end
    else: pick

  pick:
    say: Reply with a number to book.
    choices: options
    silence:
      - after: 1 day
        go: end
    do: use_choice
    run: booking
