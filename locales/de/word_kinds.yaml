# Kinds of word in German. What the reader of acts learns of one word then holds for the others of its kind.

word_kinds:
  not: nicht nie niemals nichts nix kein- null ohne weder
  from_now: mehr wieder weiter- langer kunftig- zukunft dauerhaft immer nochmal sofort
  message: nachricht- msg- sms texte benachrichtigung- meldung- hinweis- neuigkeit- infos kommunik- korrespond-
    schriftverkehr zusendung- versand
  junk: spam mull werbung mist zeug unverlangt unerwunscht
  send: schick- send- schreib- kontakt- text- inform- benachrichtig- meldet anschreib-
  receive: bekomm- erhalt- krieg- horen
  end: aufhor- hort schluss reicht genug beend- enden unterlass- einstell- verzicht- verschon- spart vorbei
  remove: entfern- losch- streich- austrag- tragt raus- aus deaktiv- sperr- blockier- vergess- los ab
  record: liste- datenbank system kartei daten angaben kontakten verteiler mailingliste sperrliste
  phone: nummer telefon- handy arbeitsnummer
  pester: nerv- belastig- lastig stor- satt voll hasse wahnsinnig leid
  peace: ruhe frieden zufrieden still privatsphare
  want: will mochte wunsch- lieber brauch- interess- soll
  law: erlaub- einwillig- zugestimmt widersprech- widerruf- anwalt anzeig- verlange dsgvo hiermit
  you: ihr euch eure- euer ihnen ihre-
  me: mich mir mein- uns
  these: diese- das
  all: alle alles jede-
  glad: gern mag super toll freu- verpassen laufenden
  mishap: sorry entschuldig- ups versehen- verloren vergessen verpasst kam war hatte geloscht entfernt
  limit: vor nach fruh nachts weniger seltener nur erinnerung-
  visit: kurs- stunde termin- buchung- reservierung- slot platz warteliste
  thing: karte rechnung gebuhr quittung link code mail mitgliedschaft bestatigung handtuch tasche musik gast
  other_time: ander- vertag- umplan- tausch- schieb- verschieb-
  delay: stau verkehr verspat- zug parkplatz beeil- fast gleich punktlich
  staff: mensch- person jemand- geschaftsfuhr- inhaber- chef- personal empfang
  money: kost- preis- tarif- zahl- bezahl- euro geld teuer gunstig viel
  absent: krank grippe notfall verhindert teilnehm- fehlen ausfall- fieber
  health: allerg- verletz- schmerz- knie- hüft- schulter- handgelenk knöchel rücken- schwanger- operation operiert asthma diabet-
    epilep- medikament- ausschlag beißt schnappt nervös ängstlich aggressiv arthro- blind taub empfindlich- bandscheib-
  tell: info hinweis ausricht- weitergeb- bescheid wissen
  transport: bus bahn haltestelle bahnhof tram straßenbahn öffis
