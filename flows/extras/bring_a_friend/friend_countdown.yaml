flow: friend_countdown
about: Keeps a friend's seat, nudges the inviter as its time runs down, and then gives it back.
language: en
starts:
  event: friend.invited
ends_on: [friend.took_seat, friend.withdrawn]
sends: service
steps:
  start:
    do: give_up_at
    with: {time: "{{ spare.when }}"}
    go: plan

  plan:
    do: count_down
    with: {to: "{{ spare.expires }}", marks: "6 hours, 1 hour"}
    outcomes:
      none: last_stretch
    wait: until moment
    on:
      booking.cancelled, booking.moved: release
    go: nudge

  nudge:
    say: Your friend's place in {{ spare.title }} is only held until {{ spare.expires }}. Their code is {{ spare.reference }}.
    go: plan

  last_stretch:
    wait: until spare.expires
    on:
      booking.cancelled, booking.moved: release
    go: release

  release:
    set: {seat: "{{ spare }}"}
    do: release_spare_seat
    say: The place held for your friend in {{ seat.title }} {{ seat.when }} has been released.
