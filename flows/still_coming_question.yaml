flow: still_coming_question
about: Asks whether the client is still coming to the bookings that another flow has found. Silence cancels nothing.
language: en
ends_on: [booking.cancelled, booking.moved, booking.started, booking.disrupted]
steps:
  check:
    about: booking
    ask: Still coming to {% for each in bookings %}{{ each.title }} {{ each.when }}{{ each.for_whom }}{% if not loop.last %} and {% endif %}{% endfor %}? Reply Y or N.
    replies:
      yes, keep: keep
      no: make_sure
      reschedule, correction: move
      change_party: resize
    silence:
      - after: 6 hours
        go: answer_later

  answer_later:
    about: booking
    replies:
      yes, keep: keep
      no: make_sure
      reschedule, correction: move
      change_party: resize
    silence:
      - at: booking.when
        go: end

  keep:
    do: confirm_attendance
    if: needs_cover
    then:
      say: Thanks. There may be a change to that booking, and the team will be in touch.
      go: end
    say: Great, see you {{ booking.when }}.

  move:
    run: move_booking

  resize:
    run: change_party

  make_sure:
    run: cancel_booking
