flow: approval
about: Asks a role to approve a request, escalating on silence. Nobody is asked about their own.
language: en
starts:
  event: approval.requested
outside_events:
  approval.requested: [role, what]
sends: service
steps:
  request:
    set: {approved: "{{ false }}"}
    do: request_approval
    with: {event: approval.wanted}
    outcomes:
      nobody: undecided
    go: wait

  wait:
    do: check_approval
    outcomes:
      approved: approved
      denied: denied
    wait: until pending.due
    on:
      approval.decided: wait
    go: escalate

  escalate:
    do: escalate_approval
    outcomes:
      nobody:
        tell_staff: a request is still waiting to be approved
        go: wait
      lapsed: undecided
    go: wait

  approved:
    set: {approved: "{{ true }}"}
    say: "{{ approval.decided_by }} has approved your request: {{ what }}"

  denied:
    say: |
      {{ approval.decided_by }} has denied your request: {{ what }}
      {% if approval.reason %}Reason: {{ approval.reason }}{% endif %}

  undecided:
    tell_staff: nobody has decided a request of theirs
    say: "Nobody has been able to decide your request, so I've told the team: {{ what }}"
