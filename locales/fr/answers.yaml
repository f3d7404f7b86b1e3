# Replies to a question, in French: yes and no, picking an option, ruling things out, and who is coming.

lists:
  please: s'il (vous|te) plaît
  good:
    - bien | bon | parfait | super | génial | correct | exact | excellent | nickel | impeccable | impec | top | ok
    - cool | idéal | vrai | formidable
  person:
    - ami | amie | mari | femme | copain | copine | conjoint | conjointe | compagnon | compagne | fils | fille | frère
    - sœur | mère | père | collègue | pote | invité
  guest:
    - <sender> | <people> | <name> | (mon|ma) (<person>|chien|chienne|chat) ,? (<name>|<unknown>)
    - <count> (amis|amies|enfants|adultes)
  stalling:
    - ^ (attends|attendez) | (un|une|deux|2|1) (instant|moment|seconde|secondes|sec|minute) $
    - je (vais|dois)? (voir|réfléchir|vérifier|regarder|vérifie|réfléchis|regarde|demande|demander) ($|ça|et|(avec|si
      je|à ma|à mon) ... $|mon (agenda|planning))
    - je (vous|te) (dis|redis|confirme|tiens au courant) ça? (plus tard|<day_name>) $ | je (vous|te) (dis|redis|tiens au
      courant) ça? $
    - réponds (après|plus tard) $
    - j'en (parle|discute) (à|avec) ... $

values:
  both:
    2:
      - (tous|toutes) les deux | (mes|nos|les) deux (chiens|chiennes|chats|enfants|fils|filles)
  people: {1: (un|une|mon|ma) <person>, 2: nous deux | mes parents}
  sender: {1: moi}
  position: {last: dernier | dernière, middle: du milieu, earliest: plus tôt, latest: plus tard}

grammar:
  yes:
    - oui | ouais | ouai | oué | ouep | ouaip | oui-oui | wi | yep | yes | <start> (o|y|si) $ | affirmatif | d'accord
    - je (confirme|valide|prends|accepte) | j'accepte | confirmé | validé
    - (bien sûr|absolument|carrément|volontiers|avec plaisir|tout à fait|évidemment|certainement) $
    - (ça|cela) (marche|roule) | allez-y | vas-y | allons-y | c'est parti | banco | pourquoi pas $ | j'y serai
    - je serai là
    - 👍 | 👌 | ✅ | ✔ | ☑ | 🆗 | 💯 | 🙌
  approval:
    - <good> | entendu | exactement | sûr | voilà | c'est ça | (me|nous) (va|convient|arrange) | ça (va|ira|convient)
    - confirmer | confirmez | réservez | réserve | go | je viens | ça me dit
    - (pas de|aucun|sans) (souci|soucis|problème) | je veux bien
    - ^ allez $
    - bien entendu | ça le fait | parfaitement | effectivement | assurément | sans faute | accepté | accord | certes
    - juste | ça joue
    - partant | partante
    - (ça|cela) (fonctionne|fonctionnera|devrait (aller|marcher|convenir|fonctionner)) | marchera | conviendra
    - on fait (comme)? ça
    - allez go
  no:
    - non | nan | nope | no | <start> n $ | négatif
    - pas (du tout|maintenant|question|possible|pour (le moment|l'instant|moi)|encore|cette fois|vraiment|ça|intéressé|
      intéressée|d'accord|<good>)
    - (ne|n)? (peux|veux|pourrai|pense|crois|préfère|viens|viendrai|souhaite) (pas|plus)
    - (ne|n)? (me|m)? (va|convient|arrange|marche|ira) pas
    - (absolument|certainement|sûrement|surtout|finalement|plutôt) (pas|non) | (ne|n) (réservez|réserve|confirme) pas
    - j'ai changé d'avis | une (autre|prochaine) fois | peut-être (plus tard|une autre fois) | 👎 | ❌ | 🚫
    - ne suis pas d'accord
    - je (bosse|travaille) ($|à cette heure|ce jour) | (aimerais|voudrais) bien ,? mais
    - trop (cher|loin) | tant pis | (oubliez|oublie) (ça)? $
  refusal: faux | incorrect | jamais | impossible | je passe
  doubt:
    - peut-être | (ne|n)? (sais|sait) pas | pas (sûr|sûre|certain|certaine) | aucune idée | ça dépend | à voir
    - probablement | sans doute | j'hésite | bof | euh | hmm | normalement
    - je (vais|dois) (voir|réfléchir|vérifier|regarder) | je (vérifie|réfléchis|regarde|verrai)
    - (vous|te) (dis|redis|confirme|tiens au courant) (ça|demain|plus tard|$) | attends | attendez | 🤔 | 🤷
    - je (demande|vois avec|vais demander|dois demander)
    - <stalling>
    - j'attends (la|une|de|que) | pas encore (sûr|sûre)
  condition:
    - mais | si | s'il y | sauf | à condition | à moins | seulement si | par contre
    - dès (que|qu) | quand (j'aurai|je saurai) | une fois (que|qu)
    - s'il (fait|ne|pleut|reste)
  correction:
    - plutôt | finalement | en fait | au lieu (de|du) | à la place | je (préfère|préférerais) | changer | changez
    - je voulais dire
  negator: pas | jamais | ne
  question:
    - est-ce (que|qu) | combien | comment | pourquoi | quand | quel | quelle | quels | quelles | ^ (qui|où)
    - c'est (où|qui|quoi) | quoi | y a-t-il | (puis|peux|dois) je | (avez|pouvez|acceptez) vous
  open_question:
    - combien | pourquoi | comment | ^ qui | c'est (qui|quoi|où) | où (est|sont|se|êtes)
    - (faut|dois) ... (apporter|amener|prévoir) | est ... (difficile|adapté|dur)
  filler:
    - le | la | l | les | un | une | ce | c | ça | cela | celui | celle | ci | là | est | sera | serait | je | j | me
    - moi | nous | on | à | au | de | du | d | en | avec | pour | que | et
    - très | tout | trop | alors | donc | ben | bah | eh | ah | oh | vraiment | semble | pense | veux | voudrais
    - prends | choisis | préfère | option | cours | créneau | comme | aussi
    - suis | n | ai | dit | y | en | êtes | vous
    - crois | trouve | devrait
  courtesy:
    - <please> | merci (beaucoup|bien|d'avance|à vous|quand même)? | bonjour | bonsoir | salut | coucou | cordialement
    - désolé | désolée | pardon | madame | monsieur | bonne (journée|soirée)
  pick:
    - <count> | (le|la|l)? (option|numéro|choix|no|n|#) ,? <count> | (le|la) <count>
    - (le|la|celui|celle)? (<ordinal>|<count> (er|ère|re|e|ème|nd)|<position>) (option|choix|créneau|cours)?
  exclusion:
    - (pas|sauf|excepté|hormis|sans|ni|plus de|au lieu (de|du)|à la place (de|du)|plutôt que|autre que) (avec|le|la|de|
      du|à|en)?
  exclusion_after: ne? (me|m)? (va|convient|arrange|marche) pas | c'est (pas possible|impossible) | impossible | non $
  cannot_come:
    - (peux|pourrai|pourrais|pouvons|pourrons|vais) (pas|plus) pouvoir? (venir|assister|être là|y aller|<day_name>)
    - (viendrai|viens|viendrons) (pas|plus) | serai (pas là|absent|absente) | un empêchement
    - (suis|sommes|serai|serons|pars) (en vacances|en déplacement|en voyage)
    - suis (absent|absente) (le|les|du|<day_name>)
    - <name> (ne|n)? (peut|pourra) (pas|plus) venir | <name> est malade
    - <day_name> je ne? (peux|pourrai) pas $
    - <day_name> je ne? (peux|pourrai) plus $
  party:
    - <both>
    - (juste|seulement) <count> alors $ | alors (juste|seulement) <count> $
    - pour? <count> (personnes|personne|places|place|adultes|chiens) | (nous sommes|on est|on sera|nous serons) <count>
    - pour <guest> (, <guest>)? (et|&) pour? (<guest>|<unknown>)
    - pour (<name>|<people>|(mon|ma) (<person>|chien|chienne) ,? <name>)
    - <guest> (, <guest>)? (et|&) <guest>
  companions: (avec|+) <people> | (+) <count> | avec <count> (amis|amies)
  brought: j'amène <people>
  possible_party: pour <count>
  introduction: je m'appelle | mon (nom|prénom) (est|c'est) | moi? c'est | je suis | au nom de | appelez-moi
  harmless:
    - pas (de|d) <unknown> | ne me dérange pas | rien d'autre
    - mais ... ... retard
  verdict:
    - ^ (c|ça|cela|tout) (est|me|semble|a l'air|sera|serait)
  not_an_answer:
    - bon à savoir
  everything:
    - tout | tous | toutes | les deux | tous les deux
  kept:
    - (garde|gardez|garder|maintiens|laissez) (le|la|mon|ma)?
  attendee:
    - (annule|annuler|annulez|déplace|déplacer|déplacez|décaler|décalez) <name> | (<booking>|<service>) (de|d) <name>
    - <name> (ne|n)? (peut|vient|viendra|pourra) (pas|plus)
  not_a_name:
    - en rose
  addition:
    - aussi | en plus
  on_the_way:
    - en route | en chemin | j'arrive
