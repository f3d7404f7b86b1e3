# Asking to see and change preferences.
intents:
  prefs:
    keywords: meine? einstellungen
