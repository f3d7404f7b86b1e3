# Arranging meetings, in Spanish.

lists:
  meeting: reunión | reuniones | llamada | junta
  long:
    - <number> (. <number>)? (<clock_unit>|min|mins) | (un|una) <clock_unit> | <duration>
    - <count> <clock_unit> y? <minutes_past> (minutos|min) | <count> <clock_unit> <minute>

grammar:
  refusal: ninguna | ninguno
  length: (de|durante)? <long>
  quorum: (al menos|como mínimo|mínimo|bastan|cuórum de) <count> personas? | <count> cualesquiera
  optional: (es|son)? (opcional|opcionales)
  required: (es|son)? (imprescindible|imprescindibles|obligatorio|obligatoria|obligatorios)
  company: con | añade a | invita a
  agenda: sobre | acerca de | para (hablar de|revisar|tratar)

intents:
  find_time:
    keywords: nueva? reunión
    phrases:
      - <long> (con|@) | ^ una? <meeting> (con|@)
      - (busca|buscar|encuentra|encontrar) (un hueco|una hora|hora|hueco)
      - (organiza|organizar|programa|programar|agenda|agendar|nueva) una? <meeting>
  my_meetings:
    keywords: mis? reuniones | mi agenda
    phrases: qué reuniones
  vote:
    keywords: votar | voto | votación
    phrases: cambiar mi voto
  join_team:
    keywords: unirme | unirse
  cancel:
    phrases: (cancela|cancelar|anula|anular) (mi|la)? ... <meeting>
  reschedule:
    keywords: mover | muévela
    phrases: (mueve|mover|aplaza|aplazar|cambia|cambiar) (mi|la)? ... <meeting> | muévela (a|al|para)
