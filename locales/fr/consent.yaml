# Consent, and texts that a phone sends by itself, in French.

lists:
  messages:
    - message | messages | sms | texto | textos | notifications | pub | pubs | publicité | publicités | spam | spams
    - promos | promotions | communications | envois | offres | newsletter | sollicitations
    - communication | relances | prospection  | démarchage | envoi
    - notifs
  some:
    - de | d | des | les | vos | tes | ces | ce | la | le | votre | tous | toutes | aucun | avec | autres | genre
    - aux | toute | tout
  to_contact:
    - écrire | envoyer | contacter | harceler | spammer | déranger | texter | embêter | solliciter | importuner
    - relancer | recontacter
    - réécrire | inonder | bombarder | démarcher | saouler  | soûler
  you_contact: écrivez | écris | contactez | contacte | dérangez | dérange | textez | recontactez | sollicitez
  cease: arrête | arrêtez | arrêter | cesse | cessez | cesser | stop | stoppez | stopper | arrêt
  remove:
    - retirez | retire | retirer | enlevez | enlève | enlever | supprimez | supprime | supprimer | effacez | efface
    - effacer | rayez | sortez | oubliez | oublie | retiré | retirée | supprimé | radiez
    - ôtez | ôte | ôter | virez | vire | excluez
  offers:
    - offres | promos | promotions | pub | pubs | publicité | publicités
  keep_the_rest:
    - (gardez|garde|garder|juste|seulement|uniquement|laissez moi?|continuez) (les|mes) rappels

grammar:
  # In Slack these are no opt-out, and the second is about a booking or a meeting.
  carrier_word: end | quit | revoke | alto | baja
  carrier_cancel: (cancel|cancelar) (all|everything|todo|tudo)?
  misdirected: (mauvais|mauvaise) (numéro|personne|destinataire)
  doubt_of_stop:
    - par erreur | sans (le)? (vouloir|faire exprès) | (mauvais|faux) numéro (de|d)
    - si elle | s'il (a|est)
  wants_fewer: un seul (rappel|sms|message)? (suffit|me suffit) | un (rappel|sms) (suffit|me suffit)
  unwelcome:
    - <cease> | mettez fin | couper | bloquer | bloque | plainte | <remove> | désinscrit | désinscrite | désabonné |
      désabonnée
    - spam | harcèlement | marre | tranquille | la paix | (ce|mon) numéro | (votre|vos) (liste|listes|fichier|base|
      contacts|société)
    - plus (client|cliente) | pas la personne | décédé | décédée | jamais (inscrit|inscrite|demandé) | consentement |
      plus jamais
    - (plus|pas|ni|jamais|sans|aucun|trop|rien) ... ,? ... (<messages>|<to_contact>|recevoir) | je reçois (ça|ces|
      encore|toujours)
    - (<you_contact>|envoyez|répondez) ... (plus|pas) | (ces|vos|tes|tous les) (<messages>|alertes)
    - n'habite plus

intents:
  opt_out:
    keywords:
      # The carriers' words hold in every language.
      - stop | stopall | unsubscribe | unsub | cancel | end | quit | revoke | optout | opt out | arret | alto | baja
      - parar | cancelar | stopp
      - <cease> (ça|tout|maintenant|stop)? | ça suffit | <remove> moi | 🛑
      - (merci|prière) d'arrêter | veuillez (arrêter|cesser) | ne plus recevoir
      - (je veux|il faut) que (ça|cela) (s'arrête|cesse) | j'en ai (assez|marre) | (merci de|veuillez) m'oublier | assez
    phrases:
      - <cease> (de|d) (me|m|nous)? <to_contact>
      - (<cease>|marre|ras le bol|assez|désactiver|désactivez|ça suffit) <some>? <some>? <some>? <messages>
      - (^|veux|merci) plus (de|aucun|jamais de) <messages>
      - (me|m|nous) <you_contact> (plus|pas|jamais) | (envoyez|envoie) (plus|pas) (rien|<some>? <some>? <messages>)
      - (plus|pas) (me|m|nous) <to_contact> | plus (rien|jamais) (m'envoyer|recevoir|me contacter)
      - (veux|souhaite|désire|voulons|souhaitons|ne) (plus|pas) (recevoir|de|d'être)? <some>? <some>? <messages>
      - (veux|souhaite|désire|ne) (plus|pas) (être (contacté|contactée|dérangé|dérangée|sollicité|sollicitée)|
        en recevoir|que vous (me|m))
      - désinscrire | désinscrivez | désinscris | désinscription | désabonner | désabonnez | désabonne | désabonnement
      - <remove> (moi|mon numéro)? de (la|votre|vos|ta|cette) (liste|listes|base|fichier|fichiers|contacts)
      - <remove> (mon|ce|mes) (numéro|téléphone|contact|coordonnées|données)
      - (laissez|laisse) moi (tranquille|en paix) | (foutez|fichez|fous|fiche) moi la paix | (mauvais|faux) numéro
      - (erreur|trompé|trompez|trompée|trompés) de (numéro|personne|destinataire) | pas le bon numéro
      - mauvaise personne
      - (retire|révoque) mon (consentement|accord) | <messages> , (stop|arrêtez) $
      - (veux|souhaite) plus rien (recevoir|de vous) | plus (recevoir|avoir) <some>? <some>? <messages>
      - (retirer|enlever|supprimer|sortir) de (votre|vos) (liste|listes)
      - numéro (n'est plus|n'appartient plus|a changé de)
      - plus (être|figurer|apparaître|faire partie) (sur|dans|de) (la|votre|vos|cette) (liste|listes|base|fichier)
      - (lâchez|lâche|oubliez) moi $
      - jamais (donné|communiqué) mon (numéro|accord|consentement) | qui vous a donné mon numéro
      - jamais (demandé|accepté) (à|de)? (recevoir|<some> <messages>)
      - plus (un seul|aucun|aucune|une seule) <messages> | numéro n'est pas (celui|à <name>)
      - (inutile|pas la peine|plus la peine|plus besoin) de (me|m) (réécrire|recontacter|écrire|contacter|relancer)
        (à l'avenir|$)
      - <remove> (moi|mon numéro)? de (votre|vos) (système|registres|envois|répertoire|diffusion)
      - ne m (envoyez|envoie) (plus)? rien
      - (plainte|signale|bloque) si (vous continuez|ça continue)
      - (pourquoi|si) (vous continuez|continuez vous) (à|de) (me|m) <to_contact>
      - (refuse|m'oppose à|épargnez moi|gardez pour vous|me passerai de|mettez fin à|mettre fin à) <some>? <some>
        <messages>
      - que <some> <messages> (cessent|s'arrêtent) | comment (arrêter|bloquer|stopper|désactiver) ça
      - (veux|souhaite|ne) plus (avoir|recevoir)? de vos nouvelles | ^ (fini|finis|terminé) <some> <messages>
      - (sortez|retirez|enlevez) moi de (là|tout ça) $
      - n'insistez (pas|plus) | plus être (informé|informée|relancé|relancée|démarché|démarchée|importuné|importunée) $
      - (laissez|laisse) nous (tranquilles|en paix) | (coupez|coupe|suspendez|bloquez) <some> <messages>
      - (inutile|pas la peine|plus la peine|plus besoin) de (continuer à)? m'envoyer (des|vos|ces|d'autres) <messages>
      - n'autorise (pas|plus) ... (<messages>|contacter)
      - (plus|pas) le (numéro|téléphone|portable) de (<name>|<unknown>) | ne (plus)? rien m'envoyer
      - (saoulez|soûlez|gonflez|énervez|embêtez|fatiguez) avec (vos|ces) <messages>
      - (marre|assez) d'être (spammé|spammée|harcelé|harcelée|contacté|contactée|sollicité|sollicitée)
      - ne veux ni ... ni rien | vais bloquer (ce|votre) numéro | (dit|demandé) d'arrêter $ | ^ n (écrivez|écris) plus $
      - <remove> moi (complètement|définitivement) de (votre|vos) | pas la personne que vous cherchez | n'utilisez plus
        (ce|mon) numéro
      - (souhaite|veux) rien recevoir | ne (contactez|me répondez) plus | (annulez|annuler) tous (les|vos) <messages>
      - (peux plus de|et plus de) <some>? <messages> $
      - <remove> moi de (ces|vos) <messages> | (coupez|coupe) (tous|toutes) les <messages> | aucun autre <messages>
      - jamais (me|m) (écrire|contacter)
    unless:
      - (jamais|pas) demandé (d|de|à) (arrêter|me désinscrire|me désabonner)
      - (<cease>|<remove>|désinscrivez|désabonnez) (pas|jamais|surtout pas)
      - pas (me|m)? (désinscrire|désabonner|arrêter|retirer) | pourquoi ... <cease>
      - (désinscrire|désinscrivez|désinscris|désinscription) moi? (du|de|pour|au) (la|mon|ma|l)? (<booking>|<service>|
        <day_name>|liste d'attente)
      - liste d'attente | (donné|mis|tapé|envoyé) (le|un) mauvais
      - <you_contact> pas (avant|après|le|la|si) | envoyer (des|les|de|autant de) rappels
      - (reçois|reçu|ai) plus <some> <messages>
      - de la liste (de|du|pour) (le|la)? (<booking>|<service>|<day_name>)
      - n'ai (plus|pas) (eu)? de vos nouvelles
      - (pas|plus) (rater|manquer|louper)
    hints:
      - ^ (stop|arrêtez) (maintenant|ça|s'il vous plaît|merci)? $ | <cease> ... (ces|vos|les) <messages>
      - c'est du (spam|harcèlement) | (veux|souhaite) (plus|pas) ... (sms|messages|textos)
      - ^ <cease> (ça|cela|avec ça) (tout de suite|immédiatement|maintenant)? $
      - (pas demandé|supporte plus|déteste|fatigué|fatiguée|lassé|lassée) ... (ces|vos|tes) <messages>
      - (merci de|veuillez|pouvez vous) me <remove> $ | ^ <remove> moi (de (là|ça|tout))? $
      - (laissez|laisse) (ma|mon) ... tranquille
  opt_in:
    keywords: start | unstop
  help:
    keywords: help | info | ayuda | aide | infos
  reaction:
    keywords:
      - (a|j|vous avez)? (aimé|adoré|aime|adore) (<quotation>|une image)
      - (n'a pas aimé|n'aime pas|je n'aime pas) <quotation>
      - a? (ri (de|à)|rit de|souligné|mis en évidence|mis l'accent sur|accentué|questionné|mis en question|trouvé drôle|
        s'interroge sur) <quotation>
      - a? réagi (avec|par)? ,? (<emoji> ,)? (<emoji> ,)? (à|au message) <quotation> (avec|par)?
      - <emoji> , (à|pour|sur) <quotation>
      - a? (ajouté|attribué|supprimé|retiré) ... ... ,? (<emoji> ,)? (de|à|sur|pour) <quotation>
      - a (ajouté|attribué|supprimé|retiré) (un|une|la mention|le) <quotation>
      # From a phone in a language that has no pack here.
      - a? <unknown> <unknown>? <unknown>? <quotation>
  auto_reply:
    keywords: je (conduis|suis au volant)
    phrases:
      - (réponse|message) automatique
      - (conduis|volant|voiture|conduire) ... ,? ... (mode|ne pas déranger|concentration) | mode ,? ne pas déranger
      - verrai (votre|ton) message
      - (reçois|recevrai) pas (de|les) notifications , si | (absent|absente) du bureau
      - suis actuellement (absent|absente|en congé|en congés) | répondez , urgent
      - je (conduis|suis au volant) ,? et? je (vous|te|ne)? (réponds|répondrai|rappelle|recontacte|peux pas répondre)
  stop_offers:
    phrases:
      - (plus|pas|stop|sans|arrêtez|arrête) ... <offers> ,? (mais|et)? (je|je veux)? <keep_the_rest>
      - ^ (je|je veux)? <keep_the_rest> ,? (mais|et)? (plus|pas|sans|stop|arrêtez) ... <offers>
