flow: how_to_pay
about: Says what is paid ahead, and how. An owner's own answer about cash or cards is given instead, if there is one.
language: en
starts:
  intent: how_to_pay
steps:
  tell:
    do: describe_payment
    outcomes:
      free:
        say: That's free, so there's nothing to pay.
      at_the_door:
        say: You pay at the door, not when you book.
        go: otherwise
      in_advance:
        say: You pay in full by card when you book.
        go: otherwise
      varies:
        say: Some bookings need a card payment, and I'll give the amount before you book. The rest is paid at the door.
        go: otherwise
    say: >-
      You pay {{ deposit.amount or deposit.percent }} ahead by card, the rest at the door.
    go: otherwise

  otherwise:
    say: For other ways to pay, text PERSON.
    go: wanted

  # "Yoga Friday, can I pay cash?" asks for both.
  wanted:
    if: client.has_question
    then: end
    do: read_request
    go: book

  book:
    if: request.services and request.when
    then:
      run: booking
