# Questions, pleasantries, the waitlist and ways to steer the conversation, in Spanish.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  human:
    - persona | humano | humana | alguien | agente | operador | operadora | encargado | encargada | recepción
    - recepcionista | gerente | asesor | asesora | dueño | dueña | responsable | personal | representante
  waitlist: lista de espera

intents:
  more:
    keywords:
      - (ver|hay|dame|muestra me)? (más|otras|otros|otra|otro|siguiente|siguientes) | more
      - (ninguna|ninguno) (de (esas|esos|estas))? (me (sirve|va|conviene))?
    phrases:
      - (más|otras|otros|otra|otro) (opciones|opción|horarios|horas|alternativas|fechas|días) | (qué|algo|alguien) más $
      - qué más (hay|tienen|tienes) | (alguna|algún) (otra|otro) | algo (diferente|distinto)
  human:
    keywords: (una|un)? <human> (real)?
    phrases:
      - (hablar|comunicar|comunicarme|contactar|pasar|pasa|pásame|pásenme|comunícame|ponme|chatear) me? con (un|una|el|
        la|algún)? (ser)? (<human>|<staff>)
      - (persona|humano) (real|de verdad) | atención al cliente
      - (llámame|llámenme|llamadme) | (puede|pueden|podría|podrían|puedes) (alguien)? llamarme
      - me (puede|pueden|podría|podrían) llamar | me (llame|atienda) (alguien|una persona) | alguien me (llame|atienda)
      - (necesito|quiero|dame) (un|una) (asesor|asesora|agente|humano|operador|operadora|persona $)
      - hay alguien (ahí|$)
      - reembolso | reembolsen | devolución | (devuelvan|devuelva|devolver) (me)? (el|mi) dinero
      - (una|poner) (queja|reclamación)
      - un reclamo | quejarme | cobraron (dos veces|doble|de más)
      - (lastimé|lesioné|hice daño) ... (en|durante) (la|el)? (clase|<service>)
      - (problema|error) (con|en) (mi|el|la) (cobro|factura|cargo|recibo)
    hints:
      - me (lastimé|lesioné|hice daño) | una lesión | (grosero|grosera|inaceptable) | dirección (equivocada|incorrecta)
    unless:
      - política de (reembolso|devolución)
  greeting:
    keywords: (hola|buenas (tardes|noches)?|(buenos|buen) (días|día)|hey|👋) (,? (qué tal|cómo (estás|están)))? | menú
  thanks:
    hints: gracias | agradezco | 🙏
    unless:
      - paren | dejen de | borren | quiten | no más
  acknowledge:
    keywords:
      - (ok|vale|bueno|listo|perfecto|genial|entendido|de acuerdo|muy bien|está bien|dale|adiós|chao|chau|nos vemos|
        hasta (luego|mañana|pronto)|igualmente|jaja|👍|👌|❤|😊)
  timetable:
    keywords: el? (horario|calendario|agenda|programación|clases) (de? <day_name>)? | hoy
    phrases:
      - qué (hay|tienen|tenéis) (para|el|este)? (<day_name>|$) | qué (clases|servicios)
      - (horario|horarios) (de|del) (las? clases|clases|<service>|<day_name>) | hay clases
  price:
    keywords: precio | precios | tarifas
    phrases:
      - cuánto ($|cuesta|cuestan|vale|valen|sale|es|cobran|cobras)
      - (precio|precios|costo|coste|tarifa|tarifas) (de|del|tiene|por) | (el|qué|los) (precio|precios) | es gratis
  teachers:
    keywords: profesores | instructores | profes
    phrases:
      - quién (da|dará|imparte|enseña|dicta|lleva|dirige)
      - (quién|quiénes) (es|son) (el|la|los|las) (profe|profesor|profesora|profesores|instructor|instructora|
        instructores|monitor|monitora|maestro|maestra)
      - con quién es
  hours:
    keywords: horarios
    phrases:
      - (hora|cuándo) (abren|cierran|abre|cierra|abrís|cerráis) | (horario|horarios) de (atención|apertura)
      - (están|está|estáis) (abiertos|abierto|cerrados|cerrado) | (su|qué|vuestro) horario | abren
  address:
    keywords: dirección | ubicación | dónde
    phrases:
      - (la|su|tu|vuestra) (dirección|ubicación)
      - dónde (están|estáis|queda|quedan|es|se encuentran|está el (estudio|local)) | cómo llego
  start_over:
    keywords: reiniciar | olvídalo | déjalo (así)? | no importa | da igual
    phrases: (empezar|empecemos|comenzar) (de nuevo|otra vez|de cero) | volver a empezar
    hints: olvídalo | déjalo
  extend:
    keywords: extend | extender | ampliar | prorrogar
    phrases: (necesito|dame|denme) (un poco)? más de? tiempo | dame (un|unos|<number>) (minuto|minutos|momento)
  change:
    keywords:
      - c | <want>? (cambiar|cambio|cambia) (lo|la|(de|la|el) (hora|día|fecha))?
      - (a|en)? (otra|otro) (hora|día|fecha|horario)
    hints: (otra|otro) (hora|día|fecha|horario)
  skip:
    keywords: saltar | omitir | skip | paso | prefiero no (decir|decirlo|responder|contestar)?
  set_language:
    keywords: en? <language> | (lang|idioma) ,? (<language>|<code> <code>?)
    phrases:
      - (hablar|habla|hablas|hablan|hablo|escribir|escribe|escriban|responde|responder|cambiar|cambia|prefiero|mensajes)
        me? (en|a|al)? <language>
  waitlist:
    keywords: w | espera
    phrases: <waitlist> | (avísame|avísenme|avisar me) (si|cuando) ... (libera|cancela|hay|queda)
  leave_waitlist:
    phrases:
      - (salir|quitar|quita|quiten|sacar|saca|saquen|borrar|borra|baja|eliminar) me? de la <waitlist>
      - (dejar|cancelar) la <waitlist>
  waitlist_position:
    phrases:
      - (posición|puesto|lugar|número|cómo voy) ... (<waitlist>|la fila|la cola) | cuántos ... (delante|antes) de mí
  fewer_reminders:
    phrases:
      - (menos|demasiados|tantos|sin|no más|no (quiero|necesito) (más|los)?|no me (manden|envíen|mandes|envíes) (más|
        los)?|(dejen|deja) de (mandar|enviar) me? los?) recordatorios
      - menos <messages>
    unless: no (dejen|dejes)
