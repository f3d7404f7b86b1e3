flow: pass_running_low
about: Says so when a booking leaves a pass nearly or quite used up.
language: en
starts:
  event: pass.running_low
steps:
  tell:
    if: balance.credits
    then:
      say: Your {{ balance.name }} is down to {{ balance.credits | as_credits }}.
      go: more
    say: That used up your {{ balance.name }}.
    go: more

  more:
    if: balance.is_for_sale
    then:
      say: Text BUY PASS for more.
