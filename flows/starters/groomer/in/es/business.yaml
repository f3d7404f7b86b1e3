# Tu negocio. Cambia lo que quieras y pruébalo con: textdesk chat .
# Los nombres de los ajustes, a la izquierda de los dos puntos, se quedan en inglés.
name: Patas Limpias
id: groomer-es                  # Tus registros se guardan con este nombre. No lo cambies nunca.
phone: +1 305 555 0140          # El número de Twilio al que escriben tus clientes.
timezone: America/New_York
currency: USD
languages: [es]                 # El bot empieza en el primero. Disponibles: es, en, fr, pt, de.
form_of_address: informal       # informal (tú) o formal (usted).
contact: hola@pataslimpias.example
address: 40 Avenida del Ejemplo, Miami
hours:
  martes-viernes: 09:00-17:00
  sábado: 09:00-13:00
closed: [Dec 25, Jan 1]         # Cada año, con el mes en inglés. Un solo día: 2027-08-15.

lead_time: 2 h                  # La antelación mínima que necesitas.
book_within: 90 d               # Días.

# Quien no tiene horario propio trabaja en el horario de apertura.
staff:
  Dani:
    hours:
      martes-viernes: 09:00-12:00, 13:00-17:00
  Noelia:
    hours:
      jueves-viernes: 09:00-17:00
      sábado: 09:00-13:00

# Un servicio con personal se reserva con cita.
services:
  corte:
    name: Corte completo
    keywords: [corte, peluquería, pelar, grooming]
    exclude: [corte de uñas]
    staff: [Dani, Noelia]
    length: 90 min
    buffer: 15 min              # Para limpiar después.
    starts_every: 30 min
    price: 70
    variants:
      pequeno:
        name: perro pequeño
        keywords: [pequeño, pequeña, chico, mini, terrier, yorkie, chihuahua]
        length: 60 min
        price: 55
      grande:
        name: perro grande
        keywords: [grande, labrador, retriever, pastor, husky]
        length: 120 min
        price: 90
  bano:
    name: Baño
    keywords: [bañar, lavado, champú]
    exclude: [domicilio, casa]
    staff: [Dani, Noelia]
    length: 45 min
    buffer: 15 min
    price: 35
  unas:
    name: Recorte de uñas
    keywords: [garras, cortar las uñas, corte de uñas]
    staff: [Dani]
    length: 15 min
    price: 15
  domicilio:
    name: Visita a domicilio
    keywords: [domicilio, casa]
    staff: [Noelia]
    length: 60 min
    buffer: 30 min              # Para llegar a la siguiente.
    starts_every: 30 min
    price: 95
    postcodes: [33125, 33130, 33135, 33145]

# Dudas frecuentes, que se responden en cualquier momento de la conversación.
answers:
  vacunas:
    keywords: [vacuna, vacunas, vacunado, vacunada, rabia]
    say: En la primera visita necesitamos el comprobante de la vacuna antirrábica vigente.
  gatos:
    keywords: [gato, gatos, gata, gatito]
    say: Lo sentimos, solo atendemos a perros.

# Tus propias preguntas, que se hacen con la reserva ya confirmada.
questions:
  perro:
    ask: ¿Nombre y raza del perro?
    when: once                  # Solo la primera vez.
  pelo:
    ask: ¿Qué tal tiene el pelo ahora?
    when: every booking         # En cada reserva.
    services: [corte]
    choices: [Cepillado, Con algunos nudos, Muy enredado]
