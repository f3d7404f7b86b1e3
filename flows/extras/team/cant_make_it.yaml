flow: cant_make_it
about: After a yes, an invitee declines a meeting, or its organiser calls it off.
language: en
starts:
  intent: [cancel, skip_date]
steps:
  # Other flows arrive with the meeting already known.
  find:
    if: meeting
    then: whose
    do: find_meeting
    outcomes:
      one: whose
      several: which
      none:
        if: business.services
        then:
          run: cancel_booking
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
    then: call_off
    else: decline

  decline:
    about: meeting
    confirms: cancel
    ask: Tell {{ meeting.organiser }} that you can't make {{ meeting.name }}{% if meeting.is_confirmed %}, {{ meeting.when }}{% endif %}? Reply Y or N.
    optional: yes
    replies:
      yes:
        do: decline_meeting
        outcomes:
          changed: changed
        say: OK, I've told {{ meeting.organiser }}.
      no: kept

  call_off:
    about: meeting
    confirms: cancel
    ask: Call off {{ meeting.name }}{% if meeting.is_confirmed %}, {{ meeting.when }},{% endif %} for everyone? Reply Y or N{% if meeting.is_confirmed %}, or MOVE for another time{% endif %}.
    optional: yes
    replies:
      yes:
        do: cancel_meeting
        outcomes:
          changed: changed
      no: kept
      reschedule, change:
        do: note_time_asked_for
        run: other_times
    buttons:
      reschedule: "{% if meeting.is_confirmed %}Find another time{% endif %}"

  kept:
    say: OK, the meeting stays as it is.

  changed:
    say: That meeting has changed since. MEETINGS shows where things stand.
