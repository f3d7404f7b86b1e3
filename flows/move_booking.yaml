flow: move_booking
about: Moves a booking. The old place is kept until the new one is confirmed.
language: en
starts:
  intent: reschedule
ends_on: hold.placed
steps:
  start:
    do: read_request
    if: request.when.weekly
    then:
      say: I can move one date at a time. To change a weekly booking, give it up under MY BOOKINGS, then book the new day.
      go: end
    go: known

  known:
    if: booking
    then: plan
    else: find

  find:
    do: find_booking
    outcomes:
      one: plan
      several, all: which
      no_match:
        say: I can't find that booking.
        go: which
      none:
        say: You have no upcoming bookings.

  which:
    choices: bookings
    each: "{{ choice.title }} {{ choice.when }}{{ choice.for_whom }}"
    ask: |
      Which one would you like to move?
      {{ choices }}
    replies:
      no:
        say: OK, your booking stays as it was.
    silence:
      - after: 1 hour
        go: end
    do: pick_booking
    go: plan

  plan:
    do: plan_move
    if: request.when
    else:
      say: "You have {{ booking.title }} {{ booking.when }}. Text another day or time, or pick one:"
      run: booking
    run: booking
