# Words that decide how a clause bears on the rest of a text, in Spanish.

grammar:
  clear_yes:
    - si | sip | sipi | sep | sisi | simón | <start> (s|y) $ | yes | afirmativo | confirmo | confirmado | confirmada
    - acepto | correcto | adelante | hazlo | hágalo | resérvalo | resérvala | por supuesto
  coming:
    - (ahí|allí|allá) (estaré|estaremos|estoy|estamos) | nos vemos | (sí|siempre sí|al final) (voy|vamos|iré|puedo)
    - (déjalo|déjala|déjelo|déjela|mantenla|mantenlo) | no (la|lo|me)? (canceles|cancele|cancelen) | cuenta conmigo
  counted: para <service>
  new_total: que sean | mejor | serían
  own_turn: (y|,) (a|para)? (él|ella|mí|yo|mi (esposo|esposa|marido|hijo|hija)) (el|para el)? (<weekday>|mañana)
  that_person: ella | él
  dropping: (no|quita|quite|quitar|cancela|cancele|olvida|no necesito) (el|la|los|las)?
  dropped: ya? no $
  goes_first: primero
  for_sender: para mí
  death:
    - falleció
    - (mi|nuestro|nuestra) (<person>|perro|perra|perrito|perrita|gato|gata|abuelo|abuela) ... murió | se nos murió
  everything: reservar (ambas|ambos|las dos)
  addition: (añade|añadir|agrega|agregar|agregue) (un|una|el|la|las)? <service>
  doubt: otros planes | (es|está|qué) caro
  some_list: la lista $
  instead: en (vez|lugar) | en su lugar | mejor (el|la|a|para|por|mañana|hoy)
  is_free: (estoy|estaré|estamos) (libre|libres|disponible) | puedo (llegar|estar|ir)
  only: solo | solamente
  until: hasta
  service_verb: cortar | corte | recortar | lavar | afeitar
  stop_word: stop | stopall | unsubscribe
  signature: enviado (desde|de) ... $

intents:
  reschedule:
    keywords: sustituir (la reserva anterior|la)?
  keep:
    keywords: (no ,?)? (déjalo|déjala|mantenla|mantenlo) (así|como está)?
    phrases: no (la|lo|me)? (canceles|cancele|cancelen) $
  refund_policy:
    phrases: política de (cancelación|anulación)
