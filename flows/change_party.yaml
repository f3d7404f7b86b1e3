flow: change_party
about: Adds seats to a booking, or gives some up.
language: en
starts:
  intent: change_party
ends_on: hold.placed
steps:
  start:
    do: read_party_change
    if: booking
    then: plan
    else: find

  find:
    do: find_booking
    outcomes:
      one: plan
      several, all, no_match: which
      none:
        run: booking

  which:
    choices: bookings
    each: "{{ choice.title }} {{ choice.when }}{{ choice.for_whom }}"
    ask: |
      Which one is that for?
      {{ choices }}
    silence:
      - after: 1 hour
        go: end
    do: pick_booking
    go: plan

  plan:
    do: plan_party_change
    outcomes:
      more:
        say: "As well as the booking that you have:"
        run: booking
      fewer:
        run: cancel_booking
      same:
        say: OK, your booking stays as it was.
