# Arranging meetings, in Portuguese.

lists:
  meeting: reunião | reuniões | chamada
  named_meeting: almoço | café | revisão | retro | demo | entrevista
  long:
    - <number> (. <number>)? (<clock_unit>|min|mins) | (um|uma) <clock_unit> | <duration>
    - <count> <clock_unit> e? <minutes_past> (minutos|min) | <count> <clock_unit> <minute>

values:
  daypart: {noon: almoço}

grammar:
  refusal: nenhum | nenhuma
  filler: prefiro | posso | livre | estou | melhor | só | na
  length: (de|por|durante)? <long>
  quorum: (pelo menos|no mínimo|mínimo|bastam|quórum de) <count> pessoas? | quaisquer <count>
  optional: são? (opcional|opcionais)
  required: são? (obrigatório|obrigatória|obrigatórios|indispensável)
  occasion: <named_meeting>
  company: com | adicione | convide
  agenda: sobre | a respeito de | para (falar de|discutir|revisar)

intents:
  find_time:
    keywords: nova? reunião
    phrases:
      - ^ <named_meeting> com? @
      - <long> (com|@) | ^ uma? <meeting> (com|@)
      - (ache|achar|encontre|encontrar) um horário
      - (marque|marcar|agende|agendar|organize|organizar|nova) uma? <meeting>
  my_meetings:
    keywords: minhas? reuniões | minha agenda
    phrases: (que|quais) reuniões
  vote:
    keywords: votar | voto | votação
    phrases: mudar o? meu voto | quem ... (votou|votar|respondeu|responder)
  join_team:
    keywords: participar
  cancel:
    phrases: (cancela|cancele|cancelar|desmarque|desmarcar) (a|minha)? ... <meeting>
  reschedule:
    keywords: remarcar
    phrases: (mude|mudar|remarque|remarcar|adie|adiar) (a|minha)? ... <meeting> | ^ (passa|passe|adia) (para|pra)
