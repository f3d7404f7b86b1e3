flow: document_reminders
about: Reminds a client 72, 24 and 2 hours before a document is due, until it is given. Then staff are told.
language: en
starts:
  event: documents.outstanding
ends_on: documents.complete
sends: service
steps:
  start:
    do: next_deadline
    outcomes:
      none:
        tell_staff: a document that their booking needs is overdue
    go: plan

  plan:
    do: count_down
    with: {to: "{{ deadline }}", marks: "72 hours, 24 hours, 2 hours"}
    outcomes:
      none: overdue
    wait: until moment
    go: remind

  remind:
    say: "Reminder: your booking is still provisional."
    do: raise_event
    with: {event: documents.needed}
    go: plan

  overdue:
    wait: until deadline
    tell_staff: a document that their booking needs is overdue
    do: next_deadline
    outcomes:
      none: end
    go: plan
