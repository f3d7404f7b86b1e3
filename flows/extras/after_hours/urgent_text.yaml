flow: urgent_text
about: Gives staff the thread when an urgent text asks for nothing that the bot can do.
language: en
starts:
  event: text.urgent
urgent: yes
steps:
  # The handoff is the alert, so urgent_alert is to send no second one.
  count:
    do: once_in
    with: {length: 1 minute, name: urgent alert}
    outcomes:
      first, again: pass_on

  pass_on:
    say: I've alerted the team. If anyone is in danger, call the emergency services.
    hand_over: an urgent text
