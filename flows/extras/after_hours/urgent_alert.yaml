flow: urgent_alert
about: Alerts staff at once, at any hour, to a text with an urgent word.
language: en
urgent: yes
during_handoff: yes
steps:
  count:
    do: once_in
    with: {length: 1 minute, name: urgent alert}
    outcomes:
      again: end
    go: alert

  alert:
    tell_staff: an urgent text
    say: I've alerted the team. If anyone is in danger, call the emergency services.
