flow: waitlist_leave
about: Takes the client out of a line.
language: en
starts:
  intent: leave_waitlist
ends_on: hold.placed
steps:
  look:
    do: list_waitlist_places
    outcomes:
      one: leave
      several: which
      none:
        say: You're not on any waitlist.

  which:
    choices: places
    each: "{{ choice.title }} {{ choice.when }}"
    ask: |
      Which waitlist would you like to leave?
      {{ choices }}
    replies:
      no:
        say: OK, you're still on the waitlist.
    silence:
      - after: 1 hour
        go: end
    go: leave

  leave:
    do: leave_waitlist
    say: You're off the waitlist for {{ choice.title }} {{ choice.when }}.
