flow: class_relocated
about: Tells a client that their class will be in another room or place.
language: en
starts:
  event: class.relocated
ends_on: [booking.cancelled, booking.moved, booking.started]
sends: notice
urgent: yes
steps:
  tell:
    say: "There's a new location for {{ booking.title }} {{ booking.when }}: {{ booking.place }}. Your booking stands."
