intents:
  arrived:
    keywords:
      - (oi|olá)? ,? já? (cheguei|chegamos) | já? (estou|estamos) (aqui|na porta) | aqui
