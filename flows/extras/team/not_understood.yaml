flow: not_understood
about: Says what can be done here. An open question is asked again.
language: en
starts:
  event: text.not_understood
steps:
  clarify:
    say: Sorry, I didn't catch that.
    if: client.has_question
    then: end
    run: team_hint
    go: way_out

  # What was not understood may have been a request to be left alone.
  way_out:
    if: client.channel == "slack"
    then: end
    say: "{{ business.name }}. Reply STOP to opt out."
