flow: booked_by_staff
about: Confirms a booking that staff made for a client.
language: en
starts:
  event: staff.booked
ends_on: [booking.cancelled, booking.moved, booking.started]
sends: notice
urgent: yes
steps:
  tell:
    say: >-
      We've booked you in: {{ booking.title }} {{ booking.when }}{{ booking.for_whom }}.
      Ref {{ booking.reference }}. Details and calendar: {{ booking.link }}
