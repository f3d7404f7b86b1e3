# Changing who is coming to a booking, in French.
# A match with <joining> or <leaving> gives a difference, and any other the new total.

lists:
  joining: amener | emmener | ajouter | ajoutez | rajouter | rajoutez | venir avec | vient | (veut|voudrait|peut) venir
  leaving:
    - (ne|n)? (vient|viennent|viendra|viendront|peut|peuvent|pourra) (pas|plus) venir?
    - (de|en) moins | enlever | enlevez | retirer | retirez | annuler | annulez
  seats: personne | personnes | place | places

intents:
  change_party:
    phrases:
      - (<count> (de|d'entre) nous|(mon|ma) <person> <name>?|^ (il|elle)) <leaving> | <count> <seats> <leaving> $
      - <leaving> <count> <seats> $
      - (<want>|^) <joining> (<people>|quelqu'un|<count> <seats>)
      - (mon|ma) <person> <name>? <joining> aussi
      - (sera|serons|sommes|est) (plus)? (que|seulement|finalement) <count> | finalement (on sera|nous serons) <count>
      - (mettez|mettre|plutôt) (pour)? <count> personnes | (mais|finalement) (juste|seulement|que) <sender>
