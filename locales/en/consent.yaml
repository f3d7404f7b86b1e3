# Consent, and texts that a phone sends by itself, in English.

lists:
  messages:
    - text | texts | message | messages | sms | notifications | notification | alerts | spam | promos | promotions | ads
    - marketing | updates | communications | communication | newsletter | newsletters | offers
    - mailings | correspondence | solicitations | advertising | advertisements | adverts | blasts | junk
  contacting:
    - texting | messaging | contacting | spamming | bothering | harassing | bugging | pestering | annoying | writing
    - smsing | sending
    - reaching out | (blowing up|flooding) my (phone|inbox) | (filling|clogging) up? my (phone|inbox) | hounding
    - badgering | soliciting | nagging | pinging
    - disturbing
  contact:
    - text | message | contact | spam | bother | sms | write to | send
    - reach out to? | get in touch with? | ping | pester | bug | harass | disturb | hassle | solicit
  me: me | us | (my|this) (phone|cell|mobile)? (number|phone|info|details|contact|name|data)
  mailing_list:
    - (this|the|your|ur|that|all|any|these)? (text|texting|sms|mailing|marketing|contact|message|messaging|distribution|
      call|email|spam|damn|stupid)? (list|lists|database|system|records|contacts)
    - your (files|books|mailings|program|campaign|roster|address book|rolodex)
    - the (texting|text|sms) list
  some:
    - (all|any|the|these|those|this|your|of|more|further|future|such|with|damn|stupid|annoying|fucking|text|sms|
      automated)
  reacted: liked | loved | disliked | laughed at | emphasized | emphasised | questioned
  offers:
    - offers | promos | promotions | marketing | ads | deals | specials | newsletter | newsletters | promotional
  no_offers:
    - (stop|no|not|quit|unsubscribe|off|out|enough|without|drop|cancel|skip) ... <offers> <messages>?
  keep_the_rest:
    - (keep|leave|still (want|send|need|like)|only (want|send)|just send|continue) (sending|getting)? me? (my|the)?
      (<booking>)? (reminders|confirmations|rest)
    - (just|only) (my|the)? <booking>? reminders | reminders (only|are (fine|ok|good|great))
  these:
    - these | those | them | this | it | (these|those|your|the|all these|all the) <messages>
  unwanted:
    - (do not|no longer|never) (really|ever)? (want|wish|need|care) to?
    - (would)? (rather|prefer) (to|you)? (not|no longer) to?
    - (would like|want|wish) to (no longer|not|never|stop) | no (need|reason) to
  refusing:
    - (not|no longer|never) (want|wish|need|agree|agreed|asked|ask|like|care for|appreciate|interested in|signed up|
      opted)
    - (sick|tired) of | fed up with | (am|so) over | done with | enough (of|with) | no need to
    - (love|like|prefer|want) to not
    - (be|get) (removed|taken|dropped|deleted|excluded) (from|off)
  being_texted:
    - (these|those|your|more|further|future|such) <messages>
    - (be|being|get|getting) (texted|messaged|contacted|spammed)
    - (on|in) your (list|lists|database|system|contacts)
    - (get|getting|receive|receiving) (these|those) (anymore|any more|$) | hear from you

grammar:
  # In Slack these are no opt-out, and the second is about a booking or a meeting.
  carrier_word: end | quit | revoke | alto | baja
  carrier_cancel: (cancel|cancelar) (all|everything|todo|tudo)?
  # Someone may say this of their own text, and not of ours.
  misdirected: wrong (number|person|#|guy|girl|contact|chat|thread)
  # Beside these, words for stopping may tell of a mistake or be about the service, so they only pause.
  doubt_of_stop:
    - by (accident|mistake) | turn (them|it|the <messages>) back on
    - if (she|he|it|they)
  # With this, a complaint of too many texts asks for fewer, and not for none.
  wants_fewer: (one|1) (reminder|text|message)? (is|would be) (plenty|enough|fine) | (sending|send) me? (so|as) many
  unwelcome:
    - stop | quit | cease | end (all|this|these|it|them) | unsubscribe | unsubscribed | (opt|opting|opted) | block |
      blocking | report
    - remove | removing | removed | delete | deleting | deleted | erase | forget (me|i|my|this) | take ... (off|out) |
      rid of
    - spam | spamming | harassing | harassment | annoying | leave ... alone | no more ($|of) | enough $ | consent |
      permission
    - (your|this|the|that) (list|database|system|company) | (this|my|wrong|that) (number|#) | (never|not) (sign|signed)
      up
    - (keep|still|why ...) (getting|receiving) | not (who|the person) | not (a|your) (customer|client|member) | passed
      away | died
    - (not|never|no|without|fewer|tired|sick|done|off) ... ,? ... (<messages>|<contacting>|<contact> (me|us)|receive|
      reply to|hear from)
    - (these|those|your) <messages> | <messages> ... (off|unwanted|too (much|many)) | <contacting> (me|us) | ever again
    - leave me out | has passed | (close|delete) (my|her|his) (file|account)

intents:
  opt_out:
    keywords:
      # The carriers' words hold in every language.
      - stop | stopall | unsubscribe | unsub | cancel | end | quit | revoke | optout | opt out | arret | alto | baja
      - parar | cancelar | stopp
      - (just|ok|no|now|i said|yes|omg)? ,? (stop|quit|unsubscribe) (,? (stop|it|now|all|this|that|already|everything|
        me|end|quit|cancel|unsubscribe))? (,? (stop|now|already))?
      - (i want to|i would like to|i wish to|can you|could you|will you|you can|make it|make them|make this) stop
      - (end|cancel) (all|<messages>|subscription)
      - remove | remove me | delete me | take me off | go away | (fuck|piss|f|bugger|sod) off | fuck you | get lost
      - enough | spam | stop 2 end | 🛑
      - s t o p | (stop|end) (2|to) (quit|end|stop|opt out) | block | shut up | buzz off | leave me be
      - cease and desist | stip | stap
      - no more | (end|stop|quit) (this|these|them)
      - (that is|i have had|ok)? enough (already|now|is enough|of (this|these|that))? | i do not consent
      - i (am|have) (done|had it) with (these|this|you)
      - (unenroll|disenroll|delist|deregister|unlist|unregister) me? | cease
      - (make|let) (it|this|them|these) (end|go away)
    phrases:
      - (stop|quit|cease|enough|no more|discontinue) (with|the|all|all the|fucking|constantly)? <contacting>
      - (stop|quit|cease|end|cancel|discontinue|disable|block|halt|terminate|kill|mute|turn off|shut off|switch off|
        no more|enough|no further|done with|done getting|done receiving|sick of|tired of) <some>? <some>? <some>?
        <messages>
      - (do not|never) (ever|you|you ever|keep)? (<contact>|<contacting>|call or text) (or <contact>|or call)? (<me>|
        again|anymore|any more|here|<some>? <some>? <messages>)
      - (do not|no longer|not) (really|ever)? (want|wish|need|like|care|consent|agree|interested) (to|in|for)? (receive|
        get|be sent|receiving|getting)? <some>? <some>? <some>? <messages>
      - (do not|no longer|not) (want|wish|need|like) (to|you to|you)? (be contacted|be texted|be messaged|hear from you|
        <contact> <me>|<contacting> <me>|(receive|get) (these|this|them|those|anything) (anymore|any more|again|else|
        from|<messages>|things|$))
      - (do not|no longer) (want|need) (these|those|any more of (these|this)) (anymore|any more|$)
      - (rather|prefer) (to|you|you did|you do)? not (to)? ((get|receive) (these|them|anything|any more|<some>? <some>?
        <messages>)|be texted|be contacted|<contact> <me>)
      - (remove|delete|take|get|drop|erase|strike|scrub|want|removed|taken) <me>? (off|from|out) (of|from)?
        <mailing_list>
      - (remove|take|get|drop) <me> (off|from|out) (of|from)? <some>? <some>? <messages>
      - (remove|delete|lose|forget|erase|block) (my|this) (phone|cell|mobile)? (number|info|details|data|contact)
      - (take|get) <me> off $ | (remove|delete) me $
      - unsubscribe | unsub | unsubscribed me | opt <me> out
      - (opt|opting) out ($|of <some>? <some>? (<messages>|everything|this|these)) | opted out
      - (revoke|withdraw|revoking|withdrawing) (my|all|any)? (consent|permission) | do not (contact|call|text) list
      - (did not|never) (sign|signed) up for (this|these|<messages>)
      - <messages> (to|need to|must|should|have to|can)? stop $ | leave (me|us) alone | <messages> off $
      - no <messages> (please|anymore|thanks|$)
      - wrong (number|person|#) | number ... (new owner|reassigned|someone else|no longer belongs)
      - ^ stop (please|now|it)? $ (thanks|thank you|please|i|you|this|do|not|no|never|leave)
      - (<messages>|spam|crap|this|these|annoying|you) , (please|just|so)? stop (it|them|now|please)? $
      - (stop|quit|cease) (receiving|getting) (these|this|them|those|<some>? <some>? <messages>)
      - no (further|more) contact | (refrain|desist) from <contacting>
      - (can|could|would|will) you (please|just|kindly)? not <contact> <me>
      - no (need|reason) to (keep)? (<contact>|<contacting>) <me> (anymore|any more|again)
      - no (need|reason) to keep <contacting> <me> $
      - (want|get me|let me|count me) (out|off) (of|from)? <some>? <some>? (<messages>|<mailing_list>)
      - (to|i) (be|get) (removed|taken off|deleted|unsubscribed) $
      - (stop|cancel|end) ... (and|&) (all|any|the) (other)? <messages>
      - (cancel|end|stop) (my|the|this) (text|sms|message) (subscription|service)
      - wrong (guy|girl|lady|man|woman|phone|contact|recipient)
      - (this|it) is (no longer|not) (<name>|<unknown>) s? (number|phone) | (this|it) is not <name> anymore
      - (get rid of|take out|throw away|ditch) (my|this) (number|contact|info) | (mind|consider) not (<contacting>)
      - (do not|never) (disturb|hit) (me|us) (up)? (again|anymore|any more) | leave (me|us) the ... alone
      - (did not|never) (ask|asked|agree|agreed|consent|consented|subscribe|subscribed) (for|to)? (get|receive)? <some>?
        <some>? <messages>
      - (do not|no longer) (want|wish) to be (on|in|part of) <mailing_list>
      - <messages> (need to|must|have to|should) end
      - (stop|no more|quit) (sending me|the|all)? reminders (and|or) <some>? <messages>
      - no more of (these|this|those|them) $
      - (exclude|omit|leave|keep|count|cross|wipe|purge) <me> (off|from|out) (of)? (<mailing_list>|<some>? <some>?
        <messages>)
      - (cut|cut out|lay off|knock off|quit with|cool it with|ease off|ditch|spare me) <some>? <some>? <messages>
      - (getting|receiving) (these|them|<messages>) ... not want (them|these|it)
      - <unwanted> (keep)? (get|receive|see|getting|receiving|be getting) (any more of?)? (these|those|anything (else|
        more|further)? from you|<some>? <some>? <messages>) (anymore|any more|again|from|$)
      - <unwanted> (send|text) (me|us) anything (else|more|further|anymore|again)? $
      - ^ please? (do not|never) send (me|us)? anything (else|more|further|again|anymore)? $
      - not want anything (else|more|further)? (from|to do with) (you|this (company|business|number))
      - (make|want|need|like|get|wish) (these|those|(these|those|your|the) <messages>) to? (end|ended|stop|stopped|
        go away|gone|cease|turned off|discontinued)
      - if (these|<these> <messages>|the <messages>|you) (stopped|ended|ceased) (<contacting> me?)? $
      - (unenroll|disenroll|deregister|sign|drop|cut|disconnect|release|withdraw) <me> (out|off)? (of|from) (<some>?
        <some>? <messages>|<mailing_list>)
      - (never|did not) (gave|give) you (my|this|permission) (number|to (text|contact|message))
      - (never|did not) (say|said|tell|told) you (could|can|to) <contact>
      - you (do not have|have no) (my)? (permission|consent)
      - (i|we) (just)? (want|would like|wish) to be left alone
      - keep (your|these|the) <messages> to (yourself|yourselves)
      - no <messages> to (it|this|me|my)
      - (last|final) (text|message) (i|that i) (get|receive|want|ever)
      - (one more|another) (text|message) ,? and i (am|will) (going to)? (report|reporting|block|blocking|sue|suing|
        calling|call the)
      - (report|sue|block|reporting|suing) ... (if|unless) (you|these|this|i get) ... (text|message|contact|keep|
        continue|continues|stop|again|another)
      - if you (<contact> <me>? again|keep <contacting> <me>?) ($|i will (report|block|sue|call the))
      - why (do|are) you (people|guys)? (keep|still) <contacting> (me|us|this number)? $
      - how (do|can) i (get off|stop|end|block|turn off|get out of|get rid of) (these|this (list|thing)|this $|<some>?
        <some>? <messages>)
      - you (have|have got|got|reached|are texting) the wrong <name> $
      - (not|no longer) (<name>|<unknown>|his|her|their) s? (number|phone) (anymore|any more|$)
      - (passed away|is deceased|has died) ,? ... ,? ... (stop $|remove (this|his|her) number)
      - (number|phone) (has changed hands|is not (his|hers|theirs))
      - (do not|never) use (my|this) number | who gave you (my|this) number
      - (do not|never) write (me|us)? (again|anymore|any more)
      - (quit|stop|cut) it (out)? with <some>? <some>? <messages>
      - (stop|sick of|tired of|not interested in|done|no interest in) hearing from you
      - <messages> (are|is) (unwelcome|unwanted|not (welcome|wanted))
      - (leave|leaving|keeping|taking|removing|dropping) <me> (out|off|from) of? (<mailing_list>|<some>? <some>?
        <messages>)
      - (me|us) off (whatever|whichever) list | leave my (phone|number) alone
      - (like|need) (out|off) of? (<mailing_list>|<some> <some>? <messages>)
      - i am not (who|the person) you (think|are (looking for|trying to reach))
      - (asked|told) (you)? (twice|before|already) , no more $
      - (do not|never) send (these|those|them|this|anything) (to (me|us|this number))? (anymore|any more|again|ever)
      - (do not|never) <contact> this (#)
      - (remove|take|delete|get) my (cell|mobile|phone) (off|from) of? <mailing_list>
      - no need for (these|your|further|any more|more) <messages>
      - (want|need) nothing (more|else|further)? from you
      - no (point|use|sense) (in)? <contacting> | never (want|need) (another|any more|one more) <messages>
      - (appreciate|prefer|like) not (being|to be) (contacted|texted|messaged)
      - <messages> ... ,? (end|stop|cancel|kill) (them|these|those) $ | no more reminders or anything
      - why (am i|do i) (still|keep) (getting|receiving|get) (these|this|them|<some>? <messages>) (<messages>|$)
      - (stop|end|quit|kill) (the|this|these|all the|your) (automated|automatic|robo) (stuff|things|crap|<messages>)
      - (remove|delete|drop|take) <me> (off|from) of? (whatever|whichever|everything|all this)
      - (lose|delete|forget|remove) my (#) | (report|reporting|sue|block) you if ... stop
      - reminders and (everything|all the rest|anything) else?
      - (remove|delete) this (#) | mind (removing|deleting|unsubscribing) (me|us) $ | leave (me|us) (tf|the hell) alone
      - not want ... ,? ... ,? (or|nor) any other <messages>
      - take <me> out of your ... system | no (need|reason) to keep <contacting> $ | this number (be|get) (removed|
        deleted)
      - i am not who your (looking for|trying to reach) | ^ stop it with (these|this) $ | (do not|never) reply to me
        again
      - rather not hear from you | chill with <some>? <messages>
    unless:
      - (never|did not) (ask|asked|tell|told) you to stop | (<messages>|they|it) (do|does) not (bother|annoy) (me|us)
      - (do not|never|not|did not) (ever|want to|want you to|mean to|wish to|trying to)? (stop|quit|unsubscribe|remove|
        delete|opt|take|cancel|end|turn off)
      - (why|did|have) (did|have|do)? you (stop|quit) | (accidentally|mistakenly) ... (unsubscribe|opted|stop)
      - (unsubscribe|opted out) ... by (accident|mistake)
      - (unsubscribe|remove|take) <me>? (from|off) (of)? (the|my|this|that|tomorrow|today)? s? (<service>|<booking>|
        <day_name>|<time_of_day>|waitlist|wait list|waiting list)
      - (gave|sent|typed|texted|entered|put|picked|chose|pressed|hit) (you|in)? (the|a) wrong (number|person)
      - booked ... wrong person | wrong number of
      - (do not|never) (text|message|send|contact) (me|us)? (before|after|at|so|until|during|early|late|reminders|
        the reminder|a reminder|the link)
      - stop sending (me|us)? (the|so many)? reminders ($|for|about|i)
      - (got|get|received|have|had|there was|there were) no <messages>
      - (you|they|he|she|i|we) (never|do not) (text|message) (me back|back|much|often) | are there no
      - if i (text|reply|say|send|type) ,? stop | (i|we) (text|reply|type) ,? stop
      - wrong (day|time|date|class|one) | (i meant|wait) ,? stop
      - (why|when) (did|do|have|has|would) (the|your|my|these) <messages> stop | ^ did (the|your|my) <messages> stop
      - (stop|unsubscribe) , (no way|never)
      - stop , (i meant|make it|actually|wait|that is (wrong|not))
      - (<booking>|<service>|card|fee|charge) ... (removed|taken off|deleted)
      - send (me|us) to | (is|have|has|got) the wrong number (on|for|in) (my|file)
      - (off|from) of? the (list for (the|this|next|my)? (<booking>|<service>|<day_name>|<time_of_day>))
      - (not|never) (want|wish|like) to (miss|lose)
      - be (texted|messaged) (a|the|about|before|after|so|at)
      - wrong (person|number) , (that|this|it) was (meant)? for | is this the wrong number
      - leave (me|us) alone (in|for|during|with) | (sent|went) (it|that|this)? to the wrong (person|number) ... , my
    hints:
      - ^ (ugh|dude|bro|man|omg|seriously|please|just|so|now|ok|and|no thanks|for the love of god|god|wtf)? (please|
        just)? (stop|unsubscribe) (it|please|now|already|this|ok)? $
      - (stop|end|block|disable|deactivate|silence|turn off|opt out of|unsubscribe from|get rid of|rid of|do without)
        ... (texts|messages|sms|notifications|texting|messaging)
      - (texts|messages|notifications) ... ,? (knock it off|cut it out|unwanted|unsolicited|not wanted|not welcome|
        harassment)
      - knock it off | cut it out | (do not|never) <contact> (her|him|them) (again|anymore)? $
      - (not|never) ... (text|message|contact|texting|messaging|contacting) (me|us|this number)? (again|anymore|
        any more|ever|any longer)
      - (take|get|remove) (me|us) (off|out|from) (of)? (this|these|here|it|your) (thing|stuff|crap|service|program|$)
      - (delete|close|remove) my (account|profile)
      - (reporting|report|block|blocking) (you|this number|this as spam) | this is (spam|harassment)
      - (do not|never) (want|wish) to hear
      - (you|this|it|these|they) (guys|all|people)? (need to|needs to|have to|has to|must|should|can|better|got to)
        stop $
      - (asked|told|telling|asking|say|said|saying) (you)? (to)? stop $
      - ^ please? remove $ | (stop|quit) (with)? (this|these|them|those) $ | (do not|never) (text|message|contact) $
      - (off|out of) (this|your|the) (list|thing) $
      - (turn|shut|switch) (these|them|those) off | (get|make|want|need|like) (these|them|this|it|you) to? stop $
      - ^ (go away|get lost|discontinue|desist|cease) $
      - ^ please discontinue $ | (do not|never) (text|message|contact) (it|here|this) $
      - <refusing> (to|for|any|any of|all|all of|get|receive|getting|be|keep me|stay)? (to|any|get|receive)?
        <being_texted>
      - (annoying|spam|ugh|seriously|enough|<messages>) ,? (no more|go away|make it stop) (please)? $
      - <start> i (just)? want (off|out of this) <end>
      - (do not|never) (follow up|(text|message|write|reply) back) $ | ^ (end|stop|kill) (these|them|this) now $
  opt_in:
    keywords: start | unstop
  help:
    keywords: help | info | ayuda | aide | who is this | who are you
  reaction:
    keywords:
      - <reacted> (<quotation>|an (image|attachment|audio message)|a (photo|movie|video|message|link))
      - reacted with? ,? (<emoji> ,)? (<emoji> ,)? (<emoji> ,)? (a sticker)? to (<quotation>|an image|a message|
        your message)
      - reacted to <quotation> with
      - removed (a|an)? ,? (like|heart|dislike|laugh|exclamation|exclamation mark|question mark|emphasis|reaction|
        sticker|<emoji>) ,? from (<quotation>|an image)
      - <emoji> , (to|from) <quotation>
      # From a phone in a language that has no pack here.
      - a? <unknown> <unknown>? <unknown>? <quotation>
  auto_reply:
    keywords: i am driving (right now|now|at the moment)? | (sorry ,?)? (i can not|can not) talk (right now|now)
    phrases:
      - (auto|automatic|automated) (reply|response|responder|message) $
      - <start> (auto|automatic|automated) (reply|response) | autoreply
      - this is an (auto|automatic|automated) (reply|response|message)
      - driving with ... (focus|do not disturb|driving mode) | do not disturb while driving
      - (focus|do not disturb|driving mode) (is)? (turned|switched)? on $
      - see your message when i | not receiving notifications | (have|has) notifications silenced | reply , urgent
      - sent from my car
      - (i am|currently) (currently)? (out of the? office|away from my phone|on leave until)
      - <start> out of the? office
      - i am driving (right now|now|at the moment)? ,? (and|so|but)? (i)? (will (get back|respond|reply|text|call)|
        can not (text|talk|respond|reply))
      - (number|mailbox|inbox|line) (is|can|does) (not|no longer) (monitored|in service|receive|accept)
      - (unable to|can not) receive (text|sms) messages | message blocking is active
      - (driving|behind the wheel) ,? (and|so)? i? can not (text|respond|reply)
      - will (reply|respond|get back to you) (when|upon|as soon as|on) (i|my) (return|am back|arrive|get back)
      - person you are trying to reach
  stop_offers:
    phrases:
      - <no_offers> (please|thanks)? (,|but|and|, but) (i|you can|do)? <keep_the_rest> | <no_offers> <keep_the_rest>
      - ^ (i|you can)? <keep_the_rest> ,? (but|and|just)? (i do)? <no_offers>
