flow: language
about: Confirms the language that the client chose.
language: en
starts:
  intent: set_language
steps:
  confirm:
    say: OK, I'll write in English.
