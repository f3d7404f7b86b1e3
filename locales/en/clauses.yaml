# Words that decide how a clause bears on the rest of a text, in English.

grammar:
  # Only these are a yes where a yes would cancel, pay or consent.
  clear_yes:
    - yes | yeah | yea | yep | yup | yeh | yah | ya | ye | yess | yas | yessir | yepp | yeap | yse | yws | aye | ys
    - <start> y | affirmative | confirm | confirmed | confirming | i (agree|accept) | agreed | correct | go ahead
    - do it | please do | (book|reserve) (it|that|me) | sign me up | absolutely | definitely
  # The client means to come, so none of these ever confirms a cancellation.
  coming:
    - (i|we) will (be there|come|make it|keep it) | (am|are) (still)? coming | see (you|ya) | still (coming|on)
    - keep (it|me|us|my|the) | leave (it|my|the|(me|us) (in|on|down)) | (i|we) can (come|make it) (after all|now)
    - ^ (i|we) can (come|make it) $ | count (me|us) in | i am in $
    - can not wait | would not miss it | do not (cancel|$)
  # A number before this is a head count: "2 for pilates".
  counted: for <day_name>? <service>
  # A number after this is the new head count, in a text that says that someone is joining.
  new_total: make (it|that) | be | are
  # Someone has a day of their own: "me on Friday and him on Saturday".
  own_turn: (and|,) (him|her|me|my (husband|wife|son|daughter)|<name>) (on|at|for)? <day_name>
  # The member of staff whom another clause has named.
  that_person: she | her | he | him
  # At an offer of several services, these stand before or after one that is not wanted, or is wanted first.
  dropping: (no|no to|drop|remove|cancel|skip|forget|scrap|lose|do not need|leave out|take (off|out)) (the|my|his|her)?
  dropped: (is|are) off | not needed
  goes_first: first
  for_sender: for (me|myself)
  death:
    - passed away | (my|our) (<person>|dog|cat|puppy|grandma|grandpa|grandmother|grandfather) ... (died|has died|passed)
    - (he|she|<name>) (has|just)? died | (put|had) ... to sleep | had to put (him|her|<name>) down | euthanized
    - no longer with us | rainbow bridge | we lost (<name>|(my|our) (<person>|dog|cat|boy|girl)) | (has|have) passed $
  everything: book both
  addition: add (a|an|the|on|in|on a|in a)? <service>
  doubt: (other|made) plans | (that|it) is (expensive|pricey|steep)
  # To someone on the waitlist, this may be that list.
  some_list: (the|that|this) list $
  instead: instead
  is_free: (am|be|are) (free|available) | (i|we) can (be there|get there|come|do|make)
  only: only | just
  until: until
  # A service's word that may be only the verb for another: "trim my beard".
  service_verb: trim | trimmed | trimming | clip | clipped | clipping | cut | cutting | shave | shaved | wash
  stop_word: stop | stopall | unsubscribe | stopp | optout | opt out
  signature: (sent from|sent via|sent with|get outlook for) ... $

intents:
  price:
    phrases: ^ <currency> for | (what|how much) (do|will) (i|we) owe | what (does|do) ... (go for|run)
  reschedule:
    keywords: (have|do)? it? instead | swap it?
  keep:
    keywords: (no ,?)? (keep|leave) (it|<my> (<booking>|<service>)) (as it is)?
    phrases: do not cancel (it|<my> (<booking>|<service>))? $
  refund_policy:
    keywords: (cancellation|cancel|no show) (policy|fee|fees)
    phrases: (cancellation|cancel|no show) policy | (what is|how much is) (the|your) (cancellation|late|no show) fee
