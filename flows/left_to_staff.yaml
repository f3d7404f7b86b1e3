flow: left_to_staff
about: Answers a request that staff must decide, such as one for more unpaid seats than a client may hold.
language: en
starts:
  event: booking.left_to_staff
steps:
  explain:
    say: I can't book that by text, so I've asked the team to arrange it with you. Nothing is held yet.
