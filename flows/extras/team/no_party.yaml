flow: no_party
about: Answers a change to who is coming where nothing can be booked.
language: en
starts:
  intent: change_party
steps:
  which:
    if: business.services
    then:
      run: change_party
    else:
      run: team_hint
