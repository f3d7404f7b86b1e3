flow: class_substitute
about: Tells a client that someone else will take their class.
language: en
starts:
  event: class.substituted
ends_on: [booking.cancelled, booking.moved, booking.started]
sends: notice
urgent: yes
steps:
  start:
    wait: until reachable
    if: client.can_answer
    then: tell
    else:
      say: "{{ booking.title }} {{ booking.when }} will be with {{ booking.staff }}{% if was.staff %} instead of {{ was.staff }}{% endif %}."

  tell:
    say: >-
      {{ booking.title }} {{ booking.when }} will be with {{ booking.staff }}{% if was.staff %} instead of {{ was.staff }}{% endif %}.
      Your booking stands. Reply C if you'd prefer another time.
    replies:
      change:
        run: move_booking
    silence:
      - at: booking.when
        go: end
