flow: waitlist_offer
about: Offers a freed place to the next in line. It is held from the moment that the offer goes out.
language: en
starts:
  event: waitlist.seat_free
ends_on: waitlist.left
urgent: yes
steps:
  hold:
    wait: until reachable
    do: hold_offer
    outcomes:
      gone: end
    go: offer

  offer:
    about: offer
    confirms: book
    ask: >-
      A place has opened up: {{ offer.summary }}
      Reply Y to book it, or N to pass. Held until {{ offer.until }}.
    replies:
      yes: book
      correction, change_party, change, extend:
        say: I can only offer it as it is. Reply Y to book it, or N to pass.
        go: keep waiting
      no, cancel, leave_waitlist:
        do: release_offer
        say: OK, I'll offer it to the next in line. You're off this waitlist.
    silence:
      - at: offer.expires
        do: release_offer
        go: missed

  book:
    do: accept_offer
    outcomes:
      taken:
        say: Sorry, that one is no longer free.
    run: confirmation

  missed:
    wait: until reachable
    if: proposed.when <= now
    then: end
    say: The place in {{ proposed.title }} {{ proposed.when }} has been released, and you're off this waitlist. Reply Y if you still want it.
    about: proposed
    replies:
      yes:
        do: read_request
        run: booking
    silence:
      - at: proposed.when
        go: end
