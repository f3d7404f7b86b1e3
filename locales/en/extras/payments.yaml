# Passes, credit, cards and payment links, in English.

lists:
  pass:
    - pass | passes | membership | memberships | credits
    - class (pack|packs) | punch (card|cards) | package | packages
  means: link | page | checkout | payment | card
  put_down: deposit | deposits | money | payment
  refund_due: where is (my|our|the) (refund|money back|deposit refund)

intents:
  balance:
    keywords: (my)? (balance|credits|credit|pass|passes|membership)
    phrases:
      - (my|credit|pass|account) balance | how many (credits|classes|sessions|visits) ... (left|remaining)
      - how many credits | (credits|credit) (left|remaining|do i have) | left on (my|the) <pass>
      - when (does|do|will) (my|the) <pass> (expire|end|run out) | (check|show|see) (me)? my <pass>
  buy_pass:
    keywords: buy | top up | renew
    phrases:
      - (buy|purchase|renew|top up|get|sell) (me)? (a|an|the|my|some|more|another|a new)? (<number>|<unknown>|monthly|intro)?
        (class)? <pass>
      - (do you|you) (have|offer|do) (any|a)? (class|monthly)? <pass> | how much (is|are|for) (a|the|your)? ... <pass>
    unless: (get|buy) ... <pass> (back|refunded|as a gift|for (my|a) <person>)
  gift_pass:
    keywords: gift
    phrases:
      - gift (a|an|someone a)? ... <pass> | <pass> as a (gift|present) | (buy|give|send) (a|someone a) (gift|present)
      - (buy|get) (a|an) ... <pass> for (my|a) <person>
  share_pass:
    keywords: share
    phrases: share (my|our|the|a)? <pass> | add ... to (my|our) <pass>
  unshare_pass:
    keywords: unshare
    phrases: unshare | (remove|take) ... (from|off) (my|our) <pass>
  pause_pass:
    phrases: (pause|freeze|suspend) (my|our|the)? <pass> | (put|place) (my|our) <pass> on (hold|pause)
  resume_pass:
    keywords: resume | unpause | unfreeze
    phrases: (resume|unpause|unfreeze|restart|reactivate) (my|our|the)? <pass>
  forget_card:
    phrases: (forget|remove|delete|erase) (my|the|that)? (saved|stored)? (credit|debit)? card
  pay_link:
    keywords: link | pay | pay link | declined
    phrases:
      - (new|fresh|another|payment) link | link (has)? expired | (resend|send) (me)? (the|a|that)? link | where is the link
      - <means> (still)? (does|did|will|is|would) not (work|working|open|opening|load|loading|go through|going through)
      - <means> (is|was|got|has been|keeps getting)? (broken|declined|rejected|failed|dead)
      - (not|never) (get|got|receive|received|see|find|open|have) (the|a|that|any) link | no link
  my_payments:
    hints: (i|have|just|already) paid ($|already|it|the deposit)
    keywords: paid | payment (sent|made|done) | (my)? receipt
    phrases:
      - (did|has) (my|the) (payment|deposit) (go|gone|come) through
      - (get|got|receive|received) my (payment|deposit) $ | (send|get|have|need|want|resend|where is) (me)? (a|my|the) receipt
      - (how much|what) do (i|we) (still)? owe | do (i|we) (still)? owe | how much (did|have) (i|we) (pay|paid) | left to pay
  my_refund:
    keywords: refund status
    phrases:
      - <refund_due> | when (will|do) (i|we) (get|see|receive) (my|our|the) refund | when will (my|the) refund
      - (not|never) (had|got|gotten|received|seen) (my|our|the) refund | (my|the) refund (has|did) not
      - (waiting (for|on)|status of|update on) (my|our|the) refund
  refund_policy:
    hints: (cancellation|late|no show) (fee|fees)
    keywords: refundable | (cancellation|cancel|refund|no show) (policy|fee|fees)
    phrases:
      - (is|are) (it|that|the|my|your)? (<put_down>|<service>)? (non)? refundable
      - (cancellation|cancel|refund|no show) policy | (what is|how much is) (the|your) (cancellation|late|no show) fee
      - (do|will|would) (i|we) (get (my|our|the) <put_down> back|lose (my|our|the) <put_down>)
      - what (happens)? if (i|we) (have to|need to)? cancel | (fee|charge|charged) (to|for|if i) (cancel|cancelling)
      - why (is there|am i (being)? charged|do i have to pay) a fee
  human:
    unless:
      - <refund_due> | when (will|do) (i|we) (get|see|receive) (my|our|the) refund | waiting for (my|our|the) refund
      - (do|will|would) (i|we) get (my|our|the) money back
