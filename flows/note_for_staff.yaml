flow: note_for_staff
about: Passes a note, a complaint, a loss or a question with no answer to staff, and says so. The bot goes on working.
language: en
starts:
  event: note.left
steps:
  save:
    do: save_note
    if: kind == "note"
    then: note
    else: question

  note:
    tell_staff: left a note
    say: I've passed your note to the team.

  question:
    if: kind == "question"
    else: complaint
    tell_staff: asked a question that the bot has no answer for
    say: I don't know the answer to that, so I've asked the team to get back to you.

  complaint:
    if: kind == "complaint"
    else: grief
    tell_staff: made a complaint
    say: I'm sorry about that. I've asked the team to get back to you.

  grief:
    if: kind == "grief"
    else: many_requests
    tell_staff: told us of a death; any bookings that they have still stand
    say: I'm so sorry for your loss. I've told the team, who will take care of any bookings.
    do: stop_reminders
    outcomes:
      none: end

  many_requests:
    tell_staff: asked for more at once than the bot can arrange
    say: That's more than I can arrange at once, so I've asked the team to help with it.
