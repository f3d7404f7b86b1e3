flow: receipt
about: Gives the receipt for a payment.
language: en
starts:
  event: payment.received
sends: notice
urgent: yes
steps:
  paid:
    say: "Paid {{ receipt.amount }}. Receipt: {{ receipt.link }}"
    go: what_for

  what_for:
    if: receipt.is_gift
    then:
      say: Your gift is ready. They can text BALANCE to this number to see it, or just book.
      go: end
    go: pass

  pass:
    if: receipt.balance
    then:
      set:
        balance: "{{ receipt.balance }}"
      run: new_pass
    go: seats

  # The news came after the hold had run out, and the seats were still free.
  seats:
    if: receipt.unconfirmed
    else: end
    set:
      booking: "{{ receipt.unconfirmed | first }}"
      bookings: "{{ receipt.unconfirmed }}"
    run: confirmation
