flow: class_cancelled
about: Tells a client that the business has cancelled their class, with the nearest alternatives.
language: en
starts:
  event: class.cancelled
ends_on: booking.started
sends: notice
urgent: yes
steps:
  tell:
    wait: until reachable
    say: Sorry, we've had to cancel {{ booking.title }} {{ booking.when }}.
    run: alternatives
