flow: no_show_seat
about: Gives a no-show's place to the waitlist, however it was marked.
language: en
starts:
  event: booking.no_show
sends: service
steps:
  free:
    do: free_seat
    outcomes:
      over: end
    say: We missed you at {{ booking.title }} {{ booking.when }}, so your place has been given up. Text PERSON if that's a mistake.
