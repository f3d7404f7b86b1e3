flow: bring_a_friend
about: Holds a second seat for a friend, and gives the client a code to pass on.
language: en
starts:
  intent: invite_friend
  keyword: friend
steps:
  find:
    do: list_booked_classes
    outcomes:
      several: which
      none:
        say: Book a class for yourself first, then text INVITE and I'll hold a place for a friend.
    go: hold

  which:
    choices: bookings
    each: "{{ choice.title }} {{ choice.when }}"
    ask: |
      Which class is your friend coming to?
      {{ choices }}
    save: booking
    optional: yes
    replies:
      no:
        say: OK, your booking stays as it was.
    go: hold

  hold:
    do: hold_seat_for_friend
    outcomes:
      held, already_held: share
      full:
        say: Sorry, I can't hold another place in {{ booking.title }} {{ booking.when }}.

  share:
    say: >-
      I'm holding a place for your friend in {{ seat.title }} {{ seat.when }} until {{ seat.expires }}.
      Ask them to text {{ seat.reference }} to {{ business.phone or business.name }}. Reply N to let it go.
    replies:
      no:
        do: raise_event
        with: {event: friend.withdrawn, subject: "{{ booking.id }}"}
        say: OK, I've let your friend's place go. Yours stays as it is.
    silence:
      - after: 30 minutes
        go: end
