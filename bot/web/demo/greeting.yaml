# The demo adds this to a starter, so that Insights has two wordings to compare.
flow: greeting
about: Says hello, in one of two wordings.
language: en
starts:
  intent: greeting
steps:
  hello:
    if: client.has_question
    then:
      say: {en: "Hello!", es: "¡Hola!", fr: "Bonjour !", pt: "Olá!", de: "Hallo!"}
    else: invite

  invite:
    say:
      en: Hello! Tell me what you'd like and when, like "{{ business.services | first }} tomorrow", or ask about prices.
      es: ¡Hola! Escribe qué quieres y cuándo, como "{{ business.services | first }} mañana", o pregunta los precios.
      fr: Bonjour ! Écris ce que tu veux et quand, comme "{{ business.services | first }} demain", ou demande les prix.
      pt: Olá! Diga o que quer e quando, como "{{ business.services | first }} amanhã", ou pergunte os preços.
      de: Hallo! Schreib, was du wann möchtest, z. B. "{{ business.services | first }} morgen", oder frag nach Preisen.
    variants:
      short:
        en: Hello! What shall I book for you, and when?
        es: ¡Hola! ¿Qué te reservo, y para cuándo?
        fr: Bonjour ! Que dois-je te réserver, et pour quand ?
        pt: Olá! O que quer reservar, e para quando?
        de: Hallo! Was darf ich für dich buchen, und wann?
