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
      run: no_answer
