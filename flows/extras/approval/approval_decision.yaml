flow: approval_decision
about: Asks one holder of a role to approve a request or a document, or to deny it with a reason.
language: en
starts:
  event: [approval.wanted, document.review_wanted]
sends: notice
steps:
  start:
    wait: until reachable
    on:
      approval.closed: end
    go: ask

  ask:
    ask: |
      {% if document %}
      From {{ client_name }}: {{ document.title }}{% if document.attendee %} ({{ document.attendee }}){% endif %}. {{ thread_link }}
      {% else %}
      {{ client_name }} asks for approval: {{ what }}
      {% endif %}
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
