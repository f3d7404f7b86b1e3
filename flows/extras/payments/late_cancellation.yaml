flow: late_cancellation
about: Quotes a cancellation's fee and asks again, where the flow that asked did not quote it.
language: en
starts:
  event: fee.unquoted
steps:
  ask:
    do: quote_fees
    run: cancellation_fee
    about: booking
    confirms: cancel
    ask: Still give it up? Reply Y or N.
    replies:
      yes:
        do: cancel_bookings
        say: OK, it's cancelled.
      no:
        say: OK, your booking stays as it was.
    silence:
      - after: 1 hour
        go: end
