flow: start_over
about: Drops whatever the client was asking for.
language: en
starts:
  intent: start_over
steps:
  drop:
    do: drop_requests
    say: OK, I've dropped that. Tell me what you'd like and when, any time.
