# Asking to see and change preferences.
intents:
  prefs:
    keywords: mes? (réglages|préférences|paramètres)
    phrases: (change|changer|modifie|modifier) (mon|de|le) fuseau | (connecte|connecter) mon (agenda|calendrier)
