flow: document_decision
about: Asks a staff member to accept or reject a client's document, with a reason.
language: en
starts:
  event: document.review_wanted
sends: notice
steps:
  start:
    wait: until reachable
    on:
      approval.closed: end
    go: ask

  ask:
    ask: |
      From {{ client_name }}: {{ document.title }}{% if document.attendee %} ({{ document.attendee }}){% endif %}. {{ thread_link }}
      Reply Y to approve or N to deny.
    replies:
      yes: approve
      no: why
    on:
      approval.refused: deny
      approval.closed: closed
    silence:
      - at: approval.lapses
        go: end

  approve:
    do: approve
    outcomes:
      closed: closed
    say: Approved. I'll let them know.

  why:
    ask: What reason should I give?
    expect: text
    save: reason
    replies:
      skip, other: deny
    on:
      approval.closed: closed
    silence:
      - after: 15 minutes
        go: deny
    go: deny

  deny:
    do: deny
    outcomes:
      closed: closed
    say: Denied. I'll let them know.

  closed:
    say: The request about {{ client_name }} no longer needs an answer.
