# Asking to see and change preferences.
intents:
  prefs:
    keywords: mis? (ajustes|preferencias|configuración)
