# Arranging meetings, in German.

lists:
  meeting: besprechung | besprechungen | treffen | meeting
  named_meeting: mittagessen | kaffee | review | retro | demo | interview
  long:
    - <number> (. <number>)? (<clock_unit>|min) | (eine|einer) <clock_unit> | <duration>
    - <count> <clock_unit> und? <minutes_past> (minuten|min)
  teammate:
    - (@) | <name> | <unknown>
  lead_in:
    - und | doch | bitte

values:
  daypart: {noon: mittagessen}

grammar:
  refusal: keine | keiner | keins
  filler: kann | bin | frei | lieber | am liebsten | nur
  length: für? <long>
  quorum: (mindestens|wenigstens|beliebige) <count> (personen|leute)? | <count> (reichen|genügen)
  optional: (ist|sind)? (optional|freiwillig)
  required: (ist|sind)? (erforderlich|pflicht|nötig)
  occasion: <named_meeting>
  company:
    - mit
    - füge | füg | lade | lad
  agenda: über | wegen | zum thema | betreff
  leaving_out:
    - entferne | streich | streiche | ohne | außer

intents:
  find_time:
    keywords: neue? besprechung
    phrases:
      - ^ <named_meeting> mit? @
      - <long> (mit|@) | ^ (ein|eine)? <meeting> (mit|@)
      - (finde|such|suche) (einen termin|eine zeit) | (termin|zeit) finden
      - (plane|organisiere|neue|neues) (ein|eine)? <meeting>
  my_meetings:
    keywords: meine? besprechungen | mein kalender
    phrases: welche besprechungen | was (hab|habe) ich am? (<day_name>|diese)
  vote:
    keywords: abstimmen | abstimmung
    phrases: stimme ändern | wer ... (abgestimmt|geantwortet) | wer fehlt noch
  join_team:
    keywords: mitmachen
  cancel:
    phrases: <meeting> ... (absagen|streichen) | (schaff|schaffe) (ich|es) (es|das)? (leider|doch)? nicht
  reschedule:
    keywords: verschieben
    phrases: <meeting> ... (verschieben|verlegen) | verschiebe (die|das)? <meeting> | (schieb|verschieb) ... auf
  change_people:
    phrases:
      - <start> <lead_in>? ((füge|füg|lade|lad) <teammate> ... (hinzu|ein)|(entferne|streich|streiche|ohne) <teammate>)
    unless:
      - (lade|lad) ... zu (einem|einer) | (entferne|streich|streiche) ... (<service>|<booking>)
  meeting_details:
    keywords:
      - der? link
    phrases:
      - (wo ist|wie lautet|schick) mir? (der|den) link | wer (kommt|ist dabei|nimmt teil)
      - wann ist (die|das|meine|mein) ... <meeting>
