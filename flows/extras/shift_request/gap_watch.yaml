flow: gap_watch
about: Notices that an appointment's time has come free, and finds who is next.
language: en
starts:
  event: [booking.cancelled, booking.moved, seat.freed]
steps:
  look:
    do: report_gap
    outcomes:
      none: end
