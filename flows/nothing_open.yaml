flow: nothing_open
about: Answers a Y, an N or a MORE that no question was waiting for.
language: en
starts:
  event: answer.unexpected
  intent: [more, extend, change, skip]
steps:
  look:
    if: client.has_question
    then: end
    do: list_bookings
    outcomes:
      found:
        say: Nothing is waiting for an answer. Your next booking is {{ booking.title }} {{ booking.when }}. To change it, text MY BOOKINGS.
      none:
        if: not business.services
        then:
          say: Nothing is waiting for an answer.
          go: end
        say: Nothing is waiting for an answer. Tell me what you'd like and when, like "{{ business.services | first }} tomorrow".
