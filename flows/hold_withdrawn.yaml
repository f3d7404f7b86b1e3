flow: hold_withdrawn
about: Tells a client that the business has cancelled or moved what was held for them, with the nearest alternatives.
language: en
starts:
  event: hold.withdrawn
ends_on: booking.started
sends: notice
urgent: yes
steps:
  tell:
    wait: until reachable
    say: Sorry, {{ booking.title }} {{ booking.when }} is no longer on at that time, so I'm not holding anything for you.
    run: alternatives
