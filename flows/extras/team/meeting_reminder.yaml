flow: meeting_reminder
about: One reminder of a meeting.
language: en
sends: service
urgent: yes
steps:
  remind:
    do: look_up_meeting
    outcomes:
      polling, over: end
    say: "Coming up: {{ meeting.name }}, {{ meeting.when }}."
    run: meeting_links
    go: catch_up

  # Quiet hours may have held it past the time of the next one.
  catch_up:
    do: look_up_meeting
    outcomes:
      polling, over: end
