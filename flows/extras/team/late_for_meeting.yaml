flow: late_for_meeting
about: After a yes, tells the others in a meeting that someone is running late.
language: en
starts:
  intent: running_late
steps:
  find:
    do: find_meeting_at_hand
    outcomes:
      none:
        if: business.services
        then:
          run: running_late
        say: No meeting is on now, or starts in the next two hours.
    go: offer

  offer:
    about: meeting
    ask: Tell the others that you're running late for {{ meeting.name }}, {{ meeting.when }}? Reply Y or N.
    optional: yes
    replies:
      yes:
        do: tell_of_lateness
        outcomes:
          changed:
            say: That meeting has changed since. MEETINGS shows where things stand.
        say: OK, I've told them.
      no:
        say: OK, nothing has changed.
