intents:
  arrived:
    keywords:
      - hallo? ,? (ich bin|bin|wir sind|sind) (schon|jetzt)? (da|hier|angekommen|vor der tür) | hier | einchecken
  leave_queue:
    keywords: verlassen | ich (gehe|muss los)
    phrases: (schlange|warteschlange) verlassen
  queue_position:
    keywords: wie lange (noch|dauert es noch) | wann bin ich dran
