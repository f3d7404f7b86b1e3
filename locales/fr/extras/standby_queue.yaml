intents:
  arrived:
    keywords:
      - bonjour? ,? (je suis|on est|nous sommes) (là|ici|devant|sur place|arrivé|arrivée|arrivés) | ici | sur place
  running_late:
    keywords: retard
  leave_queue:
    keywords: partir | je pars | je m'en vais
    phrases: (quitter|quitte) la file
  queue_position:
    keywords: encore? combien de temps (d'attente)? | c'est bientôt (à moi|mon tour)
