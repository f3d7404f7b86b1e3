flow: queue_place
about: Gives a client's place in a queue, and the wait at its present pace.
language: en
steps:
  tell:
    if: place.position
    then:
      say: >-
        {{ place.title }}: you're number {{ place.position }} in line, and the wait is about {{ place.wait }}.
        Text HERE when you're with us, LATE to let others go first, or LEAVE to give up your place.
    else:
      say: It's your turn!
