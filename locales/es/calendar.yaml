# Dates and times in Spanish. The full names of days and months are known already.

# Holidays have these words in them, in one language or another.
first_names: noel patricio patrick reyes valentin valentine

# The Portuguese patterns have these, so they must be known as Spanish too.
common_words: máximo mínimo frente largo conjunto

values:
  number:
    1: uno | una
    2: dos
    3: tres
    4: cuatro
    5: cinco
    6: seis
    7: siete
    8: ocho
    9: nueve
    10: diez
    11: once
    12: doce
    13: trece
    14: catorce
    15: quince
    16: dieciséis
    17: diecisiete
    18: dieciocho
    19: diecinueve
    20: veinte
    21: veintiuno | veintiún | veintiuna
    22: veintidós
    23: veintitrés
    24: veinticuatro
    25: veinticinco
    26: veintiséis
    27: veintisiete
    28: veintiocho
    29: veintinueve
    30: treinta
    31: treinta y uno
    35: treinta y cinco
    40: cuarenta
    45: cuarenta y cinco
    50: cincuenta
    55: cincuenta y cinco
    60: sesenta
    90: noventa
  ordinal:
    1: primero | primera | primer
    2: segundo | segunda
    3: tercero | tercera | tercer
    4: cuarto | cuarta
    5: quinto | quinta
    6: sexto | sexta
  weekday: {1: lun, 2: mar, 3: mié | mier | mierc, 4: jue | juev, 5: vie | vier, 6: sáb | sábados, 7: dom | domingos}
  month:
    1: ene
    2: feb
    3: mar
    4: abr
    5: may
    6: jun
    7: jul
    8: ago
    9: sep | sept | setiembre
    10: oct
    11: nov
    12: dic
  days_ahead:
    -1: ayer
    0: hoy (mismo|día)? | este día
    1: mañana | (el|al)? (día siguiente|siguiente día|próximo día) | el día de mañana
    2: pasado mañana
    7: de hoy en (ocho|8) días?
    14: de hoy en (quince|15) días?
  weeks_ahead:
    0: esta semana
    1: la? (próxima|siguiente|otra) semana | la? semana (que viene|que entra|próxima|siguiente|entrante)
  months_ahead: {0: este mes, 1: el? (próximo mes|mes que viene|mes próximo)}
  weeks_later: {1: en (ocho|8) días?, 2: en (quince|15) días?}
  the_week: {0: de la? semana}
  week_of_month:
    1: primer | primero | primera | primeros | 1 (er|o|ro)
    2: segundo | segunda | segundos | 2 (o|do)
    3: tercer | tercero | tercera | terceros | 3 (er|o|ro)
    4: cuarto | cuarta | 4 (o|to)
    5: quinto | 5 (o|to)
    -1: último | última | últimos
    -2: penúltimo | penúltima
  part:
    start: principio | principios | comienzo | comienzos | inicio | inicios | a primeros
    middle: mediados | mitad
    end: final | finales | a (fin|fines)
  # El Día de la Madre is left out, because its date differs from country to country.
  holiday:
    01-01: año nuevo
    01-05: noche de reyes
    01-06: día de los? reyes magos? | reyes magos | (en|para) reyes
    02-14: san valentín | día de los enamorados
    03-17: san patricio
    10-31: halloween | noche de brujas
    11-01: día de todos los santos
    11-02: día de los? muertos
    12-24: nochebuena | víspera de navidad
    12-25: navidad | navidades
    12-31: nochevieja | noche vieja | fin de año | víspera de año nuevo
    easter-7: domingo de ramos
    easter-3: jueves santo
    easter-2: viernes santo
    easter-1: sábado (santo|de gloria)
    easter+0: (domingo de)? (pascua|pascuas) | domingo de resurrección
    easter+1: lunes de pascua
    11-thu-4: acción de gracias
  side: {before: antes | anterior, after: después | siguiente}
  name: {Patricio: patricio, Valentín: valentín}
  day_set: {weekend: (fin|fines) de semana, weekdays: entre semana | días laborables}
  clock_unit: {minute: minuto | minutos, hour: hora | horas | h}
  calendar_unit: {day: día | días, week: semana | semanas, month: mes | meses}
  duration: {15: un cuarto de hora, 30: media hora, 45: (tres|3) cuartos de hora, 90: una? hora y media}
  extra_minutes: {15: y cuarto, 30: y media, 45: y tres cuartos}
  named_hour: {12: mediodía | medio día, 0: medianoche | media noche}
  offset: {15: y cuarto, 30: y media, -15: menos cuarto | un? cuarto para (las|la)}
  meridiem: {am: am, pm: pm, 24h: h | hs}
  daypart:
    early: madrugada | temprano | tempranito | primera hora
    morning: mañana | mañanas
    noon: hora de (comer|la comida|almorzar) | hora del almuerzo
    long_afternoon: tarde | tardes
    after_work: (después|al salir) (del trabajo|de trabajar)
    evening: tarde noche | tardecita | noche | noches
  today_at: {morning: esta mañana, long_afternoon: esta tarde, night: esta noche}
  bound:
    after:
      - (después|luego|a partir|no antes) (de|del) | desde | pasadas | como muy pronto a?
      - (trabajo|ocupado|ocupada) hasta
    before: antes (de|del)
    until: hasta | no (después|más tarde) (de|del) | (a más tardar|como muy tarde) a?
    around: sobre | como a | tipo | hacia | (alrededor|cerca|a eso) (de|del)
  trailing_bound:
    after: en adelante | para (adelante|arriba) | o (más tarde|después $) | como muy (pronto|temprano) $
    until: o (más (temprano|pronto)|antes $) | (como muy tarde|a más tardar) $
  weeks_apart:
    2: cada (quince|15) días | quincenal | por medio | alternos | alternas | semana sí ,? semana no
    4: mensual | mensualmente
  shift:
    earlier: más (temprano|pronto) | antes | (muy|demasiado) tarde
    later: más tarde | después | (muy|demasiado) (temprano|pronto)

lists:
  next: próximo | próxima | siguiente | que viene
  through: a | al | hasta | (-)
  range_and: y
  day_name: <weekday> | <days_ahead> | <day_set> | <today_at> | <weeks_ahead> | <day> de <month>
  time_of_day: <exact_time> | (las|la) <loose_time>
  which_weekday: (el|este|los|del|al)? <next>? <weekday> <next>?
  nth: <day> (o|ro|ero|er|do)? | <ordinal>
  calendar_day:
    - (el|del|al)? <next>? día? <nth> (de|del)? <month> (,? (de|del)? <year>)?
    - <month> <day> (,? (de|del)? <year>)?
    - (el|del)? día? <day> (de|del) <months_ahead>
    - (el|del)? <day_or_month> / <day_or_month> (/ (<year>|<short_year>))?
    - el? <day_or_month> (-|.) <day_or_month> (-|.) (<year>|<short_year>)
    - <year> (-|/) <month_number> (-|/) <day>
    - el <day> del <month_number> (del? <year>)?
    - (el|del|al)? día <day> | (el|del) <day>
  minutes: <offset> | (y|con) <minutes_past> minutos? | menos <minutes_to> minutos?
  in_daypart: (de|por|en) la <daypart> | del (mediodía|día)
  exact_time:
    - <hour> (:|.) <minute> <meridiem>? (horas|hs|h)?
    - <loose_time> <meridiem> (<minute>|<minutes>)? | <hour> en punto
    - (<hour>|<named_hour>) (<offset>|menos <minutes_to>) <meridiem>?
    - (<offset>|<minutes_to> minutos? para (las|la)) <hour> <meridiem>? | <minutes_to> minutos? para el? <named_hour>
    - <named_hour>
  loose_time: <hour> | <hour> <minute> | <compact_time>
  spoken_time: <exact_time> | <loose_time> (horas|<minutes>)? <meridiem>? (<in_daypart> <minutes>?)?
  any_time: (las|la|el)? <spoken_time>
  limit:
    - <calendar_day> | <month> | <weeks_ahead> | <months_ahead> | <holiday> | <part_of_period>
  which_month: (de|del|en)? <months_ahead> | (de|en|del mes de) <month> | (de|del) mes
  part_of_period: el? <part> (<which_month>|de <weeks_ahead>|<the_week>)
  some_time: <count> <clock_unit> <extra_minutes>? | un minuto | <duration>
  detail:
    - <day_name> | <time_of_day> | <variant> | <service> | con <staff>

grammar:
  date:
    - <which_weekday> | <days_ahead> | <weekday> <daypart>
    - (<which_weekday>|<days_ahead>) ,? <calendar_day> | (el|este) <next>? <weekday> <day>
    - <calendar_day>
    - <which_weekday> (de|,)? <weeks_ahead> | <weeks_ahead> ,? <which_weekday>?
    - (el|este|los|a)? <next>? <day_set> <next>?
    - <which_weekday>? (en|dentro de) (<count>|un) <calendar_unit>
    - <count> <calendar_unit> (a partir de|desde|después de) <days_ahead>
    - (de|del|desde el) (<weekday>|<day>) <through> el? (<weekday>|<calendar_day>) | del <day> <through> <day>
    - (en|de|durante) <month>
    - (en|de) <month> <day>
    - (de|del|el|este)? (<weekday>|<days_ahead>) <weeks_later>
    - (el|la|los)? <week_of_month> (<weekday>|semana) <which_month>
    - (a|al|para|hacia)? <part_of_period>
    - (en|para|el)? (día de)? <holiday>
    - ((el|la|un)? (<calendar_unit>|<weekday>|<day_set>)|<count> <calendar_unit>)? <side> (de|del|a|al) <holiday>
    - <which_weekday> <day_over_12> <in_daypart>? | <calendar_day> <trailing_bound>
  clock:
    - (a|al|para)? (las|la|el)? <exact_time>
    - (a|para|de)? las <spoken_time> | (a|para) la <spoken_time> | alas <spoken_time> | <hour> horas? <in_daypart>
    - (quiero|reservar|reserva) <quarter_time>
    - <bound> <any_time> | (a|de|desde|a partir de)? (las|la)? <spoken_time> <trailing_bound>
  clock_range:
    - entre <any_time> (<range_and>|<through>) <any_time>
    - (de|desde) <any_time> <through> <any_time>
    - (<exact_time>|<hour>) <through> (<exact_time>|<hour>)
  possible_clock: <hour> <minute>? | <compact_time>
  clock_lead: mejor | pero | prefiero | o | a
  part_of_day:
    - (por|de|en|a|para) (la|las) <daypart> | la <daypart> | <daypart> | <today_at> | <bound> la <daypart>
  delay:
    - (en|dentro de) (unos|unas)? <some_time>
    - <some_time> (<shift>|a partir de ahora|desde ahora)
  earlier_or_later: <shift>
  not_a_time:
    - (buenas|buenos|buena|feliz) (tardes|noches|días|tarde|noche) | hasta (mañana|luego)
    - (llego|llegar|llegaré|llegando|voy|vamos|poco|poquito|minutos) tarde | <count> minutos tarde? | (antes|después) de
    - el mar
    - <count> (horas|días|semanas|meses|años|veces|euros|dólares|pesos|kilos|kg|%|clases)
    - (a|para|de)? las <count> (clases|personas|semanas)
    - <currency> <number> (. <number>)? | <number> (. <number>)? <currency>
    - (opción|número|sala|piso|nivel|#) <number> | una (clase|cita|reserva|pregunta|persona|plaza|sesión|<unknown>)
    - <weekday> pasado
    - una | (un|uno|otro|otra) <variant>
    - (buen|feliz) fin de semana
    - (feliz|felices|próspero) (día de)? <holiday> | (regalo|regalos|cena|fiesta|oferta|tarjeta) (de|para) <holiday>
  every: cada | todos los | los <weekday>
  and: y | e | (&) | (+) | y (luego|después) | seguido de
  or: o | u | ni
  move_to: (a|al|para|por) (el|la|las|este|esta)?
  weekly:
    - semanal | semanales | semanalmente | todas las semanas | cada semana | <booking> (fija|fijo)
  interval:
    - <weeks_apart> | cada <count>? <calendar_unit> | todos los <calendar_unit> | una vez (al|por) <calendar_unit>
    - cada <count> <weekday> | el? <week_of_month> <weekday> de cada <calendar_unit>
  repeat_for:
    - (durante|por) (las|los)? (próximas|próximos)? <count> <calendar_unit> | <count> semanas seguidas
    - (las|los) (próximas|próximos|siguientes) <count> (<calendar_unit>|<weekday>)
  repeat_from:
    - (a partir (de|del)|desde|empezando en?) (<limit>|<days_ahead>)
  repeat_until:
    - hasta <limit>
  repeat_through:
    - hasta el? (fin|final|finales) de <limit>
  same_time:
    - misma hora | mismo horario
  amendment:
    - (quise|quería) decir (el|a|para el)? <detail> | me equivoqué de (día|hora|fecha|clase)
    - (<start>|perdón|uy|ups|ay|no) ,? (mejor|que sea|en realidad|era) (el|a|para el|es)? <detail>
    - <start> (puede ser|podemos|puedo ir)? (<count> <clock_unit>|<duration>) <shift>
  retraction:
    - digo | perdón | mejor dicho | quiero decir | no espera
