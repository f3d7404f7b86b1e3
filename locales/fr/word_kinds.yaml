# Kinds of word in French. What the reader of acts learns of one word then holds for the others of its kind.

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
  delay: bouchon- retard- bourre garer coince- presque depech- arrive
  staff: humain personne quelqu gerant- patron- directeur responsable personnel accueil
  money: cout- prix tarif- factur- pai- euros argent budget cher combien montant
  absent: malade grippe urgence imprevu empech- absent- manquer desist- fievre
  health: allerg- bless- douleur- genou hanche épaule poignet cheville dos enceinte opér- asthm- diabèt- épilep- médicament-
    mord mordre nerveu- anxieu- agressi- arthro- aveugle sourd sourde sensible- entorse hernie
  tell: dites prévenir prévenez sachez signal- info information
  transport: bus autobus métro tram- train gare station rer
