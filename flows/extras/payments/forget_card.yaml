flow: forget_card
about: Removes a client's saved card.
language: en
starts:
  intent: forget_card
steps:
  forget:
    do: forget_card
    outcomes:
      none:
        say: You have no saved card.
    say: OK, your card is no longer saved.
