flow: same_as_last_week
about: Proposes what the client came to last week, or last time.
language: en
starts:
  intent: same_again
steps:
  plan:
    do: plan_last_week
    outcomes:
      none:
        say: I don't have a usual to go on yet.
        run: booking
    run: booking
