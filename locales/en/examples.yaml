# What a guess is learned from, for texts in English that no rule understands. The examples are model-written.

word_kinds:
  not: not no never nothing none zero without nor
  from_now: anymore more longer again further ever future forever permanently else onward forward
  message: text- txt- messag- msg- sms notif- alert- update- communicat- correspond- mailing- newsletter-
  junk: spam- junk ads advert- marketing promo- rubbish crap garbage unsolicited unwanted unwelcome
  send: send- write writing contact- reach- touch inform- ping- notify texting messaging
  receive: get getting receiv- hear hearing
  end: stop quit cease- end discontinu- halt terminat- enough refrain- done finish- over
  remove: remov- delet- eras- wipe purge drop strike scratch cross exclud- rid off out disabl- deactivat- mute block
    forget lose
  record: list- database system record- file files data details info information contacts distribution blacklist
  phone: number phone cell mobile line inbox handset
  pester: bother- bug bugging pester- annoy- harass- nuisance sick tired fed hate crazy disturb- nag- irritat- angry
  peace: peace alone silence quiet privacy
  want: want wish prefer rather need like interested appreciate
  law: permission consent- agree- object lawyer report- sue gdpr legal formal- withdraw-
  you: you your yours
  me: me my us mine
  these: these those them
  all: all any every everything anything
  glad: love- great enjoy- glad happy mind miss keep
  mishap: sorry oops accident- mistake- missed lost forgot did was were went came got stopped deleted erased blocked
  limit: before after early late night fewer less only often reminder- until
  visit: class- session- appointment- booking- reservation- slot spot seat place lesson- mat waitlist waiting
  thing: shopping grocery chore- playlist song alarm- card bill charge fee receipt link code email membership pass
    confirmation towel bag music guest
  other_time: another different postpon- rearrang- swap switch shift later
  delay: traffic stuck delay- behind bus train parking hurry- soon asap almost nearly
  staff: human person somebody someone anybody manager owner boss staff reception desk
  money: cost- price- pric- rate rates pay owe dollars money expensive cheap
  absent: ill flu emergency bail attend skip fever unwell

examples:
  opt_out: |
    I don't want to get these any longer
    please take my number out of your system
    kindly refrain from any further messages
    you can stop sending me things now
    I no longer live in the area so no need to text
    I've moved away, please take me off
    not a customer anymore, no more messages please
    I quit the gym ages ago, why are you still writing
    these messages are driving me crazy, make them go away
    I'm so tired of hearing from you
    I never signed up for any of this
    who said you could text me
    I did not give you permission to use my number
    erase all my data and don't get in touch
    wipe my details from your records
    I object to you using my number for marketing
    I withdraw my agreement to be contacted
    please cease all communication with me
    do not send anything else to this phone
    this phone belongs to a child, do not send messages here
    this is my work line, take it off your list
    my dad has died, please don't send him any more
    my husband doesn't want your messages, take him off
    you've got the wrong person, I'm not Maria
    there is no John at this number
    this number has a new owner
    I just got this number and keep getting your stuff
    I don't know you, leave me in peace
    get out of my inbox
    get off my phone
    quit bugging me
    stop pestering me with this junk
    back off and don't come back
    go bother someone else
    piss off with your spam
    lose this number
    forget about me and my number
    don't ever hit me up again
    dont wanna hear from u again
    no more txts thx
    pls no more msgs
    u can delete my contact
    take me off whatever this is
    how do I make these go away
    how can I get removed from these
    is there a way to not get these
    what do I have to do so you stop writing
    I want out of these notifications
    count me out of all future messages
    I'd rather you didn't contact me going forward
    I would prefer to receive nothing further
    I'd appreciate no further contact
    I would be grateful if you removed me from your distribution
    please make this the last message
    let this be the last I hear from you
    that's the last text I want from you
    thanks but I don't need any more updates
    no thank you, and please don't write again
    I can do without your messages
    I'll manage without the texts, turn them off
    spare me the notifications
    save your messages for someone who cares
    keep your ads, I don't want them
    not interested now or ever, don't message
    I'm blocking this number
    text me again and I'll report you
    I will report this as harassment if it continues
    my lawyer will hear about it if you write once more
    this is unsolicited and I want it to end
    your messages are not welcome here
    your texts are unwanted, end them
    I'm fed up with your constant messages
    sick to death of these alerts
    I've had enough of your spam
    ugh these texts again, just end it
    you people never shut up, I want silence
    give it a rest with the messages
    put me on the do not text list
    add my number to your blacklist
    mark me as do not contact
    cross me off your mailing list
    strike my number from your contacts
    drop me from the texts
    cut me off from all this messaging
    switch off every message to me
    deactivate sms for my number
    disable all alerts for me for good
    end my subscription to these texts
    I want to leave this text service
    sign me out of these messages
    I don't want to be on your list
    I'm paying for these texts, don't send them
    these cost me money to receive so cut it out
    send me nothing from now on
    from now on no texts at all
    zero messages from you please
    nothing more from you, ever
    never write to this number
    don't bother writing to me again
    you needn't keep me informed any more
    no need to keep in touch, I won't be back
    I'm done with you guys, don't reach out
    we are finished, no more contact
    I go somewhere else now so you can take me off
    I switched studios, remove my info
    I told you before I don't want these
    third time asking, take me off
    why do you keep sending me this rubbish
    I don't want my phone ringing with your stuff
    I don't want to see another message from you
    I don't want anything from this business
    just let me be
    leave me in peace please
    can you leave my family alone
    please respect my privacy and stop
    under gdpr I request deletion of my personal data
    I want my number gone from your database
    get rid of everything you have about me
    I wish to be left out of your mailings
    don't include me in these any more
    all these texts are a nuisance, I want none
    it's annoying, please don't send any
    please discontinue this correspondence
    shut these off for me
    mute all of this permanently
    unsubscibe me pls
    stop txting my fone
    quit it, I dont want ur texts
    bye, and don't text back
    I hate getting these, no more
    she doesn't use this number any more, remove it
    could you not send these to my wife any more
    no communication of any kind please
    I'd like all these notifications to finish
    please make sure I get nothing else
    I left town for good, you can delete my number
    don't need your texts any longer thanks
    why are you people still in my phone, go away
    I want no part of your mailing list
    grandpa can't read these, stop them for him
    quit sending junk to my cell
    remove all trace of me from your files
    I refuse any more advertising from you
    honestly just never message me
    I've asked nicely, now end these texts
    your spam is getting on my nerves
    can you not text this line ever
    I am no longer interested in receiving anything
    no further updates needed, close my file
    I don't go there now so the messages can end
    leave this number out of your campaigns
    I want to be left in peace by you
    enough, I don't want to read you again
    please don't keep sending these to me
    take this phone out of your records for good
    I no longer wish to get news from your studio
    I've had it with the notifications
    do me a favour and erase my number
    nobody here wants your texts
    I'm not coming back, so no messages
    I want these alerts gone
    cut the texts, I'm serious
    I don't want to be reached on this number
  other: |
    can I stop by later
    I'll stop in after work
    where is the nearest bus stop
    I can't stop smiling after that class
    my back won't stop hurting
    it hasn't stopped raining
    I had to stop for gas
    don't stop the reminders, I like them
    please keep texting me
    I love getting your messages
    keep me on the list
    keep me posted
    thanks for the text
    I got your message
    just saw your text
    sorry I missed your message
    I didn't get a confirmation text
    I'm not receiving your texts
    why don't I get messages any more
    the reminders stopped coming
    your message came through twice
    the link in your text doesn't work
    can you send that again
    please resend the details
    can you text me the receipt
    text me when a spot opens
    message me if anything changes
    send it to my email too
    can you add my husband to the texts
    put me back on the list
    I want to get your offers
    I don't want to miss any messages
    I don't mind the texts
    no need to apologise
    no need to call me back
    don't phone me, just text
    I can't take calls at work
    don't text so early in the morning
    no messages after nine please
    one reminder is enough
    fewer reminders would be nice
    too many reminders, one will do
    I only need the reminder the day before
    could you text a bit less often
    I changed my number
    please update my phone number
    my email is wrong in your system
    use my other number from now on
    you spelled my name wrong
    remove my old card
    delete the note about my knee
    take the mat rental off my bill
    remove my guest
    take me off the waiting list
    I want to end my membership
    how do I freeze my pass
    I want to quit smoking
    I quit my job
    I'm moving house this month
    I just moved to the area
    I've never been before
    I'm not a member yet
    I'm not a customer yet but I'm curious
    oops that was meant for my friend
    sorry, pocket text
    disregard my last message
    my kid was playing with my phone
    my phone died
    I lost my phone last week
    my phone was on silent
    I accidentally blocked you, fixed now
    your text went to spam
    I erased the message with the link
    I forgot my water bottle
    did anyone find a jacket
    can I leave my bag at the desk
    can I leave a bit early
    can I leave my dog alone in the car
    the music was too loud
    the room was freezing
    I'm sick of this weather
    I'm tired of being out of shape
    that workout killed me
    no more planks please haha
    enough about me
    is one towel enough
    never again will I skip the warm up
    I don't want a hard class
    I don't want the deep tissue one
    I don't need a mat
    I don't like the new room
    I don't know yet
    not sure what I want
    I don't understand
    what do you mean
    that makes no sense
    never mind then
    no worries at all
    not right now
    I'll think about it
    let me ask my partner
    not interested in that one
    that's not what I asked
    you are useless
    this bot is dumb
    lol
    haha good one
    you guys are the best
    have a lovely weekend
    happy new year
    see you soon
    how are you doing
    what's the weather like
    tell me a joke
    who won the game
    what is the capital of Peru
    play some music
    set an alarm
    order me a pizza
    what's my bank balance
    block my credit card
    report a lost card
    turn off the lights
    stop the music
    remove milk from my shopping list
    delete that song from the playlist
    cancel my flight
    text my mom that I love her
    how do I reset my password
    I need a taxi
    how long do I boil an egg
    how much is a flight to Rome
    where is my parcel
    what time is it in Tokyo
    do you sell gift cards
    do I need to bring anything
    is it ok for beginners
    I'm pregnant, is that a problem
    do you have showers
    is there wifi
    are you hiring
    can my daughter watch
    what should I wear
    my friend told me about you
    my mother would love this
    I have a bad shoulder
    I paid already
    I'll be there
    I'm here
    wouldn't miss it
    I'm still coming
    don't cancel anything
    please don't give my spot away
    keep my booking as it is
    I was late last time, sorry
    the teacher was great
    please don't share my number with the others
    don't tell anyone my age
    who has access to my data
    is this number ok for texting
    do you have my number
    is this the right number for the studio
    I'll write again later
    I'll get in touch when I'm back
    talk to you later
    leave it with me
    forget what I said
    forget it, I'll sort it out
    my wife never gets the reminders
    he didn't hear from you
    I haven't heard from you in a while
    sorry to bother you
    sorry for all the messages
    hope I'm not annoying you
    I'll stop bugging you now
    the neighbours keep bothering me
    my ex won't stop texting me
    I get so much spam from other places
    I want some peace and quiet, something relaxing
    I need to get rid of this back pain
    how come I don't get your texts now
    I stopped getting the alerts, can you fix it
    I no longer receive anything from you, is something broken
    no message has arrived yet
    nothing came through on my phone
    your texts don't bother me at all
    it's no bother, message any time
    I never want to miss an update
    don't take me off the list
    please don't delete my number
    I never asked you to stop
    I didn't mean to unsubscribe
    I still want the messages
    you can text me whenever
    feel free to contact me again
    send me more info
    send me all the details
    can you write that again
    is my number in your system
    what data do you keep on me
    add this number to my file
    this is my new number
    this is my wife's phone, it's Tom
    text my other phone instead
    I don't use that email any more
    I don't have that card any more
    I don't need the towel any more
    my knee doesn't hurt any more
    I don't work nights any more
    no more questions, thanks
    nothing else for now
    that's all I need
    I don't want any more surprises on my bill
    stop charging my card
    stop changing the teacher
    I'm fed up with the cold showers
    sick of the parking there
    my boss keeps pestering me
    I can't read your message, it's cut off
    I don't understand your text
    your last message was wrong
    I won't be able to text for a while
    I can't reply while at work
    sorry I never wrote back
    don't send the invoice yet
    don't send anyone to the house yet
    no need to send a receipt
    no need to reply
    remove the second person
    delete my review
    I want to get rid of my old mats
    you never answer my messages
    nobody ever contacted me
    never stop being awesome
    I can't thank you enough
    don't forget me when a spot opens
    don't leave me out next time
    how do I turn the texts back on
    take eggs off my to do list
    I don't want to hear this song again
    erase all my alarms
    I want to close my bank account
    I don't have my phone with me all day
    no signal here, messages come late
    I don't check my texts much
    I'm not good with phones
    I didn't send that
    that wasn't me texting
    I don't want to bother you
    I don't want to lose my place
    I don't want to pay by text
    please remove the extra fee from my account
    delete the duplicate please
    my number ends in 42
    I got rid of my landline
    the texts are a great help
    it won't let me send a photo
    I can't open anything you send
    no need to confirm again
    you don't need to send the address
    I never want to do that stretch again
    I don't want that teacher again
    not that one again please
    I hate mornings
    leave the parcel at the door
    I can't hear you on the phone
    we won't need anything more
    I'm done with my errands
    you never told me that
    stop it, you're making me blush
    don't contact my doctor
    don't text my husband about it, text me
    when was the bridge built
    when did the war end
    when do swallows fly south
    where do penguins live
    where did he put the ladder
    where is the moon tonight
    how much does a whale weigh
    how much do nurses earn
    are diamonds expensive
    how are frogs and toads different
    I tried a different shampoo
    someone left the gate open
    somebody ate my lunch
    summer will come soon
    the train set was my uncle's
    I bought these from a market
    I learned a lot from them
    tell me about those
    this is for you
    I made this myself
    I thought you would like this
    can you explain this to me
    I need you to look at something for me
    I'm out of coffee, get me some more
    I ran out of paint
    I am at the dentist
    find me a recipe
    I need you to remove rice from my grocery list
    take the dishes off my chore list and add ironing
    put apples on my list and drop the pears
    please remove the stain from my coat
    I want you to read this
    give me a number to ring
    reach me on this phone
    they want more of these
    none of them fit
    this isn't my size
    I'd like some more please
    could you inform me about the rules
    I want to hear more from you
  cancel: |
    I won't be able to attend
    count me out for the class
    I have to drop out of my session
    I need to pull out
    going to have to miss it
    I'm ill and staying home
    came down with the flu so not coming
    you can free up my spot
    let someone else have my place
    release my seat please
    call off my appointment
    scrap my reservation
    I no longer need the appointment
    work got in the way, I have to skip it
    take my name off the class
    not gonna make it after all
    I have to back out, family emergency
    don't expect me, I'm sick
    my sitter fell through so I'm out
    drop my slot
    have to bail on the class
    something came up and I'm not coming
    afraid I can't attend, got a fever
    please give away my seat
    I'm unwell so skip me this time
    I won't be needing my slot
  reschedule: |
    can we do it another day
    could I come at a different time instead
    that time doesn't work for me any more
    I need a new time for my appointment
    can we find another slot for mine
    any way to shift my session
    I'd like to swap my day
    can I postpone
    put my appointment off to a later date
    can we rearrange
    could you bump me to a different class time
    I have a clash, need another date
    can I take a rain check and come another time
    bring my session forward
    is it possible to switch days
    my shift changed so I need a different slot
    could my appointment be on a different date
    need to switch my lesson to another time
    is another day possible for my session
  running_late: |
    stuck in traffic
    the train is delayed, I'll get there when I can
    I'm a bit behind
    held up at work, coming as fast as I can
    still looking for parking
    missed the bus, getting the next one
    go ahead and begin, I'll slip in
    almost there, hold the door
    overslept, leaving now
    wait for me, nearly there
    the road is closed so I'll be a while
    I won't be on time
    my meeting ran over, hurrying
    be there soon, sorry for the delay
    don't wait for me to start, I'm coming
    just leaving the house now sorry
    traffic is awful, nearly there
    bus is delayed sorry
    running behind, there soon
  human: |
    I want a real human being
    is anybody actually there
    can somebody phone me
    put me through to the desk
    I'd like a word with the owner
    I don't want to talk to a machine
    is a person reading this
    have someone give me a ring
    who is in charge there
    let me chat with staff
    need somebody who can actually help
    could a colleague of yours call back
    enough of the bot, get me someone
    I need the boss to contact me
    connect me with reception
    can the manager phone me
    I need somebody from the desk
    any staff around to talk
  price: |
    what do you charge
    what are your rates
    is it expensive
    what would that set me back
    how many dollars is a class
    what do I pay per visit
    what's the fee for a drop in
    how pricey is it
    what does a session run
    got a rate card
    what's the going rate for a lesson
    is it cheap
    how much money should I bring
    what would I owe for one class
    how much money is a lesson
    what are the costs like
    how expensive is a visit
  my_bookings: |
    what am I signed up for
    did I book anything
    when am I due in
    what have I got coming up
    am I down for anything
    I forgot when my session is
    when are you expecting me
    do you have me on the books
    remind me when I'm coming
    which class did I pick
    is my name down
    check if my reservation went through
    what time was mine again
    list what I've reserved
    which sessions do I have
    am I on for anything
    when is my slot again
  address: |
    how do I get to you
    which street are you on
    where's the studio
    send me your location
    I can't find the place
    what part of town are you in
    directions please
    where do I go
    where are you based
    drop me a pin
    which building is it
    where exactly is your door
    where can I find the studio
    what street is it
  hours: |
    when do you shut
    what time do you open up
    are you open on holidays
    how late are you there
    until when can I come by
    when do the doors open
    are you closed at lunch
    what days are you open
    when does the desk close
    how early do you open
