# Dates and times in German. The full names of days and months are known already.

# Holidays have these words in them, in one language or another.
first_names: noel patrick reyes valentin valentine

values:
  number:
    1: eins | ein
    2: zwei | zwo
    3: drei
    4: vier
    5: fünf
    6: sechs
    7: sieben
    8: acht
    9: neun
    10: zehn
    11: elf
    12: zwölf
    13: dreizehn
    14: vierzehn
    15: fünfzehn
    16: sechzehn
    17: siebzehn
    18: achtzehn
    19: neunzehn
    20: zwanzig
    21: einundzwanzig
    22: zweiundzwanzig
    23: dreiundzwanzig
    24: vierundzwanzig
    25: fünfundzwanzig
    26: sechsundzwanzig
    27: siebenundzwanzig
    28: achtundzwanzig
    29: neunundzwanzig
    30: dreißig
    31: einunddreißig
    35: fünfunddreißig
    40: vierzig
    45: fünfundvierzig
    50: fünfzig
    55: fünfundfünfzig
    60: sechzig
    90: neunzig
  ordinal:
    1: erste | ersten | erster | erstes
    2: zweite | zweiten | zweiter | zweites
    3: dritte | dritten | dritter | drittes
    4: vierte | vierten | vierter | viertes
    5: fünfte | fünften | fünfter
    6: sechste | sechsten | sechster
    7: siebte | siebten | siebter
    8: achte | achten | achter
    9: neunte | neunten | neunter
    10: zehnte | zehnten | zehnter
    11: elfte | elften | elfter
    12: zwölfte | zwölften | zwölfter
    13: dreizehnte | dreizehnten | dreizehnter
    14: vierzehnte | vierzehnten | vierzehnter
    15: fünfzehnte | fünfzehnten | fünfzehnter
    16: sechzehnte | sechzehnten | sechzehnter
    17: siebzehnte | siebzehnten | siebzehnter
    18: achtzehnte | achtzehnten | achtzehnter
    19: neunzehnte | neunzehnten | neunzehnter
    20: zwanzigste | zwanzigsten | zwanzigster
    21: einundzwanzigste | einundzwanzigsten | einundzwanzigster
    22: zweiundzwanzigste | zweiundzwanzigsten | zweiundzwanzigster
    23: dreiundzwanzigste | dreiundzwanzigsten | dreiundzwanzigster
    24: vierundzwanzigste | vierundzwanzigsten | vierundzwanzigster
    25: fünfundzwanzigste | fünfundzwanzigsten | fünfundzwanzigster
    26: sechsundzwanzigste | sechsundzwanzigsten | sechsundzwanzigster
    27: siebenundzwanzigste | siebenundzwanzigsten | siebenundzwanzigster
    28: achtundzwanzigste | achtundzwanzigsten | achtundzwanzigster
    29: neunundzwanzigste | neunundzwanzigsten | neunundzwanzigster
    30: dreißigste | dreißigsten | dreißigster
    31: einunddreißigste | einunddreißigsten | einunddreißigster
  weekday:
    1: mo | montags
    2: di | dienstags
    3: mi | mittwochs
    4: do | donnerstags
    5: fr | freitags
    6: sa | samstags | sonnabend
    7: am so | sonntags
  month:
    1: jan | jänner
    2: feb
    3: mär | mrz
    4: apr
    6: jun
    7: jul
    8: aug
    9: sep | sept
    10: okt
    11: nov
    12: dez
  days_ahead:
    -1: gestern
    0: heute
    1: morgen | (am|den)? (nächsten|folgenden) tag
    2: übermorgen
  weeks_ahead:
    0: (diese|dieser) woche
    1: (nächste|nächster|nächsten|kommende|kommender|kommenden) woche
    2: (übernächste|übernächster|übernächsten) woche
  months_ahead: {0: (diesen|dieses) (monat|monats), 1: (nächsten|kommenden) (monat|monats)}
  weeks_later: {1: in (acht|8) tagen, 2: in (vierzehn|14) tagen}
  the_week: {0: der? woche}
  week_of_month:
    1: erste | ersten | erster | 1 ,
    2: zweite | zweiten | zweiter | 2 ,
    3: dritte | dritten | dritter | 3 ,
    4: vierte | vierten | vierter | 4 ,
    5: fünfte | fünften | fünfter | 5 ,
    -1: letzte | letzten | letzter
    -2: vorletzte | vorletzten | vorletzter
  part: {start: anfang | beginn, middle: mitte, end: ende}
  holiday:
    01-01: neujahr | neujahrstag
    01-06: dreikönigstag | heilige drei könige
    02-14: valentinstag
    03-17: st ,? patrick's day
    10-03: tag der deutschen einheit
    10-31: halloween
    11-01: allerheiligen
    12-06: nikolaustag
    12-24: heiligabend | (heilig|heiligen|heiliger) abend
    12-25: weihnachten | (ersten|erster|1 ,) (weihnachtstag|weihnachtsfeiertag)
    12-26: (zweiten|zweiter|2 ,) (weihnachtstag|weihnachtsfeiertag)
    12-31: silvester
    easter-48: rosenmontag
    easter-46: aschermittwoch
    easter-3: gründonnerstag
    easter-2: karfreitag
    easter-1: karsamstag | ostersamstag
    easter+0: ostern | ostersonntag
    easter+1: ostermontag
    easter+39: christi? himmelfahrt
    easter+49: pfingsten | pfingstsonntag
    easter+50: pfingstmontag
    easter+60: fronleichnam
    05-sun-2: muttertag
    11-thu-4: thanksgiving
  side: {before: vor, after: nach}
  name: {Patrick: patrick}
  day_set: {weekend: wochenende | wochenenden, weekdays: unter der woche | werktags | wochentags}
  clock_unit: {minute: minute | minuten, hour: stunde | stunden | h}
  calendar_unit: {day: tag | tage | tagen | tg, week: woche | wochen, month: monat | monate | monaten | monats}
  duration:
    15: (einer|eine) viertelstunde
    30: (einer|eine) (halben|halbe) stunde
    45: (einer|eine)? (dreiviertelstunde|(dreiviertel|drei viertel|3 / 4) stunde)
    90: (anderthalb|eineinhalb) stunden
    150: zweieinhalb stunden
    210: dreieinhalb stunden
  named_hour: {12: mittag | mittags | mittagszeit, 0: mitternacht}
  # "Halb sieben" is half an hour before seven.
  offset: {15: viertel nach, -15: viertel vor | dreiviertel | drei viertel, -30: halb, -45: viertel}
  meridiem: {pm: pm, 24h: h}
  daypart:
    early: frühmorgens | früh morgens | ganz früh | vor der arbeit
    morning: morgen | morgens | früh | vormittag | vormittags | der früh
    noon: mittagspause | mittags | mittag
    afternoon: (frühen|späten|spät)? (nachmittag|nachmittags)
    after_work: nach (der arbeit|feierabend) | feierabend
    evening: (frühen|späten|spät)? (abend|abends)
    night: nacht | nachts
  today_at: {morning: heute (morgen|früh), night: heute (abend|nacht)}
  bound:
    after: nach | ab | nicht vor | frühestens (um|ab)? | arbeite bis
    before: vor
    until: bis | nicht nach | bis? spätestens um?
    around: so? gegen | (circa|etwa|ungefähr|so) um | um? (circa|etwa|ungefähr)
  trailing_bound:
    after: oder (später|danach) | aufwärts | frühestens $
    until: oder (früher|eher|davor|vorher) | spätestens $
  weeks_apart:
    2: (jeden|jede) (zweiten|zweite) | zweiwöchentlich | vierzehntägig | alle (14|vierzehn) tage
    3: (jeden|jede) (dritten|dritte)
    4: monatlich
  shift:
    earlier: früher | eher | zu spät
    later: später | zu früh

lists:
  next: nächsten | nächster | nächste | nächstes | kommenden | kommender | kommendes
  through: bis | auf | (-)
  range_and: und
  day_name: <weekday> | <days_ahead> | <day_set> | <weeks_ahead> | <day> ,? <month>
  time_of_day: <exact_time> | um <hour> | <daypart>
  which_weekday: (am|diesen|dieser|den)? <next>? <weekday>
  nth: <day> (ten|te|ter|sten)? | <ordinal>
  calendar_day:
    - (am|den|dem|der|vom|zum)? <nth> ,? <month> (,? <year>)?
    - (am|den)? <nth> ,? <months_ahead>
    - (am|den|dem|der|vom|zum) <day> . <month_number>
    - (am|den|dem|der|vom)? <day> . <month_number> . (<year>|<short_year>)
    - (am|den)? <day_or_month> / <day_or_month> (/ (<year>|<short_year>))?
    - <year> (-|/) <month_number> (-|/) <day>
    - (am|den|dem) <nth>
  exact_time:
    - <hour> (:|.) <minute> (uhr|<meridiem>)?
    - <hour> (uhr|<meridiem>) <minute>? | <compact_time> uhr
    - (<offset>|<minutes_past> minuten? nach|<minutes_to> minuten? vor) (<hour> uhr?|<named_hour>)
    - <minutes_past> minuten? nach <offset> <hour> | <minutes_to> minuten? vor <offset> <hour>
    - (um|zur|zu|gegen) <named_hour>
  any_time: <exact_time> | <hour> | <named_hour>
  limit:
    - <calendar_day> | <month> | <weeks_ahead> | <months_ahead> | <holiday> | <part_of_period>
  which_month: (im|des)? <months_ahead> | (im|vom|von)? <month> | (im|des)? (monat|monats)
  part_of_period: <part> (<which_month>|der? <weeks_ahead>|<the_week>)
  detail:
    - <day_name> | <time_of_day> | <variant> | <service> | bei <staff>
  week_after:
    - übernächsten | übernächster

grammar:
  date:
    - <which_weekday> <daypart>? | <days_ahead> | <days_ahead> <daypart>
    - (<which_weekday>|<days_ahead>) ,? <calendar_day> | <which_weekday> ,? <day> . <month_number> $
    - <calendar_day> | <day> . <month_number> $
    - <which_weekday> (in der|der|,)? <weeks_ahead> | <weeks_ahead> ,? <which_weekday>?
    - (am|dieses|das)? <next>? <day_set>
    - (<which_weekday>|<days_ahead>)? in (<count>|einer|einem) <calendar_unit>
    - (von|vom)? (<weekday>|<nth> ,?) <through> (<weekday>|<calendar_day>)
    - im <month>
    - am? <week_after> <weekday>
    - (<which_weekday>|<days_ahead>) <weeks_later>
    - (am|den|der|die|in der)? <week_of_month> (<weekday>|woche) <which_month>
    - (am|zum|zu|gegen)? <part_of_period>
    - (an|am|zu|zum)? <holiday>
    - ((am|den|die|in der|einen|eine)? (<calendar_unit>|<weekday>|<day_set>)|<count> <calendar_unit>)? <side> dem?
      <holiday>
    - <which_weekday> ,? (der <nth>|<day_over_24>) | <calendar_day> ,? <trailing_bound>
  clock:
    - um? <exact_time> | um (<hour> <minute>?|<compact_time>) | <bound> <any_time> | <hour> <daypart>
    - (möchte|will|buche|zum) <quarter_time>
    - (um|ab)? <any_time> <daypart>? <trailing_bound>
  clock_range:
    - zwischen <any_time> (<range_and>|<through>) <any_time>
    - von? <any_time> <through> <any_time>
  possible_clock: <hour> | <compact_time>
  clock_lead: lieber | aber | oder | auf | besser
  part_of_day:
    - (am|in|in der|zum|gegen)? <daypart> | <today_at> | <bound> dem? <daypart>
  delay:
    - in (circa|etwa)? ((<count>|einer) <clock_unit>|<duration>) | ((<count>|eine) <clock_unit>|<duration>) <shift>
    - (<count>|eine|einen) <calendar_unit> <shift>
  earlier_or_later: <shift>
  not_a_time:
    - (guten|gute|schönen|schönes) (morgen|abend|nacht|nachmittag|wochenende) | bis (morgen|später) $
    - (letzten|letzte) (<weekday>|woche)
    - um? <count> (minuten|stunden|tage|tagen|wochen|monate|jahre|jahren|mal|euro|kilo|kg|%) (zu spät)?
    - (komme|bin|etwas|bisschen) (zu spät|später)
    - <currency> <number> (. <number>)? | <number> (. <number>)? <currency>
    - (option|nummer|raum|stock|level|#) ,? <number>
    - (für|um|nach|vor|ab|bis)? ein (<unknown>|paar|bisschen|termin|kurs|platz|$)
    - ein
    - (frohe|frohes|fröhliche|schöne|schönen|schönes) <holiday> | (geschenk|gutschein) (zu|zum|für) <holiday>
  every: jeden | jede | immer | montags | dienstags | mittwochs | donnerstags | freitags | samstags | sonntags
  and: und | (&) | (+) | sowie | und? (danach|anschließend)
  or: oder | noch
  move_to: (auf|zu|zum|für) (den|die|das|diesen)?
  weekly:
    - wöchentlich | wöchentliche | wöchentlichen | wöchentliches | jede woche | dauerbuchung | serientermin
  interval:
    - <weeks_apart> woche? | alle <count> <calendar_unit> | (jeden|einmal im) <calendar_unit>
    - jeden <week_of_month> <weekday> im <calendar_unit>
  repeat_for:
    - für <count> <calendar_unit> | <count> wochen (lang|hintereinander|in folge)
    - (für die|die|in den) (nächsten|kommenden) <count> (<calendar_unit>|<weekday>)
  repeat_from:
    - ab (<limit>|<days_ahead>)
  repeat_until:
    - bis <limit>
  repeat_through:
    - bis ende <limit>
  same_time:
    - (gleiche|gleichen|selbe|selben) (zeit|uhrzeit)
  amendment:
    - meinte (am|den|eigentlich)? <detail> | (falscher|falsche|falschen) (tag|uhrzeit|zeit|kurs)
    - (<start>|sorry|ups|nein|ach) ,? doch (lieber|besser)? (am|den)? <detail> | <start> lieber (doch)? am? <detail>
    - stattdessen am? <detail>
    - <start> (geht es|geht|können wir)? auch? ((<count>|eine) <clock_unit>|<duration>) <shift>
  retraction:
    - äh | ähm | ich meine | sorry | nein warte | ach nein | quatsch
