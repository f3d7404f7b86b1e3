# Dates and times in Portuguese. The full names of days and months are known already.

# Holidays have these words in them, in one language or another.
first_names: noel patricio patrick reyes valentin valentine

values:
  number:
    1: um | uma
    2: dois | duas
    3: três
    4: quatro
    5: cinco
    6: seis
    7: sete
    8: oito
    9: nove
    10: dez
    11: onze
    12: doze
    13: treze
    14: catorze | quatorze
    15: quinze
    16: dezesseis | dezasseis
    17: dezessete | dezassete
    18: dezoito
    19: dezenove | dezanove
    20: vinte
    21: vinte e (um|uma)
    22: vinte e (dois|duas)
    23: vinte e três
    24: vinte e quatro
    25: vinte e cinco
    26: vinte e seis
    27: vinte e sete
    28: vinte e oito
    29: vinte e nove
    30: trinta
    31: trinta e um
    35: trinta e cinco
    40: quarenta
    45: quarenta e cinco
    50: cinquenta
    55: cinquenta e cinco
    60: sessenta
    90: noventa
  ordinal:
    1: primeiro | primeira
    2: segundo | segunda
    3: terceiro | terceira
    4: quarto | quarta
    5: quinto | quinta
    6: sexto | sexta
  weekday:
    1: (segunda|segundas|seg) (feira|feiras)? | 2 a feira
    2: (terça|terças) (feira|feiras)? | 3 a feira | na ter
    3: (quarta|quartas|qua) (feira|feiras)? | 4 a feira
    4: (quinta|quintas|qui) (feira|feiras)? | 5 a feira
    5: (sexta|sextas|sex) (feira|feiras)? | 6 a feira
    6: sáb | sábados
    7: dom | domingos
  month: {1: jan, 2: fev, 3: mar, 4: abr, 5: mai, 6: jun, 7: jul, 8: ago, 9: set, 10: out, 11: nov, 12: dez}
  days_ahead:
    -1: ontem
    0: hoje (mesmo)? | (este|neste) dia
    1: amanhã | (o|no)? (dia seguinte|próximo dia)
    2: depois de amanhã
  weeks_ahead:
    0: (esta|essa|nesta|nessa|desta|dessa) semana
    1: (a|na|da)? (próxima semana|semana (que vem|seguinte)) | para a semana
  months_ahead: {0: (este|deste|desse) mês, 1: do? (próximo mês|mês que vem)}
  weeks_later: {1: a (oito dias?|8 dias), 2: a (quinze dias?|15 dias)}
  the_week: {0: da semana}
  week_of_month:
    1: primeiro | primeira | 1 (o|a)
    2: segundo | segunda | 2 (o|a)
    3: terceiro | terceira | 3 (o|a)
    4: quarto | quarta | 4 (o|a)
    5: quinto | quinta | 5 (o|a)
    -1: último | última
    -2: penúltimo | penúltima
  part: {start: início | começo | princípio, middle: meio | meados, end: fim | final | finais}
  # O Dia dos Namorados is left out, because Brazil and Portugal keep it on different days.
  holiday:
    01-01: ano novo
    02-14: são valentim
    03-17: são patrício
    10-31: halloween | dia das bruxas
    11-02: finados
    12-24: consoada | noite de natal
    12-25: natal
    12-31: réveillon | (passagem|virada) (de|do) ano
    easter-47: terça feira? de carnaval
    easter-46: quarta feira? de cinzas
    easter-3: quinta feira? santa
    easter-2: sexta feira? (santa|da paixão)
    easter-1: sábado (santo|de aleluia)
    easter+0: (domingo de)? páscoa
    easter+1: segunda feira? de páscoa
    easter+60: corpus christi | corpo de deus
    05-sun-1: dia da mãe
    05-sun-2: dia das mães
    11-thu-4: ação de graças
  side: {before: antes | anterior, after: depois | seguinte | a seguir}
  days_beside: {-1: véspera, -2: antevéspera}
  name: {Patrício: patrício, Valentim: valentim}
  day_set: {weekend: (fim|final|fins|finais) de semana, weekdays: durante a semana | (dia|dias) (de semana|úteis)}
  clock_unit: {minute: minuto | minutos, hour: hora | horas | h}
  calendar_unit: {day: dia | dias, week: semana | semanas, month: mês | meses}
  duration: {15: um quarto de hora, 30: meia hora, 45: (três|3) quartos de hora, 90: uma? hora e meia}
  extra_minutes: {15: e um quarto | e quinze | 15, 30: e meia | 30, 45: e três quartos | 45}
  named_hour: {12: meio-dia, 0: meia-noite}
  offset: {15: e um quarto, 30: e meia, -15: menos um quarto | um quarto para (as|a|o)}
  meridiem: {am: am, pm: pm, 24h: h | hs}
  daypart:
    early: madrugada | cedo | cedinho | manhã cedo | manhãzinha
    morning: manhã | manhãs
    noon: (hora|horário) (do|de) almoço
    afternoon: tarde | tardes | depois do almoço
    after_work: depois do (trabalho|expediente) | (fim|final) (do dia|da tarde|de tarde)
    evening: noite | noites | noitinha
  today_at:
    morning: (esta|essa|nesta) manhã
    afternoon: (esta|essa|nesta) tarde
    night: (esta|essa|nesta) noite | hoje (à|de) noite | logo à noite
  bound:
    after: (depois|a partir|não antes) (de|das|da|do) | após (as|a|o)? | desde as | trabalho até as?
    before: antes (de|das|da|do)
    until: até (as|a|o|ao)? | no máximo (às|até as?) | o mais tardar às?
    around: (por volta|perto|cerca|em torno) (de|das|da|do) | lá? pelas | umas
  trailing_bound:
    after: em diante | para (frente|cima) | ou (mais tarde|depois $) | no mínimo $
    until: ou (mais cedo|antes $) | (no máximo|(o|no) mais tardar) $
  weeks_apart:
    2: quinzenal | quinzenalmente | (a cada|de (15|quinze) em) (15|quinze) dias | semana sim ,? semana não
    4: mensal | mensalmente
  shift:
    earlier: mais cedo | antes | muito tarde | tarde demais
    later: mais tarde | depois | muito cedo | cedo demais

lists:
  next: próximo | próxima | que vem
  through: a | as | ao | até (as|a|o)? | (-)
  range_and: e as?
  day_name: <weekday> | <days_ahead> | <day_set> | <today_at> | <weeks_ahead> | dia <day> | <day> de <month>
  time_of_day: <exact_time> | (as|das) <hour>
  which_weekday: (na|no|nesta|neste|nessa|nesse|esta|este|essa|esse)? <next>? <weekday> <next>?
  nth: <day> o? | <ordinal>
  calendar_day:
    - (no|em)? <next>? dia? (<day> o? de?|<ordinal> de) <month> (,? de? <year>)?
    - no? dia? <day> <months_ahead>
    - (no|em)? dia? <day_or_month> / <day_or_month> (/ (<year>|<short_year>))?
    - dia? <day_or_month> (-|.) <day_or_month> (-|.) (<year>|<short_year>)
    - <year> (-|/) <month_number> (-|/) <day>
    - no? dia <nth> (do <month_number>)?
  minutes: <offset> | e <minutes_past> minutos? | menos <minutes_to>
  in_daypart: (da|de|à) <daypart>
  exact_time:
    - <hour> (:|.) <minute> (<meridiem>|horas)?
    - <hour> (hora|horas)? <meridiem> (<minute> minutos?|<minutes>)? <meridiem>? | <compact_time> <meridiem>
    - <hour> em ponto | <minutes_to> para <named_hour>
    - (<hour> (hora|horas)?|<named_hour>) <offset> <meridiem>? | <hour> <minutes> <meridiem>
    - (<offset>|<minutes_to> minutos? (para (as|a|o)|pras)) (<hour>|<named_hour>) <meridiem>?
    - <named_hour> <minutes>? | <hour> horas | <hour> menos <minutes_to>
  spoken_time: <exact_time> | <hour> (hora|horas)? <minutes>? (<in_daypart> <minutes>?)?
  limit:
    - <calendar_day> | <month> | <weeks_ahead> | <months_ahead> | <holiday> | <part_of_period>
  which_month: (de|do|no)? <months_ahead> | (de|em|do mês de) <month> | (do|de) mês
  part_of_period: o? <part> (<which_month>|<weeks_ahead>|<the_week>)
  some_time: <count> <clock_unit> <extra_minutes>? | <duration>
  detail:
    - <day_name> | <time_of_day> | <variant> | <service> | com (o|a)? <staff>

grammar:
  date:
    - <which_weekday> | <days_ahead>
    - (<which_weekday>|<days_ahead>) ,? <calendar_day> | <which_weekday> , <day> $
    - <calendar_day>
    - <which_weekday> ,? <weeks_ahead> | <weeks_ahead> ,? <which_weekday>?
    - (no|neste|nesse|este|esse|aos)? <next>? <day_set> <next>?
    - <which_weekday>? (em|daqui a?|dentro de) <count> <calendar_unit>
    - <count> <calendar_unit> (a partir de|depois de) <days_ahead>
    - de (<weekday>|<day>) <through> (<weekday>|<calendar_day>)
    - (em|de|durante) <month>
    - (de|desta|deste) (<weekday>|<days_ahead>) <weeks_later>
    - (na|no|a|o)? <week_of_month> (<weekday>|semana) <which_month>
    - (no|em|a|para)? <part_of_period>
    - (no|na|para (o|a))? (dia (de|do|da))? <holiday> | (na|a)? <days_beside> (de|do|da) <holiday>
    - ((no|na|o|a)? (<calendar_unit>|<weekday>|<day_set>)|<count> <calendar_unit>)? <side> (de|do|da|ao|à) <holiday>
    - <which_weekday> <day_over_24> | do? <calendar_day> <trailing_bound>
  clock:
    - (às|à|ao|para as|pras)? <exact_time> | (às|das|para as|pras) <spoken_time> | à uma hora?
    - <hour> (hora|horas)? <minutes>? <in_daypart> <minutes>?
    - (quero|marcar|reservar) <quarter_time>
    - <bound> <spoken_time> | ((às|das|a partir das) <spoken_time>|<exact_time>) <trailing_bound>
  clock_range:
    - entre (as|o)? <spoken_time> (<range_and>|<through>) <spoken_time>
    - (de|das) <spoken_time> <through> <spoken_time>
    - (<exact_time>|<hour>) <through> <exact_time>
  possible_clock: <hour> | <compact_time>
  clock_lead: melhor | mas | prefiro | ou
  part_of_day:
    - (de|da|à|pela|na|para a)? <daypart> | <today_at> | <bound> <daypart>
  delay:
    - (em|daqui a?|dentro de) uns? <some_time>
    - <some_time> (<shift>|a partir de agora)
  earlier_or_later: <shift>
  not_a_time:
    - (boa|bom) (tarde|noite|dia|fim de semana) | até (amanhã|logo|mais tarde) | (chego|chegar|chegarei) (mais)? tarde
    - (antes|depois) (de|da|do) | <weekday> (passada|passado)
    - (as|das)? <count> (minutos|dias|semanas|meses|anos|vezes|reais|euros|quilos|kg|%|aulas) | (as|das) <count> pessoas
    - <currency> <number> (. <number>)? | <number> (. <number>)? <currency>
    - (opção|número|sala|andar|nível|#) <number> | (um|uma) (aula|horário|reserva|pergunta|pouco|sessão|<unknown>)
    - (segunda|quarta|quinta) (vez|opção)
    - um | uma
    - (feliz|bom|boa) <holiday> | (presente|presentes|festa|ceia|promoção) (de|do|da) <holiday>
    - (bom|boa) <part_of_period>
  every:
    - cada | toda | todo | todas as | todos os | segundas | terças | quartas | quintas | sextas | sábados
    - domingos
  and: e | (&) | (+) | e depois | (seguido|seguida) de
  or: ou | nem
  move_to: (para|por) (o|a|as|esta|essa)? | pras
  weekly:
    - semanal | semanais | semanalmente | toda semana | todas as semanas | <booking> (fixo|fixa)
  interval:
    - <weeks_apart> | a? cada <count>? <calendar_unit> | (todo|todos os) <calendar_unit> | uma vez por <calendar_unit>
    - de <count> em <count> <calendar_unit> | <week_of_month> <weekday> de cada <calendar_unit>
  repeat_for:
    - (durante|por) <count> <calendar_unit> | <count> semanas seguidas
    - (nas|nos|pelas|pelos|as|os) (próximas|próximos) <count> (<calendar_unit>|<weekday>)
  repeat_from:
    - (a partir (de|do|da)?|começando em?) (<limit>|<days_ahead>)
  repeat_until:
    - até (o|ao|a)? <limit>
  repeat_through:
    - até (o|ao)? (fim|final) de? <limit>
  same_time:
    - mesma hora | mesmo horário
  amendment:
    - (quis|queria) dizer (na|no|a)? <detail> | errei (o|a) (dia|hora|horário|data|aula)
    - (<start>|desculpa|opa|ops|não) ,? (na verdade|melhor|aliás|era) ,? (é|era|prefiro)? (na|no|para)? <detail>
    - <start> (pode ser|podemos|posso ir)? (<count> <clock_unit>|<duration>) <shift>
  retraction:
    - quer dizer | aliás | digo | ou melhor | desculpa | ops
