flow: door_scan
about: Checks in a client whom a scanner reports, without a text.
language: en
starts:
  event: door.scanned
outside_events:
  door.scanned: []
steps:
  find:
    if: booking
    then: mark
    do: find_booking_to_attend
    outcomes:
      early, none: unknown
    go: mark

  mark:
    do: mark_attended
    with: {by: scanner}
    outcomes:
      gone: unknown

  unknown:
    tell_staff: was scanned in, with no booking to check in for
