# Kinds of word in English. What the reader of acts learns of one word then holds for the others of its kind.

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
  delay: traffic stuck delay- behind parking hurry- soon asap almost nearly
  staff: human person somebody someone anybody manager owner boss staff reception desk
  money: cost- price- pric- rate rates pay owe dollars money expensive cheap
  absent: ill flu emergency bail attend skip fever unwell
  health: allerg- injur- hurt- pain- sore knee hip shoulder wrist ankle spine pregnan- surgery operation stitches asthma diabet-
    epilep- seizure- medicat- rash hives itch- bite bites biting nervous anxious aggress- reactive arthrit- blind deaf
    wheelchair sensitiv- sprain- tweak- pacemaker
  tell: tell know warn note mention aware fyi heads
  transport: bus buses train subway metro tram tube transit station
