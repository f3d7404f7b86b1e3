# Passes, credit, cards and payment links, in English.

lists:
  pass: pass | passes | membership | memberships | class pack | punch card | package | credits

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
    keywords: link | pay | pay link | paid | payment (sent|made|done)
    phrases:
      - (new|fresh|another|payment) link | link (has)? expired | (resend|send) (me)? (the|a) link
      - (i|have|just|already) paid $
