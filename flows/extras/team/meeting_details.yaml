flow: meeting_details
about: Answers "where's the link?", "who's coming?" and "when is it?" about a meeting that is on, or the next.
language: en
starts:
  intent: meeting_details
steps:
  find:
    if: meeting
    then: tell
    do: find_next_meeting
    outcomes:
      none:
        run: my_meetings
    go: tell

  tell:
    say: |
      {{ meeting.name }}, {% if meeting.is_confirmed %}{{ meeting.when }}{% else %}still being voted on{% endif %} ({{ meeting.length }})
      Who: {{ meeting.people }}
    if: meeting.is_confirmed
    then:
      run: meeting_links
