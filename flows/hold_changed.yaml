flow: hold_changed
about: Tells a client that a class which is held for them has another teacher or room.
language: en
starts:
  event: hold.changed
ends_on: [booking.cancelled, booking.moved, booking.started]
sends: notice
urgent: yes
steps:
  tell:
    say: There's a change to {{ booking.title }} {{ booking.when }}.
    if: booking.staff and booking.staff != was.staff
    then:
      say: It will be with {{ booking.staff }}.
      go: place
    go: place

  place:
    if: booking.place and booking.place != was.place
    then:
      say: The new location is {{ booking.place }}.
