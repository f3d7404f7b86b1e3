flow: help
about: Answers HELP. It can be reworded, but must name the business, its contact and STOP.
language: en
starts:
  event: help.wanted
steps:
  help:
    if: client.channel == "slack"
    then: in_slack
    say: >-
      {{ business.name }}: text what you'd like and when to book it.
      For a person, text PERSON or contact {{ business.contact }}.
      Msg frequency varies. Msg & data rates may apply. Reply STOP to opt out.

  in_slack:
    say: >-
      Tell me what you'd like and when, and I'll book it at {{ business.name }}.
      PREFS sets the time zone and language, and STOP mutes me. For a person: {{ business.contact }}.
