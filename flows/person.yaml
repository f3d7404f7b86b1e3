flow: person
about: Hands the thread to staff. The bot stays quiet until they hand it back, or the handoff lapses.
language: en
starts:
  intent: human
steps:
  pass_on:
    say: I've asked the team to get back to you. You can also reach them at {{ business.contact }}.
    hand_over: asked for a person
