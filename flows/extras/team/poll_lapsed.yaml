flow: poll_lapsed
about: Tells the organiser when the last time on offer has passed with none agreed.
language: en
starts:
  event: poll.opened
ends_on: [meeting.confirmed, meeting.cancelled]
sends: service
steps:
  look:
    do: look_up_meeting
    outcomes:
      polling: lapse
      confirmed, over: end

  lapse:
    wait: until meeting.when
    say: "No time was agreed: {{ meeting.name }}."
