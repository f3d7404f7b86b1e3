# Arranging meetings, in French.

lists:
  meeting: réunion | réunions | appel | point | visio
  named_meeting: déjeuner | café | revue | rétro | démo | entretien
  long:
    - <number> (. <number>)? <clock_unit> | (un|une) <clock_unit> | <duration>
    - <count> <clock_unit> et? <minutes_past> minutes | <count> <clock_unit> <minute>
  teammate:
    - (@) | <name> | <unknown>
  lead_in:
    - et | finalement | peux-tu | tu peux

values:
  daypart: {noon: déjeuner}

grammar:
  refusal: aucun | aucune
  filler: dispo | disponible | libre | suis | peux | préfère | plutôt | seulement
  length: (de|pendant)? <long>
  quorum: (au moins|minimum|quorum de) <count> personnes? | <count> suffisent
  optional: (est|sont)? (facultatif|facultative|facultatifs|optionnel|optionnelle)
  required: (est|sont)? (obligatoire|obligatoires|indispensable|indispensables)
  occasion: <named_meeting>
  company:
    - avec | ajoute | invite
    - ajouter | rajoute | inviter
  agenda: sur | au sujet de | à propos de | pour parler de
  leaving_out:
    - retire | retirer | enlève | enlever | sans | sauf

intents:
  find_time:
    keywords: nouvelle? réunion
    phrases:
      - ^ <named_meeting> avec? @
      - <long> (avec|@) | ^ (un|une)? <meeting> (avec|@)
      - (trouve|trouver|cherche|chercher) un (créneau|moment)
      - (organise|organiser|planifie|planifier|cale|caler|nouvelle) (un|une)? <meeting>
  my_meetings:
    keywords: mes? réunions | mon agenda
    phrases: quelles réunions | (j'ai quoi|qu'est-ce que j'ai) (<day_name>|cette|$)
  vote:
    keywords: voter
    phrases: (changer|modifier) mon vote | qui ... (voté|répondu)
  join_team:
    keywords: rejoindre
  cancel:
    phrases: (annule|annuler) (ma|la)? ... <meeting>
  reschedule:
    keywords: déplacer | déplace la
    phrases:
      - (déplace|déplacer|décale|décaler|reporte|reporter) (ma|la)? ... <meeting>
      - (déplace|décale|reporte) (la|le|ça)? (à|au)
  change_people:
    phrases:
      - <start> <lead_in>? (ajoute|ajouter|rajoute|invite|inviter|retire|retirer|enlève|enlever|sans) <teammate>
    unless:
      - (invite|inviter) ... (à|pour) (un|une|<long>) | (ajoute|retire|enlève) ... (<service>|<booking>)
  meeting_details:
    keywords:
      - le? lien
    phrases:
      - (où est|c'est quoi|quel est|envoie|renvoie) moi? le lien | qui (vient|participe|sera là)
      - (quand|quelle heure) est? (la|ma) ... <meeting>
