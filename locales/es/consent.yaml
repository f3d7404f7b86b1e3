# Consent, and texts that a phone sends by itself, in Spanish.

lists:
  messages:
    - mensaje | mensajes | sms | textos | texto | notificaciones | publicidad | promociones | spam | comunicaciones
    - avisos | ofertas | propaganda | whatsapps
    - mensajitos | comunicación | (más|ningún) contacto | promos | anuncios | correos
  some:
    - más | sus | tus | vuestros | estos | esos | este | los | las | la | el | su | de | con | ningún | tantos | todos
    - todas | otro | tipo
    - tanto | tanta | tantas | esas | estas
  to_contact:
    - escribir | escribirme | mandar | mandarme | enviar | enviarme | molestar | molestarme | contactar | contactarme
    - textear | textearme | mensajear | joder | fastidiar | insistir
    - llenarme | saturar | saturarme | acosar | acosarme | buscarme | spamear | bombardear | bombardearme
    - molestarnos
  you_contact:
    - escriban | escribas | escriba | escribáis | contacten | contactes | contacte | contactéis | molesten | molestes
    - moleste | molestéis | texteen | textees | jodan | jodas
    - (busquen|busques|busque) más | acosen | fastidien | fastidies | hablen más | mensajeen
    - escribieran | escribieras | contactaran | molestaran
  you_send:
    - manden | mandes | mande | mandéis | envíen | envíes | envíe | enviéis
    - mandaran | enviaran | mandaras | enviaras
  cease: deja | deje | dejen | dejad | dejar | dejes | dejéis | para | pare | paren | parad | parar | basta
  remove:
    - quita | quite | quiten | quitad | quitar | quites | saca | saque | saquen | sacad | sacar | saques | borra | borre
    - borren | borrad | borrar | borres | elimina | elimine | eliminen | eliminad | eliminar | elimines | olvida
    - olviden | remover | remuevan | retiren
  offers:
    - ofertas | promociones | promos | publicidad | propaganda
  keep_the_rest:
    - (sí|solo|mantén|mantengan|deja|dejen|(sigan|sigue) (mandando|enviando|con)) (quiero|con)? me? (los|mis)?
      recordatorios
    - los recordatorios sí

grammar:
  # In Slack these are no opt-out, and the second is about a booking or a meeting.
  carrier_word: end | quit | revoke | alto | baja
  carrier_cancel: (cancel|cancelar) (all|everything|todo|tudo)?
  misdirected: (número|persona|chat) (equivocado|equivocada)
  doubt_of_stop:
    - sin querer | por error
    - si (ella|él|se|le|tiene)
  wants_fewer: con (uno|un recordatorio|un mensaje) (basta|es suficiente|me basta) | (uno|un recordatorio) es suficiente
  unwelcome:
    - paren | pare | parar | basta | (dejen|deja|deje|dejad|dejar) de | terminen | acaben | baja | bloquear | bloqueo |
      denunciar
    - <remove> | quito | quitarme | borrarme | sacarme | eliminarme | desactivar | spam | acoso | pesados | en paz |
      tranquila | tranquilo
    - (este|mi|mal el) (número|teléfono) | (su|sus|esta) (lista|base|contactos|empresa|sistema) | no soy | falleció |
      permiso
    - (no|sin|nunca|ni) ... ,? ... (<messages>|<to_contact>|<you_contact>|<you_send>|recibir|respondan|registré|
      suscribí)
    - (estos|estas|sus|tus|tantos) (<messages>|alertas) | (sigue|siguen) (llegando|mandando|escribiendo) | nunca más
    - déjenme fuera

intents:
  opt_out:
    keywords:
      # The carriers' words hold in every language.
      - stop | stopall | unsubscribe | unsub | cancel | end | quit | revoke | optout | opt out | arret | alto | baja
      - parar | cancelar | stopp
      - ya? ,? (basta|paren|pare|parad|detener|alto|stop|baja|parar) (ya|todo|total)? | ya no más | no más | <remove> me
      - 🛑
      - desuscribir
      - (ya fue|es|ya es) suficiente | ya estuvo (bueno)?
      - (quiero|necesito|exijo) que (paren|pare|esto (pare|termine|se acabe))
    phrases:
      - <cease> ya? de (<to_contact>|estar (mandando|enviando|molestando))
      - (<cease>|detener|detengan|cancelar|cancela|cancelen|desactivar|desactiven|suspender|suspendan|harto|harta|
        cansado|cansada|baja) ya? <some>? <some>? <some>? <messages>
      - no (me|nos)? <you_contact> | no (me|nos)? <you_send> (más|nada|<some>? <some>? <messages>)
      - no (me|nos)? (vuelvan|vuelvas|vuelva|volváis) a <to_contact>
      - no (me|nos)? (sigan|sigas|siga) (mandando|enviando|escribiendo|molestando)
      - no (quiero|deseo|queremos|necesito|me interesa|me interesan|autorizo|acepto) (seguir|volver a|más)? (recibir|
        recibiendo)? <some>? <some>? <some>? <messages>
      - no (quiero|deseo) (seguir recibiendo|recibir) (más|nada|esto)
      - no (quiero|deseo) (que me (<you_contact>|<you_send>|sigan)|ser (contactado|contactada)|saber (nada|más))
      - dejar de recibir | no más <messages>
      - (dar|darme|darse|dame|denme|deme|dadme|den|dé|doy|dan|das|darnos) de baja | (solicito|quiero|pido) la baja
      - desuscribir | desuscribirme | desuscríbanme | desuscríbeme | (cancelar|anular|cancelen) (mi|la) suscripción
      - <remove> (me|mi (número|teléfono|contacto))? de (la|su|sus|tu|esta|vuestra) (lista|listas|base|contactos)
      - <remove> (mi|este|mis) (número|teléfono|contacto|datos|celular|móvil)
      - (déjame|déjenme|déjeme|dejadme) (en paz|tranquilo|tranquila)
      - (número|persona) (equivocado|equivocada|incorrecto|erróneo)
      - (equivocaron|equivocó|equivocaste|equivocado) de (número|persona)
      - (retiro|revoco) (mi|el) (consentimiento|permiso|autorización) | <messages> , (stop|basta|paren|alto) $
      - (favor de|por favor|para|pido|ruego) no (<to_contact>|recibir) (más|nada|<some>? <messages>)
      - ya no (me|nos)? <you_send> | (cancelar|anular) suscripción | <remove> me de (aquí|esto|ahí)
      - salir de (la|esta|su|tu) lista | número ya no (es de|pertenece) | no (insistan|insistas|insista)
      - no (quiero|deseo) (estar|seguir|aparecer) en (la|su|esta|tu) lista | olvídense de mí
      - no (quiero|deseo|necesito) que me (lleguen|llegue|sigan llegando)
      - que (ya)? no me (lleguen|sigan llegando) (más|<some>? <messages>)
      - (prefiero|preferiría|quisiera|quiero|agradecería) (ya)? no (recibir|ser (contactado|contactada)|
        seguir recibiendo) (más|nada|<some>? <some>? <messages>|$)
      - <remove> me de (todo|(su|sus|tu|vuestro|vuestros|el|los) (sistema|registros|archivos|envíos|difusión))
      - me (pueden|puedes|podrían) <remove> de (su|sus|tu|esta) (sistema|lista|base|registros)
      - (nunca|no) (les|te|os|le) (di|he dado) (mi número $|permiso|autorización) | (nunca|no) me (suscribí|he suscrito)
      - quién (les|te|os) dio mi número
      - (déjenme|déjame|dejadme) de <to_contact>
      - (estuvo bueno|suficiente|suficientes|ahórrense|guárdense) <some>? <messages>
      - ni (un|una) (solo|sola)? <messages> más
      - (si|por qué) me? (siguen|sigues|seguís|continúan) (escribiendo|molestando|(mandando|enviando) (esto|<some>?
        <messages>))
      - (número|teléfono|celular) (ya)? no es (de|el de) <name>
      - (cesen|terminen|corten|frenen|suspendan) (con)? <some>? <some>? <messages>
      - que (paren|cesen|terminen|se acaben) <some>? <messages>
      - cómo (paro|quito|desactivo|bloqueo|detengo) (esto|<some>? <messages>)
      - no me (interesa|apetece) (recibir|seguir recibiendo) (nada|más|esto)
      - no me <you_send> (cosas|esto|estas cosas) $
      - (bájenme|bájame|exclúyanme|retírenme) de (la|su|esta|tu) lista $
      - (equivocan|equivoca|equivocas|equivocáis) de (número|persona)
      - <messages> ... , (paren|basta|ya no más) $
      - no (quiero|deseo) que (me|nos) (vuelvan|vuelvas|vuelva) a <to_contact>
      - no (quiero|deseo) (estar|seguir|figurar) en (sus|su|tus) (contactos|base|registros|listas)
      - que (ya)? no me (llegue|manden|envíen) nada (más)? $ | (déjennos|déjanos|dejadnos) (en paz|tranquilos)
      - ^ sin (más)? (mensajes|sms) $
      - no (autorizo|permito|consiento|hace falta|es necesario|necesito) que (me|nos) (sigan|<you_contact>|<you_send>
        (más|nada|<messages>))
      - no es (el|su) (número|teléfono|celular|móvil) de (<name>|<unknown>)
      - no (me|nos)? <you_send> más na | (bájenme|bájame|bajadme) de (ahí|aquí|esto|eso)
      - me (molesta|fastidia|cansa) que me (<you_contact>|<you_send>)
      - no quiero ... ni ... ni nada | (voy a|vamos a) bloquear (este|su) número | tienen mal el número
      - <remove> me (por completo|del todo) de (su|sus) | no soy la persona que (buscan|busca|buscas) | no (usen|uses|
        use) (este|mi) número
      - cansé de (sus|tus|estos|los) <messages> | no me (respondan|respondas) más
      - (apaguen|apaga|apagar) <some> <some>? <messages> | ningún <messages> más | no escribirme (nunca|más)
    unless:
      - no (quise|pedí) (<cease>|<remove>|darme|la) (de)? baja
      - (no|nunca) (me|nos)? (quiero|quería)? (<cease>|<remove>|den|des|dar|darme|cancelen|desuscribir)
      - por qué ... (<cease>|baja)
      - de baja (de|del|en) (la|mi|el)? (<booking>|<service>|<day_name>|lista de espera) | de la lista de espera
      - (di|puse|escribí|mandé) (el|un) número
      - no (me|nos)? (<you_contact>|<you_send>) (antes|después|tan|de noche|por la|más? recordatorios)
      - (<to_contact>|recibir) (los|tantos)? recordatorios | para <messages> | para (los|las|el|la|sus|su) <messages>
      - de la lista (de|del|para) (el|la)? (<booking>|<service>|<day_name>)
      - no (quiero|deseo) (perder|perderme)
    hints:
      - ^ ya? (stop|basta|paren|alto) (ya|por favor)? $
      - no (quiero|deseo|más) ... (recibir|<to_contact>|<you_send>) ... <messages>
      - (<cease>|<remove>) ... (estos|sus|esos) <messages> | (es|esto es) (spam|acoso)
      - (paren|basta|pare|párenle) ya? (con|de) (esto|eso) $
      - (no (quiero|deseo|pedí|me gustan|aguanto)|harto|harta|odio|suficiente) ... (estos|sus|tus|esos|tantos)
        <messages>
      - ^ <remove> me $ | me (pueden|puedes|podrían|podéis) <remove> (de (esto|eso|ahí|aquí|todo))? $
      - ^ (ya estuvo|basta|suficiente) , no más $
      - (importaría|pueden|podrían) (quitarme|borrarme|sacarme) $ | (dejen|deja|deje) (tranquila|tranquilo|en paz) a mi
  opt_in:
    keywords: start | unstop
  help:
    keywords: help | info | ayuda | aide | información
  reaction:
    keywords:
      - (le|me)? (gustó|gusta|encantó|encanta|ha gustado|ha encantado|hizo gracia|ha hecho gracia|divirtió|sorprendió)
        (<quotation>|una imagen)
      - no le (gustó|gusta|ha gustado) <quotation>
      - (se (rió|ha reído) (de|con)|rió de|enfatizó|ha enfatizado|destacó|ha destacado|resaltó|exclamó por?|dudó (sobre|
        de)|cuestionó|ha cuestionado|preguntó por?) <quotation>
      - (reaccionó|ha reaccionado|se ha reaccionado) con? ,? (<emoji> ,)? (<emoji> ,)? (a|al mensaje) <quotation> con?
      - <emoji> , (a|en|para) <quotation>
      - se? (eliminó|quitó|ha eliminado|ha quitado) ... ,? (<emoji> ,)? (de|a|en) <quotation>
      # From a phone in a language that has no pack here.
      - a? <unknown> <unknown>? <unknown>? <quotation>
  auto_reply:
    keywords: estoy (conduciendo|manejando) (ahora)?
    phrases:
      - (respuesta|mensaje|contestación) (automática|automático)
      - (conduciendo|manejando) ... (modo|no molestar|concentración|enfoque) | modo ,? no molestar
      - veré (tu|su) mensaje | no (estoy recibiendo|recibo) (las)? notificaciones , si
      - (estoy|me encuentro) fuera de la oficina | responde , urgente
      - estoy (conduciendo|manejando) ,? y? (te|le)? (respondo|responderé|contesto|llamo|escribo|no puedo (responder|
        contestar|hablar))
  stop_offers:
    phrases:
      - (no|sin|basta|stop|paren|dejen|baja) ... <offers> ,? (pero|y)? <keep_the_rest>
      - ^ <keep_the_rest> ,? (pero|y)? (no|sin|nada de) ... <offers>
