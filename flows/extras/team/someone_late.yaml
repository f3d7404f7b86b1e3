flow: someone_late
about: Tells the others in a meeting who is running late.
language: en
starts:
  event: meeting.late
ends_on: [meeting.moved, meeting.cancelled, meeting.dropped, meeting.started]
sends: notice
urgent: yes
steps:
  tell:
    say: "{{ latecomer }} is running {% if delay %}about {{ delay }} {% endif %}late for {{ meeting.name }}."
