# The word that a client is invited to text, to be asked for their consent to marketing.

intents:
  offers:
    keywords: ofertas
