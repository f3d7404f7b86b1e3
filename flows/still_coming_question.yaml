flow: still_coming_question
about: Asks whether the client is still coming to the bookings that another flow has found. Silence cancels nothing.
language: en
ends_on: [booking.cancelled, booking.moved, booking.started]
steps:
  check:
    about: booking
    ask: Still coming to {% for each in bookings %}{{ each.title }} {{ each.when }}{% if not loop.last %} and {% endif %}{% endfor %}? Reply Y or N.
    replies:
      yes: keep
      no: make_sure
    silence:
      - after: 6 hours
        go: answer_later

  answer_later:
    about: booking
    replies:
      yes: keep
      no: make_sure
    silence:
      - at: booking.when
        go: end

  keep:
    do: confirm_attendance
    say: Great, see you {{ booking.when }}.

  make_sure:
    run: cancel_booking
