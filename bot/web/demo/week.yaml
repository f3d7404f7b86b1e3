# What the demo's made-up clients and staff say. {service}, {day} and {time} are filled from the real schedule.

people:
  en: [Nora Ellis, Marcus Webb, Priya Raman, Tom Okafor, Lena Fischer, Jamal Reed, Grace Lin, Owen Pratt, Ruth Adler,
    Kofi Mensah, Ivy Chen, Miles Turner, Hana Sato, Leo Marsh, Tess Moreau, Ravi Shah, June Park, Colin Boyd,
    Aisha Khan, Pete Novak, Wren Hale, Dana Cole, Felix Wu, Rosa Klein]
  es: [Lucía Ortega, Mateo Ríos, Carmen Vidal, Diego Paz]
  fr: [Amélie Roux, Bastien Noel]
  pt: [Inês Faria, Caio Prado]
  de: [Jonas Brandt, Katrin Vogel]

teammates:
  nora: America/New_York
  marcus: America/Chicago
  priya: Europe/London
  lena: Europe/Berlin
  tom: America/New_York
  grace: America/Toronto

staff:
  owner: Alex
  staff: Robin
  compliance: Noor

words:
  en:
    request: ["{service} {day} {time}", "can i do {service} {day} at {time}?", "hi! any room in {service} {day} {time}",
      "book {service} {day} {time} please", "{service} {day}"]
    hello: [hi, hello]
    today: [today]
    tomorrow: [tomorrow, tmrw]
    agree: [Y, y, yes please, yep]
    cancel: [cancel my booking, "sorry, need to cancel my booking"]
    question: ["how much is {service}?", "when are you open?", "where are you?", "what's on tomorrow?"]
    puzzle: ["do you do gift cards", "gift card?", "is there a student discount", "got lockers?", "do you sell gift cards", "wifi password?",
      "got lockers?"]
    offers: [OFFERS]
    free_text: [Nothing special, "Biscuit, a beagle"]
    person: [can I talk to a person, I need a human please]
    trouble: ["I think I left my blue jacket with you on my last visit. Has it turned up?",
      "Could I arrange something private for six people next month?",
      "Is the entrance step-free? I'm on crutches for a few weeks."]
    team_trouble: ["Could someone book us a room with a screen for Thursday?",
      "I'm away for a fortnight. Can my meetings go to someone else?", "A visitor needs a pass for our next meeting."]
    staff_reply: ["Hi, Robin here. Yes, no problem at all. I'll have it sorted today."]
    staff_note: [Rang them back. All sorted.]
    meeting: ["30 min with {guests} next week", "45 min with {guests} next week about the roadmap",
      "an hour with {guests} next week about hiring"]
    all: [all]
  es:
    request: ["hola, quiero {service} {day} a las {time}"]
    hello: [hola]
    today: [hoy]
    tomorrow: [mañana]
    agree: [sí]
    cancel: [quiero cancelar mi reserva]
    question: ["¿cuánto cuesta {service}?"]
    person: [quiero hablar con una persona]
    trouble: ["¿Puedo regalarle un bono a mi hermana?"]
  fr:
    request: ["bonjour, je voudrais {service} {day} à {time}"]
    hello: [bonjour]
    today: [aujourd'hui]
    tomorrow: [demain]
    agree: [oui]
    cancel: [annuler ma réservation]
    person: [je voudrais parler à quelqu'un]
    trouble: ["J'ai oublié ma veste chez vous. L'avez-vous trouvée ?"]
  pt:
    request: ["olá, quero {service} {day} às {time}"]
    hello: [olá]
    today: [hoje]
    tomorrow: [amanhã]
    agree: [sim]
    cancel: [quero cancelar minha reserva]
    person: [quero falar com uma pessoa]
    trouble: ["Dá para marcar algo particular para seis pessoas?"]
  de:
    request: ["hallo, ich möchte {service} {day} um {time}"]
    hello: [hallo]
    today: [heute]
    tomorrow: [morgen]
    agree: [ja]
    cancel: [meine Buchung stornieren]
    person: [ich möchte mit einem Menschen sprechen]
    trouble: ["Ist der Eingang barrierefrei?"]
