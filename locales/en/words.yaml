# English words: how they are shortened, which are common, and what they stand for.
# The format of these files is in docs/languages.md.

# The full words, then the short forms that are read as them. A missing apostrophe is mended by itself.
shorthand:
  i am: i'm
  i would: i'd id
  i will: i'll ill
  i have: i've
  you are: you're
  you have: you've
  you will: you'll
  we are: we're
  we will: we'll
  we would: we'd
  we have: we've
  they are: they're
  he is: he's
  she is: she's
  it is: it's
  it will: it'll
  that is: that's thts dats
  that will: that'll
  that would: that'd
  there is: there's
  here is: here's
  what is: what's wats whts wuts
  who is: who's
  where is: where's
  when is: when's
  how is: how's
  let us: let's
  let me: lemme
  give me: gimme
  do not: don't dnt
  does not: doesn't dosent dosnt doesent
  did not: didn't
  is not: isn't ain't
  are not: aren't
  was not: wasn't
  can not: can't cannot cnt
  could not: couldn't
  will not: won't
  would not: wouldn't
  should not: shouldn't
  have not: haven't
  has not: hasn't
  going to: gonna gunna
  want to: wanna
  got to: gotta
  i do not know: idk dunno
  never mind: nvm nevermind
  on my way: omw
  no problem: np
  let me know: lmk
  right now: rn
  you: u ya'll y'all
  your: ur yr
  are: r
  please: pls plz plse pleez plzz pleas pleeze
  thanks: thx thnx thanx thks tnx ty tysm tyvm thankyou thnks tks
  sorry: sry srry soz
  ok: okay k kk okk okey oki okie oky mkay
  what: wat wht wut
  with: wth wit
  without: wo
  because: bc cuz coz cos
  about: abt bout
  before: b4
  later: l8r
  late: l8
  great: gr8
  good: gud
  next: nxt
  week: wk
  weeks: wks
  weekend: wknd wkend wkd
  today: 2day tdy tday
  tomorrow:
    - tmrw tmr tmw tmrrw tmoro tomoro tomorow tommorow tommorrow tomo tomoz tmz tmro tmrow tomm 2moro 2morrow 2mrw 2mor
    - 2morow 2mro
  tonight: tonite 2nite 2night tn tnite tnght
  night: nite
  morning: morn mornin mrng
  afternoon: arvo aft aftn aftrnoon
  evening: eve evenin evng
  minute: min
  minutes: mins
  hour: hr
  hours: hrs
  oclock: o'clock
  appointment: appt apt apptmt
  appointments: appts
  reservation: rez reso
  session: sesh
  reschedule: resched
  available: avail
  people: ppl pax persons
  message: msg
  messages: msgs
  messaging: msging
  text: txt
  texts: txts
  texting: txting textin
  number: num nbr
  anything: anythin anythng
  something: somethin smth sth
  someone: some1 sum1
  anyone: any1
  running: runnin
  definitely: def defo deffo
  probably: prob probs prolly
  through: thru
  until: til till untill

# Words that show a text is English and are never taken for typos. Words in patterns need not be here.
common_words:
  - a able above across act add afraid after again age ago air all allowed almost alone along already also although
  - always among an angry animal answer ask asked asking away baby bad bag ball band bank bar barely barrel base
  - bathroom be beach bear beat beautiful became become bed been began begin behind being believe below beside big bike
  - bill bird black blue board boarding boat body bone bored boring born borrow both bottle bought box boy brain bread
  - break bring broke broken brought build bus business busy buy buying calling came cancels cancer car card care carry
  - case cash cat catch caught cause center certain chair chance chancel channel charge charges cheap child choose
  - church city clean clear clock clothes coat coffee cold color coming company computer conceal conform confused cook
  - cooked cooking core could council country couple cover cream credit curious cut dad dark date dead deal dear decide
  - deep deserve die died dinner does dog dogs doing done door down draw dream dress drink drive drop dry during each
  - ear earning easy eat eating egg either else enjoy enough even event ever every everybody everyone everything example
  - excited excuse expect explain eye eyes face fact fall family far fast father feel feeling feet fell felt few field
  - fight fill find finish finished fire fish floor fly follow food foot found free fresh friendly front full fun funny
  - game garden gave getting gift girl give given glad glass goes gone got green ground grow guess guy hair hand hands
  - happen happened happy hard has hat hate having he head health hear heard heart heavy her here high him himself his
  - hit holiday home hope horse hospital hot house hungry hurt hurts ice idea ill important injury inside interested
  - interesting into job keep kept key kind knee knew know known land language large laugh launch learn learning least
  - left leg less letter lie life light line listen little live lived lives living long look looked looking looks lose
  - lost lot low luck made mail main making man many market married marsh mat match matter may mean means meant
  - medication meet meeting member men met milk mind mine mini miss mistake moaning moment money mood most mother
  - mountain mourning mouth movie much music must myself name near nearly need neither nervous never new news nobody
  - nose note nothing notice off offer office often oil old once only open order our out outside over own page paid pain
  - paper pardon parents park part party pass past pay paying person phone picture piece pirates plan plane play playing
  - point poor pound power present preserve pretty problem promise pull put question quick quickly quiet quite rain
  - raining ran read reading ready real reason red remember remote rest return reverse rich ride river road rock room
  - round rule run sad safe said sale same saw say saying says school sea season seem seen sell send sense sent serve
  - service set several shall share she shifts shin shoes shop shopping short should show shower sick side sign simple
  - since sing sister sit sitting size skin sky sleep slow small smell smile snow soft some sometimes song soon sound
  - soup space spain span speak special spend spent spine spoke sport spring spun stand star state station stay step
  - still stock store storm story strange street strong student study such summer sunny sweet swim table take taken
  - taking talk talking taste taught tea team tell ten test than their them then these they thing things think thinking
  - those though thought throw tight tired toady together told tonic too took top touch toward towel town trade train
  - travel tree tried trip trouble truth trying turn type under understand use used useful using usually very view voice
  - wait waiting wake walk walking wall wanted wants war warm warning was wash watch watching water way wear weather
  - went were wet whether while white whole whom whose why wife win wind window winter wish woman women wonder wood word
  - words work worked working world worry worse worst worth write writing written wrote year years yellow yet young
  - yours yourself

# Words that say nothing about the language, because people use them in any.
neutral_words:
  - ok okay k kk okk okey oki y n c w x a i stop stopall start unstop help info cancel end quit revoke optout opt
  - unsubscribe unsub more extend lang am pm sms lol haha cool super top no yes hi hey bye sorry wow oh ah hm hmm spam
  - email online weekend studio app whatsapp

# Read as names after "for" even in lower case, and accepted as a name although some are also words.
first_names:
  - aaron abby adam al alex alice amelia amy ana andrew andy ann anna anne april ava ben beth bill bob carl charlie
  - chloe chris claire dale dan daniel dave david dawn ed eli ella ellie emily emma eric ethan eva eve faith frank
  - george grace guy hannah harry henry hope isla jack jake james jan jane jay jen jess jill jim jo joe john jon josh
  - joy julia june kate katie kay kim laura lee leo liam lily lisa liz lucas lucy luke mandy marc marcy maria mark mary
  - matt max may meg mia mike molly nick nina noah oliver olivia pat paul pete peter rachel ray rob rose ruby ryan sam
  - sara sarah sophia sophie steve sue summer sunny tim tom tony will zoe

# Mended when mistyped, as the names of days and months are.
often_misspelled:
  - absolutely actually address affirmative afternoon another appointment appointments availability available book
  - booking bookings cancel cancellation cancelled change class classes confirm confirmed correct definitely different
  - earlier evening extend first great human instead messages messaging minutes morning negative options perfect please
  - quarter reminders remove reschedule reservation running schedule second someone sounds stop texting thanks third
  - today tomorrow tonight unsubscribe waitlist weekend yeah

# Endings of a service's words, and what each stands in for: "baths", "groomed", "massaged". A dash is nothing.
inflections: {s: "-", es: "-", ed: "- e", ing: "- e", med: "-", ming: "-", ped: "-", ping: "-"}

joining_words: and n

# Letters that are confused by ear, so that "fotografy" finds photography. Applied in this order.
sounds_alike:
  ph: f
  ck: k
  ce: se
  ci: si
  cy: si
  c: k
  qu: kw
  x: ks
  z: s
  y: i
  au: a
  ou: o
  ee: i
  ea: i
  e: a
  o: a
  u: a
  i: a

# Words for the same thing. A service that has one of them as its name or keyword is found by the others.
synonyms:
  - spin, spinning, cycling, indoor cycling, cycle, spin class
  - meditation, meditate, mindfulness
  - boxing, boxfit, boxercise
  - haircut, hair cut, cut, trim
  - color, colour, hair color, hair colour, dye, dyed, roots, grays, greys
  - blowout, blow dry, blowdry
  - manicure, mani
  - pedicure, pedi
  - massage, massages
  - groom, grooming, full groom
  - bath, wash, bathe, bath and brush
  - nail trim, nail clip, nail clipping, nails, claws
  - personal training, pt, personal trainer
  - swim, swimming
  - dance, dancing
  - stretch, stretching
  - consultation, consult
  - checkup, check up
  - home visit, house call, to my house, to my home, at my house, to my place, to our house

values:
  audience:
    kids: kids | kid | children | childrens | toddler | toddlers | junior | juniors
    teens: teen | teens | teenager | teenagers
    beginner: beginner | beginners | newbie | newbies | novice
    advanced: advanced | experienced
    prenatal: prenatal | pre natal | antenatal | pregnant | pregnancy
    seniors: senior | seniors | elderly
  language:
    en: english
    es: spanish
    fr: french
    pt: portuguese
    de: german
    it: italian
    zh: chinese | mandarin
