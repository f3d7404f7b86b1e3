flow: my_bookings
about: Lists the client's upcoming bookings, and lets them pick one to change.
language: en
starts:
  intent: my_bookings
steps:
  list:
    do: list_bookings
    outcomes:
      none:
        say: You have no upcoming bookings.
    say: |
      Your bookings:
      {% for each in bookings %}
      {{ "-" if client.has_question else loop.index ~ "." }} {{ each.title }} {{ each.when }}{{ each.for_whom }}{% if each.whole_series %}, and every week{% endif %} (ref {{ each.reference }})
      {% endfor %}
    if: client.has_question
    then: end
    else: pick

  pick:
    say: To change one, reply with its number.
    choices: bookings
    replies:
      yes, no, acknowledge: end
    silence:
      - after: 1 hour
        go: end
    do: pick_booking
    go: what

  what:
    about: booking
    ask: "{{ booking.title }} {{ booking.when }}: reply 1 to move it, or 2 to give it up."
    optional: yes
    replies:
      1, reschedule, change, correction:
        run: move_booking
      2, cancel:
        run: cancel_booking
      no:
        say: OK, your booking stays as it was.
    silence:
      - after: 1 hour
        go: end
