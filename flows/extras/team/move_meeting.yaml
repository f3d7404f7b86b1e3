flow: move_meeting
about: Lets an organiser move a meeting. Anyone else is asked whether they can't make it.
language: en
starts:
  intent: reschedule
steps:
  note:
    do: note_time_asked_for
    go: find

  find:
    do: find_meeting
    outcomes:
      one: whose
      several: which
      none:
        if: business.services
        then:
          run: move_booking
        say: No meetings are coming up.

  which:
    choices: meetings
    each: "{{ choice.name }}, {% if choice.is_confirmed %}{{ choice.when }}{% else %}still being voted on{% endif %}"
    ask: Which meeting?
    optional: yes
    do: pick_meeting
    go: whose

  whose:
    if: meeting.is_mine
    then: mine
    say: Only {{ meeting.organiser }} can move it.
    run: cant_make_it

  mine:
    if: meeting.is_confirmed
    then:
      run: other_times
    say: "{{ meeting.name }} has no time yet. For other days, call it off and ask again."
    run: cant_make_it
