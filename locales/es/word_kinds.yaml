# Kinds of word in Spanish. What the reader of acts learns of one word then holds for the others of its kind.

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
  delay: trafico atasco demor- atras- retras- aparc- estacion- casi tardar
  staff: humano persona alguien gerente duen- jef- encargad- personal recepcion
  money: cuest- precio- tarifa- cobr- pag- pesos dinero plata caro barato cuanto valor
  absent: enferm- gripe emergencia imprevisto asist- faltar fiebre
  health: alerg- lesion- dolor- duele rodilla cadera hombro muñeca tobillo espalda embaraz- cirug- operac- operad- asma diabet-
    epilep- convuls- medicac- ronchas muerde nervios- ansios- agresiv- artrit- ciego ciega sordo sorda sensibl- esguince
  tell: dile díganle digan avis- sepan sepa comentar
  transport: bus autobús camión colectivo metro tren parada estación
