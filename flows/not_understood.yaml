flow: not_understood
about: Clarifies twice, then hands over. An open question is asked again.
language: en
starts:
  event: text.not_understood
steps:
  count:
    if: client.misses > 2
    then: give_up
    else: clarify

  clarify:
    say: Sorry, I didn't catch that.
    if: client.has_question
    else: suggest

  suggest:
    if: not business.services
    then: way_out
    say: Tell me what you'd like and when, like "{{ business.services | first }} tomorrow", or PERSON for the team.
    go: way_out

  # What was not understood may have been a request to be left alone.
  way_out:
    if: client.channel == "slack"
    then: end
    say: "{{ business.name }}. Reply STOP to opt out."

  give_up:
    say: Sorry, I'm not getting it. I've asked the team to get back to you.
    hand_over: not understood after two clarifications
