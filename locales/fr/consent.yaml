# Consent, and texts that a phone sends by itself, in French.

lists:
  messages:
    - message | messages | sms | texto | textos | notifications | pub | pubs | publicité | publicités | spam | spams
    - promos | promotions | communications | envois | offres | newsletter | sollicitations
  some: de | d | des | les | vos | tes | ces | ce | la | le | votre | tous | toutes | aucun | avec | autres | genre
  to_contact:
    - écrire | envoyer | contacter | harceler | spammer | déranger | texter | embêter | solliciter | importuner
    - relancer | recontacter
  you_contact: écrivez | écris | contactez | contacte | dérangez | dérange | textez | recontactez | sollicitez
  cease: arrête | arrêtez | arrêter | cesse | cessez | cesser | stop | stoppez | stopper | arrêt
  remove:
    - retirez | retire | retirer | enlevez | enlève | enlever | supprimez | supprime | supprimer | effacez | efface
    - effacer | rayez | sortez | oubliez | oublie | retiré | retirée | supprimé | radiez
  offers:
    - offres | promos | promotions | pub | pubs | publicité | publicités
  keep_the_rest:
    - (gardez|garde|garder|juste|seulement|uniquement|laissez moi?|continuez) (les|mes) rappels

intents:
  opt_out:
    keywords:
      # The carriers' words hold in every language.
      - stop | stopall | unsubscribe | unsub | cancel | end | quit | revoke | optout | opt out | arret | alto | baja
      - parar | cancelar | stopp
      - <cease> (ça|tout|maintenant|stop)? | ça suffit | <remove> moi | 🛑
      - (merci|prière) d'arrêter | veuillez (arrêter|cesser) | ne plus recevoir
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
    unless:
      - (<cease>|<remove>|désinscrivez|désabonnez) (pas|jamais|surtout pas)
      - pas (me|m)? (désinscrire|désabonner|arrêter|retirer) | pourquoi ... <cease>
      - (désinscrire|désinscrivez|désinscris|désinscription) moi? (du|de|pour|au) (la|mon|ma|l)? (<booking>|<service>|
        <day_name>|liste d'attente)
      - liste d'attente | (donné|mis|tapé|envoyé) (le|un) mauvais
      - <you_contact> pas (avant|après|le|la|si) | envoyer (des|les|de|autant de) rappels
      - (reçois|reçu|ai) plus <some> <messages>
      - de la liste (de|du|pour) (le|la)? (<booking>|<service>|<day_name>)
    hints:
      - ^ (stop|arrêtez) (maintenant|ça|s'il vous plaît|merci)? $ | <cease> ... (ces|vos|les) <messages>
      - c'est du (spam|harcèlement) | (veux|souhaite) (plus|pas) ... (sms|messages|textos)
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
