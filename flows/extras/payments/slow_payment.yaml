flow: slow_payment
about: Says that a charge to a saved card has had no answer yet. A receipt or a link follows.
language: en
starts:
  event: payment.delayed
sends: service
ends_on: [payment.received, payment.declined]
steps:
  explain:
    say: Your payment of {{ amount }} is taking longer than usual. There's no need to pay again. I'll text when I know more.
