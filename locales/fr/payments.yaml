# Booking the same again and asking how to pay, in French. The words for passes and cards are in extras/payments.yaml.

intents:
  usual:
    keywords: comme d'hab | comme toujours | (mon cours|mon créneau) habituel
    hints: ^ comme d'habitude
    phrases: (réserve|réserver|réservez) (moi)? comme d'habitude
  same_again:
    keywords: la même chose
    phrases: (^ comme|pareil que|même chose que|même cours que) la (semaine dernière|dernière fois)
  how_to_pay:
    keywords: espèces | moyens de paiement
    phrases:
      - (payer|régler) (en espèces|en liquide|cash|par carte|par chèque|sur place) | comment (payer|régler|je paie|on paie)
      - (acceptez|prenez) (vous)? (les|la|le) (espèces|carte|cartes|chèques|liquide) | moyens de paiement | combien ... acompte
