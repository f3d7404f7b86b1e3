# Asking to see and change preferences.
intents:
  prefs:
    keywords: mes? (réglages|préférences|paramètres)
