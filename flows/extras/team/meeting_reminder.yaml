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
    if: meeting.approved and meeting.minutes_left <= 60
    then:
      run: meeting_starting
    # Not by meeting_links, which would go even where this is withheld.
    say: |
      Coming up: {{ meeting.name }}, {{ meeting.when }}.
      {% if meeting.join_link %}
      Join: {{ meeting.join_link }}
      {% endif %}
      Calendar: {{ meeting.calendar_link }}
    go: catch_up

  # Quiet hours may have held it past the time of the next one.
  catch_up:
    do: look_up_meeting
    outcomes:
      polling, over: end
