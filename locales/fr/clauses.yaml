# Words that decide how a clause bears on the rest of a text, in French.

grammar:
  clear_yes:
    - oui | ouais | ouai | oué | ouep | ouaip | wi | yep | yes | <start> (o|y|si) $ | affirmatif | je (confirme|valide)
    - j'accepte | confirmé | validé | allez-y | vas-y | exact | absolument | tout à fait
  coming:
    - j'y serai | je serai (là|présent|présente) | (on sera|nous serons) là | je (viens|viendrai) (quand même|finalement|$)
    - à (demain|<weekday>) $ | (gardez|garde|maintenez|laissez) (le|la|mon|ma) | je (le|la)? (garde|maintiens)
    - (n'annulez|n'annule) (pas|rien)
  counted: pour (le|la)? <service>
  new_total: finalement | plutôt | sera
  own_turn: (et|,) pour? (lui|elle|moi|(mon|ma) (mari|femme|fils|fille)) le? (<weekday>|demain)
  that_person: elle | lui
  dropping: (non|enlève|enlevez|retire|retirez|annule|annulez|oublie|oubliez|pas besoin (de|du)) (le|la|les|l)?
  dropped: non $
  goes_first: d'abord | en premier
  for_sender: pour moi
  death:
    - décédé | décédée
    - (mon|ma|notre) (<person>|chien|chienne|chat|chatte) ... (mort|morte) | nous a quittés
  everything: réserver les deux
  addition: (ajoute|ajoutez|ajouter|rajouter) (un|une|le|la|les)? <service>
  doubt: autre chose de prévu | c'est cher
  some_list: la liste $
  instead: à la place | au lieu | plutôt (le|à|vers|demain|<weekday>) | plutôt $
  is_free: (suis|serai|sommes) (libre|libres|disponible|dispo) | je peux (être là|venir|arriver)
  only: seulement | uniquement
  until: jusqu'à | jusqu'au | jusque
  service_verb: couper | coupe | tailler | raser | laver
  stop_word: stop | stopall | unsubscribe
  signature: envoyé (de|depuis) ... $

intents:
  price:
    phrases: (tarif|tarifs|prix) (du|de|des|d|pour)
  reschedule:
    keywords: remplacer (l'ancienne)?
  keep:
    keywords: (non ,?)? (gardez|garde|maintenez) (le|la|mon <booking>|ma <booking>)
    phrases: (n'annulez|n'annule) (pas|rien) $
  refund_policy:
    phrases: (politique|conditions|frais) d'annulation
