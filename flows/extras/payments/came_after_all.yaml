flow: came_after_all
about: Takes back a no-show when staff mark the client as present, or clear the mark.
language: en
starts:
  event: [booking.attended, booking.unmarked]
sends: notice
steps:
  note:
    do: note_attendance
    if: had_fee
    then:
      say: We've taken back the no-show fee for {{ booking.title }} {{ booking.when }}. Sorry for the mistake.
