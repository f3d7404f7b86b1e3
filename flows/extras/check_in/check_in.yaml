flow: check_in
about: Checks in a client who texts HERE.
language: en
starts:
  intent: arrived
steps:
  find:
    do: find_booking_to_attend
    outcomes:
      early:
        say: You're early! Check-in for {{ booking.title }} opens {{ opens }}. Text HERE again then.
      none: unknown
    go: mark

  mark:
    do: mark_attended
    outcomes:
      gone: unknown
    say: You're checked in for {{ booking.title }}. Welcome!

  unknown:
    say: I can't find a booking to check you in for, but I've told the team that you're here.
    tell_staff: has arrived, with no booking to check in for
