# Asking to see and change preferences.

values:
  setting:
    zone: zona horaria
    quiet_hours: horas de silencio
    working_hours: horario (de trabajo|laboral)
    calendar: (conecta|conectar) mi calendario
    join_link: mi enlace

grammar:
  which_setting: <setting> (a|al|en|es|son)?
  after_a_setting: <please> | gracias

intents:
  prefs:
    keywords: mis? (ajustes|preferencias|configuración) | mi? zona horaria
    phrases:
      - (cambia|cambiar|pon|poner) (mi|mis|la)? (zona horaria|horario (de trabajo|laboral)|horas de silencio|enlace)
      - mi (zona horaria|horario (de trabajo|laboral)) es | (conecta|conectar) mi calendario
