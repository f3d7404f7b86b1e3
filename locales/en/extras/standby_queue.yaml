intents:
  arrived:
    keywords:
      - (hi|hello|ok)? ,? ((i am|we are) (already|now)?)? (here|outside|at the (door|desk|front desk)) now?
      - (i|we)? have? just? arrived | (check|checking) (me|us)? in
  leave_queue:
    keywords: leave | (i am|we are) leaving | (i|we) (have to|must|got to) (go|leave)
    phrases: (leave|leaving|out of|off) the (line|queue) | give up my place
  queue_position:
    keywords: how (long|much longer) (now|to go)? | (am i|are we) next | wait time | what is the wait
