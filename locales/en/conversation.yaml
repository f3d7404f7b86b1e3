# Questions, pleasantries, the waitlist and ways to steer the conversation, in English.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  human:
    - human | person | agent | operator | representative | rep | manager | owner | boss | specialist | consultant
    - worker | staff | receptionist | reception | front desk | employee | someone
    - somebody | anyone | supervisor | advisor | adviser | assistant | team | customer (service|support|care)
    - colleague
  waitlist: waitlist | wait list | waiting list | waitlisted | standby | cancellation list
  option:
    - option | options | one | ones | choice | choices | times | slots | suggestion | suggestions | result | results
    - alternative | alternatives | openings | recommendation | recommendations | classes | days | dates

intents:
  more:
    keywords:
      - (show|see|give|send|any|some)? me? some? (more|others|other|next|another|else|different) (<option>)? | what else
      - (and|next page|keep going)
      - none (of (those|these|them))? (work|works|suit)? (for me)? | neither (of (those|these|them))? (work|works)?
    phrases:
      - (more|other|another|different|additional|further|alternative|next|better) (good|available|possible)? (option|
        options|choice|choices|suggestion|suggestions|result|results|alternatives|recommendation|recommendations|slots|
        openings|times)
      - (what|who|anything|anyone|anybody|something|someone|somebody|some one|any one|somewhere|anywhere|where) else
      - (any|the|some|are there) (others|alternatives)
      - (something|someone|somebody|somewhere|anything) different | (another|different|other) (one|ones)
      - (show|find|see|list|got|have|suggest|there) (me|us)? (any|some|a few)? more (please|$)
      - is that (all|it|the only) (you|there|one|option|$) | (list of|about|of) (alternatives|others)
      - a (second|third) (option|choice)
      - (do you have|have you got|are there|is there|you got) (any)? more (<option>|<unknown>? $)
    hints:
      - (find|show|suggest|recommend|search|search for|look for|look up|give|get|try|have|got|there|see|want|like|
        prefer|need|about|check|provide|list|know|offer|pick|choose) (me|us|for|with|of)? (a|an|any|some|the|for)?
        (another|other|different|alternative|alternate)
      - (any|some) other
      - (what|which) other ... (have|got|there|available|find|recommend|suggest|near|nearby|in the area)
      - ^ (another|a different|other) | (look|search|try|check) again | keep (looking|searching)
      - (suggest|recommend|show|find) (me)? (some|any)? more | (there|me) another $
      - (do not|not) like (those|these|them|any|that one|this one) | not (that|this) one
      - (prefer|want|like|need|find) (one|something|someone|somewhere) (with|that|who|closer|cheaper|better|nearer)
      - ^ the? next one | the rest | (others|alternatives) $
      - (another|other|different|alternative|alternate|additional) (<unknown>|<booking>|<service>|person|place|places|
        teacher|instructor|name|available|nearby|good)
      - else $
      - (find|show|list|see|hear|are there|got|any|suggest|recommend|search|look|explore) (me|for|about|at)? (a few|
        some|any|one)? more
      - (any|something|someone|somewhere|anything|anyone) (better|closer|cheaper|nearer)
      - a (better|closer|cheaper|nearer) one | one with a better
      - (not|never) (really)? (like|want|care for|keen on|a fan of|interested in) (that|this|him|her|them|those|these)
      - (keep|continue) (on)? (looking|searching|going) | (search|look) (some more|further|elsewhere) | elsewhere
      - (only|just) (one|option|choice) | (what is|who is|show me|tell me) the? next (one|option|result|$)
      - a new search
      - not (him|her|them) $ | all (the|my|your) options | besides (that|this|them|him|her) | what more
      - (there|have|got) anymore | about the (second|next) one
      - (give me|about) (some|a few)? more $ | (hear|see|try) the next | , next $ | next on the list
      - (find|finding|pick|give me|try|choose|show me) a new (one|place|<unknown> $)
      - (the|my) only (<option>|<unknown> $) | how many more | a second opinion
      - (list|show) (me)? (them all|all of them) | other than (that|this|them) $
      - (is|are) (he|she|it|that|this|they|these|those) (really)? (the only|all (you|there))
      - (any|some) (body|one) else
      - (show|give|find|tell) me (something|someone) (new|with|that|who) | (what|who) is next
      - (second|backup) (option|choice) | (additional|further) (one|ones) | more to (choose|pick) from
      - (look|search|check|try) (for|at)? (one more|a few more|somewhere|someone) | (not|never) (sold|convinced)
      - more like (that|this|it)
      - (locate|pull up|bring up|name|propose|send|fetch|seek|identify|hear about|go to|go with|use|consider|view|
        request) (me|us)? (a|an|any|some)? (another|other|different|alternative)
      - a different (<unknown>|one) | (what is|who is|about) the (last|other|third) (one|option)
    unless:
      - (not|nothing) (need|want)? (anything|something)? (else|other|more)
      - (book|make|schedule|reserve) (me)? another (one|booking|appointment) | the other (day|night|week)
      - what else (do i|should i|can i (bring|use)) | other (than|people)
      - (spot|seat|place) to (someone|somebody) else
      - ^ (what|which|how|why) ... (other|different|another) ... (is|does|are|do) (most|the|a|it|not)
      - (each|one|to) (other|another) | difference
      - something else came
      - ^ (what|which|how many) other ... (was|were|did|had) | (could|might|may) be ... ... other
      - (not|never) ... any more $
      - (go|going|come|live|work) there anymore | never want another | (at|in) another (place|studio|gym|city)
      - and everything else
  human:
    keywords:
      - (a|real|live|a real)? (human|person|agent|operator|representative|rep|manager|staff|receptionist|support|
        front desk|customer service)
      - call me (back)?
    phrases:
      - (talk|speak|chat|talking|speaking|communicate|discuss) (directly|it|this|on the phone)? (to|with) (a|an|the|
        your|some|one of your|another)? (real|live|actual|human|proper|member of|member of the|<unknown>|studio)?
        (<human>|<staff>)
      - (real|live|actual) (human|person|agent|people|operator) | human (being|agent|please|help|support|operator)
      - (connect|transfer|put|pass|get|give|hand|forward|direct|redirect|switch) (me|us) (through|over)? (to|with)? (a|
        an|the|your) (human|person|agent|operator|representative|manager|owner|supervisor|receptionist|reception|
        front desk|advisor|employee|staff)
      - (connect|transfer|put|pass|get) (me|us) (through|over)? (to|with) <human> | <human> (else)? on the (line|phone)
      - (want|need|like|get|prefer) (a|an|the|your) (human|agent|operator|representative|manager|supervisor)
      - (<human>|you|please) (from the team|there|please)? (call|ring|phone) me | give me a (call|ring) | call me back
      - (is|are) (anyone|anybody|someone|a human) there $
      - <human> (that|who|whom)? (i|we)? (can|could|to) (talk|speak|chat) (to|with)
      - (contact|reach|call|phone|get|get hold of|see) (a|an|the|your)? (human|agent|employee|manager|representative|
        operator|receptionist|reception|front desk|customer (service|support))
      - (need|want|prefer) (a|an) (actual|real)? person $ | (get me|call|contact) (someone|somebody) $
      - <human> (to)? (contact|call|phone|ring|get back to|get in touch with) me | live (chat|support|help)
      - (not|stop|tired of|sick of|hate|done) (<want>)? (talk|talking|speak|speaking|chat|chatting|deal|dealing) (to|
        with) (a|an|this|the)? (bot|bots|robot|robots|machine|machines|computer|ai|chatbot)
      - who (can|do|should) i (talk|speak) (to|with) | (connect|transfer) me (to|with) (support|the office)
      - (transfer|connect) me $ | (connected|transferred|put through) (to|with) (a|an|the)? <human>
      - (real|live|actual) (rep|employee|representative|advisor|assistant|staff) | put (a|an) <human> on
      - (anyone|someone|anybody) real
      - (deal|complain|speak|talk|chat) (to|with) (a|an|the)? (person|manager|management|support|human)
      - (help|assistance) from (a|an) <human> | (someone|somebody) who can help | can (a|an) (person|human|agent) help
      - (call|ring|phone) me (on|at) <number>
      - (want|need|like|get|have|give me|issue|expect|owed|for|where is) (a|my|our)? (full|partial)? (refund|money back)
      - refund (me|my|it|please) | ^ refund $ | (a|make a|formal) complaint | <want> complain
      - (charged|billed) (me)? (twice|double)
      - overcharged
      - (hurt|injured|cut|burned|burnt|nicked|pulled|twisted|sprained) ... (in|during|at|after) (the|your|my)?
        (<day_name> s?)? (class|session|appointment|<service>)
      - (was|were) (so|very|really|extremely)? (rude|unprofessional|unacceptable|awful|terrible)
      - this is (unacceptable|ridiculous)
      - (you|they|<staff>) (hurt|injured|nicked|burned|ruined) (my|me|him|her)
      - <human> (that|who)? (i|we) (can|could) (call|phone|ring)
      - (problem|issue|mistake|error) (with|on|in) (my|the) (bill|invoice|charge|statement)
    unless:
      - (do not|not) <want> (talk|speak) (to|with) (a|an)? <human>
      - how to (talk|speak) | (a|the) (person|human|agent) s
      - (refund|complaint|complaints) policy | (no|not a) complaint | if (i|we) cancel ... refund
    hints:
      - (can|could) (someone|somebody|anyone) help | is this (a|an)? (bot|robot|human|automated|machine)
      - (talk|speak) (to|with) ... <human> | (want|need|get|me) (a|an) (human|agent|operator) $
      - cancel (<my>|the) (membership|subscription|account|plan)
      - (hurt|injured|sprained|twisted) (my|myself|his|her) | got (hurt|injured) | (an|my) injury
      - is (bleeding|limping)
      - (not happy|unhappy|disappointed|upset) (with|about|by) (the|my|your|how) | wrong address
      - is (my (dog|cat|puppy|pup)|he|she|<name>) (ready|done|finished) | when can i (pick|collect) (him|her|them|up|my)
      - (i|we) (think i)? (left|forgot|lost) (my|our|a) ... (there|behind|at (the|your)|in (the|your|class)) | lost and
        found
  greeting:
    keywords:
      - (hi|hello|hey|hiya|heya|yo|howdy|hullo|greetings|good (morning|afternoon|evening|day)|gm|sup|what is up|👋)
        (there|again|all|guys|team)? (,? how are you)?
      - menu
  thanks:
    hints: thanks | thank you | cheers | (appreciate|appreciated) | 🙏
    phrases:
      - (great|amazing|awesome|good|lovely|fantastic|loved the|enjoyed the|thanks for the|thank you for the) (class|
        session|workout|lesson)
      - (loved|enjoyed) (the)? <service> | was (great|amazing|awesome|fantastic|so good)
    unless:
      - stop | quit | remove | delete | unsubscribe | no more | enough
  acknowledge:
    keywords:
      - (ok|alright|all right|cool|great|nice|perfect|awesome|sweet|good|fine|got it|gotcha|noted|understood|
        sounds good|will do|no problem|no worries|lol|haha|i see|excellent|lovely) (,? (cool|great|then|good|bye|got it|
        perfect))?
      - (ok ,?)? (bye|goodbye|good bye|bye bye|good night|take care|cya|see (you|ya) (then|there|soon|later|
        <day_name>)?|have a (good|great|nice) (day|one|night|weekend)|you too|that is all)
      - 👍 | 👌 | ❤ | 😊 | 🙂 | 😀 | 🙌 | ✅ | 💪 | 🎉 | 😂
    hints:
      - see you
    phrases:
      - can not wait (for|until) <day_name>
  timetable:
    keywords:
      - (the|your|class|full)? (schedule|timetable|classes|calendar|services) (for? <day_name>)?
      - <day_name> s? (schedule|timetable|classes) | today
    phrases:
      - what is (on|happening|going on|running|scheduled) (for|on)? (<day_name>|this|$)
      - (what|which) (classes|sessions|services|lessons)
      - (the|your|class|full|weekly|<day_name> s?|<service>) (schedule|timetable)
      - what (do|have) you (have|got|offer) (on|for)? (<day_name>|this|$) | any classes
  price:
    keywords: (price|prices|pricing|cost|costs|rates|fees) (list)? | <service> (price|prices|cost)
    phrases:
      - how much ($|is|are|for|does|do|would|will|per|it|to|<service>)
      - (what|your|the) (is|are)? (the|your)? (price|prices|pricing|cost|rates|fee|fees) | (price|prices|cost) (of|for)
      - (does|do|will|would) ... cost | what do you charge | is (it|that|<service>) free $
      - how long (is|does) (it|that|the? (<booking>|<service>)) (take|last|go)? $
  teachers:
    keywords: teachers | instructors | trainers | coaches
    phrases:
      - who (is|will be|will|would be)? (teaching|teaches|teach|leading|leads|running|runs|taking|takes|instructing|
        coaching|doing|does)
      - (who|which|what) (is|are)? (the|your|my)? (<service>)? (teacher|teachers|instructor|instructors|trainer|
        trainers|coach|coaches|groomer|groomers|stylist|stylists)
      - who is it with | with (who|whom) $
  hours:
    keywords: hours | open
    phrases:
      - (opening|business|your|studio|open|store|shop|weekend|holiday) (hours|times) | what are the hours
      - (when|what time|how late|how early) (do|does|are|is|will) (you|you guys|it|the (studio|shop|salon|gym|place))
        (open|close|shut|closed)
      - (are you|are you guys|you|is it|are they|is the (studio|shop|salon|gym)) (still)? (open|closed)
  address:
    keywords: address | location | directions | where
    phrases:
      - (your|the|their|studio|what) (street|full|exact)? (address|location)
      - where (are|is) (you|they|it|this|that|the (studio|shop|salon|gym|place|class)) | where (you are|do i go)
      - how do i (get (there|to you|to the studio)|find you)
  start_over:
    keywords: restart | reset | (oh|actually|ok)? ,? (never mind|forget (it|that|about it)|scratch that|leave it|abort)
    phrases: start (over|again|afresh|from scratch) | begin again
    hints: never mind | forget (it|about it)
  extend:
    keywords: extend (it|hold|the hold|my hold)?
    phrases:
      - (need|have|give me|get|want) (a|some)? (bit|little|few|couple|<number>)? more (time|minutes)
      - give me (a|<number>|a few) (minute|minutes|sec|second|moment)
      - (hold|keep) (it|that|the spot|my spot) (for)? (a)? (bit|little|while|few minutes)? longer
      - extend (the|my) (hold|time)
    unless: one more time
  change:
    keywords:
      - c | change (it|that|time|day|the time|the day|the date)? | (a|any)? (another|different|other) (time|day|date)
      - (can i|can we|i <want>|i would like to) (change|pick another|choose another) (it|that|the time|the day|time|
        day)?
      - (a? different|another|change (my|the)?) address
    hints: (another|a different) (time|day|date)
  skip:
    keywords:
      - skip (it|this|that|this one)? | pass | n a | (i would|i)? (rather|prefer) not (to)? (say|answer|share|tell you)?
      - no comment | none of your business
  set_language:
    keywords:
      - (in|speak|use|switch to|change to)? <language> | (lang|language) ,? (<language>|<code> <code>?)
    phrases:
      - (speak|talk|write|reply|respond|answer|text|continue|switch|messages|texts|this|it) (to me|me|back)? (in|to)
        <language>
      - (you|i|only) (only)? (speak|prefer) <language> | language to <language>
  waitlist:
    keywords: w | <waitlist> me?
    phrases:
      - (join|add|put|get|go|be) (me|us|my name)? (on|to|in|onto)? (the|a|your)? (<service>)? <waitlist>
      - <waitlist> (me|for|please) | is there a <waitlist>
      - (let me know|tell me|text me|notify me) (if|when) ... (opens|frees|cancels|drops|available|comes up)
  leave_waitlist:
    phrases:
      - (leave|off|from|out of|cancel|quit|exit|drop) of? (the|my|your|that)? (<service>|<day_name>)? <waitlist>
      - (stop|no longer|done) waiting
  waitlist_position:
    phrases:
      - (where|what number|what position|how far|what place) ... (<waitlist>|in line|in the queue|on the list)
      - (position|place|spot|number) (on|in) the? (<waitlist>|line|queue)
      - <waitlist> (position|status|number|update) | how many ... (ahead of|before|in front of) me
      - am i (still)? on the <waitlist>
  fewer_reminders:
    phrases:
      - (fewer|less|too many|so many|no more|no|stop|stop the|stop sending me? the?|turn off the?|only one|just one|
        enough|without) (reminders|reminder)
      - (fewer|less) <messages>
      - (do not|no) (need|want|send) (me|to)? (the|a|any|so many|all the|all these)? (reminders|reminder|remind me)
      - (stop|quit) reminding | (text|message|remind) me less
    unless: (do not|never) stop | (got|get|received|had) no (reminder|reminders)
