# What a client asks for, in German. locales/en/intents.yaml explains the parts.

lists:
  booking: termin | termine | buchung | buchungen | reservierung | reservierungen | kurs | kurse | stunde | platz | plätze | anmeldung | training | klasse
  my: mein | meine | meinen | meinem | meiner | unser | unsere | unseren
  want: möchte | will | würde | hätte | muss | kann | könnte | wollte | brauche | möchten
  booked: <booking> | <service> | <day_name> | <time_of_day>
  human: mensch | menschen | person | jemand | jemandem | jemanden | mitarbeiter | mitarbeiterin | team | rezeption | empfang | chef | chefin | inhaber | kundenservice | berater
  cancel: stornieren | storniere | storniert | stornier | absagen | canceln | storno | stornierung | absage
  waitlist: warteliste

intents:
  book:
    phrases:
      - buchen | buche | reservieren | reserviere | reservier | anmelden | eintragen | einbuchen | (trag|trage|tragt|tragen sie|meld|melde|meldet|melden sie|buch|bucht) (mich|uns|mir)
      - <want> (ich)? (gerne|bitte|noch)? (einen|ein|eine|<number>) <booking> | termin (machen|vereinbaren|ausmachen|bekommen) | <want> ... ... (zum|zur|ins|am|beim) <service>
      - (platz|plätze|termin|termine|was|etwas) ... frei | (gibt es|habt ihr|haben sie) ... (platz|plätze|freie)
    hints: ^ (termin|buchung|reservierung) | (einen|eine) (termin|platz|reservierung) | frei $ | verfügbar | <want> ... ... (kommen|teilnehmen|mitmachen|ausprobieren)
    unless: nicht (buchen|reservieren|anmelden|kommen|teilnehmen) | habe ich (einen|eine)
  cancel:
    keywords: <cancel> (das|es|ihn)?
    phrases:
      - <booked> ... <cancel> | <cancel> ... <booked> | <want> (ich)? (leider|gerne|bitte|doch)? (stornieren|absagen) | (sag|sage|sagt|sagen sie) ... <booked> ... ab $
      - <booking> ... (löschen|streichen) | (vom|von|aus|für) (dem|der|den)? <booked> ... (abmelden|austragen|ab $|aus $)
    hints: (bitte|leider|doch) <cancel>
    unless: nicht (stornieren|absagen) | (kostenlos|kostenfrei|man) ... (stornieren|absagen) | wenn ich ... (absage|storniere)
  reschedule:
    phrases:
      - umbuchen | umbuchung | verschieben | verschiebe | verschieb | verschiebt | verlegen | verleg | verlege | vorverlegen | umlegen | vorziehen
      - <booked> ... (ändern|tauschen|wechseln|legen|schieben) | (ändere|änder|tausche) <my> <booked> | (buch|buche|bucht) ... ... um $
      - (statt|anstatt) (am)? (<day_name>|<time_of_day>)
    unless: nicht (verschieben|umbuchen|ändern)
  more:
    keywords: (zeig|noch|gibt es)? (mehr|weitere|andere|weiter|nächste) (anzeigen|zeigen)? | more | (keiner|keine|keins|nichts) (davon)? (passt)?
    phrases: (mehr|weitere|andere|anderen) (optionen|option|termine|zeiten|uhrzeiten|vorschläge|möglichkeiten|alternativen|auswahl) | (was|etwas) anderes | was (gibt es|habt ihr|haben sie) (noch|sonst) | sonst noch (was|etwas) | alternativen
  my_bookings:
    keywords: <my> (nächsten|nächster|nächste)? <booking> | buchungen
    phrases:
      - (wann|welche|was|wie viel uhr) (ist|sind|war) (nochmal|denn)? <my> (nächster|nächste|nächsten|nächstes)? (<booking>|<service>) | (zeig|zeige|zeigt|zeigen sie) (mir)? (bitte)? <my> (nächsten)? <booking> | <my> <booking> (sehen|anzeigen|zeigen)
      - habe ich ... (gebucht|reserviert) | welche <booking> habe ich | bin ich ... (angemeldet|eingetragen|gebucht) | (wann)? habe ich ... (einen|meinen) termin
      - wann bin ich dran | wann habe ich (<booking>|<service>)
  running_late:
    phrases:
      - (komme|kommen|bin|sind|werde|wird) ... (zu spät|später|spät dran) | verspäte | verspätung | verspätet | verspäten | im stau | (bin|sind) (schon|gleich|noch)? (unterwegs|auf dem weg|gleich da) | minuten (zu spät|später) $
    unless: wenn ich ... (zu spät|später) | (kann|könnte) ich ... später
  human:
    keywords: (ein|einen)? (echter|echten)? (mensch|menschen|mitarbeiter|kundenservice|rezeption) | rückruf
    phrases:
      - (<human>|<staff>) ... (sprechen|reden|verbinden|telefonieren) | (echten|echter|echte|richtigen) (mensch|menschen|person|mitarbeiter) | (verbinde|verbinden sie|verbindet) mich
      - mich ... ... (anrufen|zurückrufen) | (ruf|ruft|rufen sie) mich ... (an|zurück) | um rückruf
      - (will|möchte|brauche) (einen|eine) (menschen|mitarbeiter|mitarbeiterin|person) | ist (da|dort) jemand
  greeting:
    keywords: (hallo|hi|hey|moin|servus|huhu|grüß gott|grüezi|guten (morgen|tag|abend)|👋) (zusammen)? | menü
  thanks:
    hints: danke | dank | dankeschön | 🙏
  acknowledge:
    keywords: (ok|alles klar|gut|super|prima|perfekt|verstanden|passt|cool|top|tschüss|ciao|bis (dann|bald|morgen|später|gleich)|auf wiedersehen|👍|👌|❤|😊)
  timetable:
    keywords: (kursplan|stundenplan|programm|plan|kurse|zeitplan) (für? <day_name>)? | heute
    phrases: was (gibt es|läuft|ist|steht|habt ihr) (am|für)? <day_name> | welche kurse | kursplan | stundenplan
  price:
    keywords: preis | preise | kosten
    phrases: (was|wie viel|wieviel) (kostet|kosten|macht) | wie teuer | (der|die|eure|ihre) (preis|preise) | preis (für|von) | ist ... (kostenlos|gratis) $ | ^ (wie viel|wieviel) $
  teachers:
    keywords: trainer | lehrer
    phrases: wer (unterrichtet|gibt|leitet|macht|hält) | (wer ist|wer sind|welcher|welche) (der|die)? (trainer|trainerin|lehrer|lehrerin|kursleiter|kursleiterin) | bei wem
  hours:
    phrases: öffnungszeiten | oeffnungszeiten | (wann|wie lange) (öffnet|öffnen|schließt|schließen|macht ihr (auf|zu)) | (habt ihr|haben sie|seid ihr|ist) ... (geöffnet|offen|geschlossen|auf $)
  address:
    keywords: adresse | anschrift | wo | anfahrt
    phrases: (die|eure|ihre|welche) (adresse|anschrift) | wo (seid ihr|sind sie|ist (das|es|euer)|finde ich|befindet) | wie komme ich (zu|hin|dahin)
  start_over:
    keywords: neustart | (vergiss|vergesst|vergessen sie) (es|das) | egal | lass (es|mal|gut sein) | abbrechen | hat sich erledigt
    phrases: von (vorne|vorn) | neu (anfangen|starten|beginnen)
    hints: vergiss es | hat sich erledigt
  extend:
    keywords: extend | verlängern | verlaengern
    phrases: (brauche|gib mir|gebt mir) (noch)? (etwas|ein bisschen)? mehr zeit | (gib|gebt) mir (noch)? (<number>|ein paar) minuten
  change:
    keywords: c | ändern | (zeit|uhrzeit|tag) ändern | (eine|ein|einen)? (andere|anderer|anderen) (zeit|uhrzeit|tag|termin)
    hints: (andere|anderer|anderen) (zeit|uhrzeit|tag|termin)
  skip:
    keywords: überspringen | skip | keine angabe | (möchte|will) ich nicht sagen | sage ich (lieber)? nicht
  set_language:
    keywords: (auf|in)? <language> | (lang|sprache) ,? (<language>|<code> <code>?)
    phrases: (auf|in) <language> (schreiben|antworten|bitte|weiter) | (schreib|schreibt|antworte|sprichst du|sprechen sie|spreche|lieber) (mir|nur|bitte)? auf? <language>
  waitlist:
    keywords: w | warten
    phrases: <waitlist> | bescheid ,? (wenn|falls) ... frei
  leave_waitlist:
    phrases: (von|aus) der <waitlist> | <waitlist> (verlassen|löschen|stornieren)
  waitlist_position:
    phrases: (position|welchem platz|welcher platz|welcher stelle|wo stehe|wievielte) ... <waitlist> | wie viele ... vor mir
  skip_date:
    phrases: <booked> ... (aussetzen|auslassen|überspringen|pausieren) | setze ... aus $
  fewer_reminders:
    phrases: (weniger|zu viele|so viele|keine|ohne) (erinnerungen|erinnerung) | erinnerungen ... (abstellen|ausschalten|stoppen) | weniger <messages>
    unless: (bekomme|kriege|erhalte|habe) (ich)? (gar|leider|noch)? keine
