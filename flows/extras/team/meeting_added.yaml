flow: meeting_added
about: Tells someone that they were added to a meeting whose time is already agreed.
language: en
starts:
  event: meeting.added
ends_on: [meeting.moved, meeting.cancelled, meeting.dropped, meeting.started]
sends: notice
steps:
  tell:
    say: "{{ meeting.organiser }} added you: {{ meeting.name }}, {{ meeting.when }} ({{ meeting.length }})."
    run: meeting_links
