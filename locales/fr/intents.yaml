# What a client asks for, in French. locales/en/intents.yaml explains the parts.

lists:
  booking: réservation | réservations | rendez-vous | cours | séance | séances | place | places | créneau | inscription | classe | session
  my: mon | ma | mes | notre | nos
  want: veux | voudrais | aimerais | souhaite | souhaiterais | voulais | peux | puis je | pourrais je? | dois | vais | peut | possible (de|d)
  booked: <booking> | <service> | <day_name> | <time_of_day>
  human: humain | personne | quelqu'un | conseiller | conseillère | agent | opérateur | responsable | accueil | réception | gérant | gérante | équipe | membre
  cancel: annuler | annule | annulez | annulation | décommander | décommande
  moving: changer | change | changez | déplacer | déplace | déplacez | décaler | décale | décalez | modifier | modifiez | avancer | repousser | passer | bouger | échanger
  waitlist: (liste|file) d'attente

intents:
  book:
    phrases:
      - réserver | (réservez|réserve) (moi|nous|le|la|un|une|pour|<booked>) | je réserve | inscrire | inscrivez | inscris | (notez|mettez|ajoutez|gardez) moi
      - (prendre|<want>|faire|avoir) (un|une|<number>)? <booking> | <want> (venir|faire|essayer|participer|assister|aller) (à|au|du|de|le|la|un)? (la|le)? <booked>
      - (reste|y a|avez|a-t-il) (vous|t-il|il)? (encore)? (de la|une|des|un) (place|places|créneau|créneaux|disponibilités|disponibles)
    hints: ^ (réservation|rendez-vous) | (un|une) (réservation|rendez-vous|place) | disponible | disponibles | disponibilités
    unless: (pas|plus) (réserver|m'inscrire) | j'ai (un|une) <booking>
  cancel:
    keywords: <cancel> (le|la|ça)?
    phrases:
      - <cancel> ... (<booking>|<service>) | <cancel> (pour|le|celui de)? (<day_name>|<time_of_day>) | <want> (l)? annuler $ | (supprimer|supprimez|supprime|libérer|libérez|libère|enlever|enlevez|retirer) <my> <booking>
      - (désinscrire|désinscrivez|désinscris|retirer|retirez|enlevez|enlever) moi? (du|de) (la|mon|ma)? <booked>
    hints: <cancel> (<my>|le|la|tout) | (j|l) <cancel>
    unless:
      - pas annuler | (annulez|annule) pas | (frais|politique|conditions) d'annulation | si j'annule | est (il)? annulé
      - (désinscrire|annuler) ... ... et (venir|réserver|m'inscrire)
  reschedule:
    phrases:
      - reporter | reportez | reprogrammer | replanifier | (décaler|déplacer) $
      - <moving> (<my>|le|la|l|de) (<booked>|heure (de|du)|date (de|du)) | <moving> <service> | (décaler|déplacer|décalez|déplacez|repousser|avancer|changer) (ça|le|la|moi)? (à|au|pour|de|d) (<booked>|<number>|plus)
      - (désinscrire|annuler) ... ... et (venir|réserver|m'inscrire)
      - (au lieu|à la place) (de|du) (<day_name>|<time_of_day>)
      - changer (d'horaire|de créneau|de cours) | (passer|basculer) (à|au) <day_name>
    unless: pas <moving>
  more:
    keywords: (voir|en voir|encore)? (plus|autre|autres|suite|suivant|encore|la suite|d'autres) | more | (aucun|aucune) (ne me (va|convient))?
    phrases: (autres|autre|plus (de|d)) (options|option|choix|créneaux|horaires|propositions|possibilités|disponibilités|disponibles|dates) | autre chose | (quoi|quelqu'un) d'autre | en (avez|as) (vous|tu)? d'autres
  my_bookings:
    keywords: <my> (prochains|prochaines|prochain|prochaine)? <booking> | réservations
    phrases:
      - (quand|quelle heure|quel jour|quels sont|quelles sont|quel est|quelle est|quoi) (est|a lieu|déjà|c'est)? <my> (prochain|prochaine|prochains|prochaines)? (<booking>|<service>) | <my> (prochain|prochaine)? <booking> ,? (c'est|c|est) (quand|à quelle heure)
      - (voir|montrez|montre|consulter|rappelez|rappelle|afficher|liste de) moi? <my> (prochains|prochaines)? <booking> | (j'ai|ai je) (réservé|quoi de réservé) (quoi|quelque chose|$) | (suis je|je suis) (bien)? (inscrit|inscrite)
      - (j'ai quoi|qu'est-ce que j'ai|qu'ai-je) (de|comme)? (prévu|réservé|<booking>) | quand (est-ce que)? j'ai (cours|<service>)
  running_late:
    phrases: (en|de|du|petit|léger) retard | (bouchons|bouchon|embouteillage|embouteillages) | (en route|en chemin) | j'arrive (dans|$) | (retardé|retardée) | à la bourre | (coincé|coincée|bloqué|bloquée) (dans|au)
    unless: si ... retard | pas en retard
  human:
    keywords: (un|une)? (humain|conseiller|agent|opérateur|responsable|accueil)
    phrases:
      - (parler|discuter|échanger|joindre|passez moi|passer|contact|relation) (à|avec|au)? (un|une|le|la|l)? (vrai|vraie|être)? (<human>|<staff>) | (vraie personne|vrai humain|service client)
      - (appelez|rappelez|appelle) moi $ | (peut|pouvez|pourrait|pourriez) (il|vous)? (m'appeler|me rappeler $|me téléphoner) | être (rappelé|rappelée)
      - (veux|voudrais|besoin d) un (humain|conseiller|agent) | y a (t-il)? quelqu'un $
  greeting:
    keywords: (bonjour|bonsoir|salut|coucou|cc|hello|👋) (,? ça va)? | menu
  thanks:
    hints: merci | remercie | 🙏
  acknowledge:
    keywords: (ok|d'accord|entendu|c'est noté|noté|compris|parfait|super|top|cool|nickel|très bien|ça marche|au revoir|à (bientôt|demain|plus|tout à l'heure)|bonne (journée|soirée)|👍|👌|❤|😊)
  timetable:
    keywords: le? (planning|programme|calendrier|emploi du temps) ((de|du|d)? <day_name>)? | aujourd'hui
    phrases: (quels|quel) cours | (le|votre) (planning|programme) | (qu'est-ce qu'il y a|qu'y a-t-il|y a quoi) | horaires (des|du) cours
  price:
    keywords: prix | tarif | tarifs
    phrases: combien ($|ça|coûte|coûtent|pour|le|la|c'est) | (le|les|vos|quel|quels) (prix|tarif|tarifs) | c'est gratuit
  teachers:
    keywords: profs | professeurs
    phrases: qui (donne|enseigne|anime|fait|assure) | (qui est|qui sont|c'est qui|quel|quelle) (le|la|les|l)? (prof|profs|professeur|professeurs|coach|instructeur) | avec qui
  hours:
    keywords: horaires
    phrases: (heures|horaires) d'ouverture | vos horaires | (ouvrez|fermez) | (êtes|est) vous? (ouvert|ouverts|fermé|fermés) | ça (ouvre|ferme)
  address:
    keywords: adresse | où
    phrases: (votre|l|ton|quelle) adresse | où (êtes|se trouve|est le (studio|salon)|ça se trouve) | (c'est|êtes) (où|situés) $ | comment (venir|y aller)
  start_over:
    keywords: recommencer | (laisse|laissez) tomber | (oublie|oubliez) ça? | tant pis
    phrases: on recommence | (tout|reprendre à) (recommencer|zéro)
    hints: (laisse|laissez) tomber
  extend:
    keywords: extend | prolonger | prolongez
    phrases: (besoin|faut|laissez moi|donnez moi) (de|d)? (un peu)? plus de temps | (laissez|donnez) moi (<number>|quelques) (minute|minutes)
  change:
    keywords: c | (je <want>)? (changer|modifier) ((d|l) heure|de (jour|date))? | à? (un|une)? autre (heure|jour|horaire|date|moment|créneau)
    hints: autre (heure|jour|horaire|date|moment|créneau)
  skip:
    keywords: passer | skip | je passe | ignorer | je préfère (ne)? pas (le)? (dire|répondre)?
  set_language:
    keywords: en? <language> | (lang|langue) ,? (<language>|<code> <code>?)
    phrases: (parler|parlez|parle|écrire|écrivez|répondre|répondez|passer|continuer|préfère|messages) (moi|vous)? (en|le)? <language>
  waitlist:
    keywords: w | attente
    phrases: <waitlist> | (prévenez|préviens|dites) moi (si|quand|s) ... (libère|désiste|annule)
  leave_waitlist:
    phrases: (retirer|retirez|retire|enlever|enlevez|enlève|sortir|désinscrire|désinscrivez|supprimez) moi? de la <waitlist> | quitter la <waitlist>
  waitlist_position:
    phrases: (position|rang|ma place|quelle place|où (en)? suis|combientième) ... <waitlist> | combien ... (devant|avant) moi
  skip_date:
    phrases: (sauter|saute|sautez) (le|la)? <booked>
  fewer_reminders:
    phrases: (moins|trop|^ plus|veux plus|pas besoin|autant) (de|des) (rappels|rappel) | (arrêtez|arrête|stop|sans) les? rappels | moins de <messages> | (arrêtez|arrête) de m'envoyer (des|les) rappels
