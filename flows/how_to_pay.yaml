flow: how_to_pay
about: Says how a booking is paid for, where nothing is paid ahead.
language: en
starts:
  intent: how_to_pay
steps:
  tell:
    say: There's nothing to pay when you book. To ask the team about paying on the day, text PERSON.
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
