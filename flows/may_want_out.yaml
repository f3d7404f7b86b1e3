flow: may_want_out
about: Asks once whether a client wants no more texts, when one of theirs may have said so. Until they answer, the bot starts none.
language: en
starts:
  event: consent.paused
steps:
  ask:
    say: Would you like {{ business.name }} to stop texting you? If so, reply STOP. To go on getting reminders and updates, reply START.
    # Beside another question, a yes could be for either.
    if: client.has_question
    then: end
    else: listen

  listen:
    replies:
      yes:
        do: stop_messages
      no:
        do: resume_messages
        say: OK, you'll go on getting reminders and updates.
    silence:
      - after: 7 days
        go: end
