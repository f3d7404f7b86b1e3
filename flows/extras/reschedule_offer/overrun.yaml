flow: overrun
about: Offers later times for a booking that earlier work has run into.
language: en
starts:
  event: schedule.overrun
outside_events:
  schedule.overrun: [booking]
sends: notice
steps:
  offer:
    set: {cause: overrun, until: "{{ until or booking.finish }}"}
    run: reschedule_offer
