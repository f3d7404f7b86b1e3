# Arranging meetings, in Portuguese.

lists:
  meeting: reunião | reuniões | chamada
  named_meeting: almoço | café | revisão | retro | demo | entrevista
  long:
    - <number> (. <number>)? (<clock_unit>|min|mins) | (um|uma) <clock_unit> | <duration>
    - <count> <clock_unit> e? <minutes_past> (minutos|min) | <count> <clock_unit> <minute>
  teammate:
    - (@) | <name> | <unknown>
  lead_in:
    - e | também | pode | na verdade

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
  company:
    - com | adicione | convide
    - (adiciona|adicionar|convida|convidar|inclui) (o|a)?
  agenda: sobre | a respeito de | para (falar de|discutir|revisar)
  leaving_out:
    - (tira|tire|remove|remova|tirar|remover|sem|menos) (o|a)?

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
  change_people:
    phrases:
      - <start> <lead_in>? (adiciona|adicione|adicionar|convida|convide|convidar|inclui|tira|tire|tirar|remove|remova|
        remover|sem) (o|a)? <teammate>
    unless:
      - (convida|convide|convidar) ... para (um|uma|<long>) | (adiciona|tira|tire|remove) ... (<service>|<booking>)
  meeting_details:
    keywords:
      - o? link
    phrases:
      - (cadê|qual|qual é|onde está|manda|envia) o link | quem (vem|vai|participa) $
      - (quando|que horas) é a minha? ... <meeting>
