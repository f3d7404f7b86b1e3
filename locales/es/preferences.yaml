# Asking to see and change preferences.
intents:
  prefs:
    keywords: mis? (ajustes|preferencias|configuración)
    phrases: (cambia|cambiar|pon|poner) (mi|la)? (zona horaria|horario de trabajo) | (conecta|conectar) mi calendario
