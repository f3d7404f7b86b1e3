flow: meeting_confirmed
about: Tells everyone the time that was agreed.
language: en
starts:
  event: meeting.confirmed
ends_on: [meeting.moved, meeting.cancelled, meeting.dropped, meeting.started]
sends: notice
steps:
  tell:
    say: "Confirmed: {{ meeting.name }}, {{ meeting.when }} ({{ meeting.length }})."
    run: meeting_links
