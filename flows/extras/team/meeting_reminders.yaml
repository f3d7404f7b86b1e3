flow: meeting_reminders
about: Reminds each person 24 hours, 1 hour and 10 minutes before. A move starts them again.
language: en
starts:
  event: meeting.scheduled
ends_on: [meeting.cancelled, meeting.declined, meeting.dropped, meeting.started]
sends: service
steps:
  expected:
    do: look_up_meeting
    outcomes:
      polling, over: end
    if: meeting.is_attending
    then: day_before

  day_before:
    if: meeting.minutes_left <= 24 * 60 or client.fewer_reminders
    then: hour_before
    wait: until 24 hours before meeting.when
    run: meeting_reminder
    go: hour_before

  hour_before:
    if: meeting.minutes_left <= 60 or client.fewer_reminders
    then: ten_minutes_before
    wait: until 1 hour before meeting.when
    run: meeting_reminder
    go: ten_minutes_before

  ten_minutes_before:
    if: meeting.minutes_left <= 10
    then: end
    wait: until 10 minutes before meeting.when
    run: meeting_reminder
