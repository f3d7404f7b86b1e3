flow: gift_pass
about: Sells a pass as a gift, which goes to another phone number.
language: en
starts:
  intent: gift_pass
steps:
  who:
    run: whose_number
    if: person
    then:
      run: buy_pass
