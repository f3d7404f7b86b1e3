# Consent, and texts that a phone sends by itself, in Spanish.

lists:
  messages:
    - mensaje | mensajes | sms | textos | texto | notificaciones | publicidad | promociones | spam | comunicaciones
    - avisos | ofertas | propaganda | whatsapps
  some:
    - más | sus | tus | vuestros | estos | esos | este | los | las | la | el | su | de | con | ningún | tantos | todos
    - todas | otro | tipo
  to_contact:
    - escribir | escribirme | mandar | mandarme | enviar | enviarme | molestar | molestarme | contactar | contactarme
    - textear | textearme | mensajear | joder | fastidiar | insistir
  you_contact:
    - escriban | escribas | escriba | escribáis | contacten | contactes | contacte | contactéis | molesten | molestes
    - moleste | molestéis | texteen | textees | jodan | jodas
  you_send: manden | mandes | mande | mandéis | envíen | envíes | envíe | enviéis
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

intents:
  opt_out:
    keywords:
      # The carriers' words hold in every language.
      - stop | stopall | unsubscribe | unsub | cancel | end | quit | revoke | optout | opt out | arret | alto | baja
      - parar | cancelar | stopp
      - ya? ,? (basta|paren|pare|parad|detener|alto|stop|baja|parar) (ya|todo|total)? | ya no más | no más | <remove> me
      - 🛑
      - desuscribir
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
    unless:
      - (no|nunca) (me|nos)? (quiero|quería)? (<cease>|<remove>|den|des|dar|darme|cancelen|desuscribir)
      - por qué ... (<cease>|baja)
      - de baja (de|del|en) (la|mi|el)? (<booking>|<service>|<day_name>|lista de espera) | de la lista de espera
      - (di|puse|escribí|mandé) (el|un) número
      - no (me|nos)? (<you_contact>|<you_send>) (antes|después|tan|de noche|por la|más? recordatorios)
      - (<to_contact>|recibir) (los|tantos)? recordatorios | para <messages> | para (los|las|el|la|sus|su) <messages>
      - de la lista (de|del|para) (el|la)? (<booking>|<service>|<day_name>)
    hints:
      - ^ ya? (stop|basta|paren|alto) (ya|por favor)? $
      - no (quiero|deseo|más) ... (recibir|<to_contact>|<you_send>) ... <messages>
      - (<cease>|<remove>) ... (estos|sus|esos) <messages> | (es|esto es) (spam|acoso)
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
