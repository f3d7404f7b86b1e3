# Making, cancelling, moving and asking about a booking, in Spanish.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  booking:
    - reserva | reservas | reservación | reservaciones | cita | citas | clase | clases | turno | turnos | sesión | plaza
    - lugar | cupo | hora | sitio
  my: mi | mis | nuestra | nuestro
  want:
    - quiero | quisiera | quería | querría | queremos | necesito | deseo | me gustaría | puedo | podría | podemos
    - se puede | tengo que | voy a
  booked: <booking> | <service> | <day_name> | <time_of_day>
  cancel:
    - cancelar | cancela | cancele | cancelen | cancelo | cancelad | anular | anula | anule | anulen | anulo
    - cancelación
  moving:
    - cambiar | cambia | cambie | cambien | cambio | mover | mueve | muevan | pasar | pasa | pasen | modificar | correr
    - adelantar | retrasar | atrasar | trasladar

intents:
  book:
    phrases:
      - reservar | resérvame | reserven | reservo | agendar | agéndame | apartar | apártame | apuntar | apúntame
      - apúntenme | anotar | anótame | anótenme | inscribir | inscríbeme
      - me (apuntas|anotas|apunto|anoto|reservas|guardas|agendas|inscribes)
      - (<want>|hacer|pedir|sacar|dame|guárdame|coger) (una|un|<number>) <booking>
      - (pedir|sacar|coger) (cita|turno|hora)
      - <want> (ir|asistir|venir|hacer|probar|tomar) (a|al)? (la|una|el)? <booked>
      - (hay|tienen|tienes|tenéis|queda|quedan) (algún|alguna|un|una)? (lugar|lugares|sitio|hueco|huecos|plaza|plazas|
        cupo|cupos|espacio|disponibilidad|turno|turnos)
      - (necesito|quiero) (turno|cita|hora) $
    hints:
      - ^ (reserva|cita|turno) | una (reserva|cita) | disponible | disponibilidad
      - (hay|tienen|tenéis) (algo|clase de? <service>|<service>) | <want> <service>
    unless: no <want>? (reservar|agendar|ir) | tengo (una|alguna) <booking>
  cancel:
    keywords: anular | cancela | anula | <cancel> (lo|la)
    phrases:
      - <cancel> ... (<booking>|<service>)
      - <cancel> (lo|la|el|lo de|lo del|la de|la del|para)? (<day_name>|<time_of_day>) | <cancel> (lo|la) $
      - <want> (cancelar|anular) $
      - (borrar|borra|eliminar|elimina|quitar|quita|liberar|libera) (<my>|la) <booking>
      - (desapuntar|desapúntame|bórrame|quítame|sácame|de baja) (me)? (de|del) (la|mi)? <booked>
      - ya no (necesito|quiero) (la|mi|el) <booking>
      - <cancel> (todo|todas|ambas|las dos|los dos|a <name>)
      - (dejar|parar|terminar) <my> (<booking>|<service>) ... (semanal|fija|fijo)
      - (quita|quiten|saca|saquen|borra|borren|quitar|sacar) me? de la lista (de|del|para) (el|la)? <booked>
    hints:
      - <cancel> (<my>|la|el|todo)
      - (al final|ya) no (voy|vamos|iré) $
      - <cancel> | cancélame | anúlame
    unless:
      - no <want>? (cancelar|anular|cancelen|cancele|canceles) | (política|costo|coste|cargo) (de|por) cancelación
      - si cancelo | se cancela
  reschedule:
    phrases:
      - reprogramar | reprograma | reprogramen | reagendar | reagenda | posponer | aplazar | postergar
      - <moving> (me)? (<my>|la|el|de|lo de|lo del|la de|la del) <booked> | <moving> <service>
      - <moving> (me|lo|la|mela|melo) (a|al|para|de|del) | <moving> (de|el|la) (día|fecha|horario) (de|del|a|para)
      - (cambiar|mover) (al|para|a las)
      - (pásame|cámbiame|muéveme) (a|al|para) | en (vez|lugar) (de|del) (el)? (<day_name>|<time_of_day>)
      - (lo|la) (pasas|cambias|mueves|pasan|cambian) (a|al|para) | (cambiar|mover) (la|de) hora $
      - me (cambias|cambian|pasas|pasan|mueves|mueven) (<my>|la|el|a|al|para) | <moving> a <name>
      - (cámbiame|cámbienme|muéveme) (la|el) (hora|día|fecha|horario|<booking>)
      - (otro|otra) (día|hora|horario|fecha) para <my> | en (vez|lugar) de a (las|la) <number>
    unless: no <want>? <moving>
  my_bookings:
    keywords: <my> (próxima|próximas|próximo|siguiente)? <booking> | reservas | citas
    phrases:
      - (cuándo|cuál|cuáles|qué hora|qué día) (es|son|era|tengo) (<my>|la)? (próxima|próximo|próximas|siguiente)? (cita|
        reserva|turno)
      - (cuándo|cuál|cuáles|qué hora|qué día) (es|son|era|tengo) <my> (próxima|próximo|próximas|siguiente)? (<booking>|
        <service>)
      - (ver|mostrar|muestra me|muéstrame|dime|consultar|revisar|recuérdame) <my> (próximas|próxima)? <booking>
      - qué <booking>? (tengo|he) (reservado|reservada|reservadas|agendado|agendada|agendadas|apuntado)
      - qué <booking> tengo | qué reservé
      - tengo (algo|alguna|una|algún) (reservado|agendado|reserva|cita|turno) (para|<day_name>|el|$)
      - estoy (apuntado|apuntada|anotado|anotada|inscrito|inscrita) | (cuándo|qué hora) tengo (clase|<service>)
      - sigue en pie
      - (quedó|está|sigue) (hecha|confirmada|confirmado|agendada|lista) <my> <booking> | <my> <booking> (quedó|está)
        (hecha|confirmada|confirmado)
      - cuándo me toca | me (confirmas|confirman|confirma) <my> <booking>
      - qué (día|hora) (elegí|escogí|reservé)
      - <start> tengo (clase|cita|turno) <day_name> <end>
  running_late:
    phrases:
      - (llego|llegaré|llegar|llegando|voy|vamos|llegamos|llegaremos|ando) ... (tarde|retrasado|retrasada|atrasado|
        atrasada|demorado|demorada|retraso)
      - me (retraso|retrasaré|atrasé|retrasé|demoro|voy a (retrasar|demorar|atrasar))
      - (estoy|voy) (en|de) camino | (atasco|trancón|embotellamiento|tráfico) | llego en <number> | minutos tarde
      - se me hizo tarde
      - casi llego | ya (llego|voy) $
      - estoy a <number> minutos | sigo en el (bus|autobús|metro|tren|camión)
    unless: si llego | (la|esta) tarde
  skip_date:
    phrases: (saltar|salta|salto|omitir) me? (el|la)? <booked>
