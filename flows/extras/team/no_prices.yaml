flow: no_prices
about: Answers a question about prices where nothing can be booked.
language: en
starts:
  intent: price
steps:
  which:
    if: business.services
    then:
      run: prices
    else:
      run: team_hint
