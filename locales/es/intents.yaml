# What a client asks for, in Spanish. locales/en/intents.yaml explains the parts.

lists:
  booking: reserva | reservas | reservación | reservaciones | cita | citas | clase | clases | turno | turnos | sesión | plaza | lugar | cupo | hora | sitio
  my: mi | mis | nuestra | nuestro
  want: quiero | quisiera | quería | querría | queremos | necesito | deseo | me gustaría | puedo | podría | podemos | se puede | tengo que | voy a
  booked: <booking> | <service> | <day_name> | <time_of_day>
  human: persona | humano | humana | alguien | agente | operador | operadora | encargado | encargada | recepción | recepcionista | gerente | asesor | asesora | dueño | dueña | responsable | personal | representante
  cancel: cancelar | cancela | cancele | cancelen | cancelo | cancelad | anular | anula | anule | anulen | anulo | cancelación
  moving: cambiar | cambia | cambie | cambien | cambio | mover | mueve | muevan | pasar | pasa | pasen | modificar | correr | adelantar | retrasar | atrasar | trasladar
  waitlist: lista de espera

intents:
  book:
    phrases:
      - reservar | resérvame | reserven | reservo | agendar | agéndame | apartar | apártame | apuntar | apúntame | apúntenme | anotar | anótame | anótenme | inscribir | inscríbeme | me (apuntas|anotas|apunto|anoto|reservas|guardas|agendas|inscribes)
      - (<want>|hacer|pedir|sacar|dame|guárdame|coger) (una|un|<number>) <booking> | (pedir|sacar|coger) (cita|turno|hora)
      - <want> (ir|asistir|venir|hacer|probar|tomar) (a|al)? (la|una|el)? <booked> | (hay|tienen|tienes|tenéis|queda|quedan) (algún|alguna|un|una)? (lugar|lugares|sitio|hueco|huecos|plaza|plazas|cupo|cupos|espacio|disponibilidad|turno|turnos)
    hints: ^ (reserva|cita|turno) | una (reserva|cita) | disponible | disponibilidad | (hay|tienen|tenéis) (algo|clase de? <service>|<service>) | <want> <service>
    unless: no <want>? (reservar|agendar|ir) | tengo (una|alguna) <booking>
  cancel:
    keywords: anular | cancela | anula | <cancel> (lo|la)
    phrases:
      - <cancel> ... (<booking>|<service>) | <cancel> (lo|la|el|lo de|lo del|la de|la del|para)? (<day_name>|<time_of_day>) | <cancel> (lo|la) $ | <want> (cancelar|anular) $
      - (borrar|borra|eliminar|elimina|quitar|quita|liberar|libera) (<my>|la) <booking> | (desapuntar|desapúntame|bórrame|quítame|sácame|de baja) (me)? (de|del) (la|mi)? <booked> | ya no (necesito|quiero) (la|mi|el) <booking>
    hints:
      - <cancel> (<my>|la|el|todo)
      - (al final|ya) no (voy|vamos|iré) $
    unless: no <want>? (cancelar|anular|cancelen|cancele|canceles) | (política|costo|coste|cargo) (de|por) cancelación | si cancelo | se cancela
  reschedule:
    phrases:
      - reprogramar | reprograma | reprogramen | reagendar | reagenda | posponer | aplazar | postergar
      - <moving> (me)? (<my>|la|el|de|lo de|lo del|la de|la del) <booked> | <moving> <service> | <moving> (me|lo|la|mela|melo) (a|al|para|de|del) | <moving> (de|el|la) (día|fecha|horario) (de|del|a|para) | (cambiar|mover) (al|para|a las)
      - (pásame|cámbiame|muéveme) (a|al|para) | en (vez|lugar) (de|del) (el)? (<day_name>|<time_of_day>)
      - (lo|la) (pasas|cambias|mueves|pasan|cambian) (a|al|para) | (cambiar|mover) (la|de) hora $
    unless: no <want>? <moving>
  more:
    keywords: (ver|hay|dame|muestra me)? (más|otras|otros|otra|otro|siguiente|siguientes) | more | (ninguna|ninguno) (de (esas|esos|estas))? (me (sirve|va|conviene))?
    phrases: (más|otras|otros|otra|otro) (opciones|opción|horarios|horas|alternativas|fechas|días) | (qué|algo|alguien) más $ | qué más (hay|tienen|tienes) | (alguna|algún) (otra|otro) | algo (diferente|distinto)
  my_bookings:
    keywords: <my> (próxima|próximas|próximo|siguiente)? <booking> | reservas | citas
    phrases:
      - (cuándo|cuál|cuáles|qué hora|qué día) (es|son|era|tengo) (<my>|la)? (próxima|próximo|próximas|siguiente)? (cita|reserva|turno) | (cuándo|cuál|cuáles|qué hora|qué día) (es|son|era|tengo) <my> (próxima|próximo|próximas|siguiente)? (<booking>|<service>)
      - (ver|mostrar|muestra me|muéstrame|dime|consultar|revisar|recuérdame) <my> (próximas|próxima)? <booking> | qué <booking>? (tengo|he) (reservado|reservada|reservadas|agendado|agendada|agendadas|apuntado) | qué <booking> tengo | qué reservé
      - tengo (algo|alguna|una|algún) (reservado|agendado|reserva|cita|turno) (para|<day_name>|el|$) | estoy (apuntado|apuntada|anotado|anotada|inscrito|inscrita) | (cuándo|qué hora) tengo (clase|<service>)
  running_late:
    phrases:
      - (llego|llegaré|llegar|llegando|voy|vamos|llegamos|llegaremos|ando) ... (tarde|retrasado|retrasada|atrasado|atrasada|demorado|demorada|retraso) | me (retraso|retrasaré|atrasé|retrasé|demoro|voy a (retrasar|demorar|atrasar))
      - (estoy|voy) (en|de) camino | (atasco|trancón|embotellamiento|tráfico) | llego en <number> | minutos tarde | se me hizo tarde
      - casi llego | ya (llego|voy) $
    unless: si llego | (la|esta) tarde
  human:
    keywords: (una|un)? <human> (real)?
    phrases:
      - (hablar|comunicar|comunicarme|contactar|pasar|pasa|pásame|pásenme|comunícame|ponme|chatear) me? con (un|una|el|la|algún)? (ser)? (<human>|<staff>) | (persona|humano) (real|de verdad) | atención al cliente
      - (llámame|llámenme|llamadme) | (puede|pueden|podría|podrían|puedes) (alguien)? llamarme | me (puede|pueden|podría|podrían) llamar | me (llame|atienda) (alguien|una persona) | alguien me (llame|atienda)
      - (necesito|quiero|dame) (un|una) (asesor|asesora|agente|humano|operador|operadora|persona $) | hay alguien (ahí|$)
  greeting:
    keywords: (hola|buenas (tardes|noches)?|(buenos|buen) (días|día)|hey|👋) (,? (qué tal|cómo (estás|están)))? | menú
  thanks:
    hints: gracias | agradezco | 🙏
  acknowledge:
    keywords: (ok|vale|bueno|listo|perfecto|genial|entendido|de acuerdo|muy bien|está bien|dale|adiós|chao|chau|nos vemos|hasta (luego|mañana|pronto)|igualmente|jaja|👍|👌|❤|😊)
  timetable:
    keywords: el? (horario|calendario|agenda|programación|clases) (de? <day_name>)? | hoy
    phrases: qué (hay|tienen|tenéis) (para|el|este)? (<day_name>|$) | qué (clases|servicios) | (horario|horarios) (de|del) (las? clases|clases|<service>|<day_name>) | hay clases
  price:
    keywords: precio | precios | tarifas
    phrases: cuánto ($|cuesta|cuestan|vale|valen|sale|es|cobran|cobras) | (precio|precios|costo|coste|tarifa|tarifas) (de|del|tiene|por) | (el|qué|los) (precio|precios) | es gratis
  teachers:
    keywords: profesores | instructores | profes
    phrases: quién (da|dará|imparte|enseña|dicta|lleva|dirige) | (quién|quiénes) (es|son) (el|la|los|las) (profe|profesor|profesora|profesores|instructor|instructora|instructores|monitor|monitora|maestro|maestra) | con quién es
  hours:
    keywords: horarios
    phrases: (hora|cuándo) (abren|cierran|abre|cierra|abrís|cerráis) | (horario|horarios) de (atención|apertura) | (están|está|estáis) (abiertos|abierto|cerrados|cerrado) | (su|qué|vuestro) horario | abren
  address:
    keywords: dirección | ubicación | dónde
    phrases: (la|su|tu|vuestra) (dirección|ubicación) | dónde (están|estáis|queda|quedan|es|se encuentran|está el (estudio|local)) | cómo llego
  start_over:
    keywords: reiniciar | olvídalo | déjalo (así)? | no importa | da igual
    phrases: (empezar|empecemos|comenzar) (de nuevo|otra vez|de cero) | volver a empezar
    hints: olvídalo | déjalo
  extend:
    keywords: extend | extender | ampliar | prorrogar
    phrases: (necesito|dame|denme) (un poco)? más de? tiempo | dame (un|unos|<number>) (minuto|minutos|momento)
  change:
    keywords: c | <want>? (cambiar|cambio|cambia) (lo|la|(de|la|el) (hora|día|fecha))? | (a|en)? (otra|otro) (hora|día|fecha|horario)
    hints: (otra|otro) (hora|día|fecha|horario)
  skip:
    keywords: saltar | omitir | skip | paso | prefiero no (decir|decirlo|responder|contestar)?
  set_language:
    keywords: en? <language> | (lang|idioma) ,? (<language>|<code> <code>?)
    phrases: (hablar|habla|hablas|hablan|hablo|escribir|escribe|escriban|responde|responder|cambiar|cambia|prefiero|mensajes) me? (en|a|al)? <language>
  waitlist:
    keywords: w | espera
    phrases: <waitlist> | (avísame|avísenme|avisar me) (si|cuando) ... (libera|cancela|hay|queda)
  leave_waitlist:
    phrases: (salir|quitar|quita|quiten|sacar|saca|saquen|borrar|borra|baja|eliminar) me? de la <waitlist> | (dejar|cancelar) la <waitlist>
  waitlist_position:
    phrases: (posición|puesto|lugar|número|cómo voy) ... (<waitlist>|la fila|la cola) | cuántos ... (delante|antes) de mí
  skip_date:
    phrases: (saltar|salta|salto|omitir) me? (el|la)? <booked>
  fewer_reminders:
    phrases: (menos|demasiados|tantos|sin|no más|no (quiero|necesito) (más|los)?|no me (manden|envíen|mandes|envíes) (más|los)?|(dejen|deja) de (mandar|enviar) me? los?) recordatorios | menos <messages>
    unless: no (dejen|dejes)
