# Booking the same again, in English. The words for passes and cards are in extras/payments.yaml.

lists:
  visit: <booking> | <service> | <day_name> | <time_of_day>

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
