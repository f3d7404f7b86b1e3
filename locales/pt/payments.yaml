# Booking the same again and asking how to pay, in Portuguese. The words for passes and cards are in extras/payments.yaml.

intents:
  usual:
    keywords: (o|a) (de sempre|habitual|de costume) | como sempre
    hints: ^ (o|a|o mesmo|a aula) de (sempre|costume)
    phrases: (quero|reservar|marcar) (o|a|o mesmo|a aula) de (sempre|costume)
  same_again:
    keywords: o mesmo de novo
    phrases: (o mesmo|a mesma|igual) (da|que a|a|que na) (semana passada|última vez)
  how_to_pay:
    keywords: formas de pagamento
    phrases:
      - (posso|podemos|dá para|dá pra) pagar (em dinheiro|com dinheiro|com cartão|no cartão|com pix|no pix|na hora|no local|depois)
      - (aceitam|aceita) (dinheiro|cartão|pix) | como (eu)? (pago|posso pagar) | formas de pagamento | quanto é o sinal
