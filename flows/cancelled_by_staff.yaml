flow: cancelled_by_staff
about: Tells a client that staff have cancelled their booking.
language: en
starts:
  event: staff.cancelled
ends_on: booking.started
sends: notice
urgent: yes
steps:
  tell:
    say: We've cancelled {{ booking.title }} {{ booking.when }}{{ booking.for_whom }}, ref {{ booking.reference }}. Text me if you'd like another time.
