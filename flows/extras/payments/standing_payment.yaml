flow: standing_payment
about: Offers a new week of a standing booking that has to be paid for.
language: en
starts:
  event: standing.payment_due
ends_on: booking.started
steps:
  hold:
    wait: until reachable
    do: hold_week
    outcomes:
      ended: end
      gone:
        run: standing_missed
    go: offer

  offer:
    about: offer
    confirms: book
    ask: >-
      Your weekly {{ offer.title }} is now open for {{ offer.when }}. {{ offer.terms }}
      Reply Y to book it, or N to pass. Held until {{ offer.until }}.
    replies:
      yes:
        do: accept_offer
        outcomes:
          taken:
            say: Sorry, that one is no longer free.
        run: confirmation
      no, cancel, skip_date: pass
    silence:
      - at: offer.expires
        go: pass

  pass:
    do: release_offer
    say: "{{ proposed.title }} {{ proposed.when }} is not booked. Your other weeks stand."
