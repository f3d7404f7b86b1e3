# Arranging meetings, in English.

lists:
  meeting: meeting | meetings | call | sync | standup | huddle | catch up | one on one | chat
  named_meeting: (design|code|sprint|team|weekly|planning)? (lunch|coffee|sync|standup|review|retro|planning|kickoff|demo|interview)
  long:
    - <number> (. <number>)? (<clock_unit>|m) | (a|an) <clock_unit> | <duration>
    - <count> <clock_unit> and? <minutes_past> (minute|minutes|m) | <count> <clock_unit> <minute>
  teammate:
    - (@) | <name> | <unknown>
  lead_in:
    - (oh|ok|actually|also|and|wait|sorry)? ,? ((can|could) (you|we|i)|let us|please) also? | (oh|ok|actually|also|and|
      wait|sorry) ,?

grammar:
  everything: any of (them|those|these) | ^ any (one|time)? $
  refusal:
    - none | none of (them|those|these) | neither
    - bad | busy | clash | clashes | conflict | conflicts | impossible | (is|are) out | too (early|late) | unavailable
    - am (out|away|off) | away | ooo | out of office
  filler: free | available | prefer | rather | only | ideally | in
  length: for? <long>
  quorum:
    - (any|at least|quorum|quorum of|minimum|minimum of) <count> (of? (us|them|people))?
    - <count> of (us|them) | <count> (people|yeses) (is|are) enough
  optional: (is|are)? optional | optionally | if (free|possible|available)
  required: (is|are)? (required|needed|essential|mandatory) | must (come|attend|be there)
  occasion: <named_meeting>
  company:
    - with | add | invite | meet
    - include | loop in | bring in
  agenda: about | re | regarding | to (discuss|talk about|review|plan|go over) | called | titled
  leaving_out:
    - drop | remove | uninvite | without | minus | except | not | take | kick | leave out | instead of
    - w o
  cannot_come:
    - (i am|will be) (ooo|off|out) (on|this|next)? <day_name>

intents:
  find_time:
    keywords: (new|a)? meeting | meet
    phrases:
      - ^ <named_meeting> with? @
      - <long> (<meeting>|<day_name>|next week|this week)? (with|@)
      - find (me|us)? (a|some)? (time|slot)
      - (schedule|set up|arrange|organize|organise|plan|book|new) (a|an)? <long>? <meeting>
      - ^ (a|quick)? (<meeting>|meet|time) (with|@)
      - (can|could|let) (we|us|i) meet
      - add (a|an) <long>? <meeting> | set up some? time
    unless:
      - (cancel|move|reschedule|postpone|make|miss|skip|push) (my|the|our|that|this) ... (with|@)
      - make it <long> (with|@)
  my_meetings:
    keywords:
      - (my|our|list|list my|show|show my|upcoming)? meetings | my? agenda | my (calendar|schedule|meeting) | list
    phrases:
      - (what|which|any) meetings | what is coming up
      - what (do|have) i (have|got) (on|for)? (<day_name>|this|next|$) | (do i have|have i got) (any|a) <meeting>
  vote:
    keywords: vote | votes | poll | polls | revote | vote again
    phrases:
      - (change|update|redo) my (vote|votes|answer)
      - who still? (has|has not|have not|did not) (vote|voted|answer|answered|replied|responded) | who voted
      - who are we still? waiting (for|on)
  join_team:
    keywords: join | join meetings
  cancel:
    keywords: decline | call it off
    phrases:
      - (cancel|call off|decline|skip|drop|delete) (my|the|our|that|this)? ... <meeting>
      - remove (my|the|our) <meeting>
  reschedule:
    phrases:
      - (move|push|shift|postpone|bump) (my|the|our|that|this)? ... <meeting> | find another time | (move|push|shift) it
      - ^ (move|push|shift|postpone|bump) ... to
  change_people:
    phrases:
      - <start> <lead_in>? (add|invite|include|loop in|bring in|drop|remove|uninvite|kick|leave out|without|minus)
        <teammate>
      - <start> <lead_in>? take <teammate> ... (off|out)
      - (add|invite|drop|remove|take) ... (to|from|off) (the|my|our) ... <meeting>
    unless:
      - (add|invite) ... (to|for) (a|an|<long>) | (add|drop|remove|take) ... (<service>|<booking>)
      - (add|drop|remove) (a|an|my|the|our) ... <meeting> ($|with|on|for|at|<day_name>)
    hints:
      - <start> <lead_in>? (add|invite|uninvite|drop|remove|without)
  meeting_details:
    keywords:
      - (the|zoom|meeting|join|video)? link
    phrases:
      - (where is|what is|send|resend|share|need|have|got|get|lost|find) (me|us)? (the|a|that)? (zoom|meet|teams|join|
        video|<meeting>|calendar)? (link|invite|url)
      - (how|where) (do|can) (i|we) join | where is (the|my|our) ... <meeting> | link (to|for) (the|my|our|<day_name>)
      - who (is|else is|all is) (coming|attending|going|invited|in (it|the|that))
      - (when|what time|what|how long) is (my|the|our) ... <meeting>
  greeting:
    phrases:
      - what (can|do) you do | how (does this|do you) work
