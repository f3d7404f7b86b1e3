flow: help
about: Answers HELP. It can be reworded, but must name the business, its contact and STOP.
language: en
starts:
  event: help.wanted
steps:
  help:
    if: client.channel == "slack"
    then: in_slack
    say: |
      {{ business.name }} arranges meetings by text. Reply JOIN to get invitations, or MEETINGS for a list.
      For a person, text PERSON or contact {{ business.contact }}. Msg frequency varies. Msg & data rates may apply. Reply STOP to opt out.

  in_slack:
    say: |
      I arrange meetings for {{ business.name }}. For example:
      - "30 min with @ana @ben next week about the launch"
      - "1 hour with @ana, @ben optional, Thursday afternoon"
      - "45 min with @ana @ben @cy, any 3"
      - "can't make it", "move it to Friday" or "cancel"
      - "add @dee", "drop @cy" or "where's the link?"
      MEETINGS lists what's coming up, VOTE brings back a vote, PREFS sets hours and a calendar, and STOP mutes me. For a person: {{ business.contact }}.
