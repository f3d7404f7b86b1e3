# Questions, pleasantries, the waitlist and ways to steer the conversation, in French.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  human:
    - humain | personne | quelqu'un | conseiller | conseillère | agent | opérateur | responsable | accueil | réception
    - gérant | gérante | équipe | membre
  waitlist: (liste|file) d'attente

intents:
  more:
    keywords:
      - (voir|en voir|encore)? (plus|autre|autres|suite|suivant|encore|la suite|d'autres) | more
      - (aucun|aucune) (ne me (va|convient))?
    phrases:
      - (autres|autre|plus (de|d)) (options|option|choix|créneaux|horaires|propositions|possibilités|disponibilités|
        disponibles|dates)
      - autre chose | (quoi|quelqu'un) d'autre | en (avez|as) (vous|tu)? d'autres
  human:
    keywords: (un|une)? (humain|conseiller|agent|opérateur|responsable|accueil)
    phrases:
      - (parler|discuter|échanger|joindre|passez moi|passer|contact|relation) (à|avec|au)? (un|une|le|la|l)? (vrai|
        vraie|être)? (<human>|<staff>)
      - (vraie personne|vrai humain|service client)
      - (appelez|rappelez|appelle) moi $
      - (peut|pouvez|pourrait|pourriez) (il|vous)? (m'appeler|me rappeler $|me téléphoner) | être (rappelé|rappelée)
      - (veux|voudrais|besoin d) un (humain|conseiller|agent) | y a (t-il)? quelqu'un $
      - remboursement | rembourser | remboursé | remboursée | remboursez | une (réclamation|plainte) | me plaindre
      - (débité|débitée|facturé|facturée) deux fois
      - (blessé|blessée|fait mal) ... (en|pendant|au) (le|la)? (cours|séance|<service>)
      - (problème|erreur|souci) (avec|sur|dans) (ma|mon|la|le) (facture|prélèvement)
    hints:
      - me suis (blessé|blessée|fait mal) | une blessure | inadmissible | inacceptable | mauvaise adresse
    unless:
      - (politique|conditions) de remboursement
  greeting:
    keywords: (bonjour|bonsoir|salut|coucou|cc|hello|👋) (,? ça va)? | menu
  thanks:
    hints: merci | remercie | 🙏
    unless:
      - merci de (ne|me|m|bien vouloir|supprimer|retirer|cesser) | arrêtez | stop
  acknowledge:
    keywords:
      - (ok|d'accord|entendu|c'est noté|noté|compris|parfait|super|top|cool|nickel|très bien|ça marche|au revoir|
        à (bientôt|demain|plus|tout à l'heure)|bonne (journée|soirée)|👍|👌|❤|😊)
  timetable:
    keywords: le? (planning|programme|calendrier|emploi du temps) ((de|du|d)? <day_name>)? | aujourd'hui
    phrases:
      - (quels|quel) cours | (le|votre) (planning|programme) | (qu'est-ce qu'il y a|qu'y a-t-il|y a quoi)
      - horaires (des|du) cours
  price:
    keywords: prix | tarif | tarifs
    phrases: combien ($|ça|coûte|coûtent|pour|le|la|c'est) | (le|les|vos|quel|quels) (prix|tarif|tarifs) | c'est gratuit
  teachers:
    keywords: profs | professeurs
    phrases:
      - qui (donne|enseigne|anime|fait|assure)
      - (qui est|qui sont|c'est qui|quel|quelle) (le|la|les|l)? (prof|profs|professeur|professeurs|coach|instructeur)
      - avec qui
  hours:
    keywords: horaires
    phrases:
      - (heures|horaires) d'ouverture | vos horaires | (ouvrez|fermez) | (êtes|est) vous? (ouvert|ouverts|fermé|fermés)
      - ça (ouvre|ferme)
  address:
    keywords: adresse | où
    phrases:
      - (votre|l|ton|quelle) adresse | où (êtes|se trouve|est le (studio|salon)|ça se trouve)
      - (c'est|êtes) (où|situés) $ | comment (venir|y aller)
  start_over:
    keywords: recommencer | (laisse|laissez) tomber | (oublie|oubliez) ça? | tant pis
    phrases: on recommence | (tout|reprendre à) (recommencer|zéro)
    hints: (laisse|laissez) tomber
  extend:
    keywords: extend | prolonger | prolongez
    phrases:
      - (besoin|faut|laissez moi|donnez moi) (de|d)? (un peu)? plus de temps
      - (laissez|donnez) moi (<number>|quelques) (minute|minutes)
  change:
    keywords:
      - c | (je <want>)? (changer|modifier) ((d|l) heure|de (jour|date))?
      - à? (un|une)? autre (heure|jour|horaire|date|moment|créneau)
    hints: autre (heure|jour|horaire|date|moment|créneau)
  skip:
    keywords: passer | skip | je passe | ignorer | je préfère (ne)? pas (le)? (dire|répondre)?
  set_language:
    keywords: en? <language> | (lang|langue) ,? (<language>|<code> <code>?)
    phrases:
      - (parler|parlez|parle|écrire|écrivez|répondre|répondez|passer|continuer|préfère|messages) (moi|vous)? (en|le)?
        <language>
  waitlist:
    keywords: w | attente
    phrases: <waitlist> | (prévenez|préviens|dites) moi (si|quand|s) ... (libère|désiste|annule)
  leave_waitlist:
    phrases:
      - (retirer|retirez|retire|enlever|enlevez|enlève|sortir|désinscrire|désinscrivez|supprimez) moi? de la <waitlist>
      - quitter la <waitlist>
  waitlist_position:
    phrases:
      - (position|rang|ma place|quelle place|où (en)? suis|combientième) ... <waitlist> | combien ... (devant|avant) moi
  fewer_reminders:
    phrases:
      - (moins|trop|^ plus|veux plus|pas besoin|autant) (de|des) (rappels|rappel)
      - (arrêtez|arrête|stop|sans) les? rappels | moins de <messages> | (arrêtez|arrête) de m'envoyer (des|les) rappels
