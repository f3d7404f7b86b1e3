grammar:
  approval: j'accepte | approuver | approuvé
  refusal: refuser | refusé | je refuse

intents:
  documents:
    keywords: mes? (documents|justificatifs|justificatif|papiers)
    phrases: (envoyer|signer) (mes|mon|les|le|la) (justificatifs|justificatif|papiers|certificat|décharge)
