# French words: how they are shortened, which are common, and what they stand for.
# Accents never matter. locales/en explains each section, and docs/languages.md the format.

shorthand:
  s'il vous plaît: svp
  s'il te plaît: stp
  aujourd'hui: ajd auj ajdh aujd aujourdhui ojd
  demain: dem dmn 2main 2m1 dem1
  après-midi: aprem aprèm aprm apm
  rendez-vous: rdv
  réservation: résa
  réservations: résas
  bonjour: bjr
  bonsoir: bsr
  salut: slt
  merci: mci mrc
  beaucoup: bcp
  désolé: dsl
  d'accord: dac dacc dak d'acc d'ac
  pour: pr
  vous: vs
  dans: ds
  avec: av
  quand: qd
  quelqu'un: qqn qqun
  quelque chose: qqch
  pourquoi: pk pq
  problème: pb
  peut-être: ptet ptetre
  je suis: chuis chui jsuis
  je sais pas: jsp chépa
  pas: pa
  je peux: jpeux
  je veux: jveux
  je vais: jvais
  je serai: jserai
  y a: ya
  minutes: min mn mins
  message: msg
  messages: msgs
  numéro: num
  week-end: weekend we
  disponible: dispo
  disponibles: dispos
  ok: okay oki okey

inflections: {s: "-", x: "-", er: age e}

joining_words: et

common_words:
  - acheter affaire âge ai aide aider aime aimer aimes ainsi air aller allez allons alors ami amis amour an année annuel
  - ans appelle apprendre argent arrive as assez attention aucun aucune aura aurait aussi autant aux avaient avais avait
  - avez avoir avons beau belle besoin bientôt boire bois bonne bras bureau café car carte cela celui ces cette ceux
  - chambre chaque chat chaud chaussures chemin cher chez chien chose choses combien comme comment comprends connais
  - contre côté coup croire crois cœur dehors déjà demande demander depuis derrière déteste devant devez devrais devrait
  - dieu difficile dimension dire dis dit doit donc donne donner dont dormir dos douche droit eau école écrit elle elles
  - encore enfant enfin ensemble es espère étaient étais était été êtes être eu eux facile faim faire fais faisait fait
  - faites famille faut femme fenêtre fille fin fini fois font fort français frère froid garçon genou gens grand grande
  - guerre heureux histoire homme ici idée il ils jamais jeune jouer journée juste langue leur leurs lire lit livre loin
  - longtemps lorsque lui main maintenant maison mal maladie malin manger marché matériel mauvais meilleur même mère
  - mieux moi monde monsieur montre mort mot mourir musique neige nom nos notre nous nouveau nouvelle ont ordinateur
  - oublié par parce parle parlé part partir passé payer pays peine pendant pense penser père petit petite peu peur peut
  - peuvent pied pleut pluie plusieurs porte pourrait pouvez premier prendre près presque pris puis quelque quelques qui
  - quoi raison regarde rester reviens rien rue sa sais sait sans savoir semble sera serait serviette ses seul seule
  - seulement soit soleil sommes son sont sortir sous souvent suis sur sœur ta tant tapis tasse te tellement temps tes
  - tête toi ton toujours tous toute toutes train travail travaille très trop trouve trouvé tu va vais vas venir vérité
  - vers veut vie viens vient vieux ville vite vivre voici voilà voir vois voiture vont vos votre voulez vrai vraiment
  - vu yeux

neutral_words: ok y n o c w a stop start help info cancel end quit extend more lang sms pm super top cool

first_names:
  - alice antoine camille charlotte chloé claire emma françois gabriel hugo inès jade jean jeanne jules julie julien léa
  - léo louis louise lucas lucie manon marc marie martin mathieu nicolas paul pierre rose sam sarah sophie théo thomas
  - zoé

often_misspelled:
  - adresse annuler arrêtez changer confirme confirmer décaler demain déplacer désabonner désinscrire deuxième
  - disponible inscrire matin merci messages parfait premier prochain reporter réservation réserver semaine troisième
  - voudrais

sounds_alike: {ph: f, eau: o, au: o, ai: e, qu: k, ce: se, ci: si, ch: x, c: k, y: i, z: s, en: an, h: ""}

synonyms:
  - spin, spinning, vélo, cycling, biking, rpm
  - méditation, méditer
  - boxe, boxing
  - coupe, coupe de cheveux, couper les cheveux, haircut
  - couleur, coloration, teinture, teindre, color
  - manucure, manicure
  - bain, lavage, baigner, bath
  - toilettage, groom, grooming, full groom
  - coupe des griffes, griffes, nail trim
  - natation, swim, swimming
  - danse, dance
  - étirements, stretching, stretch

values:
  audience:
    kids: enfants
    teens: ado | ados | adolescents
    beginner: débutant | débutants | débutante | débutantes
    advanced: avancé | avancés | confirmés
    prenatal: prénatal | prénatale | enceinte | enceintes
    seniors: seniors
  language: {fr: français, en: anglais, es: espagnol, pt: portugais, de: allemand, it: italien}
