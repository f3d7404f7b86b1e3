# Asking to see and change preferences.
intents:
  prefs:
    keywords: (minhas|meus)? (ajustes|preferências|configurações|definições)
    phrases: (muda|mude|mudar|alterar) o? (meu|de)? fuso | (conecte|conectar) (meu calendário|minha agenda)
