flow: team_hint
about: Says what can be done here, as fits whoever is writing.
language: en
steps:
  who:
    do: recognise
    outcomes:
      teammate:
        say: To find a time, write something like "30 min with @ana @ben next week". MEETINGS lists what's coming up, and PREFS sets hours and a calendar.
      guest:
        say: MEETINGS lists what's coming up, VOTE brings back a vote, and PREFS sets the time zone.
      stranger:
        say: To get meeting invitations by text, reply JOIN.
