flow: next_round
about: When no time can meet the rule, puts the next three to a vote.
language: en
starts:
  event: poll.failed
sends: notice
steps:
  plan:
    do: plan_next_round
    outcomes:
      given_up: give_up
      closed: end
    go: look

  look:
    do: check_calendars
    outcomes:
      checked, timed_out: rank

  rank:
    do: propose_times
    outcomes:
      none: give_up
    go: send

  send:
    do: open_poll
    outcomes:
      too_late: give_up
      closed: end
    say: |
      None of those times works for {{ meeting.name }}, so I've offered these:
      {% for each in proposals %}
      - {{ each.when }}
      {% endfor %}
    run: time_warnings

  give_up:
    do: cancel_meeting
    outcomes:
      changed: end
    say: "No time was agreed: {{ meeting.name }}."
