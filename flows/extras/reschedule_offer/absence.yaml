flow: absence
about: Offers other times, or other staff, for a booking whose staff member is away.
language: en
starts:
  event: staff.absent
outside_events:
  staff.absent: [booking]
sends: notice
steps:
  offer:
    set: {cause: absence, absent: "{{ booking.staff }}"}
    run: reschedule_offer
