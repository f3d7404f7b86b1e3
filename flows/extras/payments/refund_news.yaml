flow: refund_news
about: Tells a client of a refund that staff made, of one that failed, and of how that was made good.
language: en
starts:
  event: refund.changed
sends: notice
urgent: yes
steps:
  tell:
    if: not repayment.has_failed
    then: as_credit
    say: Sorry, your {{ repayment.amount }} refund for {{ repayment.title }} couldn't go to your card. The team will put it right.
    go: account

  as_credit:
    if: not repayment.is_credit
    then: repaid
    say: Your {{ repayment.amount }} refund for {{ repayment.title }} couldn't go to your card, so it's now credit for your next booking.
    go: account

  repaid:
    if: repayment.is_by_hand
    then:
      say: The team has repaid your {{ repayment.amount }} for {{ repayment.title }} directly, so it won't come to your card.
      go: account
    say: We're refunding {{ repayment.amount }} for {{ repayment.title }} to your card.
    go: account

  account:
    if: not repayment.from_account
    then: pass
    say: That replaces {{ repayment.from_account }} of your credit with us.
    go: pass

  pass:
    if: repayment.pass_ended
    then:
      say: The pass has ended.
