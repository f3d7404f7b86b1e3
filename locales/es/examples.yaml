# What a guess is learned from, for texts in Spanish that no rule understands. The examples are model-written.

word_kinds:
  not: no nunca nada ningun- jamas ni sin cero
  from_now: mas ya volver vuelv- adelante futur- siempre nuevo
  message: mensaj- msj- sms texto- notific- aviso- alerta- novedad- comunicac- correspond- envio-
  junk: spam basura publicidad propaganda promo- porqueria
  send: mand- envi- escrib- contact- avis- inform- busqu- insist-
  receive: recib- lleg- saber
  end: paren- parar pare dejen- dejad dejar basta ces- termin- acab- fin cort- absten- suficiente suspend-
  remove: quit- saqu- sac- borr- elimin- tach- exclu- supr- fuera baja desactiv- apag- bloque- olvid- salir salgo
  record: lista- base sistema registro- datos informacion contactos difusion archivo-
  phone: numero telefono celular movil linea
  pester: molest- fastidi- jod- acos- hart- cansad- pesad- odio lata loca loco enoj- podrid-
  peace: paz tranquil- silencio privacidad
  want: quiero quiere quisiera prefer- prefier- necesit- interesa deseo falta agradec-
  law: permiso consent- autoriz- opon- abogado denunci- report- exijo solicit-
  you: ustedes sus su suyo suya vuestr- vosotros tus
  me: me mi mis conmigo nos
  these: estos estas esto esos eso
  all: todo toda todos todas cualquier tanto tantos
  glad: encant- gust- genial alegr- perder- sigan manteng-
  mishap: perdon disculp- uy error perdi olvide llego fue estaba tenia dejaron elimine borre
  limit: antes despues temprano noche menos solo recordatorio- tan
  visit: clase- sesion- cita- reserva- turno lugar plaza cupo espera hueco
  thing: tarjeta cuenta cargo recibo enlace codigo correo membresia bono confirmacion toalla bolso musica invitado
  other_time: otro otra distint- diferente pospon- aplaz- reorganiz- cambi-
  delay: trafico atasco demor- atras- retras- bus tren aparc- estacion- casi tardar
  staff: humano persona alguien gerente duen- jef- encargad- personal recepcion
  money: cuest- precio- tarifa- cobr- pag- pesos dinero plata caro barato cuanto valor
  absent: enferm- gripe emergencia imprevisto asist- faltar fiebre

examples:
  opt_out: |
    ya no quiero que me lleguen estos
    saquen mi número de su sistema
    les ruego que se abstengan de enviarme más
    ya pueden dejar de mandarme cosas
    ya no vivo en la zona, no hace falta que escriban
    me cambié de ciudad, quítenme
    ya no soy cliente, no más mensajes
    dejé el gimnasio hace mucho, por qué siguen escribiendo
    basta ya de mensajitos
    estos mensajes me vuelven loca, que se acaben
    estoy cansado de saber de ustedes
    yo nunca me apunté a esto
    quién les dijo que podían escribirme
    no les di permiso de usar mi número
    borren todos mis datos y no me contacten
    eliminen mi información de sus registros
    me opongo al uso de mi número para publicidad
    retiro mi autorización para ser contactado
    cesen toda comunicación conmigo
    no envíen nada más a este teléfono
    este celular es de un niño, no manden mensajes
    es mi línea del trabajo, sáquenla de la lista
    mi papá falleció, no le manden más
    mi marido no quiere sus mensajes, quítenlo
    se equivocan de persona, no soy María
    aquí no hay ningún Juan
    este número tiene otro dueño
    acabo de recibir este número y me llegan sus cosas
    no los conozco, déjenme en paz
    fuera de mi teléfono
    dejen de fastidiar
    no me jodan más
    ya no me estén molestando con esa basura
    dejad de darme la lata
    vayan a molestar a otro
    váyanse al diablo con su spam
    pierdan mi número
    olvídense de mí
    no me vuelvan a buscar
    no kiero saber nada d ustedes
    no mas msjs grax
    xfa ya no manden nada
    pueden borrar mi contacto
    sáquenme de lo que sea esto
    cómo hago para que no me lleguen
    cómo me salgo de estos avisos
    hay manera de no recibir esto
    qué tengo que hacer para que no escriban
    quiero salir de estas notificaciones
    no cuenten conmigo para futuros mensajes
    preferiría que no me contactaran en adelante
    prefiero no recibir nada más
    agradecería no tener más contacto
    solicito ser excluido de su lista de difusión
    que este sea el último mensaje
    espero no volver a saber de ustedes
    es el último sms que les acepto
    gracias pero no necesito más novedades
    no gracias y no vuelvan a escribir
    puedo vivir sin sus mensajes
    me arreglo sin los sms, apáguenlos
    ahórrense las notificaciones
    guárdense sus mensajes
    quédense con su publicidad, no la quiero
    no me interesa ni ahora ni nunca, no escriban
    voy a bloquear este número
    otro mensaje y los denuncio
    esto es acoso y lo voy a reportar
    si escriben otra vez hablo con mi abogado
    es correo no solicitado y quiero que termine
    sus mensajes no son bienvenidos
    estoy harta de sus mensajes constantes
    me tienen harto con tantos avisos
    ya tuve suficiente de su spam
    uf otra vez ustedes, ya párenle
    qué pesados, quiero silencio
    corten con los mensajes
    pónganme en la lista de no contactar
    agreguen mi número a la lista negra
    márquenme como no contactar
    táchenme de su lista de correo
    quiten mi número de sus contactos
    exclúyanme de los envíos
    apaguen todos los mensajes para mí
    desactiven los sms a mi número
    suspendan todos los avisos para siempre
    terminen mi suscripción a estos textos
    quiero dejar este servicio de mensajes
    no quiero estar en su lista
    estos mensajes me cuestan dinero, no los manden
    a partir de ahora no me envíen nada
    de ahora en adelante ningún mensaje
    cero mensajes por favor
    nada más de ustedes, nunca
    jamás escriban a este número
    ni se molesten en escribirme de nuevo
    no hace falta que me sigan informando
    no voy a volver así que no me avisen más
    terminé con ustedes, no me busquen
    se acabó, no más contacto
    ahora voy a otro sitio, pueden quitarme
    ya les dije que no quiero esto
    tercera vez que pido que me saquen
    por qué me siguen mandando esta porquería
    no quiero que mi móvil suene con sus cosas
    no quiero ver otro mensaje suyo
    no quiero nada de este negocio
    déjenme tranquilo
    dejen en paz a mi familia
    respeten mi privacidad y paren
    exijo la supresión de mis datos personales
    quiero mi número fuera de su base
    desháganse de todo lo que tienen sobre mí
    no me incluyan más en esto
    tanto mensaje es una molestia, no quiero ninguno
    es molesto, no manden ninguno
    pongan fin a esta correspondencia
    silencien todo esto para siempre
    adiós y no contesten
    odio recibir esto, ya no más
    ella ya no usa este número, bórrenlo
    no le manden más esto a mi esposa
    ningún tipo de comunicación por favor
    no me escribáis más
    no sigan insistiendo
    quisiera que terminen todas estas notificaciones
    asegúrense de que no me llegue nada más
    me fui del país, pueden eliminar mi número
    ya no necesito sus textos gracias
    qué hacen todavía en mi celular, lárguense
    no quiero formar parte de su lista
    el abuelo no puede leer esto, no se lo manden más
    paren de enviar basura a mi móvil
    borren todo rastro mío de sus archivos
    rechazo cualquier publicidad suya
    en serio nunca me escriban
    lo pedí por las buenas, acaben con estos sms
    su spam me saca de quicio
    ya no me interesa recibir nada
    no requiero más avisos, cierren mi ficha
    ya no voy así que sobran los mensajes
    dejen este número fuera de sus campañas
    quiero que me dejen en paz de una vez
    suficiente, no quiero leerlos más
    por favor no me sigan enviando esto
    saquen este teléfono de sus registros para siempre
    ya no deseo tener noticias de su estudio
    estoy hasta las narices de las notificaciones
    hazme un favor y elimina mi número
    aquí nadie quiere sus textos
    no pienso regresar, así que nada de mensajes
    quiero que desaparezcan estas alertas
    corten los sms, va en serio
    no quiero que me localicen en este número
  other: |
    puedo pasar más tarde
    dónde queda la parada del metro
    no paro de sonreír después de la clase
    la espalda no deja de dolerme
    no ha parado de llover
    tuve que parar por gasolina
    no quiten los recordatorios, me gustan
    sigan escribiéndome
    me encanta recibir sus mensajes
    déjenme en la lista
    manténganme al tanto
    gracias por el aviso
    recibí su mensaje
    acabo de ver el sms
    perdón, no vi su mensaje
    no me llegó la confirmación
    no estoy recibiendo sus textos
    por qué ya no me llegan mensajes
    dejaron de llegar los recordatorios
    su mensaje llegó dos veces
    el enlace del mensaje no funciona
    pueden mandarlo otra vez
    reenvíen los datos
    me mandan el recibo
    escríbanme cuando haya lugar
    avísenme si algo cambia
    mándenlo también a mi correo
    pueden agregar a mi marido a los avisos
    vuelvan a ponerme en la lista
    quiero recibir sus ofertas
    no quiero perderme ningún mensaje
    no me molestan los mensajes
    no hace falta disculparse
    no hace falta que me devuelvan la llamada
    nada de llamadas, solo escriban
    no puedo contestar llamadas en el trabajo
    no escriban tan temprano
    sin mensajes de noche por favor
    con un recordatorio basta
    menos recordatorios estaría bien
    son muchos recordatorios, con uno alcanza
    podrían escribir un poco menos
    cambié de número
    actualicen mi teléfono
    mi correo está mal en su sistema
    usen mi otro número de ahora en adelante
    escribieron mal mi nombre
    quiten mi tarjeta vieja
    borren la nota sobre mi hombro
    saquen el alquiler de mi cuenta
    quiten a mi invitado
    sáquenme de la lista de espera
    quiero terminar mi membresía
    cómo congelo mi bono
    quiero dejar de fumar
    dejé mi trabajo
    estoy de mudanza
    me acabo de mudar al barrio
    nunca he ido
    todavía no soy socio
    uy eso era para mi amiga
    perdón se mandó solo
    no hagan caso a mi último mensaje
    la niña jugaba con mi teléfono
    se me apagó el celular
    perdí el móvil
    tenía el teléfono en silencio
    los bloqueé por error, ya está
    su mensaje se fue a spam
    eliminé el sms del enlace
    olvidé mi botella
    alguien encontró una chaqueta
    puedo dejar mi bolso en recepción
    puedo salir un poco antes
    la música estaba muy alta
    la sala estaba helada
    estoy harto de este clima
    estoy cansada de no estar en forma
    ese entrenamiento me mató
    basta de planchas jaja
    una toalla es suficiente
    nunca más me salto el calentamiento
    no quiero una clase difícil
    no necesito esterilla
    no me gusta la sala nueva
    todavía no sé
    no entiendo
    qué quieres decir
    eso no tiene sentido
    no pasa nada
    ahora mismo no
    quizás en otra ocasión
    lo voy a pensar
    esa no me interesa
    no es lo que pregunté
    no sirves para nada
    este bot es tonto
    jajaja qué bueno
    son los mejores
    feliz año
    nos vemos pronto
    cómo les va
    qué tiempo hace
    cuéntame un chiste
    quién ganó el partido
    cuál es la capital de Francia
    pon música
    pon una alarma
    pídeme una pizza
    bloquea mi tarjeta de crédito
    apaga las luces
    para la música
    quita la leche de la lista de compras
    borra esa canción
    escríbele a mi mamá
    necesito un taxi
    cuánto mide la torre
    dónde está mi paquete
    qué hora es en Tokio
    venden tarjetas de regalo
    tengo que llevar algo
    sirve para principiantes
    estoy embarazada, hay problema
    tienen duchas
    hay wifi
    buscan personal
    qué ropa me pongo
    una amiga me habló de ustedes
    a mi madre le encantaría
    ya pagué
    ahí estaré
    ya estoy aquí
    no me lo pierdo
    sigo yendo
    no cancelen nada
    no le den mi lugar a nadie
    dejen mi reserva como está
    la profe estuvo genial
    no compartan mi número con los demás
    no le digan a nadie mi edad
    quién ve mis datos
    tienen mi número
    es este el número del estudio
    les escribo luego
    los contacto cuando vuelva
    olviden lo que dije
    déjalo, yo lo arreglo
    mi esposa nunca recibe los recordatorios
    hace tiempo que no sé de ustedes
    perdón por molestar
    perdón por tantos mensajes
    ya no los molesto más
    los vecinos no dejan de molestar
    mi ex no deja de escribirme
    busco paz y algo tranquilo
    quiero quitarme este dolor
    él no quiere hablar con nadie
    ella ya no vive con sus padres
    no tengo nada que decir
    cómo es que ya no recibo sus textos
    dejé de recibir los avisos, lo pueden arreglar
    ya no me llega nada de ustedes, falla algo
    todavía no ha llegado ningún mensaje
    no me entró nada al celular
    sus avisos no me molestan para nada
    no es molestia, escriban cuando quieran
    nunca quiero perderme una novedad
    no me saquen de la lista
    no borren mi número por favor
    nunca pedí que pararan
    no quise darme de baja
    sí quiero los mensajes
    pueden contactarme de nuevo
    mándenme más información
    envíenme todos los detalles
    está mi número en su sistema
    qué datos míos guardan
    agreguen este número a mi ficha
    este es mi nuevo número
    es el móvil de mi mujer, soy Tomás
    escriban a mi otro teléfono
    ya no uso ese correo
    ya no tengo esa tarjeta
    ya no necesito la toalla
    ya no me duele la rodilla
    ya no trabajo de noche
    no más preguntas gracias
    nada más por ahora
    eso es todo lo que necesito
    no quiero más sorpresas en mi cuenta
    dejen de cobrar a mi tarjeta
    dejen de cambiar al profe
    estoy harta de las duchas frías
    mi jefe no para de fastidiar
    no puedo leer su mensaje, llegó cortado
    no entiendo su texto
    su último mensaje estaba mal
    no podré escribir por un tiempo
    perdón que nunca respondí
    no manden la factura todavía
    no envíen a nadie a casa aún
    no hace falta mandar recibo
    no hace falta responder
    quiten a la segunda persona
    borren mi reseña
    nunca contestan mis mensajes
    nadie me contactó nunca
    nunca dejen de ser así
    no se olviden de mí si hay lugar
    no me dejen fuera la próxima
    cómo reactivo los mensajes
    saca los huevos de mi lista
    no quiero oír más esta canción
    borra todas mis alarmas
    no sé nada de eso
    no llevo el móvil encima siempre
    no hay señal, los mensajes tardan
    no miro mucho los sms
    no se me dan bien los teléfonos
    yo no mandé eso
    no fui yo quien escribió
    no quiero molestarlos
    no quiero perder mi sitio
    no quiero pagar por mensaje
    quiten el cobro extra de mi cuenta
    borren el duplicado
    mi número termina igual
    di de baja mi fijo
    los avisos me ayudan mucho
    no me deja enviar una foto
    no puedo abrir nada de lo que mandan
    no hace falta confirmar de nuevo
    no necesitan mandarme la dirección
    no quiero hacer ese estiramiento nunca más
    no quiero más a ese profesor
    odio madrugar
    dejen el paquete en la puerta
    no los oigo por teléfono
    no necesitaremos nada más
    ya terminé mis recados
    nunca me dijeron eso
    no contacten a mi médico
    no le escriban a mi marido, escríbanme a mí
    cuándo se construyó el puente
    cuándo terminó la guerra
    dónde viven los pingüinos
    dónde puso la escalera
    cuánto pesa una ballena
    cuánto ganan las enfermeras
    los diamantes son caros
    probé un champú diferente
    alguien dejó la reja abierta
    casi es verano
    el tren de juguete era de mi tío
    compré estos en un mercado
    aprendí mucho de eso
    esto es para ustedes
    esto lo hice yo
    me pueden explicar esto
    se me acabó el café, tráeme más
    estoy en el dentista
    búscame una receta
    necesito que saques el arroz de mi lista del súper
    quita la mancha de mi abrigo
    quiero que vean esto
    denme un número para llamar
    localícenme en este teléfono
    esto no es mi talla
    quisiera un poco más
    infórmenme de las reglas
    quiero saber más de ustedes
  cancel: |
    no podré asistir
    no cuenten conmigo para la clase
    tengo que bajarme de la sesión
    voy a tener que faltar
    estoy enferma y me quedo en casa
    me dio gripe así que no voy
    pueden liberar mi lugar
    que otra persona use mi plaza
    suelten mi cupo
    dejen sin efecto mi cita
    ya no necesito el turno
    se me complicó el trabajo y no iré
    quiten mi nombre de la clase
    al final no voy
    tengo una emergencia familiar, no iré
    no me esperen, estoy malo
    me quedé sin niñera así que falto
    me salió un imprevisto y no asisto
    me temo que no asisto, tengo fiebre
    regalen mi plaza
    estoy mal así que esta vez falto
    no voy a usar mi cupo
  reschedule: |
    podemos hacerlo otro día
    podría ir a una hora distinta
    esa hora ya no me viene bien
    necesito nuevo horario para mi cita
    buscamos otro hueco para lo mío
    se puede correr mi sesión
    quisiera cambiar de día
    puedo posponer
    aplacen mi cita
    podemos reorganizar
    pásenme a otro horario
    se me cruza con algo, necesito otra fecha
    lo dejamos para otra fecha
    adelanten mi sesión
    me cambiaron el turno y necesito otra hora
    podría ser mi cita en fecha diferente
    necesito pasar mi clase a otra hora
    es posible otro día para mi sesión
  running_late: |
    estoy en un atasco
    el tren viene demorado, llego cuando pueda
    voy un poco atrasada
    me retuvieron en el trabajo, voy corriendo
    sigo buscando dónde aparcar
    perdí el bus, tomo el siguiente
    vayan empezando, ya entro
    casi llego, no cierren
    me quedé dormido, ya salgo
    espérenme que ya casi
    la calle está cortada, voy a tardar
    no llego a tiempo
    se alargó la reunión, me apuro
    hay mucho tráfico
    recién salgo de casa perdón
    el tráfico está fatal, casi llego
    el bus se demora perdón
    voy con retraso, ya llego
  human: |
    quiero un ser humano de verdad
    hay alguien ahí
    alguien puede llamarme
    pásame al gerente
    comuníquenme con recepción
    quisiera hablar con el dueño
    no quiero hablar con una máquina
    lee esto una persona
    que alguien me dé un toque
    quién es el encargado
    necesito a alguien que sí ayude
    basta de bot, pásame a alguien
    que me contacte el jefe
    que me atienda el personal
    puede telefonearme el gerente
    necesito a alguien de recepción
    hay personal para hablar
  price: |
    qué cobran
    cuáles son las tarifas
    es caro
    en cuánto me saldría
    cuántos pesos es la clase
    qué se paga por visita
    qué valor tiene la clase suelta
    a cuánto está
    es barato
    cuánta plata llevo
    qué importe tiene una sesión
    cuánto me cobrarían
    cuánto dinero es una clase
    cómo andan los precios
    qué tan cara es una visita
  my_bookings: |
    en qué estoy apuntada
    reservé algo
    cuándo me toca
    qué tengo pendiente
    estoy anotado en algo
    olvidé cuándo es mi sesión
    cuándo me esperan
    me tienen agendado
    recuérdame cuándo voy
    qué clase elegí
    quedó hecha mi reserva
    a qué hora era lo mío
    qué sesiones tengo
    estoy apuntado a algo
    cuándo era mi turno
  address: |
    cómo llego hasta ustedes
    en qué calle están
    dónde queda el estudio
    mándenme la ubicación
    no encuentro el local
    en qué zona están
    a dónde tengo que ir
    por dónde quedan
    cuál edificio es
    dónde está la entrada
    dónde encuentro el estudio
    qué calle es
  hours: |
    cuándo cierran
    a qué hora abren
    abren los festivos
    hasta qué hora están
    hasta cuándo puedo pasar
    cierran al mediodía
    qué días atienden
    desde qué hora atienden
