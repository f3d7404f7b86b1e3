flow: reminders_again
about: Brings back the reminders that a STOP ended, for someone in Slack who says START.
language: en
starts:
  event: client.opted_in
steps:
  restart:
    do: schedule_meetings_again
