# Replies to a question, in Spanish: yes and no, picking an option, ruling things out, and who is coming.

lists:
  please: por favor
  good:
    - bien | bueno | perfecto | perfecta | genial | correcto | correcta | excelente | estupendo | fenomenal | ideal | ok
    - súper | cierto | verdad | exacto | listo | bárbaro | chévere | fantástico | guay | joya | buenísimo | maravilloso
  person:
    - amigo | amiga | esposo | esposa | marido | mujer | pareja | novio | novia | hijo | hija | hermano | hermana
    - madre | padre | mamá | papá | compañero | compañera | primo | prima | invitado | invitada
  guest:
    - <sender> | <people> | <name> | mi (<person>|perro|perra|gato|gata) ,? (<name>|<unknown>)
    - <count> (amigos|amigas|niños|hijos|adultos)
  stalling:
    - ^ (espera|espere|espérame|aguanta) | un (momento|momentito|segundo|minuto|seg) $
    - (déjame|deja|voy a|tengo que|deja que|que) lo? (ver|pensar|pensarlo|revisar|mirar|miro|consultar|checar|preguntar)
      ($|(con|si puedo|a mi) ... $|(la|mi) (agenda|calendario)) | lo (pienso|miro|consulto) ($|y|con ... $)
    - (luego|después|ahorita|ahora|ya|<day_name>)? (te|les|le|os) (aviso|digo|confirmo) (luego|después|más tarde|
      <day_name>)? $
    - (luego|después) (te|les)? (contesto|respondo) $
    - lo hablo con ... $

values:
  both:
    2:
      - (los dos|las dos|ambos|ambas) (necesitan|ocupan|quieren|queremos|necesitamos) | a (los dos|ambos)
      - dos (perritos|perritas|perras|gatos|niños|hijos)
  people: {1: (un|una|mi) <person>, 2: (los|las|nosotros|nosotras) dos | mis padres}
  sender: {1: yo | mí}
  position:
    last: último | última
    middle: del medio | de en medio
    earliest: más (temprano|temprana|pronto)
    latest: más tarde

grammar:
  # "Si" is also "if", so it is firm only before words that cannot follow "if".
  yes:
    - si $ | si (si|por favor|gracias|claro|señor|señora|perfecto|pero|y|confirmo|dale|vale|ok|quiero $|puedo $|voy $)
    - sip | sipi | sep | simón | <start> (s|y) $ | yes
    - claro (que si)? $ | por supuesto $ | desde luego $ | afirmativo | confirmo | confirmado | confirmada | acepto
    - de acuerdo | adelante | ándale | órale
    - resérvalo | resérvala | resérvamelo | resérvamela | confírmalo | confírmala | agéndalo | hazlo | me apunto
    - cuenta conmigo | (ahí|allí|allá) (estaré|estaremos|nos vemos) | (por qué|cómo) no $
    - 👍 | 👌 | ✅ | ✔ | ☑ | 🆗 | 💯 | 🙌
    - si quiero (reservar|ir|confirmar)
    - sisi
    - así que sí
  approval:
    - <good> | si | vale | dale | va | sale | venga | claro | hecho | seguro | obvio | de una | así es | eso es
    - exactamente | efectivamente | confirmar | confirma | apúntame | anótame
    - me (sirve|conviene|funciona|gusta|encanta|cuadra|vale) | (lo|la) (quiero|tomo)
    - (no hay|sin|ningún) (problema|problemas) | con gusto | reserva (lo|la)
    - ^ eso $
    - verdadero | conforme | afirmo | por mí bien | perfectamente | sin duda | correctísimo | aceptar | aceptado
    - funciona | funcionaría | funcionará | serviría | sirve
    - hágale | <start> ya <end>
  no:
    - no | nop | nope | nel | negativo | <start> n $
    - (mejor|creo que|claro que|ahora|todavía|aún|al final|por ahora|hoy|eso|así|pienso que|la verdad) no
    - para nada | ni (hablar|loco|loca) | de ninguna manera | en absoluto
    - no me (sirve|conviene|funciona|gusta|va|viene|queda|interesa) | no (está|es) <good>
    - (cambié|he cambiado) de (opinión|idea) | (tal vez|quizás|quizá|mejor) (luego|después|otro día|más adelante)
    - en otro momento | 👎 | ❌ | 🚫
    - no estoy de acuerdo | en desacuerdo
    - (trabajo|tengo (trabajo|planes)) (a esa hora|ese día) | me (encantaría|gustaría) ,? pero | para la próxima
    - (muy|demasiado) (caro|cara|lejos) | ^ qué va $ | olvídalo
    - mejor lo dejo
  refusal: paso | falso | incorrecto | mal | nunca | jamás | imposible | equivocado
  doubt:
    - quizás | quizá | tal vez | talvez | a lo mejor | puede ser | puede que | depende | probablemente | posiblemente
    - capaz | creo que si | supongo | mmm
    - no lo? sé | nose | ni idea | no estoy (seguro|segura)
    - (déjame|deja|voy a|tengo que) (ver|pensar|pensarlo|revisar|mirar|consultar|checar) | lo (pienso|miro|consulto)
    - (te|les|le|os) (aviso|digo|confirmo) | ya veré
    - espera | un momento | 🤔 | 🤷
    - (déjame|voy a|tengo que) (preguntar|preguntarle|hablar|hablarlo)
    - <stalling>
    - a ver (si|qué|$) | ya veremos
    - estoy esperando
  condition:
    - pero | aunque | (solo|sólo) si | siempre (que|y cuando) | a menos que | con tal de | salvo
    - si (hay|no|es|se|me|puedo|puede|tienen|queda|llego|está|fuera|<unknown>)
    - (cuando|en cuanto|apenas) (sepa|tenga|pueda|vea|me|salga|<unknown>)
  correction:
    - mejor | en (vez|lugar) de | en realidad | más bien | prefiero | preferiría | cambia | cámbialo | cambiar
    - (qué tal|y si) | quise decir
  negator: no | nunca | tampoco
  question:
    - ^ (qué|cuál|cómo|cuándo) | (y|pero) (qué|cuál|cómo|cuándo) | dónde | quién | cuánto | cuánta | cuántos | por qué
    - a qué hora
    - (puedo|podría|puedes|pueden|se puede) (pagar|llevar|ir|venir|traer|ser|decir) | (aceptan|tienen) | (^|y) hay
    - dime
  open_question:
    - dónde | quién | cuánto | por qué | cómo (es|se|llego|funciona) | qué (es|debo|tengo que|llevo|necesito)
    - (tengo que|hay que|debo|necesito) (llevar|traer) | es (difícil|bueno para)
  filler:
    - el | la | lo | los | las | un | una | eso | esa | ese | esto | esta | este | es | está | estaría | sería | será
    - me | nos | mi | yo | a | al | de | del | en | con | para | por | que | y
    - muy | todo | pues | entonces | ya | así | parece | suena | queda | viene | totalmente | ah | oh | ay | jaja
    - quiero | prefiero | quedo | creo | dije | opción | clase | hora | mismo | tomo | dame
    - cualquier | día | algo | alguna
    - estoy | estamos
  courtesy:
    - <please> | (muchas|mil|muchísimas)? gracias | hola | buenas (tardes|noches)? | (buenos|buen) (días|día) | saludos
    - perdón | disculpa | disculpe | lo siento | señor | señora
  pick:
    - <count> | (el|la)? (opción|número|no|#) ,? <count> | (el|la) <count>
    - (el|la|lo)? (<ordinal>|<count> (o|a|ro|ra|do|da|er|era)|<position>) (opción|clase|horario)?
  exclusion:
    - (menos|excepto|salvo|que no sea|pero no|sin|nada de|no más|ni|en (vez|lugar) (de|del)|no quiero) (con|el|la|en|
      por)?
    - no (con|el|la|en|por)
    - y no
  exclusion_after: no $ | no (me (sirve|va|viene|conviene|funciona|queda)|puedo $) | imposible
  cannot_come:
    - no (puedo|podré|voy a poder|podemos|podremos|voy a|vamos a) (ir|asistir|venir|llegar|acudir|$|<day_name>|el|a)
    - no (iré|asistiré|llego a) | (voy a|tengo que) faltar
    - ^ (ya|al final)? no (voy|vamos) $ | (estoy|estaré|estamos|estaremos|me voy) (fuera|de viaje|de vacaciones)
    - <name> (ya)? no (puede|podrá|va a) (ir|venir|asistir) | <name> está (enfermo|enferma)
    - <day_name> (ya)? no (voy|vamos|iré|puedo|podré) $
  party:
    - <both>
    - (solo|solamente) <count> entonces $ | entonces (solo|solamente) <count> $
    - para? <count> (personas|persona|plazas|plaza|lugares|lugar|cupos|cupo|sitios|puestos|adultos|perros)
    - (somos|seremos|vamos) <count>
    - para <guest> (, <guest>)? (y|e|&) para? (<guest>|<unknown>)
    - para (<name>|<people>|mi (<person>|perro|perra) ,? <name>)
    - <guest> (, <guest>)? (y|e|&) <guest>
  companions: (con|más|+) <people> | (+) <count> | con <count> (amigos|amigas)
  brought: (llevo|traigo) a <people>
  possible_party: para <count>
  introduction: me llamo | mi nombre es | soy | a nombre de | (llámame|dime) | ^ es
  harmless:
    - no (me importa|hay prisa|necesito nada más) | sin <unknown> | dije (que)? no <unknown>
    - pero ... ... (tarde|retraso)
  verdict:
    - ^ (eso|esto|ese|esa|todo|me) (es|está|suena|parece|sería|queda)
    - ^ (creo|pienso|me parece) que (eso|esto|ese|esa)
  not_an_answer:
    - bueno saberlo | ^ estoy bien $
  everything:
    - todo | todas | todos | ambas | ambos | (las|los) dos
  kept:
    - (deja|dejen|dejo|mantén|mantener|mantengo|mantengan|conserva) (el|la|mi|lo de)?
  attendee:
    - (cancela|cancelar|anula|mueve|mover|cambia|cambiar|pasa|quita) (a|lo de) <name> | (<booking>|<service>) de <name>
    - <name> (ya)? no (puede|va|viene)
  not_a_name:
    - (por la|de la) mar
  addition:
    - también | además
  on_the_way:
    - (estoy|voy) (en|de) camino | casi llego | ya (llego|voy)
