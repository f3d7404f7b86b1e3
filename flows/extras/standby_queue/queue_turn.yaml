flow: queue_turn
about: Calls a client whose turn has come. With no word in the grace time, the turn lapses.
language: en
starts:
  event: queue.called
ends_on: queue.changed
sends: notice
urgent: yes
steps:
  look:
    do: check_place
    outcomes:
      called: call
      waiting, gone: end

  call:
    do: give_up_at
    with: {time: "{{ place.stale_at }}"}
    if: place.is_here
    then:
      say: It's your turn!
      do: mark_here
      outcomes:
        called, joining, gone: end
    say: It's your turn! Reply HERE within {{ place.grace }}, LATE to let others go first, or LEAVE to give up your place.
    wait: until place.expires
    go: lapse

  lapse:
    do: leave_queue
    with: {reason: no answer when called}
    outcomes:
      gone: end
    go: report

  report:
    do: notify
    with: {role: "{{ place.run_by }}", event: queue.reported}
    outcomes:
      nobody: tell
    go: tell

  tell:
    say: We haven't heard from you, so the line has moved on. If you haven't been seen, text {{ place.keyword }} to join again.
