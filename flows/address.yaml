flow: address
about: Gives the address.
language: en
starts:
  intent: address
steps:
  where:
    if: business.address
    then:
      say: We're at {{ business.address }}.
    else:
      say: I don't have that information. Text PERSON if you'd like to ask the team.
