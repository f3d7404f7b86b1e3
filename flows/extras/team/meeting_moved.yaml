flow: meeting_moved
about: Tells everyone when a meeting was, and when it is now.
language: en
starts:
  event: meeting.moved
ends_on: [meeting.cancelled, meeting.dropped, meeting.started]
sends: notice
steps:
  tell:
    say: |
      Moved: {{ meeting.name }}
      Was: {{ meeting.was }}
      Now: {{ meeting.when }}
    run: meeting_links
