# Your business. Change what you like, then try it with: textdesk chat .
name: Juniper Studio
phone: +1 212 555 0150          # The Twilio number that clients text.
timezone: America/New_York
currency: USD
languages: [en, es, fr, pt, de] # The first is the one that the bot starts in.
contact: hello@juniper.example
address: 8 Example Lane, New York
hours: 06:00-21:00
closed: [December 25, January 1]

hold: 10 minutes                # How long a seat waits for a Y.
book_within: 90 days

# Each class needs rows in schedule.csv.
services:
  yoga:
    name: Yoga
    keywords: [vinyasa, flow]
    length: 60 minutes
    price: 20
  pilates:
    name: Pilates
    keywords: [reformer]
    length: 50 minutes
    price: 30
  spin:
    name: Spin
    keywords: [cycling, bike]
    length: 45 minutes
    price: 18
  meditation:
    name: {en: Meditation, es: Meditación, fr: Méditation, pt: Meditação, de: Meditation}
    length: 30 minutes
    price: free

# Side questions, answered at any point in a conversation.
answers:
  parking:
    keywords: [parking, park, aparcamiento, estacionamiento, estacionamento, parken]
    say:
      en: There's free parking behind the building.
      es: Hay estacionamiento gratis detrás del edificio.
      fr: Il y a un parking gratuit derrière le bâtiment.
      pt: Há estacionamento grátis atrás do prédio.
      de: Hinter dem Haus gibt es kostenlose Parkplätze.
  mats:
    keywords: [mat, mats, towel, what to bring, what should I bring, esterilla, tapis, tapete, matte]
    say:
      en: We have mats and towels. Just bring water.
      es: Tenemos esterillas y toallas. Solo hace falta traer agua.
      fr: Nous avons des tapis et des serviettes. Il suffit d'apporter de l'eau.
      pt: Temos tapetes e toalhas. Basta trazer água.
      de: Matten und Handtücher sind da. Bitte nur Wasser mitbringen.

# Deposits and passes. The demo and chat have a practice checkout; a real server needs Stripe.
# payment: 50% deposit
# passes:
#   ten: {name: 10-class pass, credits: 10, price: 160, lasts: 90 days}

# Your own questions, asked after a booking is safe.
# questions:
#   injuries:
#     ask: Any injuries that your teacher should know about?
#     when: once
