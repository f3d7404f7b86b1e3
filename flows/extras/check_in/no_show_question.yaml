flow: no_show_question
about: Asks a staff member whether a client is a no-show.
language: en
starts:
  event: attendance.doubted
sends: notice
steps:
  start:
    do: give_up_at
    with: {time: "{{ approval.lapses }}"}
    wait: until reachable
    on:
      approval.closed: end
    go: ask

  ask:
    ask: "{{ client_name }} hasn't checked in for {{ booking.title }} {{ booking.time }}. Is it a no-show? Reply Y to free the place, or N if they came."
    replies:
      yes:
        do: approve
        outcomes:
          closed: closed
        say: "{{ client_name }} is marked as a no-show."
      no:
        do: deny
        outcomes:
          closed: closed
        say: "{{ client_name }} is checked in."
    on:
      approval.closed: closed

  closed:
    say: The request about {{ client_name }} no longer needs an answer.
