flow: my_meetings
about: Lists someone's meetings and open votes.
language: en
starts:
  intent: [my_meetings, my_bookings]
steps:
  look:
    do: list_meetings
    outcomes:
      some: list
      none_then:
        say: "No meetings then. On other days:"
        go: list
      none:
        if: business.services
        then:
          run: my_bookings
        say: No meetings are coming up.

  list:
    say: |
      {% for each in meetings %}
      - {{ each.name }}, {% if each.is_confirmed %}{{ each.when }}{% else %}still being voted on{% endif %} ({{ each.length }})
      {% endfor %}
      To change one, write "can't make it" or "move it", with its day.
    if: business.services
    then:
      run: my_bookings
