flow: fewer_reminders
about: Drops the short reminder for a client who asks for fewer.
language: en
starts:
  intent: fewer_reminders
steps:
  note:
    do: prefer_fewer_reminders
    say: OK, from now on you'll get just one reminder, the day before. To get no messages at all, reply STOP.
