# Votre établissement. Modifiez ce que vous voulez, puis essayez avec : textdesk chat .
# Les noms des réglages, à gauche des deux-points, restent en anglais.
name: Studio Tilleul
id: studio-fr                   # Vos données sont enregistrées sous ce nom. Ne le changez jamais.
phone: +33 6 39 98 01 50        # Le numéro Twilio auquel les clients écrivent.
timezone: Europe/Paris
currency: EUR
languages: [fr, en]             # Le bot commence dans la première. Au choix : fr, en, es, pt, de.
form_of_address: informal       # informal (tu) ou formal (vous).
contact: bonjour@tilleul.example
address: 8 rue de l'Exemple, Lyon
hours: 06:00-21:00
closed: [Dec 25, Jan 1]         # Chaque année, avec le mois en anglais. Un seul jour : 2027-08-15.

hold: 10 min                    # Durée pendant laquelle une place attend un oui.
book_within: 90 d               # En jours.

# Chaque cours a besoin de lignes dans schedule.csv.
services:
  yoga:
    name: Yoga
    keywords: [vinyasa, flow]
    length: 60 min
    price: 18
  pilates:
    name: Pilates
    keywords: [reformer]
    length: 50 min
    price: 28
  cycling:
    name: Cycling
    keywords: [vélo, spinning, spin]
    length: 45 min
    price: 16
  meditation:
    name: {fr: Méditation, en: Meditation}
    length: 30 min
    price: 0

# Questions courantes, auxquelles le bot répond à tout moment de la conversation.
answers:
  parking:
    keywords: [parking, garer, stationnement, park]
    say:
      fr: Il y a un parking gratuit derrière le bâtiment.
      en: There's free parking behind the building.
  tapis:
    keywords: [tapis, serviette, quoi apporter, faut-il apporter, mats, towel]
    say:
      fr: Nous avons des tapis et des serviettes. Il suffit d'apporter de l'eau.
      en: We have mats and towels. Just bring water.

# Vos propres questions, posées une fois la réservation confirmée.
# questions:
#   blessures:
#     ask: Y a-t-il une blessure à nous signaler ?
#     when: once                # La première fois seulement.
