flow: usual
about: Proposes the next of the times at which a client usually comes.
language: en
starts:
  intent: usual
steps:
  plan:
    do: plan_usual
    outcomes:
      none:
        say: I don't have a usual to go on yet.
        run: booking
    run: booking
