# What a client asks for, in Portuguese. locales/en/intents.yaml explains the parts.

lists:
  booking: reserva | reservas | aula | aulas | horário | horários | agendamento | agendamentos | marcação | marcações | consulta | sessão | vaga | lugar | treino | inscrição
  my: (o|a|os|as)? (meu|minha|meus|minhas|nossa|nosso)
  want: quero | queria | gostaria de | preciso de? | posso | podia | poderia | dá para | tem como | tenho (que|de) | vou (ter que|precisar)? | queremos
  booked: <booking> | <service> | <day_name> | <time_of_day>
  human: pessoa | humano | alguém | atendente | operador | recepção | receção | recepcionista | gerente | responsável | dono | dona | funcionário | equipe
  cancel: cancelar | cancela | cancele | cancelem | cancelo | cancelamento | desmarcar | desmarca | desmarque | anular | anule
  moving: mudar | muda | mude | trocar | troca | troque | alterar | altera | altere | passar | passa | mover | transferir | adiantar | antecipar | jogar
  waitlist: (lista|fila) de espera

intents:
  book:
    phrases:
      - reservar | marcar | agendar | inscrever | (marca|marque|agende|reserve) | (reserva|agenda) (para mim|uma|um|<service>) | me (inscreve|inscreva|coloca|coloque|encaixa|põe|bota)
      - (<want>|fazer) (uma|um|<number>) <booking> | <want> (ir|fazer|participar|experimentar|vir) (a|ao|na|no|de|da|uma|o)? <booked>
      - (tem|há|têm|teria|sobrou) (alguma|algum|uma|um|ainda)? (vaga|vagas|lugar|lugares|horário|espaço|disponibilidade)
    hints: ^ (reserva|agendamento|marcação) | uma (reserva|vaga) | disponível | disponibilidade | (tem|há) (aula|algo|<service>) | <want> <service>
    unless: não <want>? (reservar|marcar|agendar|ir) | tenho (uma|alguma) <booking>
  cancel:
    keywords: desmarcar | desmarca | cancela | <cancel> (isso|ela|essa)
    phrases:
      - <cancel> ... (<booking>|<service>) | <cancel> (a|o)? (de|da|do|para)? (<day_name>|<time_of_day>) | <want> (cancelar|desmarcar) $ | pode (cancelar|desmarcar)
      - (tirar|tira|tire|remover|remove|excluir|liberar|libera) (me)? (<my>|da|do) <booked> | desistir (da|do) <booked>
    hints:
      - <cancel> (<my>|a|o|tudo) | desmarcar
      - não vou mais $
    unless: não <want>? (cancelar|desmarcar|cancele|cancela|cancelem) | (política|taxa|multa) de cancelamento | se eu cancelar
  reschedule:
    phrases:
      - remarcar | remarca | remarque | reagendar | reagenda | reagende | adiar | remarcação
      - <moving> (<my>|a|o|de|a de) <booked> | <moving> <service> | (mudar|muda|trocar|troca|passar|alterar|transferir) (ela|isso)? para (o|a)? <booked> | <moving> (de|o|a) (dia|data|hora) (de|da|do|para)
      - (em vez|ao invés|no lugar) (de|da|do) <day_name>
    unless: não <want>? <moving>
  more:
    keywords: (ver|tem|mostra|mostrar)? (mais|outras|outros|outra|outro|próximas|seguinte) | more | (nenhuma|nenhum) (dessas|desses)? (serve|dá)?
    phrases: (mais|outras|outros|outra) (opções|opção|horários|alternativas|datas|dias) | o que mais | (alguma|algum) (outra|outro) | mais (alguma|algum) | outra coisa | algo diferente
  my_bookings:
    keywords: <my> (próximas|próxima)? <booking> | reservas | agendamentos
    phrases:
      - (quando|qual|quais|que horas|que dia) (é|são|era|será)? (mesmo)? <my> (próxima|próximo|próximas|próximos)? (<booking>|<service>)
      - (ver|mostrar|mostra|mostre|consultar|lembra|manda) <my> (próximas|próxima)? <booking> | (o que|que <booking>|quais <booking>) (eu)? (tenho|marquei|reservei|agendei) | tenho (algo|alguma coisa|alguma? <booking>) (marcado|marcada|agendado|agendada|reservado|reservada)
      - estou (inscrito|inscrita|agendado|agendada|marcado|marcada)
      - ^ eu? tenho (aula|<service>) <day_name> | (quando|que horas) (eu)? tenho (aula|<service>)
  running_late:
    phrases:
      - atrasado | atrasada | atrasados | atrasar | atrasei | atraso | (chego|chegar|chegarei) ... tarde | a caminho | estou chegando | (no|muito) trânsito | engarrafamento | chego em <number>
    unless: se ... (atrasar|atrasado|atrasada) | (à|de|da) tarde
  human:
    keywords: (uma|um)? <human> | atendimento (humano)?
    phrases:
      - (falar|conversar|passa|passar|transfere|transferir) (com|para) (um|uma|o|a|algum)? (ser)? (<human>|<staff>) | (pessoa|gente) (real|de verdade) | atendimento humano | (quero|chama) (um|uma|o|a) (atendente|humano|gerente)
      - me (liga|ligue|liguem) | (pode|podem|poderia) (me ligar|ligar-me|ligar para mim)
      - tem alguém (aí|$)
  greeting:
    keywords: (oi|oie|olá|bom dia|boa (tarde|noite)|e aí|opa|👋) (,? tudo (bem|bom))? | menu
  thanks:
    hints: obrigado | valeu | agradeço | grato | grata | 🙏
  acknowledge:
    keywords: (ok|certo|beleza|está (bem|bom)?|entendi|entendido|combinado|perfeito|ótimo|legal|show|tchau|até (logo|amanhã|mais|lá|já)|kkk|👍|👌|❤|😊)
  timetable:
    keywords: (a|o)? (grade|agenda|programação|horário|horários|aulas) (de? <day_name>)? | hoje
    phrases: o que (tem|há) (para|na|no)? (<day_name>|$) | (que|quais as?|quais são as) aulas | (grade|horário|horários) (de|das|da|do) (aulas|horários|<service>|<day_name>)
  price:
    keywords: preço | preços | valor | valores
    phrases: quanto ($|custa|custam|é|fica|sai|está|cobram) | (preço|preços|valor|valores) (de|da|do|das) | (o|os|qual) (preço|preços|valor|valores) | é (grátis|gratuito|gratuita|de graça)
  teachers:
    keywords: professores | instrutores
    phrases: quem (dá|vai dar|ensina|ministra) | (quem|qual) (é|são)? (o|a|os|as) (prof|professor|professora|professores|instrutor|instrutora) | com quem é
  hours:
    phrases: (horas|quando) (vocês)? (abre|abrem|fecha|fecham) | horário de (funcionamento|atendimento|abertura) | (estão|está) (abertos|aberto|fechados) | abrem | vocês funcionam
  address:
    keywords: endereço | morada | localização | onde
    phrases: (o|seu|qual|a|vossa) (endereço|morada|localização) | onde (fica|ficam|é|vocês (ficam|estão)) | como (chego|chegar)
  start_over:
    keywords: recomeçar | reiniciar | esquece (isso)? | deixa (para lá|estar|quieto)
    phrases: começar (de novo|do zero|outra vez)
    hints: deixa para lá | esquece
  extend:
    keywords: extend | estender | prorrogar | prolongar
    phrases: (preciso de|me dá|dá-me) (um pouco)? mais (de)? tempo | me dá (mais)? (uns|<number>) (minuto|minutos)
  change:
    keywords: c | <want>? (mudar|trocar|alterar) ((de|o|a) (hora|dia|data))? | (outro|outra) (hora|dia|data|horário)
    hints: (outro|outra) (hora|dia|data|horário)
  skip:
    keywords: pular | pula | saltar | skip | passo | prefiro não (dizer|responder|falar|informar)?
  set_language:
    keywords: em? <language> | (lang|idioma|língua) ,? (<language>|<code> <code>?)
    phrases: (falar|fala|fale|falam|falo|escrever|escreva|responder|responda|mudar|muda|prefiro|mensagens) (em|para o?)? <language>
  waitlist:
    keywords: w | espera
    phrases: <waitlist> | (avisa|avise|avisem) me? (se|quando) ... (vaga|vagar|desistir|cancelar|liberar)
  leave_waitlist:
    phrases: (sair|tirar|tira|tire|tirem|remover|remove|remova) (me|meu nome)? da <waitlist> | (deixar|cancelar) a <waitlist>
  waitlist_position:
    phrases: (posição|meu lugar|que lugar|número) ... (<waitlist>|na fila) | (quantos|quantas) ... (na minha frente|à minha frente|antes de mim)
  skip_date:
    phrases: (pular|pula|saltar) (a|o)? <booked>
  fewer_reminders:
    phrases: (menos|muitos|tantos|sem|chega de|não (quero|preciso de) (mais)?|não me? (mande|mandem|envie|enviem) (mais)?|(pare|parem|para) de me? (mandar|enviar) os?) lembretes | lembretes demais | menos <messages>
    unless: não (pare|parem)
