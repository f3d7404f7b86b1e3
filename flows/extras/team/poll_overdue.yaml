flow: poll_overdue
about: Goes to the organiser once those who have not answered have had their nudge, and time to answer it.
language: en
starts:
  event: poll.opened
ends_on: [meeting.confirmed, meeting.cancelled, meeting.started]
sends: service
steps:
  wait:
    wait: until answers_due
    run: poll_standing
