intents:
  arrived:
    keywords:
      - hola? ,? ya? (estoy|estamos)? (aquí|acá|afuera|en la puerta) | ya? (llegué|llegamos|he llegado|hemos llegado)
  running_late:
    keywords: retraso
  leave_queue:
    keywords: retirarme | me (retiro|voy) | nos vamos
    phrases: (salir|salgo|dejar|dejo) de? la (fila|cola)
  queue_position:
    keywords: cuánto (falta|me falta|queda) | ya me toca
