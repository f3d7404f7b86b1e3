# Dates and times in French. The full names of days and months are known already.

# Holidays have these words in them, in one language or another.
first_names: noel patrick reyes valentin valentine

values:
  number:
    1: un | une
    2: deux
    3: trois
    4: quatre
    5: cinq
    6: six
    7: sept
    8: huit
    9: neuf
    10: dix
    11: onze
    12: douze
    13: treize
    14: quatorze
    15: quinze
    16: seize
    17: dix-sept
    18: dix-huit
    19: dix-neuf
    20: vingt
    21: vingt et (un|une)
    22: vingt-deux
    23: vingt-trois
    24: vingt-quatre
    25: vingt-cinq
    26: vingt-six
    27: vingt-sept
    28: vingt-huit
    29: vingt-neuf
    30: trente
    31: trente et un
    35: trente-cinq
    40: quarante
    45: quarante-cinq
    50: cinquante
    55: cinquante-cinq
    60: soixante
  ordinal:
    1: premier | première
    2: deuxième | second | seconde
    3: troisième
    4: quatrième
    5: cinquième
    6: sixième
  weekday:
    1: lun | lundis
    2: mar | mardis
    3: mer | merc | mercredis
    4: jeu | jeudis
    5: ven | vend | vendredis
    6: sam | samedis
    7: dim | dimanches
  month: {1: janv | jan, 2: févr | fév, 4: avr, 7: juil, 9: sept | sep, 10: oct, 11: nov, 12: déc}
  days_ahead:
    -1: hier
    0: aujourd'hui | ce jour
    1: demain | le? lendemain | le jour (suivant|d'après)
    2: après-demain | le? surlendemain
  weeks_ahead:
    0: cette semaine
    1: la? semaine (prochaine|pro|suivante|d'après|qui vient) | la prochaine semaine
  months_ahead: {0: ce mois ci?, 1: le? mois prochain}
  weeks_later: {1: en (huit|8), 2: en (quinze|15)}
  the_week: {0: de la? semaine}
  week_of_month:
    1: premier | première | premiers | 1 (er|re|ère)
    2: deuxième | second | seconde | 2 (e|ème)
    3: troisième | 3 (e|ème)
    4: quatrième | 4 (e|ème)
    5: cinquième | 5 (e|ème)
    -1: dernier | dernière | derniers
    -2: avant (dernier|dernière)
  part: {start: début, middle: milieu | mi, end: fin}
  # La fête des Mères is left out, because its date differs from country to country.
  holiday:
    01-01: nouvel an | (jour|premier) de l'an
    02-14: (saint|st) valentin
    03-17: (saint|st) patrick
    10-31: halloween
    11-01: toussaint
    12-24: réveillon de noël
    12-25: noël
    12-31: (saint|st) sylvestre | réveillon du (nouvel an|jour de l'an)
    easter-47: mardi gras
    easter-2: vendredi saint
    easter-1: samedi (saint|de pâques)
    easter+0: (dimanche de)? pâques
    easter+1: lundi de pâques
    easter+39: (jeudi de)? l'ascension
    easter+49: (dimanche de)? pentecôte
    easter+50: lundi de pentecôte
    11-thu-4: thanksgiving
  side: {before: avant, after: après}
  days_beside: {-1: veille, -2: avant-veille, 1: lendemain, 2: surlendemain}
  name: {Patrick: patrick, Valentin: valentin}
  day_set: {weekend: week (end|ends), weekdays: en semaine}
  clock_unit: {minute: minute | minutes, hour: heure | heures | h}
  calendar_unit: {day: jour | jours, week: semaine | semaines, month: mois}
  duration:
    15: un quart d'heure
    30: une? demi-heure
    45: (trois|3) (quarts|quart) d'heure | 3 / 4 d'heure
    90: une heure et demie
  extra_minutes:
    10: dix | 10
    15: et quart | quinze | 15
    20: vingt | 20
    30: et (demie|demi) | trente | 30
    40: quarante | 40
    45: trois quarts | 45
    50: cinquante | 50
  named_hour: {12: midi, 0: minuit}
  offset: {15: et quart | et un quart, 30: et (demie|demi), 45: et? trois quarts, -15: moins (le|un)? quart}
  meridiem: {am: am, pm: pm, 24h: h}
  daypart:
    early: tôt le matin | première heure | petit matin
    morning: matin | matinée | matins | mat
    noon: pause (déjeuner|déj) | heure du déjeuner
    afternoon: (début|fin)? d? après-midi
    after_work: après le (travail|boulot|taf) | fin de journée
    evening: (début de|fin de)? (soir|soirée|soirs)
    night: nuit
  today_at:
    morning: ce matin
    afternoon: (cet|cette) après-midi
    night: ce soir | cette nuit | cette soirée
    noon: ce midi
  bound:
    after: après | à partir de | dès | pas avant | au plus tôt à? | (travaille|bosse) jusqu'à
    before: avant
    until: jusqu'à | pas après | au plus tard à?
    around: vers | autour de | (aux alentours|aux environs) de | environ
  trailing_bound:
    after: (ou|et) (plus tard|après $|plus $) | au plus tôt
    until: ou (plus tôt|avant $) | au plus tard | dernier délai
  weeks_apart:
    2: (une semaine)? sur (deux|2) | tous les (quinze|15) jours
    4: mensuel | mensuellement
  shift:
    earlier: plus tôt | trop tard
    later: plus tard | trop tôt

lists:
  next: prochain | prochaine | suivant | qui vient
  through: à | au | jusqu'à | (-)
  range_and: et
  day_name: <weekday> | <days_ahead> | <day_set> | <today_at> | <weeks_ahead> | <day> <month>
  time_of_day: <exact_time> | <daypart>
  which_weekday: (ce|le|les)? <next>? <weekday> <next>?
  nth: <day> (er|e|ème)? | <ordinal>
  calendar_day:
    - (le|du|au)? <nth> de? <month> <year>? <next>?
    - <month> <day> (,? <year>)?
    - le <nth> (de|du) <months_ahead>
    - (le|du|au)? <day_or_month> / <day_or_month> (/ (<year>|<short_year>))?
    - le? <day_or_month> (-|.) <day_or_month> (-|.) (<year>|<short_year>)
    - <year> (-|/) <month_number> (-|/) <day>
    - (le|du) <day> (er|e|ème)?
  minutes: <offset> | et? <minutes_past> (minute|minutes)? | <minute> | moins <minutes_to> (minute|minutes)?
  exact_time:
    - <hour> (:|.) <minute> <meridiem>?
    - <hour> (<meridiem>|heure|heures) <minutes>? (pile|<meridiem>)?
    - <named_hour> <minutes>?
  any_time: <exact_time> | <hour>
  limit:
    - <calendar_day> | <month> | <weeks_ahead> | <months_ahead> | la? <holiday> | <part_of_period>
  which_month: (de|du)? <months_ahead> | (du mois)? (de|d|en) <month> | (de|du) mois
  part_of_period: (le|la)? <part> (<which_month>|<month>|de? <weeks_ahead>|<the_week>)
  some_time: <count> <clock_unit> <extra_minutes>? | <duration>
  detail:
    - <day_name> | <time_of_day> | <variant> | <service> | avec <staff>

grammar:
  date:
    - <which_weekday> | <days_ahead>
    - (<which_weekday>|<days_ahead>) ,? <calendar_day> | (le|ce) <weekday> <day> | <weekday> <day> à
    - <calendar_day>
    - <which_weekday> (de|,)? <weeks_ahead> | <weeks_ahead> ,? <which_weekday>?
    - (ce|le|les)? <next>? <day_set> <next>?
    - <which_weekday>? (dans|d'ici) <count> <calendar_unit>
    - <count> <calendar_unit> (à partir (de|d)|après) <days_ahead>
    - (de|du) (<weekday>|<day>) <through> (<weekday>|<calendar_day>) | du <day> <through> <day>
    - (en|de|d) <month>
    - (<weekday>|<days_ahead>) <weeks_later>
    - (le|la|les)? <week_of_month> (<weekday>|semaine) <which_month>
    - (à|au|en|vers|pour)? <part_of_period>
    - (à|au|pour)? (le jour (de|d))? (le|la)? <holiday> | (le|la|l)? <days_beside> (de|du|d) la? <holiday>
    - ((le|la)? (<calendar_unit>|<weekday>|<day_set>)|<count> <calendar_unit>)? d? <side> (le|la)? <holiday>
    - <which_weekday> <day_over_12> | <calendar_day> <trailing_bound> $
  clock:
    - (à|pour)? <exact_time> | à <hour> $ | <bound> (les)? <any_time> | (voudrais|veux|réserver) <quarter_time>
    - (à? <exact_time>|à <hour>) ((du|de l) <daypart>)? <trailing_bound>
  clock_range:
    - entre <any_time> (<range_and>|<through>) <any_time>
    - de <any_time> <through> <any_time>
    - <any_time> <through> <exact_time>
  possible_clock: <hour> | <compact_time>
  clock_lead: plutôt | mais | ou
  part_of_day:
    - (du|de|en|dans|à)? (le|la|l|les)? <daypart> | <today_at> | <bound> (le|la|l) <daypart>
  delay:
    - (dans|d'ici) <some_time>
    - <some_time> (<shift>|à partir de maintenant)
  earlier_or_later: <shift>
  not_a_time:
    - (bonne|bon) (soirée|nuit|matinée|après-midi|week-end) | à plus tard | la mer | (un|le) jeu | <weekday> dernier
    - <count> (minute|minutes|jours|semaines|mois|ans|fois|euros|kilos|kg|%|cours)
    - (pendant|dure) <count> (h|heure|heures)
    - <currency> <number> (. <number>)? | <number> (. <number>)? <currency>
    - (option|numéro|salle|étage|niveau|#) <number> | (un|une) (<booking>|autre|peu|question|<unknown>)
    - un | une
    - (joyeux|joyeuse|joyeuses|bon|bonne|bonnes) <holiday> | (cadeau|cadeaux|repas|offre) (de|d|pour) la? <holiday>
    - (bon|bonne) <part_of_period>
  every: chaque | tous les | les <weekday>
  and: et | (&) | (+) | puis | (suivi|suivie) (de|d) | ainsi (que|qu)
  or: ou | ni
  move_to: (à|au|pour|vers) (le|la|ce)?
  weekly:
    - hebdomadaire | hebdo | toutes les semaines | chaque semaine
  interval:
    - <weeks_apart> | (tous les|toutes les|chaque) <count>? <calendar_unit> | une fois par <calendar_unit>
    - le? <week_of_month> <weekday> de chaque <calendar_unit>
  repeat_for:
    - (pendant|pour) <count> <calendar_unit> | <count> semaines de suite
    - (pendant|pour)? les <count> (prochains|prochaines) (<calendar_unit>|<weekday>)
  repeat_from:
    - (à partir (de|du|d)|dès) (<limit>|<days_ahead>)
  repeat_until:
    - jusqu (à|au|en) <limit>
  repeat_through:
    - jusqu à la? fin (de|d)? <limit>
  same_time:
    - même (heure|horaire|créneau)
  amendment:
    - voulais dire (le|à)? <detail> | (trompé|trompée|erreur) (de|d) (jour|heure|date|cours)
    - (<start>|pardon|oups|non) ,? (en fait|finalement)? ,? plutôt (le|à)? <detail> | <detail> (plutôt|à la place) $
    - (oups|en fait) ,? (c'est|c'était)? (le|à)? <detail>
    - <start> (on peut faire|je peux venir|possible)? (<count> <clock_unit>|<duration>) <shift>
  retraction:
    - pardon | je veux dire | enfin | euh non | ou plutôt
