# Dein Betrieb. Ändere, was du willst, und probiere es aus mit: textdesk chat .
# Die Namen der Einstellungen links vom Doppelpunkt bleiben englisch.
name: Studio Wacholder
id: studio-de                   # Darunter werden deine Daten gespeichert. Ändere sie nie.
phone: +49 30 23125 150         # Die Twilio-Nummer, an die deine Kundschaft schreibt.
timezone: Europe/Berlin
currency: EUR
languages: [de, en]             # Der Bot beginnt in der ersten. Zur Wahl: de, en, es, fr, pt.
form_of_address: informal       # informal (du) oder formal (Sie).
contact: hallo@wacholder.example
address: Beispielstraße 8, Berlin
hours: 06:00-21:00
closed: [Dec 25, Jan 1]         # Jedes Jahr, mit englischem Monat. Ein einzelner Tag: 2027-08-15.

hold: 10 min                    # So lange wartet ein Platz auf ein Ja.
book_within: 90 d               # Tage.

# Jeder Kurs braucht Zeilen in schedule.csv.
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
  spinning:
    name: Spinning
    keywords: [cycling, rad]
    length: 45 min
    price: 16
  meditation:
    name: Meditation
    length: 30 min
    price: 0

# Häufige Fragen, die an jeder Stelle im Gespräch beantwortet werden.
answers:
  parken:
    keywords: [parken, parkplatz, parkplätze, parking, park]
    say:
      de: Hinter dem Haus gibt es kostenlose Parkplätze.
      en: There's free parking behind the building.
  matten:
    keywords: [matte, matten, handtuch, etwas mitbringen, muss ich mitbringen, mat, mats, towel]
    say:
      de: Matten und Handtücher sind da. Bitte nur Wasser mitbringen.
      en: We have mats and towels. Just bring water.

# Deine eigenen Fragen, gestellt nach der bestätigten Buchung.
# questions:
#   verletzungen:
#     ask: Gibt es Verletzungen, von denen wir wissen sollten?
#     when: once                # Nur beim ersten Mal.
