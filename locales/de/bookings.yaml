# Making, cancelling, moving and asking about a booking, in German.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  booking:
    - termin | termine | buchung | buchungen | reservierung | reservierungen | kurs | kurse | stunde | platz | plätze
    - anmeldung | training | klasse
  my: mein | meine | meinen | meinem | meiner | unser | unsere | unseren
  want: möchte | will | würde | hätte | muss | kann | könnte | wollte | brauche | möchten
  booked: <booking> | <service> | <day_name> | <time_of_day>
  cancel: stornieren | storniere | storniert | stornier | absagen | canceln | storno | stornierung | absage

intents:
  book:
    phrases:
      - buchen | buche | reservieren | reserviere | reservier | anmelden | eintragen | einbuchen
      - (trag|trage|tragt|tragen sie|meld|melde|meldet|melden sie|buch|bucht) (mich|uns|mir)
      - <want> (ich)? (gerne|bitte|noch)? (einen|ein|eine|<number>) <booking>
      - termin (machen|vereinbaren|ausmachen|bekommen) | <want> ... ... (zum|zur|ins|am|beim) <service>
      - (platz|plätze|termin|termine|was|etwas) ... frei | (gibt es|habt ihr|haben sie) ... (platz|plätze|freie)
    hints:
      - ^ (termin|buchung|reservierung) | (einen|eine) (termin|platz|reservierung) | frei $ | verfügbar
      - <want> ... ... (kommen|teilnehmen|mitmachen|ausprobieren)
      - reinschnuppern | probestunde | probetraining
    unless: nicht (buchen|reservieren|anmelden|kommen|teilnehmen) | habe ich (einen|eine)
  cancel:
    keywords: <cancel> (das|es|ihn)?
    phrases:
      - <booked> ... <cancel> | <cancel> ... <booked> | <want> (ich)? (leider|gerne|bitte|doch)? (stornieren|absagen)
      - (sag|sage|sagt|sagen sie) ... <booked> ... ab $
      - <booking> ... (löschen|streichen)
      - (vom|von|aus|für) (dem|der|den)? <booked> ... (abmelden|austragen|ab $|aus $)
      - (alles|alle|beide|beides|<name>) <cancel> | <cancel> (alles|alle|beide|beides|<name>)
      - (wöchentliche|wöchentlichen|wöchentliches) (<booking>|<service>) (beenden|stoppen|kündigen)
      - (dauerbuchung|serientermin) (beenden|stoppen|kündigen)
      - (von|aus) der liste für (den|das)? <booked> | für <booked> (von|aus) der liste
      - <my> <booking> (wieder)? (freigeben|frei geben) | (gebt|gib|geben sie) <my> <booking> frei
      - brauche <my> <booking> (doch nicht|nicht mehr) | (nehmt|nimm) mich (für|aus|am) ... <booked> ... raus $
    hints:
      - (bitte|leider|doch) <cancel>
      - stornieren | absagen | canceln
    unless:
      - nicht (stornieren|absagen) | (kostenlos|kostenfrei|man) ... (stornieren|absagen)
      - wenn ich ... (absage|storniere)
  reschedule:
    phrases:
      - umbuchen | umbuchung | verschieben | verschiebe | verschieb | verschiebt | verlegen | verleg | verlege
      - vorverlegen | umlegen | vorziehen
      - <booked> ... (ändern|tauschen|wechseln|legen|schieben) | (ändere|änder|tausche) <my> <booked>
      - (buch|buche|bucht) ... ... um $
      - (statt|anstatt) (am)? (<day_name>|<time_of_day>)
      - (anderen|andere) (tag|zeit|uhrzeit|termin) für <my> | stattdessen (auf|am) <day_name>
      - (verlegt|verlegen sie) <my>
    unless: nicht (verschieben|umbuchen|ändern)
    hints:
      - (uhrzeit|zeit|tag|datum) (ändern|wechseln|tauschen)
  my_bookings:
    keywords: <my> (nächsten|nächster|nächste)? <booking> | buchungen
    phrases:
      - (wann|welche|was|wie viel uhr) (ist|sind|war) (nochmal|denn)? <my> (nächster|nächste|nächsten|nächstes)?
        (<booking>|<service>)
      - (zeig|zeige|zeigt|zeigen sie) (mir)? (bitte)? <my> (nächsten)? <booking>
      - <my> <booking> (sehen|anzeigen|zeigen)
      - habe ich ... (gebucht|reserviert) | welche <booking> habe ich | bin ich ... (angemeldet|eingetragen|gebucht)
      - (wann)? habe ich ... (einen|meinen) termin
      - wann bin ich dran | wann habe ich (<booking>|<service>)
      - (bleibt es|steht der termin) (bei|noch)
      - (stehe|steh|bin) ich ... drin | <my> <booking> bestätigen
      - (welchen tag|welche zeit) (hatte|habe) ich
      - ^ (hab|habe) ich <day_name> (einen)? <booking>
  running_late:
    phrases:
      - (komme|kommen|bin|sind|werde|wird) ... (zu spät|später|spät dran) | verspäte | verspätung | verspätet
      - verspäten | im stau | (bin|sind) (schon|gleich|noch)? (unterwegs|auf dem weg|gleich da)
      - minuten (zu spät|später) $
      - bin in <number> minuten da | noch (im|in der) (bus|zug|bahn|auto)
    unless:
      - wenn ich ... (zu spät|später) | (kann|könnte) ich ... später
      - (geht|können wir) ... später
  skip_date:
    phrases: <booked> ... (aussetzen|auslassen|überspringen|pausieren) | setze ... aus $
