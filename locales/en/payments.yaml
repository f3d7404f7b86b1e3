# Booking the same again and asking how to pay, in English. The words for passes and cards are in extras/payments.yaml.

lists:
  visit: <booking> | <service> | <day_name> | <time_of_day>
  tender: cash | (credit|debit)? (card|cards) | (apple|google) pay | venmo | paypal | zelle | amex | visa | check | cheque
  on_the_day:
    - at the (door|desk|studio|shop|salon) | on the day | in person | there | later | after | afterwards | when (i|we)
    - in advance | ahead | upfront | up front | online

intents:
  usual:
    keywords: (the|my|our)? (usual|regular) | as usual | same as (usual|always)
    hints: ^ (the|my|our)? usual ($|<visit>|(on|for|this|next|at) <visit>|(this|next) week)
    phrases:
      - (book|reserve|have|do|like|want|get|take) (me|us)? (in)? (for)? (the|my|our) (usual|regular) ($|<visit>|on|for|
        this|next|at)
    unless:
      - (cancel|move|change|skip|miss|stop|drop|make|reschedule|instead of|not) ... (usual|regular)
      - (usual|regular) ... (cancel|cancelled|moved|price|cost|teacher|hours)
  same_again:
    keywords: (the)? same again | rebook | (book|do) (it|that|the same) again
    phrases:
      - same (<booking>|<service>|time|thing|one)? (as|like) last (week|time) | repeat (my)? last (week|<booking>)
    unless:
      - (cancel|move|change|not|price|cost|is it|is that) ... same
  how_to_pay:
    keywords: cash | cash only | deposit | payment (methods|options)
    phrases:
      - (can|could|may|do|should|must) (i|we) (just|still|also)? (have to|need to)? pay (in|by|with|using|via)? (a|my)?
        (<tender>|<on_the_day>)
      - (you|u) (take|accept) <tender> | (is|are) <tender> (ok|okay|fine|accepted) | (rather|prefer to|like to) pay (in)? cash
      - (how|when|where) (do|can|should|would) (i|we) pay ($|for) | (what|which) payment (methods|options)
      - (is there|need|require|take|to pay) a deposit | how much (is)? (the|a|your)? deposit | what is the deposit
      - do not have a (credit|debit)? card
