# Replies to a question, in English: yes and no, picking an option, ruling things out, and who is coming.

lists:
  please: please | kindly
  good:
    - good | great | fine | perfect | right | correct | ok | alright | awesome | excellent | lovely | wonderful | nice
    - cool | super | brilliant | fantastic | amazing | ideal | true | accurate | acceptable | sweet | fab | splendid
    - terrific | suitable | valid | grand | superb | agreeable | convenient | good to go | happy | delighted | satisfied
    - satisfactory | pleased | factual | legit | neat | marvelous | fabulous | outstanding | exciting | reasonable
    - doable | peachy | dandy | precise | exact | real | truth | spot on
  person:
    - friend | wife | husband | partner | girlfriend | boyfriend | gf | bf | daughter | son | kid | child | sister
    - brother | mom | mum | mother | dad | father | colleague | coworker | roommate | cousin | guest | buddy | niece
    - nephew
  judged: that | this | it | those | these | everything | all | the | your | what you
  pet: dog | puppy | pup | cat
  guest:
    - <sender> | <people> | <name> | (my|our) (<person>|<pet>) ,? (<name>|<unknown>)
    - <count> (of my)? (friends|guests|others|kids|children|adults|adult|child)
  nth_option: <ordinal> | <count> (st|nd|rd|th) | <position>
  stalling:
    - (hang|hold) on (a (sec|second|minute|moment))? | (one|1|a|just a|two|2) (sec|secs|second|moment|minute|minutes) $
      | ^ wait $ | brb | bear with me | wait <count> (minutes|secs) | give me (5|five|10|ten|a few) $
    - (let me|i will|i (need|have|got) to|need to|have to|got to|going to) (just|quickly|go|first)? double? (check|
      think|see|look|ask|confirm|find out) ($|first|and|real quick|quickly|about it|on (it|that)|(with|(if|whether) (i|
      we)) ... $|at? my (calendar|schedule|diary|<person>) first?|<day_name> $|later)
    - (checking|looking at|asking) (my|with|now) ... $ | ^ (checking|thinking) $
    - (i will|will|i can) (let you know|get back to you|text you back|tell you|confirm|decide) (later|soon|shortly|in a
      bit|(by|on)? (<day_name>|<time_of_day>))? $
    - (i am)? driving ,? (i)? will (answer|reply|text|respond|call) (you|back)? later $ | (i)? will (answer|reply) later
      $
    - (hang|hold) on a ... $

values:
  both: {2: "both (need|want|dogs|cats|pups|kids|boys|girls|of (them|my|our)) | the pair of them"}
  people:
    1: (a|my|one|our) <person>
    2: (both|the two|two) of us | us (both|two) | a couple of (friends|spots) | my parents
  sender: {1: me | myself | i}
  position:
    last: last | final | bottom
    middle: middle
    earliest: earliest | soonest | (earlier|sooner) one
    latest: latest | later one
  ordinal: {1: top | former}

grammar:
  # A yes whatever follows it in the clause, unless something there speaks against it.
  yes:
    - yes | yeah | yea | yep | yup | yeh | yah | ya | ye | yess | yas | yessir | yepp | yeap | yeh | yse | yws | aye
    - <start> y $ | <start> y (please|thanks|thank)
    - affirmative | confirmed | confirming | agreed | agree | i accept | accepted | approve | approved | uh huh | mhm
    - aight | yeppers | yeas | ys | yesh | you betcha | yuh | yeahh
    - ^ (absolutely|definitely|certainly|of course|sure|for sure|totally|indeed|exactly|obviously|gladly) $ | sure thing
    - go (ahead|for it) | please book $ | go on then
    - (please|just)? (book|reserve|grab) (it|that|me in|me) (please|then|now|thanks)? $ | please do (it|that|this)? $
    - do it $
    - i am (in|down|game) $ | (count|pencil|put|sign|lock) (me|us|it|that) (in|up|down)
    - i (will|would) (take|love) (it|that) | you bet
    - i will be there | see you (then|there) | (why not|do not see why not) $ | can not wait | would not miss it
    - (sounds|looks) (good|great|perfect|fine|like a plan) | works for (me|us) | that works | okie? dokie
    - ok (dokey|doke)
    - 👍 | 👌 | ✅ | ✔ | ☑ | 🆗 | 💯 | 🙌 | 🤙
    - ^ (i am|we are) there $
  # A yes only when its clause says nothing else: "that's great", but not "great teachers you have".
  approval:
    - confirm | accept | 100 % | <start> please <end> | see you <day_name>
    - <good> | sure | absolutely | definitely | certainly | exactly | indeed | precisely | of course
    - ^ (deal|done|bet|bingo|facts|got it) $ | (done|it is a) deal | a plan | better $ | perfect timing
    - (good|great) news | on the money | all done | positive | perfectly
    - (works|work|working) out? | (suits|suit|fits|fit) | (will|should|would) do | makes sense | checks out | spot on
    - a fact | roger | no changes (needed|required|necessary) | i would appreciate (it|that)
    - that is (it|the one|the plan|so) | it is $ | you (got|have got) it | you may
    - i (certainly|sure|really|definitely|surely)? (do|would|will) $ | proceed further? | granted | assent
    - what i (want|wanted|said|need|needed|asked for|meant|would like|requested) | (like|love) (it|that|this)
    - (love|like|happy) to $ | by all means
    - let us (do|go with|go for|try) (it|that|this) | do it | (book|reserve) (it|me|me in) | (got|have got) ... right
    - as i (said|asked|instructed|requested) | (book|reserve|schedule) (it|that|the appointment) | still (coming|on)
    - i am coming
    - no (problem|problems|worries|prob|doubt|objection|objections|changes|change) | not a problem | permission
    - (it|that|they) (does|did|will|would|is|sure is|certainly is) $ | (believe|say) so | a go | the (ticket|case|way)
    - do (nicely|fine|the trick|just fine) | correctly | nailed it | aok | a ok | all right | right on | okey
    - (can not|could not) agree more | (that|it) is not (false|wrong) | you are not wrong | concur | consent | go on
    - carry on | continue | thumbs up | green light | as (is|stated|planned) | will take (it|that)
    - my (choice|preference|wish|desire)
    - (make|finalize|complete|set up|set|place|submit|do) (the|that|this|my) (appointment|booking|reservation)
    - make it (so|happen) | set it up | (sounds|seems) like (it|a (plan|winner|deal))
    - what i (was|am) (looking|hoping|after|thinking) for? | had in mind | what (was|is) (needed|requested|wanted)
    - yes indeed | indubitably | undoubtedly | without (a)? doubt | naturally | surely | certain
    - sure is
    - (i am|we are) <good> with | i (want|can do|can make) (that|it|this) | be the one | (alrighty|affirm|affirmed)
    - my request | as requested | in agreement | does it | works like a charm
    - <good> (enough|job) | nothing wrong | can not complain | not incorrect | you know it | i am free (then)? $
    - thumbsup
    - (works|fits|suits) ... (schedule|calendar|plans|needs) | do the job | have no (problem|objection)
    - what you (just)? (said|have|wrote) is <good>
    - ^ do (that|this|so) $ | (i|we)? will see you | that is right now $ | (i|we) (will|can) be there
    - (sounds|seems) (about)? right
    - ^ (go|book|schedule|send) (it|that) (through|in) | (that is|you are|you have it) (exactly|absolutely|quite) it
    - (no|nothing) (complaints|issues|corrections) | (fine|ok|good) by (me|us) | suits me
    - (i am|we are) (on board|up for it)
    - just (right|the thing) | could not be better | that is the idea | all (checks out|in order) | (i|we) second that
    - (that|this) one s? is? <good>
    - <start> down <end>
  no:
    - no | nope | nah | naw | nay | nop | noo | nopes | noway | nope nope | na $ | negative | negatory | <start> n $
    - <start> n (thanks|thank|sorry|got|can not|something|sick) | no way | uh uh | nuh uh
    - (absolutely|definitely|certainly|of course|probably|rather|better|prefer|afraid|guess|think|please) not
    - not (now|yet|really|today|this time|right now|at (this|the) (time|moment|point)|interested|anymore|any more|
      for me|necessary|needed|just (now|yet)|right this|quite|exactly|at all|that|this|it|the case|so|what i (want|
      wanted|said|meant|asked for?|need|needed|requested|would like)?|going to work|possible|happening|coming)
    - not ,? (very|really|quite|so|at all|the|a|be|sound|seem|look|entirely|totally)? (<good>|work|suit|fit)
    - (do|would|will|did) not (think|believe) (so|that|it|i)
    - (do|would|will|did) not (want|need|wish|like|book|do|bother|agree|confirm|say|ask|accept)
    - (can not|will not|not able to|unable to|will not be able to) (make|do|come|go|attend|be there)
    - (please|i|just) (do|can|will|would) not $ | ^ do not $
    - (never|not) said | (changed|change of) (my|our)? (mind|plans) | hold off | no good | out of the question
    - disagree | decline
    - i (will|would|am going to|have to)? pass
    - (maybe|perhaps|possibly|may be) (at|in)? (a|some)? (later|bit|another|different|next|other|future|the future)
    - (let us|i will)? (do|book|decide) (it|that)? later $ | ok later | (some other|another) (time|day) $
    - 👎 | ❌ | 🚫 | ✖ | 🙅 | ⛔
    - ^ can not $ | too (expensive|pricey|much|far|early|late)
    - (am|are) (busy|away|working|not free|not available|unavailable) | skip it | wrong (day|time|date|class|one)
    - (it|that) is not <number>
    - wait ,? no | on second (thought|thoughts) ,? no
    - i will (wait|do (it|that) myself) | (maybe|perhaps) some other time | another time (maybe|perhaps)
    - later (maybe|perhaps) | in the future | for now ,? no
    - that (will|would) be (all|everything) $
    - (that|this) (is|will be|would be) (all|it) (for now|for today|i (need|needed|wanted))
    - (leave it|let us wait|skip that) | i will ... (myself|on my own) | i doubt (it|that) | not a yes
    - what you (just)? (said|have|wrote) is (wrong|false|not) | under no circumstances | (is|are) not (at all)? <good>
    - (put|keep|leave) (it|that|this) on hold | (do not|not) (go ahead|proceed|schedule|reserve|make (it|the|an|a|any))
    - (do not|not) (think|believe) (that|this|it) (is|s|was|will|would) | not (ready|looking) to
    - not for (now|the (moment|time being))
    - (will|would) (rather)? (hold off|leave it|sit this one out) | no need $
    - (that|it) (is|was) a (no|mistake) | hard pass | (i am|we are) out $ | not a chance
    - (i will|i can) (call|book|do it|schedule|handle) ... (later|myself)
    - (maybe|perhaps) (another|some other|next) (time|day|week)
    - (i|we) (have|got|have got) (work|plans|school|a (meeting|conflict|thing)) (then|that (day|night|time)|at that
      time) | (i|we) (have to)? work (then|that (day|night))
    - wish (i|we) could | (love|like) to ,? but | something (has)? (came|come) up | skip this one
    - thanks anyway | thank you anyway
    - scrap that | ^ hmm no $
  refusal:
    - false | wrong | incorrect | untrue | invalid | inaccurate | mistaken | a lie | a mistake | pass | never
    - erroneous | (i am|we are) (good|ok|fine|alright|all good) (for now)? | (is|looks|sounds) bad | bogus | nonsense
    - rubbish | falsehood | fake | deny | denied | reject | rejected | refuse | nada | ^ (that|it) is off | far from it
    - terrible | inconvenient
  doubt:
    - maybe | perhaps | possibly | probably | might | unsure | uncertain | undecided | depends | torn | tentatively
    - hopefully | hmm | hm | (is|are|do|does|can|will) (it|that|there|i|we|you|they) ... ,? though $
    - not (really|too|so|quite|totally|entirely|completely|100 %?)? (sure|certain|positive)
    - (do not|not) (really|even)? know | no (idea|clue) | not have (any|an|a|the) (idea|clue|answer)
    - (let me|i will|need to|have to|got to) (check|think|see|ask|look|get back) | let you know | get back to you
    - will see | (i|we) (guess|suppose) (so)? $ | good question
    - yes (or|and) no | either | (could|can|may) be (both|either) | can not (say|tell|decide|answer|remember) | hold on
    - hang on | one (sec|second|moment) | wait $ | (give me|in) a (minute|sec|second|moment)
    - will (confirm|decide) | yeah right $ | 🤔 | 🤷 | 😕
    - ^ (ok|right|well|fine|good) (so|and)? (what|who|why|how|where|when)
    - not ... (opinion|recall|remember|decide|decided|care|matter|tell you|understand|follow|made up)
    - no (answer|opinion|preference|one knows) | not (able to|going to)? answer
    - both (are|is|could|work|sound|of them|options|ways|$)
    - (could|may|might) (be|go) ($|true|false|right|correct|wrong|either|so|yes|no) | (kind|sort) of | mostly | almost
    - possible $ | who knows | beats me | hard to (say|tell) | on the fence | not clear | unclear | confused
    - not that i know
    - (could|might|may) be ... or | one or the other | (let me|need to|have to|i will) (talk|speak|confirm) (to|with)
    - (not|never) (thought about|heard of|been sure) | (can not|could not) be (sure|certain) | fifty fifty
    - up in the air
    - <stalling>
    - ^ right , (who|what|where|when|how)
    - waiting (to hear|on|for (my|a reply|an answer))
    - not 100 %?
  condition:
    - but | if | unless | only if | as long as | so long as | provided | providing | assuming | except | although
    - though | however | once | pending | depending | after i | when i | on condition
  correction:
    - ^ actually | actually $ | instead | rather | make (it|that) (for|at|on|a)? (<number>|<day_name>|<time_of_day>)
    - change | switch | (how|what) about | on second (thought|thoughts)
    - (scratch|strike) that | i meant | prefer | oops | different
  negator: not | never | no | nothing | none
  # Where a question begins.
  question:
    - what | where | who | which | why | how | when | whose
    - (can|could|may|should|shall) (i|we|you|they|u)
    - (do|does|did|will|would) (i|we|you|they|he|she) (need|have|do|offer|take|know|get|accept|provide|tell|give)
    - (tell|give|send) me | let me know | (see|check|ask) (if|whether)
    - (is|are) (there|they|you)
    - ^ (is|are|was|does|do|did|will|would|am) (it|that|this|the|i|we|my|you|he|she|<service>)
    - ^ (is|are|does|did|was|were|will|can|should) (<unknown>|any|<name>)
    - ^ (do|does|did|are|is) (people|anyone|everyone|most|all|some)
    - ^ have (you|they) | (look|find out) (if|whether)
  # A question that asks for information, and so neither books nor corrects.
  open_question:
    - (why|where|who|whose) | how (much|long|many|hard|do|does|is|are|can|come|to|often|old|early|far)
    - what (is|are|was|were|does|do|should|did|kind|to|will|if)
    - (do|should|must) (i|we) (need|have to|bring|wear) | when (do|does|did|was|will) | what time (does|do|will)
    - is ... (hard|difficult|safe|suitable|heated|intense|good for|ok for|easy) | is it (true|going to)
    - ^ (is|was) (<number>|the <ordinal>) (one)? (with|in|at|the|a)
    - ^ (will|did) it | tell me (the|about|a) | what happened
  # Words that change nothing about an answer.
  filler:
    - that | this | it | is | was | would | will | should | be | the | a | an | i | me | us | we | you | are | am | my
    - for | to | with | and | so | all | of
    - sounds | sound | seems | seem | looks | look | appears | think | believe | say | have to say | vote | can | do
    - does | one | then | now | too | as well | there
    - very | really | just | pretty | quite | totally | completely | entirely | most | about | well | much | everything
    - those | these | they | such
    - answer | response | statement | information | details | time | date | plan | idea | option | choice | thing
    - stuff | appointment | booking | class
    - oh | ah | um | uh | ooh | wow | hell | heck | omg | haha | lol | again | actually | sorry | afraid | meant | said
    - like | take | go | let us | want | on | at | by
    - clearly | obviously | simply | truly | honestly | surely | certainly | still | also | sorta | kinda | as | far
    - here
    - guess | suppose | big | your | info | indeed | fully | in fact
    - nicely | saying | going | out
    - best | needs
  courtesy:
    - <please> | thanks (so much|a lot|a million|again|anyway)? | thank you (so much|very much|again|anyway)?
    - many thanks | cheers | appreciate it | much appreciated
    - hi | hello | hey | hiya | hi there | good (morning|afternoon|evening) | sir | madam | maam | mate | guys | sorry
  pick:
    - <count> | (option|number|choice|no|opt|#) ,? (#)? <count> | the <count>
    - the? <nth_option> (one|option|choice|slot|class)?
  # What follows these is not wanted.
  exclusion:
    - (not|except|except for|but not|no more|(anything|anyone|anybody|any day|any time|anytime|everything|whatever)
      (but|except)|other than|apart from|besides|instead of|rather than|without|neither|never|avoid) (on|with|in|at|for|
      the|a)?
    - (do not|would not) (want|like) (to do|to go to)? | (hate|sick of|tired of)
    - (busy|working|away|not (free|available|around)) (on|at|in)?
  # What comes before these is not wanted.
  exclusion_after:
    - (does|do|will|would) not (work|suit)
    - (is|are) (not (good|ok|possible|great)|no good|bad|out|too (early|late|soon)|impossible) | i (can not|am busy) $
  cannot_come:
    - (can not|will not|can no longer|(not|no longer) (going to )?(be )?able to|unable to|not going to|
      do not think i (can|will)) (be able to)? (make|come|attend|be there|be coming|get there|do)
    - (am|are) not coming | (have to|going to|will|need to) miss
    - (i am|we are|(i|we) will be|going) (away|out of town|on (vacation|holiday)|travelling|traveling)
    - <name> (is|has been) (sick|ill|unwell|away|not coming) | will not be (coming|in|around) | not going anymore
    - ^ (i am|we are)? not (coming|going) $
    - <day_name> (no longer works|(does|will) not work (for me)? anymore|is not going to happen)
    - give (<day_name>|it|<service>) a miss | no <service> for me
  party:
    - (just|only) <count> then $
    - for? <count> (people|person|spots|spot|places|place|seats|seat|tickets|spaces|of us|adults|guests|mats|bikes|dogs|
      pets|kids)
    - (party|group) of <count> | (room|space) for <count> | (we are|there are|there will be|we will be) <count> $
    - x <count>
    - for <guest> (, <guest>)? (, <guest>)? ,? (and|&|+|plus) (<guest>|<unknown>)
    - for (<name>|(my|our) (<person>|<pet>) ,? <name>)
    - <guest> (, <guest>)? (and|&|+|plus) <guest>
    - <sender> (and|&|+|plus) (<unknown> $|<count>|my <unknown>)
    - <both>
    - for <people>
    - (just|only) (<sender>|<name>) $
  # The sender comes too, with these.
  companions:
    - (plus|+) (<people>|<name>|<count> (friends|guests|more|$))
    - with (<people>|<count> (friends|guests)) | (bring|bringing) <count> (friends|guests|more|$)
  # With these they come too if it is a class, and not if it is an appointment.
  brought: (bring|bringing) (<people>|<name>)
  possible_party: for <count>
  # What may come before a name.
  introduction:
    - (my|the)? first? (name|names) (is|s)? | i am called? | it is | this is | (you can|just)? call me | i go by
    - put it under | under | here $
  # After a yes, these take nothing back.
  harmless:
    - (do|would) not mind | (do)? not (need|want|have) (anything|any) (else|more|other|further)
    - no (other|more|further) (changes|questions) | no (<unknown>|mat|need to|rush|hurry)
    - (know|wondering|wonder|see|check|ask|tell me|inform me|confirm|verify|find out) (if|whether)
    - not (wrong|false|bad|a problem) | (can not|could not) (wait|agree more) | nothing to change
    - but (also)? (can|could) (you|i) (also|please)? (give|tell|send|get|have|provide) | but i (would)? also
    - but (what|where) (is|are) (the|their|your) (address|number|phone)
    - if you (could|can|would) (also|please)? (give|tell|send|provide|get) | and if possible | if possible $
    - (address|number) (though|too) | actually ,? (what|where|who)
    - that (is|will be|would be) all
    - though i (also)? need
    - but (i|we)? ... ... (late|behind) | (i|we)? will see you | not wait (for|until)
    - (look|find out|research|wondered|curious) (if|whether)
    - (however|though|but) ,? (what|where) (is|are) (the|their|your) (address|number|phone|rating)
  # The start of a clause that passes judgement, so that a few more words may stand beside its "fine" or "wrong".
  verdict:
    - ^ (oh|ah|well|and|so|yes|yeah|ok|thanks|thank you)? (i (think|believe|feel|know|would say|find) that?)? <judged>
      ... (is|are|sounds|sound|seems|seem|looks|look|will|would|should|works|suits|fits)
    - ^ you (got|have|understood|have got) | ^ i (can say|would say|say|believe|think|would have to|have to|must)
  # These hold a word of yes or no, and are neither.
  not_an_answer:
    - right (away|here|there|after|before) | right now | <good> to (know|hear|see) | too good (to be true)?
    - you are (great|awesome|amazing|wonderful|nice) | (at|from|after|of|is|have) work | <good> (for)? (next|last) time
    - (i|we) (have to|will|do)? work | (done|deal) with | (would|will) be <good> to
    - (opposite|reverse) is (true|correct)
    - (buy|get|renew|my|class|day) (a|the)? pass
  everything:
    - everything | both | all | (all|both) of? (them|those|these) | them (all|both) | the lot | every one
  kept:
    - (keep|keeping|leave|still (want|coming to|doing)) (my|the|our)?
  attendee:
    - (cancel|move|reschedule|switch|change|remove|drop|take|rebook) (just|only)? <name> ((and|&) <name>)?
    - (<name>|<unknown>) s (<booking>|<service>|<day_name>) | <name> (can not|will not|is not|is (sick|ill|unwell|away))
  not_a_name:
    - (will|may) (you|i|we|it|there|they|he|she|that|this|the|my|be|not|have|do|need|come)
    - (i|we|you|it|that|they|he|she|who|what) (will|may)
  addition:
    - too $ | as well $ | also | my other
  on_the_way:
    - on my way | almost there | (coming|leaving|heading (over|out)) (now|right now)
    - on the way
