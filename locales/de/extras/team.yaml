# Arranging meetings, in German.

lists:
  meeting: besprechung | besprechungen | treffen | meeting
  long:
    - <number> (. <number>)? (<clock_unit>|min) | (eine|einer) <clock_unit> | <duration>
    - <count> <clock_unit> und? <minutes_past> (minuten|min)

grammar:
  refusal: keine | keiner | keins
  length: für? <long>
  quorum: (mindestens|wenigstens|beliebige) <count> (personen|leute)? | <count> (reichen|genügen)
  optional: (ist|sind)? (optional|freiwillig)
  required: (ist|sind)? (erforderlich|pflicht|nötig)
  company: mit
  agenda: über | wegen | zum thema | betreff

intents:
  find_time:
    keywords: neue? besprechung
    phrases:
      - <long> (mit|@) | ^ (ein|eine)? <meeting> (mit|@)
      - (finde|such|suche) (einen termin|eine zeit) | (termin|zeit) finden
      - (plane|organisiere|neue|neues) (ein|eine)? <meeting>
  my_meetings:
    keywords: meine? besprechungen | mein kalender
    phrases: welche besprechungen
  vote:
    keywords: abstimmen | abstimmung
    phrases: stimme ändern
  join_team:
    keywords: mitmachen
  cancel:
    phrases: <meeting> ... (absagen|streichen)
  reschedule:
    keywords: verschieben
    phrases: <meeting> ... (verschieben|verlegen) | verschiebe (die|das)? <meeting>
