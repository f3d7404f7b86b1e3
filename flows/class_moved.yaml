flow: class_moved
about: Tells a client that the business has moved their class. Their place moves with it.
language: en
starts:
  event: class.moved
ends_on: [booking.cancelled, booking.moved, booking.started]
sends: notice
urgent: yes
steps:
  several:
    wait: until reachable
    if: bookings | length > 1
    then:
      say: This is about all {{ bookings | length }} of your bookings in one class.
      go: start
    go: start

  start:
    if: client.can_answer
    then: tell
    else:
      say: "{{ booking.title }} has moved from {{ was.when }} to {{ booking.when }}, and your place has moved with it."

  tell:
    say: >-
      {{ booking.title }} has moved from {{ was.when }} to {{ booking.when }}, and your place has moved with it.
      Reply N if you can't make it, and I'll find other times.
    about: booking
    replies:
      yes:
        do: confirm_attendance
        say: Great, see you {{ booking.when }}.
      no, correction:
        run: move_booking
    silence:
      - at: booking.when
        go: end
