flow: document_review
about: Has an endpoint or staff approve a document. If the endpoint fails, staff are asked.
language: en
starts:
  event: document.submitted
sends: service
steps:
  start:
    if: document.checked_by
    else: staff
    do: call_endpoint
    with: {endpoint: "{{ document.checked_by }}", send: "{{ 'document, photo' if photo else 'document' }}"}
    outcomes:
      yes:
        set: {expires: "{{ answer.values['expires'] | default(none) }}"}
        do: accept_document
        outcomes:
          unreadable: staff
      no:
        set: {reason: "{{ answer.text }}"}
        go: reject
      timed_out, failed: staff

  staff:
    do: request_approval
    with: {role: "{{ document.approved_by }}", event: document.review_wanted}
    outcomes:
      nobody: unchecked
    go: wait

  wait:
    do: check_approval
    outcomes:
      approved: accept
      denied:
        set: {reason: "{{ approval.reason }}"}
        go: reject
    wait: until pending.due
    on:
      approval.decided: wait
    go: escalate

  escalate:
    do: escalate_approval
    outcomes:
      nobody:
        tell_staff: a document is still waiting to be approved
        go: wait
      lapsed: unchecked
    go: wait

  accept:
    do: accept_document
    outcomes:
      unreadable: unchecked

  reject:
    do: reject_document
    say: "Sorry, we couldn't accept what you sent{% if document.attendee %} for {{ document.attendee }}{% endif %}{% if reason %}: {{ reason }}{% else %}.{% endif %}"
    go: ask_again

  ask_again:
    do: raise_event
    with: {event: documents.needed}

  unchecked:
    do: reject_document
    tell_staff: nobody could check a document that they gave
    say: Sorry, we haven't been able to check your document. I've told the team.
