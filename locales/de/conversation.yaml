# Questions, pleasantries, the waitlist and ways to steer the conversation, in German.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  human:
    - mensch | menschen | person | jemand | jemandem | jemanden | mitarbeiter | mitarbeiterin | team | rezeption
    - empfang | chef | chefin | inhaber | kundenservice | berater
  waitlist: warteliste

intents:
  more:
    keywords:
      - (zeig|noch|gibt es)? (mehr|weitere|andere|weiter|nächste) (anzeigen|zeigen)? | more
      - (keiner|keine|keins|nichts) (davon)? (passt)?
    phrases:
      - (mehr|weitere|andere|anderen) (optionen|option|termine|zeiten|uhrzeiten|vorschläge|möglichkeiten|alternativen|
        auswahl)
      - (was|etwas) anderes | was (gibt es|habt ihr|haben sie) (noch|sonst) | sonst noch (was|etwas) | alternativen
  human:
    keywords: (ein|einen)? (echter|echten)? (mensch|menschen|mitarbeiter|kundenservice|rezeption) | rückruf
    phrases:
      - (<human>|<staff>) ... (sprechen|reden|verbinden|telefonieren)
      - (echten|echter|echte|richtigen) (mensch|menschen|person|mitarbeiter) | (verbinde|verbinden sie|verbindet) mich
      - mich ... ... (anrufen|zurückrufen) | (ruf|ruft|rufen sie) mich ... (an|zurück) | um rückruf
      - (will|möchte|brauche) (einen|eine) (menschen|mitarbeiter|mitarbeiterin|person) | ist (da|dort) jemand
      - rückerstattung | erstattung | erstatten | geld zurück | beschwerde | beschweren | doppelt (abgebucht|berechnet)
      - (im|beim) (kurs|training|<service>) ... (verletzt|wehgetan|gezerrt)
      - (problem|fehler) (mit|in|auf) (meiner|der) (rechnung|abbuchung)
    hints:
      - verletzt | verletzung | unverschämt | inakzeptabel | falsche adresse
  greeting:
    keywords: (hallo|hi|hey|moin|servus|huhu|grüß gott|grüezi|guten (morgen|tag|abend)|👋) (zusammen)? | menü
  thanks:
    hints: danke | dank | dankeschön | 🙏
    unless:
      - aufhören | löschen | nicht mehr | stopp
  acknowledge:
    keywords:
      - (ok|alles klar|gut|super|prima|perfekt|verstanden|passt|cool|top|tschüss|ciao|bis (dann|bald|morgen|später|
        gleich)|auf wiedersehen|👍|👌|❤|😊)
  timetable:
    keywords: (kursplan|stundenplan|programm|plan|kurse|zeitplan) (für? <day_name>)? | heute
    phrases: was (gibt es|läuft|ist|steht|habt ihr) (am|für)? <day_name> | welche kurse | kursplan | stundenplan
  price:
    keywords: preis | preise | kosten
    phrases:
      - (was|wie viel|wieviel) (kostet|kosten|macht) | wie teuer | (der|die|eure|ihre) (preis|preise) | preis (für|von)
      - ist ... (kostenlos|gratis) $ | ^ (wie viel|wieviel) $
  teachers:
    keywords: trainer | lehrer
    phrases:
      - wer (unterrichtet|gibt|leitet|macht|hält)
      - (wer ist|wer sind|welcher|welche) (der|die)? (trainer|trainerin|lehrer|lehrerin|kursleiter|kursleiterin)
      - bei wem
  hours:
    phrases:
      - öffnungszeiten | oeffnungszeiten | (wann|wie lange) (öffnet|öffnen|schließt|schließen|macht ihr (auf|zu))
      - (habt ihr|haben sie|seid ihr|ist) ... (geöffnet|offen|geschlossen|auf $)
  address:
    keywords: adresse | anschrift | wo | anfahrt
    phrases:
      - (die|eure|ihre|welche) (adresse|anschrift) | wo (seid ihr|sind sie|ist (das|es|euer)|finde ich|befindet)
      - wie komme ich (zu|hin|dahin)
  start_over:
    keywords:
      - neustart | (vergiss|vergesst|vergessen sie) (es|das) | egal | lass (es|mal|gut sein) | abbrechen
      - hat sich erledigt
    phrases: von (vorne|vorn) | neu (anfangen|starten|beginnen)
    hints: vergiss es | hat sich erledigt
  extend:
    keywords: extend | verlängern | verlaengern
    phrases:
      - (brauche|gib mir|gebt mir) (noch)? (etwas|ein bisschen)? mehr zeit
      - (gib|gebt) mir (noch)? (<number>|ein paar) minuten
  change:
    keywords:
      - c | ändern | (zeit|uhrzeit|tag) ändern | (eine|ein|einen)? (andere|anderer|anderen) (zeit|uhrzeit|tag|termin)
    hints: (andere|anderer|anderen) (zeit|uhrzeit|tag|termin)
  skip:
    keywords: überspringen | skip | keine angabe | (möchte|will) ich nicht sagen | sage ich (lieber)? nicht
  set_language:
    keywords: (auf|in)? <language> | (lang|sprache) ,? (<language>|<code> <code>?)
    phrases:
      - (auf|in) <language> (schreiben|antworten|bitte|weiter)
      - (schreib|schreibt|antworte|sprichst du|sprechen sie|spreche|lieber) (mir|nur|bitte)? auf? <language>
  waitlist:
    keywords: w | warten
    phrases: <waitlist> | bescheid ,? (wenn|falls) ... frei
  leave_waitlist:
    phrases: (von|aus) der <waitlist> | <waitlist> (verlassen|löschen|stornieren)
  waitlist_position:
    phrases:
      - (position|welchem platz|welcher platz|welcher stelle|wo stehe|wievielte) ... <waitlist> | wie viele ... vor mir
  fewer_reminders:
    phrases:
      - (weniger|zu viele|so viele|keine|ohne) (erinnerungen|erinnerung)
      - erinnerungen ... (abstellen|ausschalten|stoppen) | weniger <messages>
    unless: (bekomme|kriege|erhalte|habe) (ich)? (gar|leider|noch)? keine
