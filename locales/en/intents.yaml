# What a client asks for, in English.
#   keywords: the whole message     phrases: anywhere in it
#   hints: when no phrase is found  unless: voids what it overlaps

lists:
  booking: booking | bookings | reservation | reservations | appointment | appointments | class | classes | session | sessions
    | spot | spots | slot | seat | lesson | lessons | visit | place | space | table
  my: my | our
  want: (want|need|wish|have|like|love|hoping|looking|trying|got|going|prefer) to
  # Something that is booked, as a client speaks of it.
  booked: <booking> | <service> | <day_name> | <time_of_day>
  human: human | person | agent | operator | representative | rep | manager | owner | boss | specialist | consultant | banker | teller | worker | concierge | staff | receptionist | reception | front desk
    | employee | someone | somebody | anyone | supervisor | advisor | adviser | assistant | people | team | customer (service|support|care) | colleague
  waitlist: waitlist | wait list | waiting list | waitlisted | standby | cancellation list
  option: option | options | one | ones | choice | choices | times | slots | suggestion | suggestions | result | results | alternative | alternatives | openings | recommendation | recommendations | classes | days | dates
  moving: move | moved | change | changed | changing | moving | switch | switched | swap | shift | push | pushed | bump | modify | amend | alter | update | edit | adjust | delay | transfer | bring forward

intents:
  book:
    phrases:
      - (book|reserve|schedule) (me|us|a|an|it|that|this|one|my|for|in|at|on|from|something|another|the|some|<number>|<booked>)
      - (<want>|can i|can we|can you|could i|could you|please|let us|to) (book|reserve|sign up|register|enroll|enrol)
      - (make|get|set|set up|fix|create|arrange|need|want|like|have|do|grab|save|hold|request|take|add) (me|us)? (a|an|another|one|<number>) ... (booking|reservation|appointment|session|spot|spots|slot|seat|lesson)
      - (sign|put|pencil|fit|squeeze|get|count|slot) (me|us) (up|in|down|into) | (add|register|enroll) (me|us) (to|for|in)
      - (<want>|can i|can we|could i|let me) (come|join|attend|try|do|take|get into|get in|go to|get) (in|to|for)? (a|an|the|that|your)? (<booked>|on|at)
      - (any|have|got|there) (a|an|any)? (free|open)? (spots|spot|slots|slot|space|spaces|room|seats|appointments) (left|for|in|at|on|free|open|<booked>|$)
    hints:
      - (any|anything|something|have|got|there) ... (available|availability|opening|openings) | (make|book) a new one | (take|accept|like|want|go with) this one
      - book | reserve | (a|an|new) (booking|reservation|appointment) | ^ (appointment|booking|reservation) $ | availability
      - (available|free|open|anything|something) (at|on|for|around|in the|after|before)? (<day_name>|<time_of_day>)
      - (<want>|can i|will|would) (go|go and)? (visit|be seen|come in|go there) | (<want>) (see|go to|meet) (a|the|this|that|him|her|them|<staff>)
      - make it (for|at|on)? (<day_name>|<time_of_day>) | (how|what) about (<booked>|<number>) | (when|what time) is (the|your)? next? <service>
      - sign up | sign me up | ^ asap $ | (go|going) (there|with (him|her|them)) $ | (and|to) visit (the|a|this|that)
      - (^|to|please|you|i|and|can|will|would) (schedule|visit) | (the|that|this|for|one) (appointment|reservation) | (set|sign|line|fix) (it|that|one|something|me) up | (go|going) with (that|this|him|her|them|it)
      - (<want>|will|would|can i|let me) (go|come|stop by|check (it|them|him|her) out|try (it|them|him|her|that|this)|give (it|them|him|her|that|this) ... (try|shot)|see (him|her|them)|be there|get in|meet) ($|there|in|on|at|to (that|this|the|see|them|him|her))
      - (is|are) (he|she|they|it|that|<staff>) (available|free) | (i|we) (am|are) (available|free) | (take|choose|pick|prefer|select) (that|this) (one|place) | (need|want|like|get|have) a (room|table|visit|time|consultation)
      - (fix|arrange|set|set up|plan|organize|pay them|make|schedule) (a|the) (time|visit|meeting|consultation|date|trip) | <want> (meet|consult|get my (hair|nails|teeth)) | appointment (please|$) | add (a|an) ... (for|on|at) (<day_name>|<time_of_day>)
    unless:
      - (do not|not|never) (<want>|need|want)? (book|reserve|make|an?) | (the|this|that|good|my|your|comic|which|what) (book|schedule) | (read|buy|write) a book | (federal|the) reserve
      - (did|have) (i|we) (book|reserve|make|have|get) | do (i|we) have (a|an|any)
      - <my> (next|upcoming)? (appointment|reservation|booking) (is|was)
  cancel:
    keywords: (cancel|delete|scrap|drop) (it|that|this|them|both|mine) | cancellation
    phrases:
      - (cancel|cancelling|canceling|cancellation|cancelled|canceled|cxl|unbook|call off) ... (<booking>|<service>)
      - (cancel|cancelling|canceling|cxl|unbook) (<my>|the|for|on|this|me for)? (<day_name>|<time_of_day>|<number>) | cancel (it|that|me|mine|them|both)
      - <booking> ... (cancel|cancelled|canceled|called off) | (booking|reservation|appointment) ... ... (cancel|cancelled|canceled)
      - (<want>|must|can i|can you|could you|should|do i|better) cancel (please|now|sorry|$) | put in a cancellation
      - (delete|remove|drop|scrap|scratch|abandon|annul|void|forget|forget about|get rid of|end|close|kill|nix|ditch|undo|revoke|repeal|rescind|withdraw|erase|terminate|release|clear|axe|discard|stop|take off|give up|give away|free up) (<my>|the|that|this)? ... (booking|bookings|reservation|reservations|appointment|appointments)
      - (delete|remove|drop|scrap|release|give up|give away|free up) <my> <booked>
      - (no longer|not|not going to) (need|want|be needing|require|be using) (<my>|the|that|this) ... (booking|reservation|appointment|spot|seat)
      - (booking|reservation|appointment|spot) ... (not|no longer) (be)? (needed|necessary|required|wanted)
      - (take|remove|pull|drop|unsubscribe) (me|us|my name) (off|out|from) of? (the|my|this)? <booked> | (back|pull|drop) out of
      - <moving> ... ... to (cancelled|canceled) | (bail|bailing|flake) (on|out) | count me out | (give|offer) <my> (spot|seat|place|slot) (to|away) | (get|back) out of <my> <booking>
      - (booking|reservation|appointment) ... (removed|deleted|dropped|scrapped|voided|erased|taken off|ended|undone|terminated) | (scratch|nix|ditch|axe|kill|undo) <my> <booked>
      - (can not|will not|unable to|not able to|not going to|no longer) (be able to)? (keep|use|honor|need|needing|be needing) (<my>|the|that) ... <booking> | possible to cancel | , cancel (please)? $
      - (cancel|cancelling|canceling) (<my>|the|that|this|a|an|all) | (cancellation|cancelation) (of|for|on) (<my>|the)
    hints:
      - (cancel|cancelling|canceling) (<my>|the|for|everything|a|an|all|our) | (but|so|just|then|yes|ok|no) cancel $ | ^ cancel $
      - (not|no longer|no) ... (need|want|needed|wanted) ... (reservation|booking|appointment) | (reservation|booking|appointment) ... ,? ... not (need|want) it
      - (to|please|you|and) cancel | (reservation|booking) ... (off|gone) $
      - cancel | cancelling | canceling | cancellation | (reservation|booking|appointment) ... ... (anymore|any more|any longer|unnecessary|cancelled|canceled)
      - (remove|delete|drop|erase|clear|lose|dump|trash|eliminate|discontinue|disregard|strike|nullify|negate|retract|rid|take back|do away with|no need for|not need|not want) ... ... (reservation|reservations|booking|appointment) | (not|no longer) (be)? (coming|going|dining|attending|showing up)
      - unreserve | call it off | void it | (reservation|booking) ... (off the|go away|by mistake) | no longer (need|require|want) <my>
    unless:
      - (do not|not|never|did not) (<want>|mean to)? (cancel|delete|remove|drop|forget)
      - (cancellation|cancel) (policy|fee|fees|charge|list) | (is|was|been|are) (the|my|today s|tonight s)? (class|<service>) (today|tonight|tomorrow)? (cancelled|canceled)
      - (if|when) (i|we|someone|anyone) (<want>)? cancel | (any|a) cancellation (for|in|on) <service>
      - cancel ... (and|or) (book|put me|do|rebook|move|reschedule|come) | (take|pull) me (off|out of) ... and (put|book|add|sign) me | (instead of|rather than) (cancel|cancelling|canceling)
      - cancel (<my>|the) (membership|subscription|account|plan|card|order|payment) | (free|no) cancellation | (what|how much) ... (to|for) (cancel|cancelling|canceling)
  reschedule:
    phrases:
      - reschedule | rescheduled | rescheduling | re schedule | rebook | re book | postpone | rearrange
      - (<want>|can i|can we|can you|could you|could i|please|^|how do i|to|and|let us) <moving> ... ... (booking|bookings|reservation|reservations|appointment|appointments)
      - <moving> (<my>|the|this|that)? <booked> | <moving> <my> ... <booking> | <moving> (<my>|the) <number> to
      - <moving> (it|me|us|that|this|mine) (to|back|up|forward|over|from|earlier|later|into) | (move|switch|change|swap) (to|from) (<booked>|<number>|a (later|earlier|different)|another (day|time))
      - <moving> (the|my)? (time|date|day|dates|times|start date|start time) (of|for|on|to)
      - (booking|reservation|appointment) ... ,? ... ,? ... (move|change|switch|push|shift|delay|modify|amend) (it|that|the|to) | (booking|reservation|appointment) ... (moved|changed|pushed)
      - (take|pull) me (off|out of) ... and (put|book|add|sign) me | cancel ... and (book|put me|do)
      - <moving> <my> ... (booking|bookings|reservation|reservations|appointment|appointments) | (change|changes|amendment|modification) (to|of|in) (<my>|the|a) ... (booking|reservation|appointment)
      - (come|come in|do|go|make it) ... instead | instead of (on|at|the|my)? (<day_name>|<time_of_day>) | (am|have|i) booked ... but ... (instead|rather|prefer)
      - (different|another|new|later|earlier|other) (time|day|date|slot) for <my> | (make|bring|put) <my> ... (booking|reservation|appointment) (later|earlier|forward|back) | (extend|shorten) <my> ... (booking|reservation|stay)
      - (switch|change|swap) (days|times|dates) | (come|come in|arrive|start) (an hour|<duration>|<number> (hour|hours|minutes)|a (bit|little)) (earlier|later) | ^ move $
      - (does not|no longer|will not) (work|works|suit|suits) (for me)? anymore
    unless: (do not|not|never) (<want>)? (<moving>|reschedule) | (update|change) (on|about|in|of) | <moving> ... ... to (cancelled|canceled)
  more:
    keywords:
      - (show|see|give|send|any|some)? me? some? (more|others|other|next|another|else|different) (<option>)? | what else | (and|next page|keep going)
      - none (of (those|these|them))? (work|works|suit)? (for me)? | neither (of (those|these|them))? (work|works)?
    phrases:
      - (more|other|another|different|additional|further|alternative|next|better) (good|available|possible)? (option|options|choice|choices|suggestion|suggestions|result|results|alternatives|recommendation|recommendations|slots|openings|times)
      - (what|who|anything|anyone|anybody|something|someone|somebody|some one|any one|somewhere|anywhere|where) else | (any|the|some|are there) (others|alternatives)
      - (something|someone|somebody|somewhere|anything) different | (another|different|other) (one|ones)
      - (show|find|see|list|got|have|suggest|there) (me|us)? (any|some|a few)? more (please|$)
      - is that (all|it|the only) (you|there|one|option|$) | (list of|about|of) (alternatives|others) | a (second|third) (option|choice) | (do you have|have you got|are there|is there|you got) (any)? more (<option>|<unknown>? $)
    hints:
      - (find|show|suggest|recommend|search|search for|look for|look up|give|get|try|have|got|there|see|want|like|prefer|need|about|check|provide|list|know|offer|pick|choose) (me|us|for|with|of)? (a|an|any|some|the|for)? (another|other|different|alternative|alternate)
      - (any|some) other | (what|which) other ... (have|got|there|available|find|recommend|suggest|near|nearby|in the area) | ^ (another|a different|other) | (look|search|try|check) again | keep (looking|searching) | (suggest|recommend|show|find) (me)? (some|any)? more | (there|me) another $
      - (do not|not) like (those|these|them|any|that one|this one) | not (that|this) one | (prefer|want|like|need|find) (one|something|someone|somewhere) (with|that|who|closer|cheaper|better|nearer)
      - ^ the? next one | the rest | (others|alternatives) $
      - (another|other|different|alternative|alternate|additional) (<unknown>|<booking>|<service>|doctor|person|place|places|teacher|instructor|name|available|nearby|good) | else $ | (find|show|list|see|hear|there|got|any|suggest|recommend|search|look) (me|for|about|at)? (a few|some|any|one)? more | (a|any|something|someone|somewhere|anything|anyone) (better|closer|cheaper|nearer)
      - (not|never) (really)? (like|want|care for|keen on|a fan of|interested in) (that|this|him|her|them|those|these) | (keep|continue) (on)? (looking|searching|going) | (search|look) (some more|further|elsewhere) | elsewhere | (only|just) (one|option|choice) | (what is|who is|show me|tell me) the? next (one|option|result|$) | a new search
      - not (him|her|them) $ | all (the|my|your) options | besides (that|this|them|him|her) | what more | (there|have|got) anymore | about the (second|next) one
    unless:
      - (not|nothing) (need|want)? (anything|something)? (else|other|more) | (book|make|schedule|reserve) (me)? another (one|booking|appointment) | the other (day|night|week)
      - what else (do i|should i|can i (bring|use|cook|make)) | other (than|people|countries|languages)
      - (spot|seat|place) to (someone|somebody) else
      - ^ (what|which|how|why) ... (other|different|another) ... (is|does|are|do) (most|the|a|it|not) | (each|one|to) (other|another) | difference
  my_bookings:
    keywords: (<my>|upcoming)? (bookings|reservations|appointments) | <my> (<booking>|schedule) | status
    phrases:
      - (show|list|see|view|check|send|tell|what are|what is|when is|when are|what time is|what day is|where is|remind me of|look up|details of|about) (me|on)? (all)? <my> (next|upcoming|current|future|<day_name>)? (<booking>|schedule|<service>|calendar)
      - <my> (upcoming|next|current) <booking> $ | (am i|are we) (still|already|all)? (booked|signed up|registered|scheduled|confirmed|down for|in for|on for|set for|in <day_name>)
      - (what|when|which|what time|what day) (<booking>)? (am i|are we|i am|have i|did i|do i have|i have|i) (got)? (booked|book|signed up|sign up|scheduled|reserved|in|down|coming|due|on)
      - (do|did) (i|we) (still)? (have|book|make|get) (a|an|any|anything|something) (upcoming)? (<booking>|booked|scheduled|coming up|<service>) | (what|which) <booking> do (i|we) have | did my <booking> go through
      - (do|did) (i|we) have anything (on|for)? <day_name> | (list|show|view|see) (all)? (bookings|reservations|appointments) | (confirm|verify) <my> (booking|reservation|appointment) (for|is|on) | ^ upcoming $
  running_late:
    keywords: late | on my way | almost there
    phrases:
      - (running|run|be|am|are|arriving|arrive|coming|going to be) (a|about|like|around|maybe|just|so|very|super|slightly|really)? (bit|little|little bit|few|tad|couple|couple of|<number>)? (minute|minutes|m)? (late|behind|delayed)
      - (<number>|few|couple) (minute|minutes|m) (late|behind|away|out) | (stuck|caught|sitting) (in|on|at) (traffic|the train|the subway|the bus|work|a meeting) | (train|bus|subway) (is|was|got)? (delayed|late|stuck)
      - on my way | be there in (<number>|a few) | (traffic is|bad traffic|heavy traffic) | held up | looking for parking
      - sorry (i am|for being)? late | missed (the|my) (bus|train|stop|exit) | start without me | ^ traffic $ | be there (at|by) ... ,? ... traffic | (just|still) parking | parking now
    unless: (if|when) (i am|we are|i arrive|i) ... late | not (be|going to be)? late | are you ... late
  human:
    keywords: (a|real|live|a real)? (human|person|agent|operator|representative|rep|manager|staff|receptionist|support|front desk|customer service) | call me (back)?
    phrases:
      - (talk|speak|chat|talking|speaking|communicate|discuss) (directly|it|this|on the phone)? (to|with) (a|an|the|your|some|one of your|another)? (real|live|actual|human|proper|member of|member of the|<unknown>|bank|hotel|studio)? (<human>|<staff>)
      - (real|live|actual) (human|person|agent|people|operator) | human (being|agent|please|help|support|operator)
      - (connect|transfer|put|pass|get|give|hand|forward|direct|redirect|switch) (me|us) (through|over)? (to|with)? (a|an|the|your) (human|person|agent|operator|representative|manager|owner|supervisor|receptionist|reception|front desk|advisor|employee|staff)
      - (connect|transfer|put|pass|get) (me|us) (through|over)? (to|with) <human> | <human> (else)? on the (line|phone)
      - (want|need|like|get|prefer) (a|an|the|your) (human|agent|operator|representative|manager|supervisor)
      - (<human>|you|please) (from the team|there|please)? (call|ring|phone) me | give me a (call|ring) | call me back | (is|are) (anyone|anybody|someone|a human) there $
      - <human> (that|who|whom)? (i|we)? (can|could|to) (talk|speak|chat) (to|with) | (contact|reach|call|phone|get|get hold of|see) (a|an|the|your)? (human|agent|employee|manager|representative|operator|receptionist|reception|front desk|customer (service|support))
      - (need|want|prefer) (a|an) (actual|real)? person $ | (get me|call|contact) (someone|somebody) $ | <human> (to)? (contact|call|phone|ring|get back to|get in touch with) me | live (chat|support|help)
      - (not|stop|tired of|sick of|hate|done) (<want>)? (talk|talking|speak|speaking|chat|chatting|deal|dealing) (to|with) (a|an|this|the)? (bot|bots|robot|robots|machine|machines|computer|ai|chatbot)
    unless: (do not|not) <want> (talk|speak) (to|with) (a|an)? <human>
    hints:
      - (can|could) (someone|somebody|anyone) help | is this (a|an)? (bot|robot|human|automated|machine) | (talk|speak) (to|with) ... <human> | (want|need|get|me) (a|an) (human|agent|operator) $
      - cancel (<my>|the) (membership|subscription|account|plan)
  greeting:
    keywords: (hi|hello|hey|hiya|heya|yo|howdy|hullo|greetings|good (morning|afternoon|evening|day)|gm|sup|what is up|👋) (there|again|all|guys|team)? (,? how are you)? | menu
  thanks:
    hints: thanks | thank you | cheers | (appreciate|appreciated) | 🙏
    phrases:
      - (great|amazing|awesome|good|lovely|fantastic|loved the|enjoyed the|thanks for the|thank you for the) (class|session|workout|lesson) | (loved|enjoyed) (the)? <service> | was (great|amazing|awesome|fantastic|so good)
  acknowledge:
    keywords:
      - (ok|alright|all right|cool|great|nice|perfect|awesome|sweet|good|fine|got it|gotcha|noted|understood|sounds good|will do|no problem|no worries|lol|haha|i see|excellent|lovely) (,? (cool|great|then|good|bye|got it|perfect))?
      - (ok ,?)? (bye|goodbye|good bye|bye bye|good night|take care|cya|see (you|ya) (then|there|soon|later|<day_name>)?|have a (good|great|nice) (day|one|night|weekend)|you too|that is all)
      - 👍 | 👌 | ❤ | 😊 | 🙂 | 😀 | 🙌 | ✅ | 💪 | 🎉 | 😂
    hints:
      - see you
  timetable:
    keywords: (the|your|class|full)? (schedule|timetable|classes|calendar|services) (for? <day_name>)? | <day_name> s? (schedule|timetable|classes) | today
    phrases:
      - what is (on|happening|going on|running|scheduled) (for|on)? (<day_name>|this|$) | (what|which) (classes|sessions|services|lessons)
      - (the|your|class|full|weekly|<day_name> s?|<service>) (schedule|timetable) | what (do|have) you (have|got|offer) (on|for)? (<day_name>|this|$) | any classes
  price:
    keywords: (price|prices|pricing|cost|costs|rates|fees) (list)? | <service> (price|prices|cost)
    phrases:
      - how much ($|is|are|for|does|do|would|will|per|it|to|<service>) | (what|your|the) (is|are)? (the|your)? (price|prices|pricing|cost|rates|fee|fees) | (price|prices|cost) (of|for)
      - (does|do|will|would) ... cost | what do you charge | is (it|that|<service>) free $
  teachers:
    keywords: teachers | instructors | trainers | coaches
    phrases:
      - who (is|will be|will|would be)? (teaching|teaches|teach|leading|leads|running|runs|taking|takes|instructing|coaching|doing|does)
      - (who|which|what) (is|are)? (the|your|my)? (<service>)? (teacher|teachers|instructor|instructors|trainer|trainers|coach|coaches|groomer|groomers|stylist|stylists) | who is it with | with (who|whom) $
  hours:
    keywords: hours | open
    phrases:
      - (opening|business|your|studio|open|store|shop|weekend|holiday) (hours|times) | what are the hours
      - (when|what time|how late|how early) (do|does|are|is|will) (you|you guys|it|the (studio|shop|salon|gym|place)) (open|close|shut|closed) | (are you|are you guys|you|is it|are they|is the (studio|shop|salon|gym)) (still)? (open|closed)
  address:
    keywords: address | location | directions | where
    phrases:
      - (your|the|their|studio) (address|location) | where (are|is) (you|they|it|this|that|the (studio|shop|salon|gym|place|class)) | where (you are|do i go) | how do i (get (there|to you|to the studio)|find you)
  start_over:
    keywords: restart | reset | (oh|actually|ok)? ,? (never mind|forget (it|that|about it)|scratch that|leave it|abort)
    phrases: start (over|again|afresh|from scratch) | begin again
    hints: never mind | forget (it|about it)
  extend:
    keywords: extend (it|hold|the hold|my hold)?
    phrases:
      - (need|have|give me|get|want) (a|some)? (bit|little|few|couple|<number>)? more (time|minutes) | give me (a|<number>|a few) (minute|minutes|sec|second|moment)
      - (hold|keep) (it|that|the spot|my spot) (for)? (a)? (bit|little|while|few minutes)? longer | extend (the|my) (hold|time)
    unless: one more time
  change:
    keywords:
      - c | change (it|that|time|day|the time|the day|the date)? | (a|any)? (another|different|other) (time|day|date)
      - (can i|can we|i <want>|i would like to) (change|pick another|choose another) (it|that|the time|the day|time|day)?
    hints: (another|a different) (time|day|date)
  skip:
    keywords: skip (it|this|that|this one)? | pass | n a | (i would|i)? (rather|prefer) not (to)? (say|answer|share|tell you)? | no comment | none of your business
  set_language:
    keywords:
      - (in|speak|use|switch to|change to)? <language> | (lang|language) ,? (<language>|<code> <code>?)
    phrases:
      - (speak|talk|write|reply|respond|answer|text|continue|switch|messages|texts|this|it) (to me|me|back)? (in|to) <language> | (you|i|only) (only)? (speak|prefer) <language> | language to <language>
  waitlist:
    keywords: w | <waitlist> me?
    phrases:
      - (join|add|put|get|go|be) (me|us|my name)? (on|to|in|onto)? (the|a|your)? (<service>)? <waitlist> | <waitlist> (me|for|please) | is there a <waitlist>
      - (let me know|tell me|text me|notify me) (if|when) ... (opens|frees|cancels|drops|available|comes up)
  leave_waitlist:
    phrases: (leave|off|from|out of|cancel|quit|exit|drop) of? (the|my|your|that)? (<service>|<day_name>)? <waitlist> | (stop|no longer|done) waiting
  waitlist_position:
    phrases:
      - (where|what number|what position|how far|what place) ... (<waitlist>|in line|in the queue|on the list) | (position|place|spot|number) (on|in) the? (<waitlist>|line|queue)
      - <waitlist> (position|status|number|update) | how many ... (ahead of|before|in front of) me | am i (still)? on the <waitlist>
  skip_date:
    phrases: (skip|skipping) (<my>|the|this|next|on|just)? (<booked>|week|one) | (sit|sitting) ... out $
  fewer_reminders:
    phrases:
      - (fewer|less|too many|so many|no more|no|stop|stop the|stop sending me? the?|turn off the?|only one|just one|enough|without) (reminders|reminder) | (fewer|less) <messages>
      - (do not|no) (need|want|send) (me|to)? (the|a|any|so many|all the|all these)? (reminders|reminder|remind me) | (stop|quit) reminding | (text|message|remind) me less
    unless: (do not|never) stop | (got|get|received|had) no (reminder|reminders)
