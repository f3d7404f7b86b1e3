flow: friend_joining
about: Offers the held seat to the friend who texts its code.
language: en
starts:
  event: friend.code_texted
steps:
  look:
    do: look_up_code
    outcomes:
      over: over
      own:
        say: That code is for your friend. Ask them to text it from their own phone.
      already_booked:
        say: You're already booked for that class, so the place is still there for another friend.
    go: opted_in

  opted_in:
    do: tell_inviter
    with: {news: texted}
    go: offer

  offer:
    about: seat
    confirms: book
    ask: |
      {{ inviter.name or "A friend" }} has saved you a place: {{ seat.title }} {{ seat.when }}, {{ seat.price or "free" }}.
      Reply Y to book it, or N to pass. Held until {{ seat.expires }}. {{ seat.terms }}
    replies:
      yes: take
      no, cancel:
        do: tell_inviter
        with: {news: declined}
        say: OK, nothing is booked. Message us any time.
    silence:
      - at: 1 hour before seat.expires
        say: Still want {{ seat.title }} {{ seat.when }} with your friend? Reply Y by {{ seat.until }}.
      - at: seat.expires
        go: end

  take:
    do: take_friends_seat
    outcomes:
      over: over
    go: book

  book:
    do: accept_offer
    outcomes:
      taken:
        do: tell_inviter
        with: {news: lost}
        go: over
    go: booked

  booked:
    do: tell_inviter
    with: {news: booked}
    run: confirmation

  over:
    say: Sorry, that place is no longer held. Tell me what you'd like and when, and I'll see what's free.
