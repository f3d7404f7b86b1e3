flow: still_coming
about: Asks the day before whether a client is still coming. Their bookings on one day share the question.
language: en
starts: 24 hours before booking
ends_on: [booking.cancelled, booking.moved, booking.started, booking.disrupted]
steps:
  gather:
    wait: until reachable
    do: gather_days_bookings
    outcomes:
      already_reminded: end
    go: ask

  ask:
    run: still_coming_question
