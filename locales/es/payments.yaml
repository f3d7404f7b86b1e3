# Booking the same again and asking how to pay, in Spanish. The words for passes and cards are in extras/payments.yaml.

intents:
  usual:
    keywords: (lo|la|el) (de siempre|habitual) | como siempre
    hints: ^ (lo|la|el|lo mismo|mi clase) (de siempre|habitual)
    phrases: (quiero|reserva|reservar|resérvame) (lo|la|el|lo mismo|mi clase) (de siempre|habitual)
  same_again:
    keywords: lo mismo otra vez | repetir reserva
    phrases: (lo mismo|la misma|igual) que la (semana pasada|última vez|vez pasada)
  how_to_pay:
    keywords: efectivo | formas de pago
    phrases:
      - (puedo|podemos|se puede) pagar (en efectivo|con tarjeta|al llegar|allí|ahí|después|en persona)
      - (aceptan|aceptáis|aceptas) (efectivo|tarjeta|tarjetas) | cómo (pago|se paga|puedo pagar) | (formas|métodos) de pago
      - (cuánto es|de cuánto es) (el|la) (anticipo|depósito|señal)
