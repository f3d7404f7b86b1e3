# Spanish words: how they are shortened, which are common, and what they stand for.
# Accents never matter. locales/en explains each section, and docs/languages.md the format.

shorthand:
  por favor: porfa xfa porfavor xfavor porfis porfi pf pofavor
  por: x
  que: q ke
  porque: xq pq xk porq
  para: pa
  también: tb tmb
  gracias: grax grcs grs graxias
  quiero: kiero qiero qro
  mañana: mñn mñna mñana maniana manyana
  hoy: oy
  hola: ola holi holis
  fin de semana: finde
  minutos: min mins
  horas: hrs
  mensaje: msj msg
  mensajes: msjs msgs
  número: num nro
  ustedes: uds
  usted: ud
  próximo: prox
  ok: okay okey oki okis oka
  estoy: toy
  está: ta
  nada más: nomás
  borra me: bórrame
  borren me: bórrenme
  quita me: quítame
  quiten me: quítenme
  saca me: sácame
  saquen me: sáquenme
  elimina me: elimíname
  eliminen me: elimínenme

inflections: {s: "-", es: "-", ar: o, ado: o, ada: o}

# Pronouns that are written onto a verb, as in "cambiarla".
word_endings: me nos lo la los las le melo mela

joining_words: y e

common_words:
  - abajo abierto abuela acá acabo acerca además agua ahí ahora al algo alguien algún alguna algunas algunos allá allí
  - alto amigo amigos amor año años aquel aquella aquí arriba así aún aunque ayuda baja bajo baño bastante bebé beber
  - bonito buen buena cabeza cada café calle calor cama camino cancha cara carro casa casi caso cerca chica chico cierto
  - ciudad coche comer comida como comprar conmigo conozco contigo contra cosa cosas cree creo cuál cuando cuánta
  - cuarenta cuartos cuenta cuento cuerpo dar debe debería debes debo decir dejó del demasiado dentro desde después dice
  - dicho dijo dinero dio dios dolor donde dormir ducha duele durante edad efectivo él ella ellas ellos empezar empieza
  - encontrar entiendo entonces entre era eran eres esa esas escuela ese eso esos espalda espero esposa estaba estaban
  - estacionamiento estado estamos están estar estaré estás este esto estos estudio estuvo fácil falta familia feliz
  - fiesta frío fue fuera fueron fui gato gente gran grande gusta gustan gusto ha haber había habla hablando habló hace
  - hacen hacer haces hacia haciendo hago han has he hecho hermano hijos hizo hombre hubo iba idea iglesia igual importa
  - importante joven juego jugar junto juntos lado largo leer lejos les libro libros llama llave llevar llevo lluvia
  - luego luz madre mal malo manada manera mano manos manzana marcha mayor médico medio mientras mío mira misma mismo
  - mucha muchas mucho muchos mujer mundo música muy nadie necesita necesitas niña ningún ninguna niño nosotros nuestra
  - nuestro nueva nuevo nunca ojos padre padres pagar país palabra parece parte pasa pasar pasó película pena pensar
  - pequeño perro pienso planes planta pobre poco poder podía pregunta presión pronto pudo pueblo puerta pues quería
  - quien quiere quieres realmente reversa río rodilla ropa sabe saber sabes sabía salir sé sea seguir según semanal
  - sentir ser sido siempre siento sigue sin sino sobre sol somos son soy su suerte sus suyo tal tampoco tan tanto
  - tarjeta te tenemos tener tengo tenía ti tiempo tienda tiene tienes tipo toalla toda todavía todos tomar trabaja
  - trabajar trabajo traer tren tu tus tuve tuvo unas unos va vamos van vas veces ven venir veo ver verdad vez vi viaje
  - vida viejo viene vino visto vive vivir vivo volver vos voy vuelta ya yo

neutral_words: ok y n s c w a stop start help info cancel end quit extend more lang sms am pm no

first_names:
  - abril adrián alba alejandro ana andrea andrés ángel antonio camila carlos carmen clara cruz daniel david diego
  - dolores domingo elena fernando gabriel isabel javier jorge josé juan julia julio laura leo lucía luis luz manuel mar
  - marco marcos maría mario marta martín mateo mía miguel pablo paula paz pedro pilar rosa sara sofía sol valentina

often_misspelled:
  - anular cambiar cancelar clase clases confirmar confirmo dirección disponible gracias horario mañana mensajes
  - necesito noche opción perfecto primera quiero reprogramar reserva reservar segunda semana tarde tercera

sounds_alike: {ll: y, v: b, z: s, ce: se, ci: si, qu: k, ch: x, c: k, ge: je, gi: ji, h: ""}

synonyms:
  - spin, spinning, ciclismo, ciclo, ciclo indoor, bici, cycling
  - meditación, meditation, meditar
  - boxeo, boxing, box
  - corte, corte de pelo, corte de cabello, cortar el pelo, cortar el cabello, cortarme, haircut
  - tinte, teñir, teñirme, color
  - masaje, masajes, massage
  - manicura, manicure
  - pedicura, pedicure
  - baño, bañito, lavado, lavar, bath
  - peluquería canina, groom, grooming, full groom
  - corte de uñas, cortar las uñas, cortarle las uñas, nail trim
  - natación, swim, swimming
  - baile, danza, dance
  - estiramientos, stretch

values:
  audience:
    kids: niños | niñas | infantil | peques
    teens: adolescentes
    beginner: principiante | principiantes | iniciación
    advanced: avanzado | avanzados | avanzada
    prenatal: prenatal | embarazada | embarazadas
    seniors: (personas|adultos) mayores | tercera edad
  language: {es: español | castellano, en: inglés, fr: francés, pt: portugués, de: alemán, it: italiano}
