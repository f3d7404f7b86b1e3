flow: greeting
about: Says hello, and what can be done here.
language: en
starts:
  intent: greeting
steps:
  hello:
    say: Hi{% if client.name %} {{ client.name }}{% endif %}!
    if: client.has_question
    then: end
    run: team_hint
