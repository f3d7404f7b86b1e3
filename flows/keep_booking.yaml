flow: keep_booking
about: Answers a client who says that they are still coming.
language: en
starts:
  intent: keep
steps:
  find:
    do: find_booking
    outcomes:
      one: keep
      several, all, no_match:
        say: OK, your bookings stay as they were.
      none:
        say: You have no upcoming bookings.

  keep:
    do: confirm_attendance
    if: needs_cover
    then:
      say: Thanks. There may be a change to that booking, and the team will be in touch.
      go: end
    say: Great, see you {{ booking.when }}.
