flow: waitlist_join
about: Puts the client in line for what was full, and gives their position.
language: en
steps:
  join:
    do: join_waitlist
    outcomes:
      already_waiting:
        say: You're already number {{ waiting.position }} on the waitlist for {{ waiting.title }} {{ waiting.when }}.
    say: You're number {{ waiting.position }} on the waitlist for {{ waiting.title }} {{ waiting.when }}. I'll text you if a place opens up.
