# Booking the same again, in Portuguese. The words for passes and cards are in extras/payments.yaml.

intents:
  usual:
    keywords: (o|a) (de sempre|habitual|de costume) | como sempre
    hints: ^ (o|a|o mesmo|a aula) de (sempre|costume)
    phrases: (quero|reservar|marcar) (o|a|o mesmo|a aula) de (sempre|costume)
  same_again:
    keywords: o mesmo de novo
    phrases: (o mesmo|a mesma|igual) (da|que a|a|que na) (semana passada|última vez)
