flow: came_after_all
about: Takes back a no-show when staff mark the client as present.
language: en
starts:
  event: booking.attended
steps:
  note:
    do: note_attendance
