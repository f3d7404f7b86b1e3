# Booking the same again, in French. The words for passes and cards are in extras/payments.yaml.

intents:
  usual:
    keywords: comme d'hab | comme toujours | (mon cours|mon créneau) habituel
    hints: ^ comme d'habitude
    phrases: (réserve|réserver|réservez) (moi)? comme d'habitude
  same_again:
    keywords: la même chose
    phrases: (^ comme|pareil que|même chose que|même cours que) la (semaine dernière|dernière fois)
