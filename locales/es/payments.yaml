# Booking the same again, in Spanish. The words for passes and cards are in extras/payments.yaml.

intents:
  usual:
    keywords: (lo|la|el) (de siempre|habitual) | como siempre
    hints: ^ (lo|la|el|lo mismo|mi clase) (de siempre|habitual)
    phrases: (quiero|reserva|reservar|resérvame) (lo|la|el|lo mismo|mi clase) (de siempre|habitual)
  same_again:
    keywords: lo mismo otra vez | repetir reserva
    phrases: (lo mismo|la misma|igual) que la (semana pasada|última vez|vez pasada)
