# Making, cancelling, moving and asking about a booking, in English.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  booking:
    - booking | bookings | reservation | reservations | appointment | appointments | class | classes | session
    - sessions | spot | spots | slot | seat | lesson | lessons | visit | place  | space
  my: my | our
  want: (want|need|wish|have|like|love|hoping|looking|trying|got|going|prefer) to
  # Something that is booked, as a client speaks of it.
  booked: <booking> | <service> | <day_name> | <time_of_day>
  moving:
    - move | moved | change | changed | changing | moving | switch | switched | swap | shift | push | pushed | bump
    - modify | amend | alter | update | edit | adjust | delay | transfer | bring forward

intents:
  book:
    phrases:
      - (book|reserve|schedule) (me|us|a|an|it|that|this|one|my|for|in|at|on|from|something|another|the|some|<number>|
        <booked>)
      - (<want>|can i|can we|can you|could i|could you|please|let us|to) (book|reserve|sign up|register|enroll|enrol)
      - (make|get|set|set up|fix|create|arrange|need|want|like|have|do|grab|save|hold|request|take|add) (me|us)? (a|an|
        another|one|<number>) ... (booking|reservation|appointment|session|spot|spots|slot|seat|lesson)
      - (sign|put|pencil|fit|squeeze|get|count|slot) (me|us) (up|in|down|into)
      - (add|register|enroll) (me|us) (to|for|in)
      - (<want>|can i|can we|could i|let me) (come|join|attend|try|do|take|get into|get in|go to|get) (in|to|for)? (a|
        an|the|that|your)? (<booked>|on|at)
      - (any|have|got|there) (a|an|any)? (free|open)? (spots|spot|slots|slot|space|spaces|room|seats|appointments)
        (left|for|in|at|on|free|open|<booked>|$)
      - (make|complete|place|arrange|set up) (my|the|that|this|our) (reservation|booking|appointment) ($|for|with|there|
        now)
      - (open|start|create|place|add) (a|an|another|a new|one more) (booking|reservation|appointment)
      - sign (my|our) <person> up
    hints:
      - (any|anything|something|have|got|there) ... (available|availability|opening|openings) | (make|book) a new one
      - (take|accept|like|want|go with) this one
      - book | reserve | (in|on|about|try|start) booking | (get|be) scheduled | fix it for me
      - (a|an|new) (booking|reservation|appointment) | ^ (appointment|booking|reservation) $ | availability
      - (available|free|open|anything|something) (at|on|for|around|in the|after|before)? (<day_name>|<time_of_day>)
      - (<want>|can i|will|would) (go|go and)? (visit|be seen|come in|go there)
      - (<want>) (see|go to|meet) (a|the|this|that|him|her|them|<staff>)
      - make it (for|at|on)? (<day_name>|<time_of_day>) | (how|what) about (<booked>|<number>)
      - (when|what time) is (the|your)? next? <service>
      - sign up | sign me up | ^ asap $ | (go|going) (there|with (him|her|them)) $ | (and|to) visit (the|a|this|that)
      - (<want>|please|you|and|i will|i would|let us|can i|can we|^ please) (schedule|visit)
      - (the|that|this|for|one) (appointment|reservation) | (set|sign|line|fix) (it|that|one|something|me) up
      - (go|going) with (that|this|him|her|them|it)
      - (<want>|will|would|can i|let me) (go|come|stop by|check (it|them|him|her) out|try (it|them|him|her|that|this)|
        give (it|them|him|her|that|this) ... (try|shot)|see (him|her|them)|be there|get in|meet) ($|there|in|on|at|
        to (that|this|the|see|them|him|her))
      - (is|are) (he|she|they|it|that|<staff>) (available|free) | (i|we) (am|are) (available|free)
      - (take|choose|pick|prefer|select) (that|this) (one|place)
      - (need|want|like|get|have) a (visit|time|consultation|<unknown> (for|on|at|from))
      - (fix|arrange|set|set up|plan|organize|pay them|make|schedule) (a|the) (time|visit|meeting|consultation|date)
      - <want> (meet|consult|get my (hair|nails|teeth)) | appointment (please|$)
      - add (a|an) ... (for|on|at) (<day_name>|<time_of_day>)
      - (will|<want>) (see|try) (that|this|the) (<unknown>|place|one)
      - looking for (a|an) ... <booking>
      - (<day_name>|<time_of_day>) (would|will) (be|work) ... (best|good|great|ideal|fine)
      - (first|next|earliest|soonest) (available|opening|free|you (have|can|got)) | as soon as possible $
      - (let me|let us|i will|can we|could i|i would love to|<want>) (meet|visit|see|try) (him|her|them|it|that one)
      - (like|love|want|need) (a|an|to have a) (checkup|check up|session|slot) | (give|get) me (a|an) (time|slot)
      - take (him|her|them) $
      - (when|how soon) (can|could) (i|we|you|he|she|they) (come|go|get in|see me|see (him|her|them)|fit|take me)
      - (does|do|would) (he|she|they|you) have (any)? (time|room|anything) | (arrange|organize|book) (it|that|something)
      - get me in | put (my|our) (name|names) down | hook me up | (lock|pencil) (it|that|this|me) in
      - (line up|organise|organize|secure|snag|bag|request|get me|sort out) (a|an) (<booking>|time|consultation)
      - (possible|able|hoping|like) to (get in|come in|drop by|drop in|pop in|stop in|swing by|be seen)
      - (has|have|got) (a|an|any) (opening|openings|slot|vacancy|free time)
      - (see|check|ask|find out) (if|whether) (he|she|they|you) ... (available|free|open|fit me|take me|see me)
      - (<want>|will|let us) (choose|pick|select|go with|go for|take|use) (this|that|him|her|them)
    unless:
      - (do not|not|never) (<want>|need|want)? (book|reserve|make|an?)
      - (the|this|that|good|my|your|which|what) (book|schedule) | a book | the reserve
      - (did|have) (i|we) (book|reserve|make|have|get) | do (i|we) have (a|an|any)
      - <my> (next|upcoming)? (appointment|reservation|booking) (is|was) | (un|never) (reserve|book)
      - (alarm|timer|reminder) (for|at)
  cancel:
    keywords: (cancel|delete|scrap|drop) (it|that|this|them|both|mine) | cancellation
    phrases:
      - (cancel|cancelling|canceling|cancellation|cancelled|canceled|cxl|unbook|call off) ... (<booking>|<service>)
      - (cancel|cancelling|canceling|cxl|unbook) (<my>|the|for|on|this|me for)? (<day_name>|<time_of_day>|<number>)
      - cancel (it|that|me|mine|them|both)
      - <booking> ... (cancel|cancelled|canceled|called off)
      - (booking|reservation|appointment) ... ... (cancel|cancelled|canceled)
      - (<want>|must|can i|can you|could you|should|do i|better|how to|do to) cancel | put in a cancellation
      - (delete|remove|drop|scrap|scratch|abandon|annul|void|forget|forget about|get rid of|end|close|kill|nix|ditch|
        undo|revoke|repeal|rescind|withdraw|erase|terminate|release|clear|axe|discard|stop|take off|give up|give away|
        free up) (<my>|the|that|this)? ... (booking|bookings|reservation|reservations|appointment|appointments)
      - (delete|remove|drop|scrap|release|give up|give away|free up) <my> <booked>
      - (no longer|not|not going to) (need|want|be needing|require|be using) (<my>|the|that|this) ... (booking|
        reservation|appointment|spot|seat)
      - (booking|reservation|appointment|spot) ... (not|no longer) (be)? (needed|necessary|required|wanted)
      - (take|remove|pull|drop|unsubscribe) (me|us|my name) (off|out|from) of? (the|my|this)? <booked>
      - (back|pull|drop) out of
      - <moving> ... ... to (cancelled|canceled) | (bail|bailing|flake) (on|out) | count me out
      - (give|offer) <my> (spot|seat|place|slot) (to|away) | (get|back) out of <my> <booking>
      - (booking|reservation|appointment) ... (removed|deleted|dropped|scrapped|voided|erased|taken off|ended|undone|
        terminated)
      - (scratch|nix|ditch|axe|kill|undo) <my> <booked>
      - (can not|will not|unable to|not able to|not going to|no longer) (be able to)? (keep|use|honor|need|needing|
        be needing) (<my>|the|that) ... <booking>
      - possible to cancel | , cancel (please)? $
      - (cancel|cancelling|canceling) (<my>|the|that|this|a|an|all) | (cancellation|cancelation) (of|for|on) (<my>|the)
      - (booking|reservation|appointment) ... (no longer|not) (need|want) (it)? (anymore|any more)? $
      - (break|forgo|forego|forfeit|relinquish|dump|trash|decline|not do|not keep) (<my>|the) ... (booking|reservation|
        appointment)
      - cancel (everything|all|<name>) | (delete|scrap|drop|remove) (everything|both|them all)
      - (stop|end|drop|quit|discontinue|finish) (<my>|the) (weekly|standing|recurring|regular|<weekday>) ($|<booked>|
        one)
      - (take|get|remove) (me|us|my name) (off|from) of? the (list for (the|this|next|my)? <booked>|<booked> s? list)
      - (take|remove|drop) <name> (off|out|from)
      - (no longer|not) (<want>|plan to|intend to|going to) (keep|use|hold) (<my>|the|that) ... <booking>
      - (booking|reservation|appointment) (has|needs|have|need) to go $ | un (reserve|book) | call off (what|<my>|the)
      - (wipe|strike|free|cross off|withdraw|call off) (<my>|the) (<booking>|name)
      - (stop|end|drop) (<my>|the) (weekly|standing|recurring|regular) thing
    hints:
      - (cancel|cancelling|canceling) (<my>|the|for|everything|a|an|all|our) | (but|so|just|then|yes|ok|no) cancel $
      - ^ cancel $
      - (not|no longer|no) ... (need|want|needed|wanted) ... (reservation|booking|appointment)
      - (reservation|booking|appointment) ... ,? ... not (need|want) it
      - (to|please|you|and) cancel | (reservation|booking) ... (off|gone) $
      - cancel | cancelling | canceling | cancellation
      - (reservation|booking|appointment) ... ... (anymore|any more|any longer|unnecessary|cancelled|canceled)
      - (remove|delete|drop|erase|clear|lose|dump|trash|eliminate|discontinue|disregard|strike|nullify|negate|retract|
        rid|take back|do away with|no need for|not need|not want) ... ... (reservation|reservations|booking|appointment)
      - (not|no longer) (be)? (coming|going|attending|showing up)
      - unreserve | call it off | void it | (reservation|booking) ... (off the|go away|by mistake)
      - no longer (need|require|want) <my> | decided (not to|against) (come|go|attend|coming|going)
      - (not|no longer) (be)? (need|needing) (<my>|the) ... (after all|anymore|any more)
      - ^ (nix|scrap|ditch|axe|kill) ... (plans|<booked>)
      - (not|no longer) (<want>) (meet|come|go|attend) ... (anymore|any more|after all)
      - cxl
      - unbook
    unless:
      - (do not|not|never|did not) (<want>|mean to)? (cancel|delete|remove|drop|forget)
      - (cancellation|cancel) (policy|fee|fees|charge|list)
      - (is|was|been|are) (the|my|today s|tonight s)? (class|<service>) (today|tonight|tomorrow)? (cancelled|canceled)
      - (if|when) (i|we|someone|anyone) (<want>)? cancel | (any|a) cancellation (for|in|on) <service>
      - cancel ... (and|or) (book|put me|do|rebook|move|reschedule|come)
      - (take|pull) me (off|out of) ... and (put|book|add|sign) me
      - (instead of|rather than) (cancel|cancelling|canceling)
      - cancel (<my>|the) (membership|subscription|account|plan|card|order|payment) | (free|no) cancellation
      - (cost|charge|charged|fee|pay) (me)? (to|for) (cancel|cancelling|canceling)
  reschedule:
    phrases:
      - reschedule | rescheduled | rescheduling | re schedule | rebook | re book | postpone | rearrange
      - (<want>|can i|can we|can you|could you|could i|please|^|how do i|to|and|let us) <moving> ... ... (booking|
        bookings|reservation|reservations|appointment|appointments)
      - <moving> (<my>|the|this|that)? <booked> | <moving> <my> ... <booking> | <moving> (<my>|the) <number> to
      - <moving> (it|me|us|that|this|mine) (to|back|up|forward|over|from|earlier|later|into)
      - (move|switch|change|swap) (to|from) (<booked>|<number>|a (later|earlier) |(a different|another) (day|time|date|
        slot|<booking>))
      - <moving> (the|my)? (time|date|day|dates|times|start date|start time) (of|for|to)
      - (booking|reservation|appointment) ... ,? ... ,? ... (move|change|switch|push|shift|delay|modify|amend) (it|that|
        the|to)
      - (booking|reservation|appointment) ... (moved|changed|pushed|brought forward|put back|shifted|altered|amended)
      - <moving> the (time|date|day) (that)? (i|we) (have)? (booked|reserved|chose|picked)
      - (take|pull) me (off|out of) ... and (put|book|add|sign) me | cancel ... and (book|put me|do)
      - <moving> <my> ... (booking|bookings|reservation|reservations|appointment|appointments)
      - (change|changes|amendment|modification) (to|of|in) (<my>|the|a) ... (booking|reservation|appointment)
      - (come|come in|do|go|make it) ... instead | instead of (on|at|the|my)? (<day_name>|<time_of_day>)
      - (am|have|i) booked ... but ... (instead|rather|prefer)
      - (different|another|new|later|earlier|other) (time|day|date|slot) for <my>
      - (make|bring|put) <my> ... (booking|reservation|appointment) (later|earlier|forward|back)
      - (extend|shorten) <my> ... (booking|reservation|session|appointment)
      - (switch|change|swap) (days|times|dates)
      - (come|come in|arrive|start) (an hour|<duration>|<number> (hour|hours|minutes)|a (bit|little)) (earlier|later)
      - ^ move $ | push (it|that) (<number>|a|an|half)
      - (does not|no longer|will not) (work|works|suit|suits) (for me)? anymore
      - <moving> (back|forward|up)? <my> ... (to|for|until|by) (the|a|an|this|next)? (<day_name>|<time_of_day>|<number>
        (minutes|hour|hours))
      - (move|push|bump|push back) <my> (<unknown>|<booking>) $
      - (<time_of_day>|<day_name>|at <number>) rather than
      - (<my>|have a) (booking|reservation|appointment) ... ,? ... (make it (<day_name>|<time_of_day>)|it (later|
        earlier))
      - <my> (booking|reservation|appointment) (earlier|later) $
      - (different|another|new|later|earlier) (time|day|date) for (the|this|that) <booking>
      - add (a|an|another|one|<number>) (day|hour) to <my>
      - <moving> <name> (s <booked>|to|from) | <moving> <unknown> s <booked>
      - <moving> (it|that|me)? to the? (next|following) <weekday>
      - (move|push|bump|shift|bring) (it|that) (<number>|a|an|half) ... (later|earlier|back|forward)
      - <moving> <my> (time|day|date) | (earlier|later) than <my> (<booked>|<number>)
      - rain check | (changing|moving|switching) to the? <booked> | instead of (the|my) <number>
    unless:
      - (do not|not|never) (<want>)? (<moving>|reschedule) | (update|change) (on|about|in|of)
      - <moving> ... ... to (cancelled|canceled)
      - change (it|that) (to|for) <count> (people|person|spots|seats)
  my_bookings:
    keywords: (<my>|upcoming)? (bookings|reservations|appointments) | <my> (<booking>|schedule) | status
    phrases:
      - (show|list|see|view|check|send|tell|what are|what is|when is|when are|what time is|what day is|where is|
        remind me of|look up|details of|about) (me|on)? (all)? <my> (next|upcoming|current|future|<day_name>)?
        (<booking>|schedule|<service>|calendar)
      - <my> (upcoming|next|current) <booking> $
      - (am i|are we) (still|already|all)? (booked|signed up|registered|scheduled|confirmed|down for|in for|on for|
        set for|in <day_name>)
      - (what|when|which|what time|what day) (<booking>)? (am i|are we|i am|have i|did i|do i have|i have|i) (got)?
        (booked|book|signed up|sign up|scheduled|reserved|in|down|coming|due|on)
      - (do|did) (i|we) (still)? (have|book|make|get) (a|an|any|anything|something) (upcoming)? (<booking>|booked|
        scheduled|coming up|<service>)
      - (what|which) <booking> do (i|we) have | did my <booking> go through
      - (do|did) (i|we) have anything (on|for)? <day_name>
      - (list|show|view|see) (all)? (bookings|reservations|appointments)
      - (confirm|verify) <my> (booking|reservation|appointment) (for|is|on) | ^ upcoming $
      - (is|are) (it|we|<my> <booking>) still (on|happening|going ahead)
      - (what time|when) (is|was) (it|that) again
      - (can|could) you confirm <my> <booking>
      - (what|which) (day|time) did (i|we) (pick|choose) | when is <my> next one
    unless:
      - how (do|can) (i|we) (book|make|get)
  running_late:
    keywords: late | on my way | almost there
    phrases:
      - (running|run|be|am|are|arriving|arrive|coming|going to be) (a|about|like|around|maybe|just|so|very|super|
        slightly|really)? (bit|little|lil|little bit|wee bit|smidge|touch|few|tad|couple|couple of|<number>)? (minute|
        minutes|m)? (late|behind|delayed)
      - (<number>|few|couple) (minute|minutes|m) (late|behind|away|out)
      - (stuck|caught|sitting) (in|on|at) (traffic|the train|the subway|the bus|work|a meeting)
      - (train|bus|subway) (is|was|got)? (delayed|late|stuck)
      - on my way | be there in (<number>|a few) | (traffic is|bad traffic|heavy traffic) | held up
      - looking for parking
      - sorry (i am|for being)? late | missed (the|my) (bus|train|stop|exit) | start without me | ^ traffic $
      - be there (at|by) ... ,? ... traffic | (just|still) parking | parking now
      - (overslept|slept in|lost track of time) | (leaving|coming|heading (over|out)) (now|right now)
      - (hold|not lock) the door
      - <start> (i|we)? (can not|will not) (make it|get there|be there) (until|before) (<time_of_day>|<hour>) <end>
      - (ran|running|run) over | (not|only) (get|be) there until ... ,? ... (coming|on my way)
      - still (on|in) (the|a) (bus|train|subway|uber|cab|car) | can not find (parking|a spot to park)
      - <start> be there (at|by) <time_of_day> <end>
      - ^ (i am)? on the way $
      - stuck on the (highway|motorway|freeway|road) | nearly there $
    unless: (if|when) (i am|we are|i arrive|i) ... late | not (be|going to be)? late | are you ... late
  skip_date:
    phrases: (skip|skipping) (<my>|the|this|next|on|just)? (<booked>|week|one) | (sit|sitting) ... out $
