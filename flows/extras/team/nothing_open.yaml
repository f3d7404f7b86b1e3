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
    say: Nothing is waiting for an answer.
    run: team_hint
