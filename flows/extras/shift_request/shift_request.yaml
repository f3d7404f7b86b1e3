flow: shift_request
about: Asks the next client to come earlier when a gap opens. On a yes it rechecks, moves them, and tells the staff member.
language: en
starts:
  event: [gap.opened, route.gap]
outside_events:
  route.gap: [booking]
ends_on: [booking.cancelled, booking.moved]
sends: service
steps:
  look:
    do: give_up_at
    with: {time: "{{ booking.when }}"}
    wait: until reachable
    go: find

  find:
    do: find_earlier_time
    outcomes:
      none: end
    go: ask

  ask:
    about: choice
    ask: >-
      {{ choice.staff }} is free earlier. Could you do {{ booking.title }} {{ choice.when }} instead of {{ booking.time }}?
      Reply Y to move it, or N to keep it.
    optional: yes
    replies:
      yes: recheck
      correction: own_time
      no:
        say: OK, your booking stays as it was.
    silence:
      - at: choice.when
        go: end

  own_time:
    do: use_choice
    go: book

  book:
    do: read_request
    run: booking

  recheck:
    set: {was: "{{ booking }}"}
    do: hold_seat
    outcomes:
      taken, already_booked: too_late
    go: move

  move:
    do: confirm_move
    outcomes:
      taken: too_late
    say: "Moved! {{ booking.title }} is now {{ booking.when }}. Ref {{ booking.reference }}. Details and calendar: {{ booking.link }}"
    go: tell

  tell:
    do: notify
    with: {role: "{{ booking.staff }}", event: gap.closed}
    outcomes:
      nobody:
        tell_staff: agreed to come earlier, and has been moved

  too_late:
    say: Sorry, that time has just gone. Your booking is still {{ was.when }}.
