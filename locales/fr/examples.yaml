# What a guess is learned from, for texts in French that no rule understands. The examples are model-written.

word_kinds:
  not: ne n pas jamais rien aucun- ni sans zero inutile
  from_now: plus encore avenir desormais dorenavant definitiv- futur- nouvel
  message: messag- msg- sms texto- notif- alerte- infos nouvelles communic- correspond- envoi envois
  junk: spam- pub pubs publicit- prospection promo- betises
  send: envoy- envoie- ecri- reecri- contact- joindre preven- inform- relanc- insist-
  receive: recev- recoi- entendre
  end: arret- cess- stop- fin fini- termin- suffit assez coup- absten- suspend- resili- terme
  remove: retir- retrait enlev- supprim- suppression effac- ray- exclu- ote- sort- hors desactiv- bloqu- oubli-
    debarrass-
  record: liste- base systeme fichier- donnees coordonnees contacts diffusion
  phone: numero telephone portable ligne
  pester: derang- embet- saoul- soul- harcel- marre ras lourd- penible deteste importun- enerv- gav- lach- agac-
  peace: paix tranquill- silence privee
  want: veux veut voudrais prefer- besoin interess- souhait- appreci- peine
  law: permis consent- autoris- accord oppos- avocat plainte signal- exige rgpd
  you: vous vos votre tes
  me: me moi m mon ma mes nous
  these: ces ca cela ceci
  all: tout toute tous toutes
  glad: ador- aime super plaisir rater continuez tenez
  mishap: pardon desole- oups erreur perdu oublie rate recu etait avais eu supprime efface
  limit: avant apres tot nuit moins seul seulement rappel rappels
  visit: cours seance- rendez rdv reserv- creneau- place attente
  thing: carte facture frais lien code mail adhesion forfait confirmation serviette sac musique invite
  other_time: autre different- repouss- report- reorganis- chang- decal- boug-
  delay: bouchon- retard- bourre bus train garer coince- presque depech- arrive
  staff: humain personne quelqu gerant- patron- directeur responsable personnel accueil
  money: cout- prix tarif- factur- pai- euros argent budget cher combien montant
  absent: malade grippe urgence imprevu empech- absent- manquer desist- fievre

examples:
  opt_out: |
    je ne veux plus recevoir ça
    sortez mon numéro de votre système
    veuillez vous abstenir de tout autre message
    vous pouvez cesser de m'envoyer des trucs
    je n'habite plus dans le coin, pas la peine d'écrire
    j'ai changé de ville, retirez-moi
    plus client chez vous, plus de messages svp
    j'ai quitté la salle il y a longtemps, pourquoi vous écrivez encore
    ça suffit les textos
    ces messages me rendent folle, que ça cesse
    j'en ai assez d'entendre parler de vous
    je ne me suis jamais inscrit à ça
    qui vous a permis de m'écrire
    je ne vous ai pas autorisé à utiliser mon numéro
    effacez toutes mes données et ne me contactez pas
    supprimez mes coordonnées de vos fichiers
    je m'oppose à l'usage de mon numéro pour la prospection
    je retire mon accord pour être contacté
    cessez toute communication avec moi
    n'envoyez plus rien sur ce téléphone
    ce portable est à un enfant, pas de messages ici
    c'est ma ligne de travail, ôtez-la de la liste
    mon père est décédé, ne lui envoyez plus rien
    mon mari ne veut pas de vos messages, enlevez-le
    vous faites erreur, je ne suis pas Marie
    il n'y a pas de Jean à ce numéro
    ce numéro a changé de propriétaire
    je viens d'avoir ce numéro et je reçois vos trucs
    je ne vous connais pas, laissez-moi en paix
    dégagez de mon téléphone
    arrêtez de me saouler
    foutez-moi la paix
    lâchez-moi avec vos pubs
    vous me cassez les pieds avec vos sms
    allez embêter quelqu'un d'autre
    allez au diable avec votre spam
    perdez mon numéro
    oubliez-moi
    ne me relancez plus jamais
    jveux plus entendre parler de vous
    plus de msg merci
    stp envoie plus rien
    vous pouvez supprimer mon contact
    sortez-moi de ce truc
    comment faire pour ne plus les recevoir
    comment on se retire de ces alertes
    y a-t-il un moyen de ne pas recevoir ça
    que dois-je faire pour que vous n'écriviez plus
    je veux sortir de ces notifications
    ne comptez plus sur moi pour vos envois
    je préférerais ne pas être contacté à l'avenir
    je préfère ne plus rien recevoir
    j'apprécierais de ne plus avoir de contact
    je demande à être exclu de votre liste de diffusion
    que ce message soit le dernier
    j'espère ne plus avoir de vos nouvelles
    c'est le dernier sms que j'accepte
    merci mais je n'ai plus besoin de vos infos
    non merci et ne réécrivez pas
    je peux me passer de vos messages
    je ferai sans les sms, coupez-les
    épargnez-moi les notifications
    gardez vos messages pour vous
    gardez votre pub, je n'en veux pas
    pas intéressé ni maintenant ni jamais, n'écrivez pas
    je vais bloquer ce numéro
    encore un message et je porte plainte
    c'est du harcèlement et je vais le signaler
    si vous écrivez encore j'appelle mon avocat
    c'est non sollicité et je veux que ça finisse
    vos messages ne sont pas les bienvenus
    j'en ai marre de vos messages incessants
    ras le bol de ces alertes
    j'ai eu ma dose de votre spam
    pff encore vous, stoppez ça
    vous êtes lourds, je veux du silence
    mettez-moi sur la liste à ne pas contacter
    ajoutez mon numéro à la liste noire
    notez de ne plus me joindre
    rayez-moi de votre liste
    ôtez mon numéro de vos contacts
    excluez-moi des envois
    coupez tous les messages pour moi
    désactivez les sms vers mon numéro
    suspendez toutes les alertes définitivement
    résiliez mon abonnement à ces textos
    je veux quitter ce service de messages
    je ne veux pas être dans votre fichier
    ces messages me coûtent de l'argent, ne les envoyez pas
    à partir de maintenant ne m'envoyez rien
    dorénavant aucun message
    zéro message svp
    plus rien de votre part, jamais
    n'écrivez jamais à ce numéro
    inutile de me réécrire
    plus besoin de me tenir informé
    je ne reviendrai pas donc ne me prévenez plus
    j'en ai fini avec vous, ne me cherchez pas
    terminé, plus aucun contact
    je vais ailleurs maintenant, vous pouvez m'enlever
    je vous ai déjà dit que je n'en veux pas
    troisième fois que je demande mon retrait
    pourquoi vous continuez à m'envoyer ces bêtises
    je ne veux plus que mon portable sonne pour vos trucs
    je ne veux plus voir un seul message de vous
    je ne veux rien de cette entreprise
    laissez-moi tranquille enfin
    laissez ma famille en paix
    respectez ma vie privée et cessez
    j'exige la suppression de mes données personnelles rgpd
    je veux mon numéro hors de votre base
    débarrassez-vous de tout ce qui me concerne
    ne m'incluez plus là-dedans
    tous ces sms me dérangent, je n'en veux aucun
    c'est pénible, n'en envoyez plus
    mettez fin à ces échanges
    adieu et ne répondez pas
    je déteste recevoir ça, plus jamais
    elle n'utilise plus ce numéro, supprimez-le
    n'envoyez plus ça à ma femme
    aucune communication d'aucune sorte svp
    cessez de m'importuner
    n'insistez plus
    j'aimerais que toutes ces notifications se terminent
    faites en sorte que je ne reçoive rien d'autre
    j'ai quitté le pays, vous pouvez effacer mon numéro
    plus besoin de vos textos merci
    vous faites quoi encore dans mon téléphone, dégagez
    je ne veux pas faire partie de votre liste
    papi ne peut pas lire ça, ne lui envoyez plus
    arrêtez vos cochonneries sur mon portable
    effacez toute trace de moi de vos fichiers
    je refuse toute publicité de votre part
    sérieux ne m'écrivez jamais
    je l'ai demandé gentiment, stoppez ces sms
    votre spam me tape sur les nerfs
    ça ne m'intéresse plus de recevoir quoi que ce soit
    plus d'infos nécessaires, fermez mon dossier
    je ne viens plus donc les messages sont inutiles
    laissez ce numéro hors de vos campagnes
    je veux que vous me fichiez la paix
    assez, je ne veux plus vous lire
    merci de ne pas continuer à m'envoyer ça
    sortez ce téléphone de vos registres pour de bon
    je ne souhaite plus avoir de nouvelles de votre studio
    j'en peux plus des notifications
    rendez-moi service et effacez mon numéro
    personne ici ne veut de vos textos
    je ne compte pas revenir, donc pas de messages
    je veux que ces alertes disparaissent
    coupez les sms, je suis sérieux
    je ne veux pas être joint sur ce numéro
  other: |
    je peux passer plus tard
    où est l'arrêt de tram
    je n'arrête pas de sourire depuis le cours
    mon dos ne cesse de me faire mal
    il n'a pas arrêté de pleuvoir
    j'ai dû m'arrêter pour l'essence
    n'enlevez pas les rappels, je les aime bien
    continuez à m'écrire
    j'adore recevoir vos messages
    gardez-moi sur la liste
    tenez-moi au courant
    merci pour le texto
    j'ai bien reçu votre message
    je viens de voir le sms
    désolé j'ai raté votre message
    je n'ai pas eu la confirmation
    je ne reçois pas vos textos
    pourquoi je ne reçois plus de messages
    les rappels n'arrivent plus
    votre message est arrivé deux fois
    le lien du message ne marche pas
    vous pouvez le renvoyer
    renvoyez les détails
    envoyez-moi le reçu
    écrivez-moi quand une place se libère
    prévenez-moi si ça change
    envoyez-le aussi par mail
    pouvez-vous ajouter mon mari aux envois
    remettez-moi sur la liste
    je veux recevoir vos offres
    je ne veux rater aucun message
    les messages ne me dérangent pas
    pas besoin de vous excuser
    inutile de me rappeler
    pas d'appels, écrivez seulement
    je ne peux pas décrocher au travail
    n'écrivez pas si tôt
    pas de messages la nuit svp
    un seul rappel suffit
    moins de rappels ce serait bien
    trop de rappels, un c'est assez
    pourriez-vous écrire un peu moins
    j'ai changé de numéro
    mettez à jour mon téléphone
    mon mail est faux dans votre système
    utilisez mon autre numéro désormais
    vous avez mal écrit mon nom
    retirez mon ancienne carte
    effacez la note sur mon épaule
    ôtez la location de ma facture
    enlevez mon invité
    retirez-moi de la liste d'attente
    je veux finir mon adhésion
    comment geler mon forfait
    je veux arrêter de fumer
    j'ai quitté mon travail
    je suis en plein déménagement
    je viens d'emménager dans le quartier
    je ne suis jamais venu
    je ne suis pas encore membre
    oups c'était pour ma copine
    pardon c'est parti tout seul
    ne tenez pas compte de mon dernier message
    la petite jouait avec mon portable
    mon téléphone s'est éteint
    j'ai perdu mon portable
    mon téléphone était en silencieux
    je vous avais bloqué par erreur, c'est réglé
    votre message était dans les spams
    j'ai supprimé le texto avec le lien
    j'ai oublié ma gourde
    quelqu'un a trouvé une veste
    je peux laisser mon sac à l'accueil
    je peux partir un peu avant
    la musique était trop forte
    la salle était glaciale
    j'en ai marre de ce temps
    fatiguée de ne pas être en forme
    cette séance m'a tué
    ça suffit le gainage haha
    une serviette c'est assez
    plus jamais je ne saute l'échauffement
    je ne veux pas un cours difficile
    je n'ai pas besoin de tapis
    je n'aime pas la nouvelle salle
    je ne sais pas encore
    je ne comprends pas
    que voulez-vous dire
    ça n'a aucun sens
    pas de souci
    pas pour le moment
    peut-être une autre fois
    je vais réfléchir
    celui-là ne m'intéresse pas
    ce n'est pas ma question
    tu ne sers à rien
    ce robot est nul
    haha excellent
    vous êtes les meilleurs
    bonne année
    à très vite
    comment allez-vous
    quel temps fait-il
    raconte une blague
    qui a gagné le match
    quelle est la capitale du Pérou
    mets de la musique
    mets une alarme
    commande une pizza
    bloque ma carte bancaire
    éteins la lumière
    arrête la musique
    enlève le lait de la liste de courses
    supprime cette chanson
    écris à ma mère
    il me faut un taxi
    combien mesure la tour
    où est mon colis
    quelle heure est-il à Tokyo
    vous vendez des cartes cadeaux
    je dois apporter quelque chose
    ça convient aux débutants
    je suis enceinte, c'est un problème
    vous avez des douches
    il y a du wifi
    vous recrutez
    je m'habille comment
    une amie m'a parlé de vous
    ma mère adorerait
    j'ai déjà payé
    j'y serai
    je suis là
    je ne raterais pas ça
    je viens toujours
    n'annulez rien
    ne donnez pas ma place
    laissez ma réservation comme elle est
    la prof était super
    ne partagez pas mon numéro avec les autres
    ne dites mon âge à personne
    qui voit mes données
    vous avez mon numéro
    c'est bien le numéro du studio
    je vous réécris plus tard
    je vous contacte à mon retour
    oubliez ce que j'ai dit
    laissez tomber, je m'en occupe
    ma femme n'a jamais les rappels
    ça fait longtemps que je n'ai pas de vos nouvelles
    pardon de vous déranger
    désolé pour tous ces messages
    je ne vous embête plus
    les voisins n'arrêtent pas de me déranger
    mon ex n'arrête pas de m'écrire
    je cherche la paix et un truc tranquille
    je veux me débarrasser de cette douleur
    il ne veut parler à personne
    elle n'habite plus chez ses parents
    je n'ai rien à dire
    comment ça se fait que je n'ai plus vos textos
    j'ai cessé de recevoir les alertes, vous pouvez réparer
    je ne reçois plus rien de vous, il y a une panne
    aucun message n'est encore arrivé
    rien reçu sur mon portable
    vos sms ne me gênent pas du tout
    ça ne dérange pas, écrivez quand vous voulez
    je ne veux jamais manquer une info
    ne me retirez pas de la liste
    ne supprimez pas mon numéro
    je n'ai jamais demandé d'arrêter
    je ne voulais pas me désabonner
    je veux toujours les messages
    n'hésitez pas à me recontacter
    envoyez-moi plus d'infos
    envoyez-moi tous les détails
    mon numéro est dans votre système
    quelles données gardez-vous sur moi
    ajoutez ce numéro à ma fiche
    voici mon nouveau numéro
    c'est le portable de ma femme, c'est Thomas
    écrivez sur mon autre téléphone
    je n'utilise plus ce mail
    je n'ai plus cette carte
    plus besoin de la serviette
    je n'ai plus mal au genou
    je ne travaille plus de nuit
    plus de questions merci
    rien d'autre pour l'instant
    c'est tout ce qu'il me faut
    je ne veux plus de surprises sur ma facture
    arrêtez de débiter ma carte
    arrêtez de changer de prof
    marre des douches froides
    mon chef me harcèle
    je ne peux pas lire votre message, il est coupé
    je ne comprends pas votre texto
    votre dernier message était faux
    je ne pourrai pas écrire pendant un moment
    désolé de n'avoir jamais répondu
    n'envoyez pas encore la facture
    n'envoyez personne chez moi pour l'instant
    pas besoin d'envoyer de reçu
    pas besoin de répondre
    enlevez la deuxième personne
    supprimez mon avis
    vous ne répondez jamais à mes messages
    personne ne m'a jamais contacté
    ne changez jamais
    ne m'oubliez pas s'il y a une place
    ne me laissez pas de côté la prochaine fois
    comment réactiver les messages
    retire les oeufs de ma liste
    je ne veux plus entendre cette chanson
    efface toutes mes alarmes
    je n'en sais rien
    je n'ai pas toujours mon portable sur moi
    pas de réseau ici, les messages traînent
    je ne regarde pas trop mes sms
    je ne suis pas doué avec les téléphones
    je n'ai pas envoyé ça
    ce n'est pas moi qui ai écrit
    je ne veux pas vous déranger
    je ne veux pas perdre ma place
    je ne veux pas payer par sms
    retirez le supplément de mon compte
    supprimez le doublon
    mon numéro finit pareil
    j'ai résilié mon fixe
    les textos m'aident beaucoup
    je n'arrive pas à envoyer de photo
    je ne peux rien ouvrir de ce que vous envoyez
    pas besoin de reconfirmer
    inutile de m'envoyer l'adresse
    je ne veux plus jamais faire cet étirement
    je ne veux plus de ce prof
    je déteste me lever
    laissez le colis à la porte
    je ne vous entends pas au téléphone
    il ne nous faudra rien de plus
    j'ai fini mes courses
    vous ne m'avez jamais dit ça
    ne contactez pas mon médecin
    n'écrivez pas à mon mari, écrivez à moi
    quand le pont a été construit
    quand la guerre a fini
    où vivent les manchots
    où a-t-il mis l'échelle
    combien pèse une baleine
    combien gagnent les infirmières
    les diamants sont chers
    j'ai essayé un shampoing différent
    quelqu'un a laissé le portail ouvert
    c'est presque l'été
    le petit train était à mon oncle
    j'ai acheté ces fruits au marché
    ça m'a beaucoup appris
    ceci est pour vous
    j'ai fait ça moi-même
    vous pouvez m'expliquer ça
    je n'ai plus de café, rapporte-m'en
    je suis chez le dentiste
    trouve-moi une recette
    il faut retirer le riz de ma liste de courses
    enlevez la tache de mon manteau
    je veux que vous voyiez ça
    donnez-moi un numéro à appeler
    joignez-moi sur ce téléphone
    ce n'est pas ma taille
    j'en voudrais un peu plus
    informez-moi des règles
    je veux en savoir plus sur vous
  cancel: |
    je ne pourrai pas être présent
    ne comptez pas sur moi pour le cours
    je dois me désister
    je vais devoir manquer la séance
    je suis malade et je reste chez moi
    j'ai la grippe donc je ne viens pas
    vous pouvez libérer ma place
    que quelqu'un d'autre prenne ma place
    je rends mon créneau
    laissez tomber mon rendez-vous
    je n'ai plus besoin du rendez-vous
    le boulot m'empêche de venir
    enlevez mon nom du cours
    finalement je ne viens pas
    urgence familiale, je serai absente
    ne m'attendez pas, je suis souffrant
    pas de nounou donc je déclare forfait
    j'ai un empêchement
    je crains d'être absent, j'ai de la fièvre
    cédez ma place
    pas bien donc je passe mon tour cette fois
    je n'utiliserai pas mon créneau
  reschedule: |
    on peut faire ça un autre jour
    je pourrais venir à une heure différente
    cette heure ne me convient plus
    il me faut un nouvel horaire pour mon rendez-vous
    on trouve un autre créneau pour moi
    possible de bouger ma séance
    je voudrais changer de jour
    je peux repousser
    remettez mon rendez-vous à plus tard
    on peut réorganiser
    basculez-moi sur un autre horaire
    j'ai un conflit, il me faut une autre date
    on remet ça à une autre date
    avancez ma séance
    mon planning a changé, il me faut une autre heure
    mon rendez-vous pourrait être à une date différente
    je dois passer mon cours à une autre heure
    un autre jour est possible pour ma séance
  running_late: |
    coincé dans les bouchons
    le train est retardé, j'arrive quand je peux
    je suis un peu à la bourre
    retenu au travail, je fais vite
    je cherche encore à me garer
    j'ai raté le bus, je prends le suivant
    commencez, je vous rejoins
    presque là, ne fermez pas
    panne de réveil, je pars
    attendez-moi j'arrive
    la route est barrée, ça va prendre du temps
    je ne serai pas à l'heure
    ma réunion a débordé, je me dépêche
    ça bouchonne
    je sors seulement de chez moi désolé
    circulation horrible, presque arrivé
    le bus traîne désolé
    j'ai pris du retard, j'arrive
  human: |
    je veux un vrai être humain
    il y a quelqu'un
    quelqu'un peut m'appeler
    passez-moi le gérant
    mettez-moi en relation avec l'accueil
    je voudrais dire un mot au patron
    je ne veux pas parler à une machine
    une personne lit ceci
    qu'on me passe un coup de fil
    qui est le responsable
    il me faut quelqu'un qui aide vraiment
    assez du robot, passez-moi quelqu'un
    que le directeur me contacte
    je veux avoir affaire au personnel
    le gérant peut me téléphoner
    il me faut quelqu'un de l'accueil
    du personnel pour discuter
  price: |
    vous prenez combien
    quels sont vos tarifs
    c'est cher
    ça me ferait combien
    combien d'euros le cours
    on paie quoi par visite
    quel montant pour un cours à l'unité
    c'est à combien
    c'est abordable
    je prévois quel budget
    il faut compter combien
    vous facturez combien la séance
    combien d'argent pour un cours
    c'est quoi les prix
    une visite c'est cher
  my_bookings: |
    je suis inscrite à quoi
    j'ai réservé quelque chose
    c'est quand mon tour
    qu'est-ce que j'ai de prévu
    je suis noté quelque part
    j'ai oublié quand est ma séance
    vous m'attendez quand
    vous m'avez dans l'agenda
    rappelle-moi quand je viens
    quel cours j'ai choisi
    ma réservation est bien passée
    c'était à quelle heure pour moi
    quelles séances j'ai
    je suis inscrit à un truc
    c'était quand mon créneau
  address: |
    comment venir chez vous
    vous êtes dans quelle rue
    où se trouve le studio
    envoyez votre localisation
    je ne trouve pas l'endroit
    vous êtes dans quel quartier
    je dois aller où
    vous êtes situés où
    c'est quel bâtiment
    où est l'entrée
    où je trouve le studio
    c'est quelle rue
  hours: |
    vous fermez quand
    vous ouvrez à quelle heure
    ouvert les jours fériés
    vous êtes là jusqu'à quelle heure
    jusqu'à quand je peux passer
    vous fermez pour déjeuner
    quels jours êtes-vous ouverts
    dès quelle heure c'est ouvert
