intents:
  arrived:
    keywords:
      - (oi|olá)? ,? já? (cheguei|chegamos) | já? (estou|estamos) (aqui|na porta) | aqui
  leave_queue:
    keywords: desistir | desisto | vou embora
    phrases: (sair|saio) da fila
  queue_position:
    keywords: quanto (tempo)? falta | já é minha vez
