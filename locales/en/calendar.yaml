# Dates and times in English. The full names of days and months are known already.

# Holidays have these words in them, in one language or another.
first_names: noel patrick reyes valentin valentine

values:
  number:
    1: one
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve
    13: thirteen
    14: fourteen
    15: fifteen
    16: sixteen
    17: seventeen
    18: eighteen
    19: nineteen
    20: twenty
    21: twenty one
    22: twenty two
    23: twenty three
    24: twenty four
    25: twenty five
    26: twenty six
    27: twenty seven
    28: twenty eight
    29: twenty nine
    30: thirty
    31: thirty one
    35: thirty five
    40: forty | fourty
    45: (forty|fourty) five
    50: fifty
    55: fifty five
    60: sixty
    90: ninety
    "05": (oh|o) five
  ordinal:
    1: first
    2: second
    3: third
    4: fourth
    5: fifth
    6: sixth
    7: seventh
    8: eighth
    9: ninth
    10: tenth
    11: eleventh
    12: twelfth
    13: thirteenth
    14: fourteenth
    15: fifteenth
    16: sixteenth
    17: seventeenth
    18: eighteenth
    19: nineteenth
    20: twentieth
    21: twenty first
    22: twenty second
    23: twenty third
    24: twenty fourth
    25: twenty fifth
    26: twenty sixth
    27: twenty seventh
    28: twenty eighth
    29: twenty ninth
    30: thirtieth
    31: thirty first
  weekday:
    1: mon | mondays
    2: tue | tues | tuesdays
    3: wed | weds | wednesdays | wensday
    4: thu | thur | thurs | thursdays
    5: fri | fridays
    6: sat | saturdays
    7: sun | sundays
  month: {1: jan, 2: feb, 3: mar, 4: apr, 6: jun, 7: jul, 8: aug, 9: sep | sept, 10: oct, 11: nov, 12: dec}
  days_ahead:
    -1: yesterday
    0: (later|earlier|later on)? today | this day
    1: tomorrow | the? (next|following) day
    2: (the|a)? day after tomorrow | in a couple of? days
    14: in a fortnight | a fortnight (today|from now|from today)
  weeks_ahead:
    0: (this|the current) week
    1: the? (next|following|coming) week
    2: the? week after next
  months_ahead: {0: (this|the current) month, 1: next month}
  weeks_later: {1: week, 2: fortnight}
  the_week: {0: the? week}
  week_of_month:
    1: first | 1 st
    2: second | 2 nd
    3: third | 3 rd
    4: fourth | 4 th
    5: fifth | 5 th
    -1: last | final
    -2: (second|2 nd|next) to? last
  part:
    start: (start|beginning) of | early in?
    middle: middle of | mid
    end: end of? | late in?
  # Mother's Day and Father's Day are left out, because their dates differ from country to country.
  holiday:
    01-01: (new year|new year's|new years) day?
    02-14: (st ,?|saint)? (valentine's|valentines) day? | valentine day
    03-17: (st|saint) ,? (patrick|patrick's|paddys|pattys) day | (st|saint) (patrick's|paddys)
    10-31: halloween | hallowe'en
    12-24: (christmas|xmas) eve
    12-25: (christmas|xmas) day?
    12-26: boxing day
    12-31: (new year|new year's|new years) eve | nye
    easter-47: shrove tuesday | pancake day
    easter-46: ash wednesday
    easter-21: mothering sunday
    easter-7: palm sunday
    easter-3: (maundy|holy) thursday
    easter-2: good friday
    easter-1: (easter|holy) saturday
    easter+0: easter (sunday|day)?
    easter+1: easter monday
    05-mon-last: memorial day
    09-mon-1: labor day
    10-mon-2: canadian thanksgiving
    11-thu-4: thanksgiving day?
  side: {before: before, after: after}
  name: {Patrick: patrick, Valentine: valentine}
  day_set:
    weekend: weekend | weekends
    weekdays: weekday | weekdays | week day | during the week | weeknight | weeknights
  clock_unit: {minute: minute | minutes, hour: hour | hours | h}
  calendar_unit: {day: day | days, week: week | weeks, month: month | months}
  duration:
    15: a? quarter of? an? hour
    30: half an? hour | a half hour
    45: (three|3) quarters of? an? hour | 3 / 4 of? an? hour
    75: an hour and a quarter
    90: an hour and a half | 1 . 5 hours
    120: a couple of? hours
  extra_minutes: {15: and a quarter, 30: and a half | (.) 5, 45: and three quarters}
  named_hour:
    12: 12? (noon|midday|mid day|noonish|noontime)
    0: 12? (midnight|mid night)
  offset:
    15: a? quarter (past|after)
    30: a? half past?
    -15: a? quarter (to|until|before|of)
  meridiem: {am: am | a m, pm: pm | p m}
  short_meridiem: {am: a, pm: p}
  daypart:
    early: early (morning|mornings|am|one|class) | first thing | before work
    morning: morning | mornings | (in the|this|the) am
    noon: lunch | lunchtime | lunch (time|hour|break)
    afternoon: (early|late|mid)? (afternoon|afternoons) | after (lunch|school) | (in the|this|the) pm
    after_work: after work
    evening: (early|late)? (evening|evenings) | after dinner
    night: night | nights
  today_at: {night: tonight | this night, evening: this evening, afternoon: this afternoon, morning: this morning}
  bound:
    after:
      - (after|from|past|later than|(not|no|nothing) (before|earlier than|until)|starting (at|from)?) (about|around)?
      - (work|working|busy|school|in meetings) until | (finish|get off|get out of|leave) (work|school) at
      - (i|we) (finish|get off) at
    before: before | earlier than
    until: until | by | up to | (not|no|nothing) (after|later than)
    around: at? (around|about|approx|approximately|roughly|near|close to)
  trailing_bound:
    after: (or|and) (any time|anytime)? (later|after $) | and? (onward|onwards) | at the? earliest | earliest $
    until: (or|and) (any time|anytime)? (earlier|sooner|before $) | at the? latest | latest $
  weeks_apart:
    2: every (other|second|2 nd|fortnight) | alternate | biweekly | bi weekly | fortnightly
    3: every (third|3 rd)
    4: every (fourth|4 th) | monthly
  push: {earlier: forward | up, later: back | push (it|that)}
  shift:
    earlier: earlier | sooner | too late
    later: later | too early | too soon

lists:
  next: next | following
  through: to | until | through | (-)
  range_and: and | (&) | (and|but)? before
  nth: <day> (st|nd|rd|th) | <ordinal>
  day_name: <weekday> | <days_ahead> | <day_set> | tonight | <weeks_ahead> | the <nth> | <month> <day>
  time_of_day: <exact_time> | <daypart>
  which_weekday: (this|this coming|coming|the|the? <next>)? <weekday>
  calendar_day:
    - the? <nth> day? of? <month> (,? <year>)?
    - the? <day> of? <month> (,? <year>)?
    - <month> ,? the? (<nth>|<day>) (,? <year>)?
    - the? <nth> of? (<months_ahead>|the month)
    - <months_ahead> on? the? <nth>
    - <day_or_month> / <day_or_month> (/ (<year>|<short_year>))?
    - <day_or_month> (-|.) <day_or_month> (-|.) (<year>|<short_year>)
    - <year> (-|/) <month_number> (-|/) <day>
    - the? <day> (st|nd|rd|th)
    - on the <ordinal>
  # A time that could be nothing else, and a number that could be a time.
  exact_time:
    - <hour> (:|.) <minute> ((:) <number>)? <meridiem>?
    - (<hour> (:|.) <minute>|<compact_time>) <short_meridiem> | <hour> <short_meridiem> $
    - <loose_time> (oclock|o clock)? <meridiem>
    - <hour> (oclock|o clock)
    - <hour> h <minute>?
    - <compact_time> (h|hours)
    - <named_hour>
    - (<offset>|<minutes_past> (minute|minutes)? (past|after)|
      <minutes_to> ((minute|minutes)? to|minutes (until|before))) (<hour>|<named_hour>) oclock? <meridiem>?
  loose_time: <hour> | <hour> <minute> | <compact_time>
  any_time: <exact_time> | <loose_time>
  limit:
    - <calendar_day> | <month> | <weeks_ahead> | <months_ahead> | <holiday> | <part_of_period>
  which_month: <month> | <months_ahead> | the month
  part_of_period: the? <part> (<month>|<months_ahead>|the? month|<weeks_ahead>|<the_week>)
  some_time: (<count>|a|an) <clock_unit> <extra_minutes>? | <count> <extra_minutes> <clock_unit> | <duration>
  detail:
    - <day_name> | (this|next) <weekday> | <time_of_day> | <hour> | <variant> | <service> | with <staff>
  week_after:
    - after (next|this one)

grammar:
  date:
    - on? (<which_weekday>|<days_ahead>) (s? one)?
    - on? (<which_weekday>|<days_ahead>) ,? (<calendar_day>|the <ordinal>|the <day>)
    - on? <calendar_day> (, <weekday>)?
    - on? <weekday> ,? of? <weeks_ahead>
    - <weeks_ahead> ,? (on? <weekday>|<day_set>)?
    - (on|over|at)? (this|the|a|this coming|the? <next>)? <day_set> one?
    - (<weekday> ,?)? (in|after) (<count>|a) <calendar_unit> (time|from (now|today))?
    - (<weekday> ,?)? (<count>|a) <calendar_unit> (from now|(from|after)? <days_ahead>|later)
    - (from|between)? (<weekday>|<days_ahead>|<calendar_day>) <through> (<weekday>|<calendar_day>)
    - from? the? (<day>|<nth>) <through> the? (<day>|<nth>) of? <month>
    - (<which_weekday>|<days_ahead>) <meridiem>
    - (in|sometime in) <month> | <months_ahead>
    - (<count>|a) <calendar_unit> (from|on) (this|next)? <weekday> | a <weeks_later> (from|on)? (this|next)? <weekday>
    - on? (<weekday>|<days_ahead>) <weeks_later> | a <weeks_later> from? <days_ahead>
    - on? the? <week_of_month> <weekday> ((of|in) <which_month>|<months_ahead>)
    - in? the? <week_of_month> week (of|in) <which_month>
    - (at|in|around|towards|toward)? <part_of_period> | (early|late) <calendar_day>
    - (on|at|for)? <holiday>
    - (the? (<calendar_unit>|<weekday>|<day_set>)|(<count>|a) <calendar_unit>)? <side> <holiday>
    - on? <which_weekday> <day_over_12> | (on|from)? <calendar_day> <trailing_bound>
    - (during|throughout|all) <month> | in <month> the? <nth> | <month> <nth> (class|visit|one)
    - on? the? <weekday> <week_after>
  clock:
    - (at|@|the)? <exact_time> (ish|sharp|one)?
    - (at|@) <loose_time> (ish|sharp)?
    - <loose_time> ish
    - <bound> <any_time> (on $)?
    - (the|my|book (me|us)?|want|join) <quarter_time>
    - (at|@|from)? <any_time> (in the <daypart>)? <trailing_bound>
  clock_range:
    - (between|after) <any_time> (<range_and>|<through>) <any_time>
    - from <any_time> <through> <any_time>
    - <any_time> <through> <any_time>
  possible_clock: <loose_time> | (my|the) <loose_time>
  # Words after which a bare number is a time.
  clock_lead:
    - (make|do) (it|that) | (how|what) about | (do|try|prefer|rather|say|maybe|to|meant|said|be|actually|instead|but|or)
  part_of_day:
    - (in the|at|at the|during the?|the|a|an|of the|around)? <daypart> (one|time)?
    - <today_at> one?
    - <bound> the? <daypart> | from? <daypart> <trailing_bound>
  delay:
    - (in|within) (about|around|like)? <some_time> (and? <duration>)?
    - <some_time> from now | in? <some_time> <shift>
    - <push> by? (exactly|just)? ((<count>|a|an) (<clock_unit>|<calendar_unit>)|<duration>) | it (<count>|a) <calendar_unit> <shift>
  earlier_or_later: <shift>
  not_a_time:
    - (good|gm) (morning|afternoon|evening|night)
    - ^ (morning|evening) , (i|can|could|do|is|any|just)
    - (the|that|this|which|another|other|different|any|some|no|a|new|good|last|next|each|either|first|second|third) one
    - (from|about|by|after|at|to) one <unknown> | (need|want|have|get|book|like|take) one
    - (wait|just|give me|hold on|hang on) a second | one (of|more|moment|second|sec|question|thing|that|with|for)
    - for? <count> (minute|minutes|hour|hours|day|days|night|nights|week|weeks|month|months|year|years|times|dollars|
      bucks|lb|lbs|pounds|kg|%)
    - <currency> <number> (. <number>)? | <number> (. <number>)? <currency>
    - (option|number|room|suite|unit|floor|level|age|aged|ages|#) <number>
    - <count> (st|nd|rd|th) (street|st|ave|avenue|floor|time|class|visit|option|choice|grade|birthday|one)
    - (see|talk to|text|call|catch) you later | later on $ | (maybe|perhaps|possibly|ok|decide|that|it) later $
    - (last|the other|per|a) (night|week) | last <weekday> | (i|we|he|she) sat | the sun | (may|march) (i|we|be)
    - (lunch|night) (booking|reservation) | the night of
    - the one (with|that|for|i|in|on|at) | (first|second|third) (time|timer|thought|thoughts|of all)
    - see you (on|next|at)? (<day_name>|<time_of_day>) (at? <any_time>)? | (my|the) sat <unknown>
    - <number> (-|.) <compact_time> (-|.) <number>
    - one (<variant>|<service>) | 1 (:|on) 1 | one on one | can not wait (for|until) <day_name>
    - (stop|drop|pop) by earlier
    - (have|had|enjoy) (a|your|the) (good|great|nice|lovely|wonderful)? (weekend|evening|night|afternoon|morning)
    - the one (w|<staff>|<service>|<day_name>|you|where|after|before) | at (first|last) | ^ first , (how|what|who|where|
      can|is|do|i)
    - no one (told|said|is|was|has|came|called|answered|else) | (my|our) <person> (is|just turned|turns) <count> $
    - (thanks|thank you) for (today|tonight|yesterday|this morning) | happy <weekday>
    - (happy|merry|last|have a (good|great|nice|lovely|wonderful)) <holiday> | in the new year
    - (for|at)? <holiday> (gift|gifts|present|presents|voucher|vouchers|card|party|special|offer|hours)
    - (twice|once|<count> times) a <calendar_unit> | last <weekday> (i|we|was)
    - (sounds|looks|am|are|be|all|(that|it) is|yes|ok|very) good
  every: every | each | weekly | mondays | tuesdays | wednesdays | thursdays | fridays | saturdays | sundays
  and: and | (&) | (+) | plus | as well as | followed by | and then
  or: or | nor | either
  # In a request to move a booking, what follows these is the new time.
  move_to:
    - to | for | into | until | (how|what) about | (do|come|make it)
    - (to|for) (a|an|the|this|sometime|something|some time)
    - and (book|put) me? (in|into|for|on|in for)?
  weekly:
    - weekly | (every|each) week | (standing|recurring|regular|repeating) (<booking>|<service>)
  interval:
    - <weeks_apart> <calendar_unit>? | (every|each) <count> <calendar_unit>
    - (every|each|once a) <calendar_unit>
    - the? <week_of_month> <weekday> of (every|each) <calendar_unit>
  repeat_for:
    - for (the next|the coming|the following)? <count> (week|weeks)
    - for (the next)? (<count>|a) <calendar_unit> | <count> weeks (in a row|running|straight)
    - for? the? next <count> (<weekday>|weeks) | for? <count> <weekday> (in a row|running)
  repeat_from:
    - (starting|beginning|start|from|as of) (on|in|from)? (<limit>|<days_ahead>) (on|onwards)?
  repeat_until:
    - (until|up to|before|ending) <limit>
  repeat_through:
    - (through|(until|to|through) the? end of) <limit> | for the rest of (<month>|<months_ahead>)
  same_time:
    - same (time|slot|day and time)
  amendment:
    - (i|we) (meant|wanted) (to (say|book|put))? (the|for|on|at)? <detail> | ^ meant the? <detail>
    - (<start>|actually|oh|oops|sorry|wait|no) ,? ((can|could) (you|we|i))? make (it|that) (the|for|at|on|a)? <detail>
    - (actually|oops|whoops|oh wait|sorry ,? no) ,? ((can|could) (i|we) (do|have|come)|let us do|(he|she|it) is)? (the|
      a|at|on)? <detail>
    - <detail> instead | wrong (day|time|date|class) | should (be|have been) <detail>
    - <start> ((can|could) (we|i|you) (do|make it|go|come|start))? ((<count>|a|an) <clock_unit>|<duration>) <shift>
  retraction:
    - i mean | no wait | wait no | sorry | oops | or rather | scratch that | i meant to say
    - no sorry | correction | (er|erm|uh|um) ,? i mean
