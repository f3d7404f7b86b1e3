flow: after_hours
about: Says once in 12 hours that the business is closed, when a text needs a person. Urgent words alert staff at once.
language: en
starts:
  event: text.handled
during_handoff: yes
steps:
  start:
    do: check_urgency
    outcomes:
      urgent:
        run: urgent_alert
    if: needs_person
    else: end
    go: closed

  closed:
    do: check_hours
    outcomes:
      open: end
      closed: notice

  notice:
    do: once_in
    with: {length: 12 hours, name: closed notice}
    outcomes:
      again: end
    say: We're closed right now, so the team will reply {% if opens %}from {{ opens }}{% else %}when we reopen{% endif %}. If it can't wait, text URGENT.
