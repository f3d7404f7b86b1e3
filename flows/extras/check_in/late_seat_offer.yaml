flow: late_seat_offer
about: Offers a no-show's seat down the waitlist, during the first half of the class.
language: en
starts:
  event: waitlist.late_seat
sends: service
urgent: yes
steps:
  start:
    do: give_up_at
    with: {time: "{{ late_turn.until }}"}
    wait: until reachable
    go: hold

  hold:
    do: hold_late_seat
    outcomes:
      gone: end
    go: offer

  offer:
    about: offer
    confirms: book
    ask: >-
      {{ offer.title }} began at {{ offer.time }}, and a place has just come free: {{ offer.price or "free" }}.
      Reply Y by {{ offer.until }} if you can come now, or N to pass. {{ offer.terms }}
    replies:
      yes: book
      no, cancel:
        do: release_offer
        say: OK, I'll offer it to the next in line. You're off this waitlist.
    silence:
      - at: offer.expires
        do: release_offer

  book:
    do: accept_offer
    outcomes:
      taken:
        say: Sorry, that one is no longer free.
    go: pass_on

  pass_on:
    do: pass_late_turn
    run: confirmation
