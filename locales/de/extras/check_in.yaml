intents:
  arrived:
    keywords:
      - hallo? ,? (ich bin|bin|wir sind|sind) (schon|jetzt)? (da|hier|angekommen|vor der tür) | hier | einchecken
