# Words that decide how a clause bears on the rest of a text, in Portuguese.

grammar:
  clear_yes:
    - sim | ss | simm | <start> (s|y) $ | yes | afirmativo | confirmo | confirmado | confirmada | aceito | concordo
    - correto | isso $ | com certeza | (pode|podem) (confirmar|marcar|reservar|agendar)
  coming:
    - estarei lá | lá estarei | estaremos lá | (eu)? vou sim | até (amanhã|lá|<weekday>) $ | (conta|conte) comigo
    - (pode|podem)? (manter|mantém|mantenha) | não (cancela|cancele|desmarca|desmarque) | afinal (vou|posso|consigo)
  counted: para (o|a)? <service>
  new_total: são | serão | vão ser
  own_turn: (e|,) para? (ele|ela|eu|mim|(o|a)? (meu|minha) (marido|esposa|filho|filha)) (na|no)? (<weekday>|amanhã)
  that_person: ela | ele
  dropping: (não|tira|tire|tirar|cancela|cancele|esquece|não preciso (de|da|do)) (o|a|os|as)?
  dropped: não $
  goes_first: primeiro
  for_sender: para mim
  death:
    - faleceu
    - (meu|minha|nosso|nossa) (<person>|cachorro|cachorra|cadela|cão|gato|gata|avó) ... morreu
  everything: ficar com (as duas|os dois)
  addition: (adiciona|adicionar|acrescenta|incluir|inclui) (um|uma|o|a|as)? <service>
  doubt: outros planos | (é|está|que) caro
  some_list: (da|dessa) lista $
  instead: em vez | ao invés | no lugar
  is_free: (estou|estarei|fico) (livre|disponível) | (posso|consigo) (chegar|ir|estar)
  only: só | apenas
  until: até
  service_verb: cortar | corte | aparar | lavar
  stop_word: stop | stopall | unsubscribe
  signature: enviado (do|de|pelo) ... $

intents:
  reschedule:
    keywords: substituir (a reserva anterior)?
  keep:
    keywords: (não ,?)? (pode)? (manter|mantém|mantenha)
    phrases: não (cancela|cancele|desmarca|desmarque) (não)? $
  refund_policy:
    phrases: (política|taxa) de cancelamento
