flow: fresh_link
about: Starts again on whatever the client's expired payment link was for.
language: en
starts:
  intent: pay_link
steps:
  look:
    if: client.has_question
    then: end
    do: recall_unpaid
    outcomes:
      pass:
        run: buy_pass
      none:
        say: There's nothing to pay at the moment. Tell me what you'd like and when, any time.
    run: booking
