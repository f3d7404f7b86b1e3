intents:
  arrived:
    keywords:
      - bonjour? ,? (je suis|on est|nous sommes) (là|ici|devant|sur place|arrivé|arrivée|arrivés) | ici | sur place
