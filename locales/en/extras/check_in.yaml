intents:
  arrived:
    keywords:
      - (hi|hello|ok)? ,? ((i am|we are) (already|now)?)? (here|outside|at the (door|desk|front desk)) now?
      - (i|we)? have? just? arrived | (check|checking) (me|us)? in
