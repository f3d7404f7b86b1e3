flow: waitlist_join
about: Puts the client in line for what was full, and gives their position.
language: en
steps:
  join:
    do: join_waitlist
    outcomes:
      already_waiting:
        say: You're already number {{ waiting.position }} on the waitlist for {{ waiting.title }} {{ waiting.when }}.
    say: You're number {{ waiting.position }} on the waitlist for {{ waiting.title }} {{ waiting.when }}. I'll tell you if a place opens up.
    about: waiting
    replies:
      start_over, cancel:
        do: leave_waitlist
        say: You're off the waitlist for {{ choice.title }} {{ choice.when }}.
    silence:
      - after: 1 hour
        go: end
