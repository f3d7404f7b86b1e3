# Asking to see and change preferences.

values:
  setting:
    zone: fuso horário?
    quiet_hours: horário de silêncio
    working_hours: horário de trabalho
    calendar: (conecte|conectar) (meu calendário|minha agenda)
    join_link: meu link

grammar:
  which_setting: <setting> (para|é|como)?
  after_a_setting: <please> | obrigado

intents:
  prefs:
    keywords: (minhas|meus)? (ajustes|preferências|configurações|definições) | meu? fuso horário?
    phrases:
      - (muda|mude|mudar|alterar|define) o? (meu|de)? (fuso|horário de (trabalho|silêncio)) | (muda|mude) o? meu link
      - meu fuso horário? é | (conecte|conectar) (meu calendário|minha agenda)
