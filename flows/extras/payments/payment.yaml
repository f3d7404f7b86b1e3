flow: payment
about: Takes a payment, from a saved card or by a link, while the seat is held. It ends when the money comes.
language: en
starts:
  event: payment.due
sends: service
steps:
  start:
    if: not bill.link
    then: agree
    go: pay

  # The flow that asked for the Y did not state `hold.terms`, or they have changed since.
  agree:
    about: bill
    confirms: book
    ask: "{{ bill.title }} {{ bill.when }}: {{ bill.terms }} Reply Y to go ahead, or N to let it go."
    replies:
      yes:
        do: accept_terms
        outcomes:
          open: start
      no, cancel: let_go
    silence:
      - at: bill.expires
        go: lapsed

  pay:
    if: bill.card
    then: charge_card
    else: link

  charge_card:
    wait: until bill.expires
    on:
      payment.declined:
        say: Your saved card couldn't be charged.
        go: link
    go: lapsed

  link:
    if: not bill.when
    then: link_for_a_pass
    about: bill
    confirms: book
    ask: |
      Pay {{ bill.amount }} here to book it. Held until {{ bill.until }}:
      {{ bill.link }}
    buttons: {yes: I've paid}
    replies:
      yes, pay_link, my_payments, extend: not_yet
      thanks, acknowledge: keep waiting
      no, cancel: let_go
      correction:
        do: drop_bill
        go: correct
    on:
      payment.under_way: keep waiting
    silence:
      - at: 2 minutes before bill.expires
        say: |
          Still want {{ bill.title }} {{ bill.when }}? You can pay until {{ bill.until }}:
          {{ bill.link }}
      - at: bill.expires
        go: lapsed

  link_for_a_pass:
    ask: |
      Pay {{ bill.amount }} here, by {{ bill.until }}:
      {{ bill.link }}
    buttons: {yes: I've paid}
    replies:
      yes, pay_link, my_payments: not_yet
      thanks, acknowledge: keep waiting
      no: let_go
    silence:
      - at: bill.expires
        go: lapsed

  not_yet:
    say: |
      I haven't had the payment yet, and will text you when it comes. Here's the link:
      {{ bill.link }}
    go: if_stuck

  if_stuck:
    say: If you can't pay there, text PERSON.
    go: keep waiting

  correct:
    do: read_request
    run: booking

  let_go:
    do: drop_bill
    say: OK, I've let that go. If you've already paid, it will be refunded.

  lapsed:
    do: drop_bill
    if: not proposed
    then: end
    go: released

  released:
    wait: until reachable
    if: proposed.when <= now
    then: end
    say: Your hold on {{ proposed.titles }} {{ proposed.when }} has been released. Reply Y if you still want it.
    do: report_dropped
    about: proposed
    confirms: book
    replies:
      yes, pay_link:
        run: booking
      no:
        say: OK, nothing is booked. Message us any time.
      details: correct
    on:
      payment.received: end
    silence:
      - after: 1 day
        go: end
