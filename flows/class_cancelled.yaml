flow: class_cancelled
about: Tells a client that the business has cancelled their class, with the nearest alternatives.
language: en
starts:
  event: class.cancelled
ends_on: booking.started
sends: notice
urgent: yes
steps:
  several:
    wait: until reachable
    if: bookings | length > 1
    then:
      say: This is about all {{ bookings | length }} of your bookings in one class.
      go: tell
    go: tell

  tell:
    say: Sorry, we've had to cancel {{ booking.title }} {{ booking.when }}.
    run: alternatives
