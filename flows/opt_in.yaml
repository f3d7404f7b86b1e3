flow: opt_in
about: Welcomes a client back after START, and asks about any booking that their opt-out left in doubt.
language: en
starts:
  event: client.opted_in
steps:
  welcome:
    if: already_told
    then: look
    else: greet

  greet:
    if: client.channel == "slack"
    then:
      say: I'm back. STOP mutes me again.
      go: look
    say: You're subscribed to {{ business.name }}. Reply HELP for help, or STOP to opt out.
    go: look

  look:
    do: find_bookings_in_doubt
    outcomes:
      none: end
    run: still_coming_question
