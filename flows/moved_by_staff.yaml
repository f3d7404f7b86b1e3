flow: moved_by_staff
about: Tells a client that staff have moved their booking.
language: en
starts:
  event: staff.moved
ends_on: [booking.cancelled, booking.moved, booking.started]
sends: notice
urgent: yes
steps:
  tell:
    say: >-
      We've changed your booking for {{ was.when }}.
      It is now {{ booking.title }} {{ booking.when }}{% if booking.staff %} with {{ booking.staff }}{% endif %}. Ref {{ booking.reference }}.
