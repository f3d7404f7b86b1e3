flow: meeting_dropped
about: Tells someone that the organiser has taken them off a meeting, or off the vote on one.
language: en
starts:
  event: meeting.dropped
ends_on: [meeting.added, poll.invited, meeting.started]
sends: notice
steps:
  tell:
    say: "{{ meeting.organiser }} no longer needs you for {{ meeting.name }}{% if meeting.is_confirmed %}, {{ meeting.when }}{% endif %}."
