# Tu negocio. Cambia lo que quieras y pruébalo con: textdesk chat .
# Los nombres de los ajustes, a la izquierda de los dos puntos, se quedan en inglés.
name: Estudio Romero
id: studio-es                   # Tus registros se guardan con este nombre. No lo cambies nunca.
phone: +34 000 000 150          # El número de Twilio al que escriben tus clientes.
timezone: Europe/Madrid
currency: EUR
languages: [es, en]             # El bot empieza en el primero. Disponibles: es, en, fr, pt, de.
form_of_address: informal       # informal (tú) o formal (usted).
contact: hola@romero.example
address: Calle del Ejemplo 8, Madrid
hours: 06:00-21:00
closed: [Dec 25, Jan 1]         # Cada año, con el mes en inglés. Un solo día: 2027-08-15.

hold: 10 min                    # Cuánto tiempo se guarda un lugar a la espera de un sí.
book_within: 90 d               # Días.

# Cada clase necesita sus filas en schedule.csv.
services:
  yoga:
    name: Yoga
    keywords: [vinyasa, flow]
    length: 60 min
    price: 14
  pilates:
    name: Pilates
    keywords: [reformer]
    length: 50 min
    price: 22
  spinning:
    name: Spinning
    keywords: [ciclo, bici]
    length: 45 min
    price: 12
  meditacion:
    name: {es: Meditación, en: Meditation}
    length: 30 min
    price: 0

# Dudas frecuentes, que se responden en cualquier momento de la conversación.
answers:
  aparcamiento:
    keywords: [aparcamiento, aparcar, estacionamiento, estacionar, parking, park]
    say:
      es: Hay aparcamiento gratis detrás del edificio.
      en: There's free parking behind the building.
  esterillas:
    keywords: [esterilla, esterillas, toalla, que traer, traer algo, mat, mats, towel]
    say:
      es: Tenemos esterillas y toallas. Solo hace falta traer agua.
      en: We have mats and towels. Just bring water.

# Tus propias preguntas, que se hacen con la reserva ya confirmada.
# questions:
#   lesiones:
#     ask: ¿Alguna lesión que debamos tener en cuenta?
#     when: once                # Solo la primera vez.
