flow: answer_time
about: Tells a client who is handed to staff when to expect an answer, unless the closed notice or an urgent alert does.
language: en
starts:
  event: handoff.opened
during_handoff: yes
steps:
  start:
    do: check_urgency
    outcomes:
      urgent: end
    go: hours

  hours:
    do: check_hours
    outcomes:
      closed: end
    go: look

  look:
    do: find_answer_time
    outcomes:
      soon:
        say: Expect an answer within the hour.
      later:
        say: The team is away until {{ back_at }}, so expect an answer after that.
      unknown: end
