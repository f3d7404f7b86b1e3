flow: meeting_links
about: Gives a meeting's join link and its calendar file.
language: en
sends: notice  # So that it is never parted from the message that it ends.
steps:
  give:
    say: |
      {% if meeting.join_link %}
      Join: {{ meeting.join_link }}
      {% endif %}
      Calendar: {{ meeting.calendar_link }}
