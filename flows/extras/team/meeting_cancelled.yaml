flow: meeting_cancelled
about: Tells everyone that a meeting, or the vote on one, is off.
language: en
starts:
  event: meeting.cancelled
ends_on: meeting.started
sends: notice
steps:
  tell:
    say: "Called off: {{ meeting.name }}{% if meeting.is_confirmed %}, {{ meeting.when }}{% endif %}."
