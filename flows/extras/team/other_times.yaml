flow: other_times
about: Offers the organiser three other times for a meeting, and moves it at one tap.
language: en
ends_on: [meeting.moved, meeting.cancelled]
sends: notice
urgent: yes
steps:
  plan:
    do: plan_other_time
    outcomes:
      changed:
        say: That meeting has changed since. MEETINGS shows where things stand.
    go: look

  look:
    do: check_calendars
    outcomes:
      checked, timed_out: rank

  rank:
    do: propose_times
    outcomes:
      none: nothing_free
    run: time_warnings
    go: offer

  nothing_free:
    ask: I can't find a free time then. Which other days, in the next 90, should I try?
    optional: yes
    replies:
      details: other_days
      no: kept
    buttons: {no: Keep it}

  offer:
    choices: proposals
    each: |
      {{ choice.when }}
      {{ choice.reasons }}
    ask: |
      {{ choices }}
      Reply with a number to move {{ meeting.name }} there, MORE for other times, or N to keep it.
    replies:
      more, change: look
      details: other_days
      no: kept
      cancel:
        run: cant_make_it
    buttons: {no: Keep it, cancel: Call it off}
    silence:
      - at: meeting.when
        go: end
    do: move_meeting
    outcomes:
      changed:
        say: That meeting has changed since. MEETINGS shows where things stand.
      taken:
        say: That time is no longer free.
        go: look

  other_days:
    do: note_time_asked_for
    go: plan

  kept:
    say: OK, the meeting stays as it is.
