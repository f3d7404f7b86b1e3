# Making, cancelling, moving and asking about a booking, in French.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  booking:
    - réservation | réservations | rendez-vous | cours | séance | séances | place | places | créneau | inscription
    - classe | session
  my: mon | ma | mes | notre | nos
  want:
    - veux | voudrais | aimerais | souhaite | souhaiterais | voulais | peux | puis je | pourrais je? | dois | vais
    - peut | possible (de|d)
  booked: <booking> | <service> | <day_name> | <time_of_day>
  cancel: annuler | annule | annulez | annulation | décommander | décommande
  moving:
    - changer | change | changez | déplacer | déplace | déplacez | décaler | décale | décalez | modifier | modifiez
    - avancer | repousser | passer | bouger | échanger

intents:
  book:
    phrases:
      - réserver | (réservez|réserve) (moi|nous|le|la|un|une|pour|<booked>) | je réserve | inscrire | inscrivez
      - inscris | (notez|mettez|ajoutez|gardez) moi
      - (prendre|<want>|faire|avoir) (un|une|<number>)? <booking>
      - <want> (venir|faire|essayer|participer|assister|aller) (à|au|du|de|le|la|un)? (la|le)? <booked>
      - (reste|y a|avez|a-t-il) (vous|t-il|il)? (encore)? (de la|une|des|un) (place|places|créneau|créneaux|
        disponibilités|disponibles)
    hints:
      - ^ (réservation|rendez-vous) | (un|une) (réservation|rendez-vous|place) | disponible | disponibles
      - disponibilités
    unless: (pas|plus) (réserver|m'inscrire) | j'ai (un|une) <booking>
  cancel:
    keywords: <cancel> (le|la|ça)?
    phrases:
      - <cancel> ... (<booking>|<service>) | <cancel> (pour|le|celui de)? (<day_name>|<time_of_day>)
      - <want> (l)? annuler $
      - (supprimer|supprimez|supprime|libérer|libérez|libère|enlever|enlevez|retirer) <my> <booking>
      - (désinscrire|désinscrivez|désinscris|retirer|retirez|enlevez|enlever) moi? (du|de) (la|mon|ma)? <booked>
      - <cancel> (tout|les deux|<name>) | tout <cancel>
      - (arrêter|arrêtez|stopper) <my> (<booking>|<service>) ... (hebdomadaire|hebdo|<weekday>)
      - (retirez|retire|retirer|enlevez|enlève|enlever) moi? de la liste (de|du|pour) (le|la)? <booked>
      - plus besoin de <my> <booking>
    hints:
      - <cancel> (<my>|le|la|tout) | (j|l) <cancel>
      - annuler | annule | annulez
    unless:
      - pas annuler | (annulez|annule) pas | (frais|politique|conditions) d'annulation | si j'annule | est (il)? annulé
      - (désinscrire|annuler) ... ... et (venir|réserver|m'inscrire)
  reschedule:
    phrases:
      - reporter | reportez | reprogrammer | replanifier | (décaler|déplacer) $
      - <moving> (<my>|le|la|l|de) (<booked>|heure (de|du)|date (de|du)) | <moving> <service>
      - (décaler|déplacer|décalez|déplacez|repousser|avancer|changer) (ça|le|la|moi)? (à|au|pour|de|d) (<booked>|
        <number>|plus)
      - (désinscrire|annuler) ... ... et (venir|réserver|m'inscrire)
      - (au lieu|à la place) (de|du) (<day_name>|<time_of_day>)
      - changer (d'horaire|de créneau|de cours) | (passer|basculer) (à|au) <day_name>
      - on (décale|déplace|reporte|change|repousse) (ça)? (à|au|pour) | <moving> <name>
      - autre (jour|heure|horaire|date|créneau) pour <my> | (<day_name>|<time_of_day>) à la place $
      - (échanger|changer|remplacer) <day_name> (contre|par|pour)
    unless: pas <moving>
  my_bookings:
    keywords: <my> (prochains|prochaines|prochain|prochaine)? <booking> | réservations
    phrases:
      - (quand|quelle heure|quel jour|quels sont|quelles sont|quel est|quelle est|quoi) (est|a lieu|déjà|c'est)? <my>
        (prochain|prochaine|prochains|prochaines)? (<booking>|<service>)
      - <my> (prochain|prochaine)? <booking> ,? (c'est|c|est) (quand|à quelle heure)
      - (voir|montrez|montre|consulter|rappelez|rappelle|afficher|liste de) moi? <my> (prochains|prochaines)? <booking>
      - (j'ai|ai je) (réservé|quoi de réservé) (quoi|quelque chose|$) | (suis je|je suis) (bien)? (inscrit|inscrite)
      - (j'ai quoi|qu'est-ce que j'ai|qu'ai-je) (de|comme)? (prévu|réservé|<booking>)
      - quand (est-ce que)? j'ai (cours|<service>)
      - (toujours|bien) maintenu
      - (pouvez vous|peux tu) me? confirmer <my> <booking>
      - j'ai (pris|choisi|réservé) (quel jour|quelle heure)
      - <start> j'ai (cours|rendez-vous) <day_name> <end>
  running_late:
    phrases:
      - (en|de|du|petit|léger) retard | (bouchons|bouchon|embouteillage|embouteillages) | (en route|en chemin)
      - j'arrive (dans|$) | (retardé|retardée) | à la bourre | (coincé|coincée|bloqué|bloquée) (dans|au)
      - suis à <number> (minute|minutes) | (encore|toujours) dans le (bus|métro|train|tram|rer)
    unless: si ... retard | pas en retard
  skip_date:
    phrases:
      - (sauter|saute|sautez) (le|la)? <booked>
      - <start> pas de <booking> (la semaine prochaine|cette semaine) pour moi <end>
