# Asking to see and change preferences.

values:
  setting:
    zone: fuseau horaire?
    quiet_hours: heures (calmes|de silence)
    working_hours: (heures|horaires) de travail
    calendar: (connecte|connecter) mon (agenda|calendrier)
    join_link: mon lien

grammar:
  which_setting: <setting> (à|sur|en|pour|est|sont|c'est)?
  after_a_setting: <please> | merci

intents:
  prefs:
    keywords: mes? (réglages|préférences|paramètres) | mon? fuseau horaire?
    phrases:
      - (change|changer|modifie|modifier|mets|règle) (mon|mes|de|le) (fuseau|lien|(heures|horaires) de travail)
      - mon fuseau horaire? (est|c'est) | (connecte|connecter) mon (agenda|calendrier)
