# Arranging meetings, in Spanish.

lists:
  meeting: reunión | reuniones | llamada | junta
  named_meeting: almuerzo | comida | café | revisión | retro | demo | entrevista
  long:
    - <number> (. <number>)? (<clock_unit>|min|mins) | (un|una) <clock_unit> | <duration>
    - <count> <clock_unit> y? <minutes_past> (minutos|min) | <count> <clock_unit> <minute>
  teammate:
    - (@) | <name> | <unknown>
  lead_in:
    - y | también | mejor | puedes

values:
  daypart: {noon: almuerzo | comida}

grammar:
  refusal: ninguna | ninguno
  filler: prefiero | puedo | libre | estoy | mejor | solo
  length: (de|durante)? <long>
  quorum: (al menos|como mínimo|mínimo|bastan|cuórum de) <count> personas? | <count> cualesquiera
  optional: (es|son)? (opcional|opcionales)
  required: (es|son)? (imprescindible|imprescindibles|obligatorio|obligatoria|obligatorios)
  occasion: <named_meeting>
  company:
    - con | añade a | invita a
    - (agrega|añadir|agregar|invitar) a
  agenda: sobre | acerca de | para (hablar de|revisar|tratar)
  leaving_out:
    - (quita|saca|elimina|quitar|sacar) a? | sin | menos

intents:
  find_time:
    keywords: nueva? reunión
    phrases:
      - ^ <named_meeting> con? @
      - <long> (con|@) | ^ una? <meeting> (con|@)
      - (busca|buscar|encuentra|encontrar) (un hueco|una hora|hora|hueco)
      - (organiza|organizar|programa|programar|agenda|agendar|nueva) una? <meeting>
  my_meetings:
    keywords: mis? reuniones | mi agenda
    phrases: qué reuniones | qué tengo (para|el)? (<day_name>|esta|$)
  vote:
    keywords: votar | voto | votación
    phrases: cambiar mi voto | quién ... (votar|votado|votó|responder|respondido)
  join_team:
    keywords: unirme | unirse
  cancel:
    phrases: (cancela|cancelar|anula|anular) (mi|la)? ... <meeting>
  reschedule:
    keywords: mover | muévela
    phrases: (mueve|mover|aplaza|aplazar|cambia|cambiar) (mi|la)? ... <meeting> | (muévela|pásala) (a|al|para)
  change_people:
    phrases:
      - <start> <lead_in>? (añade|agrega|invita|añadir|agregar|invitar|quita|saca|elimina|quitar|sacar|sin) a?
        <teammate>
    unless:
      - (invita|invitar) ... a (una|<long>) | (añade|agrega|quita|saca) ... (<service>|<booking>)
  meeting_details:
    keywords:
      - el? (enlace|link)
    phrases:
      - (dónde está|cuál es|pásame|mándame|envíame) el (enlace|link) | quién (viene|va|asiste)
      - (cuándo|a qué hora) es (la|mi) ... <meeting>
