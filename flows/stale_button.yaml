flow: stale_button
about: Answers a Slack button that is stale, already used, or someone else's. It changes nothing.
language: en
starts:
  event: button.stale
steps:
  explain:
    say: That button no longer applies, so nothing has changed.
