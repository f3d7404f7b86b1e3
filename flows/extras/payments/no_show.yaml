flow: no_show
about: Puts a no-show on the client's record, and keeps its fee once the grace time is over.
language: en
starts:
  event: booking.no_show
steps:
  note:
    do: note_no_show
