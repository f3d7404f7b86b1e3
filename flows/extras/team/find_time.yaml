flow: find_time
about: Proposes three times for a meeting, says why, and puts them to a vote.
language: en
starts:
  intent: [find_time, book, waitlist]
steps:
  read:
    do: read_meeting_request
    outcomes:
      ready: look
      unchanged: narrow
      nobody: who
      unknown:
        say: I can't tell who is meant by {{ names }}. A mention picked from Slack's list always works.
        go: stay
      not_joined:
        say: I can't text {{ names }} until they agree. They can do that by texting JOIN to {{ business.phone }}.
        go: stay
      muted:
        say: "{{ names }} muted me, so I can't invite them."
        go: stay
      too_much:
        say: A meeting can have up to 8 hours and 100 people, and can't need more people than are invited.
        go: stay
      no_such_time:
        say: There's no such day or time.
        go: stay
      not_allowed:
        say: Only the team at {{ business.name }} can arrange meetings.
        run: team_hint
      not_a_meeting:
        if: business.services
        then:
          run: booking
        else:
          run: team_hint

  stay:
    if: proposals
    then: keep waiting

  who:
    ask: Who should come? Mention teammates, like @ana, or give a guest's phone number.
    expect: text
    optional: yes
    replies:
      no, cancel: dropped
      change_people, other: read
    buttons: {no: Drop it}
    go: read

  look:
    do: check_calendars
    outcomes:
      checked, timed_out: rank

  rank:
    do: propose_times
    outcomes:
      none: nothing_free
    say: "{% if plan.title %}{{ plan.title }}: {% endif %}{{ plan.length }} with {{ plan.invited }}."
    go: who_must_come

  who_must_come:
    if: plan.quorum
    then:
      say: Any {{ plan.quorum }} will do{% if plan.required %}, with {{ plan.required }}{% endif %}.
      go: warn
    else:
      if: not plan.optional
      then: warn
      say: "Optional: {{ plan.optional }}."
      go: warn

  warn:
    run: time_warnings
    go: offer

  nothing_free:
    ask: I can't find a free time then. Which other days, in the next 90, should I try?
    optional: yes
    replies:
      details, change_people, other: read
      no, cancel: dropped
    buttons: {no: Drop it}

  offer:
    choices: proposals
    each: |
      {{ choice.when }}
      {{ choice.reasons }}
    ask: |
      {{ choices }}
      Put it to a vote? Reply Y, some of the numbers, or MORE.
    optional: yes
    replies:
      yes, all: send
      more, change: look
      details, change_people, other: read
      no, cancel: dropped
    buttons: {yes: Put it to a vote, no: Drop it}
    go: read

  narrow:
    if: not proposals
    then: nothing_free
    do: pick_times
    outcomes:
      all: send
      none:
        say: Sorry, I didn't catch that.
        go: offer
    go: offer

  send:
    do: open_poll
    outcomes:
      too_late, closed: look
    say: I've asked {{ plan.invited }}. The first time that works will be confirmed.

  dropped:
    say: OK, nobody has been asked.
