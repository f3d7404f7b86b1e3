flow: meeting_starting
about: The last reminders of a meeting that they agreed to, which quiet hours do not hold back.
language: en
sends: notice
urgent: yes
steps:
  remind:
    say: "Starting soon: {{ meeting.name }}, {{ meeting.when }}."
    run: meeting_links
