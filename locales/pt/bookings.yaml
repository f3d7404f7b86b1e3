# Making, cancelling, moving and asking about a booking, in Portuguese.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  booking:
    - reserva | reservas | aula | aulas | horário | horários | agendamento | agendamentos | marcação | marcações
    - consulta | sessão | vaga | lugar | treino | inscrição
  my: (o|a|os|as)? (meu|minha|meus|minhas|nossa|nosso)
  want:
    - quero | queria | gostaria de | preciso de? | posso | podia | poderia | dá para | tem como | tenho (que|de)
    - vou (ter que|precisar)? | queremos
  booked: <booking> | <service> | <day_name> | <time_of_day>
  cancel:
    - cancelar | cancela | cancele | cancelem | cancelo | cancelamento | desmarcar | desmarca | desmarque | anular
    - anule
  moving:
    - mudar | muda | mude | trocar | troca | troque | alterar | altera | altere | passar | passa | mover | transferir
    - adiantar | antecipar | jogar

intents:
  book:
    phrases:
      - reservar | marcar | agendar | inscrever | (marca|marque|agende|reserve)
      - (reserva|agenda) (para mim|uma|um|<service>) | me (inscreve|inscreva|coloca|coloque|encaixa|põe|bota)
      - (<want>|fazer) (uma|um|<number>) <booking>
      - <want> (ir|fazer|participar|experimentar|vir) (a|ao|na|no|de|da|uma|o)? <booked>
      - (tem|há|têm|teria|sobrou) (alguma|algum|uma|um|ainda)? (vaga|vagas|lugar|lugares|horário|espaço|disponibilidade)
      - (guarda|guarde|segura|separa) (um|uma|<number>) <booking>
    hints:
      - ^ (reserva|agendamento|marcação) | uma (reserva|vaga) | disponível | disponibilidade
      - (tem|há) (aula|algo|<service>) | <want> <service>
    unless: não <want>? (reservar|marcar|agendar|ir) | tenho (uma|alguma) <booking>
  cancel:
    keywords: desmarcar | desmarca | cancela | <cancel> (isso|ela|essa)
    phrases:
      - <cancel> ... (<booking>|<service>) | <cancel> (a|o)? (de|da|do|para)? (<day_name>|<time_of_day>)
      - <want> (cancelar|desmarcar) $ | pode (cancelar|desmarcar)
      - (tirar|tira|tire|remover|remove|excluir|liberar|libera) (me)? (<my>|da|do) <booked> | desistir (da|do) <booked>
      - <cancel> (tudo|todas|ambas|as duas|os dois|(o|a) <name>)
      - (parar|encerrar|terminar) com? <my> (<booking>|<service>) ... (semanal|fixa|fixo)
      - (tira|tire|tirar|remove|remova) me? da lista (de|da|do|para) (o|a)? <booked>
      - não preciso mais (de|da|do) <my> <booking> | me (tira|tire|remove) de <day_name>
    hints:
      - <cancel> (<my>|a|o|tudo) | desmarcar
      - não vou mais $
      - cancelar | cancela | cancele | desmarca
    unless:
      - não <want>? (cancelar|desmarcar|cancele|cancela|cancelem) | (política|taxa|multa) de cancelamento
      - se eu cancelar
  reschedule:
    phrases:
      - remarcar | remarca | remarque | reagendar | reagenda | reagende | adiar | remarcação
      - <moving> (<my>|a|o|de|a de) <booked> | <moving> <service>
      - (mudar|muda|trocar|troca|passar|alterar|transferir) (ela|isso)? para (o|a)? <booked>
      - <moving> (de|o|a) (dia|data|hora) (de|da|do|para)
      - (em vez|ao invés|no lugar) (de|da|do) <day_name>
      - <moving> (o|a) <name>
      - (outro|outra) (dia|hora|horário|data) para <my> | me (passa|muda|troca) para (o|a)? <booked>
      - (atrasar|adiantar) ... <my> <booking>
      - (trocar|troca|mudar) <day_name> (por|pela|pelo|para)
    unless: não <want>? <moving>
  my_bookings:
    keywords: <my> (próximas|próxima)? <booking> | reservas | agendamentos
    phrases:
      - (quando|qual|quais|que horas|que dia) (é|são|era|será)? (mesmo)? <my> (próxima|próximo|próximas|próximos)?
        (<booking>|<service>)
      - (ver|mostrar|mostra|mostre|consultar|lembra|manda) <my> (próximas|próxima)? <booking>
      - (o que|que <booking>|quais <booking>) (eu)? (tenho|marquei|reservei|agendei)
      - tenho (algo|alguma coisa|alguma? <booking>) (marcado|marcada|agendado|agendada|reservado|reservada)
      - estou (inscrito|inscrita|agendado|agendada|marcado|marcada)
      - ^ eu? tenho (aula|<service>) <day_name> | (quando|que horas) (eu)? tenho (aula|<service>)
      - (ainda|continua) (está)? de pé
      - <my> <booking> (está|ficou|foi) (confirmada|confirmado|marcada|marcado)
      - (confirma|confirmam) <my> <booking>
      - (que|qual) (dia|horário) eu? (escolhi|marquei)
  running_late:
    phrases:
      - atrasado | atrasada | atrasados | atrasar | atrasei | atraso | (chego|chegar|chegarei) ... tarde | a caminho
      - estou chegando | (no|muito) trânsito | engarrafamento | chego em <number>
      - estou a <number> minutos | ainda (estou)? no (ônibus|autocarro|metrô|trem|uber)
    unless: se ... (atrasar|atrasado|atrasada) | (à|de|da) tarde
  skip_date:
    phrases: (pular|pula|saltar) (a|o)? <booked>
