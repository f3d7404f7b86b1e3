flow: no_answer
about: Passes a question to staff when the workspace does not hold its answer.
language: en
steps:
  ask_the_team:
    tell_staff: asked a question that the bot has no answer for
    say: I don't know the answer to that, so I've asked the team to get back to you.
