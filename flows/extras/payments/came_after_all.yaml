flow: came_after_all
about: Takes back a no-show when staff mark the client as present, or clear the mark.
language: en
starts:
  event: [booking.attended, booking.unmarked]
steps:
  note:
    do: note_attendance
