intents:
  arrived:
    keywords:
      - hola? ,? ya? (estoy|estamos)? (aquí|acá|afuera|en la puerta) | ya? (llegué|llegamos|he llegado|hemos llegado)
