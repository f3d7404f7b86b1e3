flow: reschedule_offer
about: Offers three free times for a booking that cannot go ahead. A deposit moves with it, and silence cancels nothing.
language: en
ends_on: [booking.cancelled, booking.moved]
sends: notice
steps:
  start:
    do: call_off
    with: {staff: "{{ none if cause == 'weather' else booking.staff }}"}
    outcomes:
      gone: end
    go: wait_to_speak

  wait_to_speak:
    do: give_up_at
    with: {time: "{{ booking.when if booking.when > now else until or booking.finish }}"}
    wait: until reachable
    go: look

  look:
    do: find_other_times
    outcomes:
      none:
        say: Sorry, {{ booking.staff or business.name }} can't do {{ booking.title }} {{ booking.when }}.
        go: leave_to_staff
      gone: end
    go: explain

  explain:
    if: cause == "weather"
    then:
      say: Sorry, the weather rules out {{ booking.title }} {{ booking.when }}.
      go: offer
    else:
      if: cause == "overrun"
      then:
        say: Sorry, we're running too late for {{ booking.title }} {{ booking.when }}.
        go: offer
      else:
        say: Sorry, {{ booking.staff or business.name }} can't do {{ booking.title }} {{ booking.when }}.
        go: offer

  offer:
    if: not client.can_answer
    then: leave_to_staff
    choices: options
    each: "{{ choice.when }}{% if choice.staff %} with {{ choice.staff }}{% endif %}"
    ask: |
      Reply with a number to move it, or N if none suits:
      {{ choices }}
    replies:
      no, more, change: leave_to_staff
      details: own_time
    silence:
      - at: answer_by
        tell_staff: has not answered the offer of other times, and is still booked
        go: answer_later
    go: hold

  # The offer outlasts the time that the booking was for.
  answer_later:
    do: give_up_at
    go: listen

  listen:
    choices: options
    replies:
      no: leave_to_staff
    silence:
      - after: 7 days
        go: end
    go: hold

  hold:
    do: hold_seat
    outcomes:
      taken, already_booked: taken
    go: move

  move:
    do: confirm_move
    outcomes:
      taken: taken
    say: "Moved! {{ booking.title }} is now {{ booking.when }}. Ref {{ booking.reference }}. Details and calendar: {{ booking.link }}"

  taken:
    say: Sorry, that one is no longer free.
    do: find_other_times
    outcomes:
      none: leave_to_staff
      gone: end
    go: offer

  own_time:
    do: give_up_at
    go: book

  book:
    do: read_request
    run: booking

  leave_to_staff:
    say: Nothing is cancelled. The team will be in touch to find another time.
    tell_staff: their booking cannot go ahead, and they need another time
