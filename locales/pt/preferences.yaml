# Asking to see and change preferences.
intents:
  prefs:
    keywords: (minhas|meus)? (ajustes|preferências|configurações|definições)
