flow: invite_waves
about: Invites a client group in timed waves, each with its quotas. Only those who agreed to marketing are written to.
language: en
starts:
  event: client.invited
sends: marketing
steps:
  # If the flow ends with it still unsent, the wave tries again the next day.
  start:
    set: {unsent: "{{ invitation }}"}
    wait: until reachable
    go: check

  check:
    set: {unsent: "{{ none }}"}
    do: check_invitation
    outcomes:
      class: invite
      any_time: invite_any_time
      closed: end

  invite:
    about: slot
    confirms: book
    ask: |
      {{ invitation.text }}
      {{ slot.title }} {{ slot.when }}, {{ slot.price_each or "free" }}. Reply Y to book a place.
    optional: yes
    replies:
      yes: hold
      no: declined
    silence:
      - at: slot.when
        go: end

  invite_any_time:
    ask: |
      {{ invitation.text }}
      Reply Y to see times for {{ invitation.title }}.
    optional: yes
    replies:
      yes:
        run: booking
      no: declined
    silence:
      - after: 7 days
        go: end

  hold:
    do: hold_invited_seat
    outcomes:
      gone: gone
      already_booked:
        say: You already have a place in that one.
    go: book

  book:
    do: accept_offer
    outcomes:
      taken: gone
    run: confirmation

  gone:
    say: Sorry, the places for this invitation have gone.

  declined:
    say: OK, nothing is booked. Message us any time.
