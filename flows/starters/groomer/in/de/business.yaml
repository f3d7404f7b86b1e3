# Dein Betrieb. Ändere, was du willst, und probiere es aus mit: textdesk chat .
# Die Namen der Einstellungen links vom Doppelpunkt bleiben englisch.
name: Saubere Pfoten
id: groomer-de                  # Darunter werden deine Daten gespeichert. Ändere sie nie.
phone: +49 40 66969 140         # Die Twilio-Nummer, an die deine Kundschaft schreibt.
timezone: Europe/Berlin
currency: EUR
languages: [de]                 # Der Bot beginnt in der ersten. Zur Wahl: de, en, es, fr, pt.
form_of_address: formal         # informal (du) oder formal (Sie).
contact: hallo@sauberepfoten.example
address: Beispielallee 40, Hamburg
hours:
  Dienstag-Freitag: 09:00-17:00
  Samstag: 09:00-13:00
closed: [Dec 25, Jan 1]         # Jedes Jahr, mit englischem Monat. Ein einzelner Tag: 2027-08-15.

lead_time: 2 h                  # So viel Vorlauf brauchst du mindestens.
book_within: 90 d               # Tage.

# Wer keine eigenen Zeiten hat, arbeitet zu den Öffnungszeiten.
staff:
  Kim:
    hours:
      Dienstag-Freitag: 09:00-12:00, 13:00-17:00
  Merle:
    hours:
      Donnerstag-Freitag: 09:00-17:00
      Samstag: 09:00-13:00

# Eine Leistung mit Personal wird als Einzeltermin gebucht.
services:
  komplettpflege:
    name: Komplettpflege
    keywords: [fellpflege, scheren, schur, trimmen, haarschnitt]
    staff: [Kim, Merle]
    length: 90 min
    buffer: 15 min              # Zum Aufräumen danach.
    starts_every: 30 min
    price: 70
    variants:
      klein:
        name: kleiner Hund
        keywords: [klein, kleiner, kleinen, terrier, dackel, chihuahua]
        length: 60 min
        price: 55
      gross:
        name: großer Hund
        keywords: [groß, großer, großen, labrador, retriever, schäferhund, husky]
        length: 120 min
        price: 90
  baden:
    name: Baden
    keywords: [bad, waschen, shampoo]
    exclude: [zuhause, zu hause, mobil]
    staff: [Kim, Merle]
    length: 45 min
    buffer: 15 min
    price: 35
  krallen:
    name: Krallenpflege
    keywords: [krallen, krallen schneiden, nägel]
    staff: [Kim]
    length: 15 min
    price: 15
  hausbesuch:
    name: Hausbesuch
    keywords: [zuhause, zu hause, mobil]
    staff: [Merle]
    length: 60 min
    buffer: 30 min              # Für die Fahrt zum nächsten Termin.
    starts_every: 30 min
    price: 95
    postcodes: [20251, 20253, 20255, 20257]

# Häufige Fragen, die an jeder Stelle im Gespräch beantwortet werden.
answers:
  impfungen:
    keywords: [impfung, impfungen, geimpft, impfpass, tollwut]
    say: Beim ersten Besuch brauchen wir den Nachweis einer gültigen Tollwutimpfung.
  katzen:
    keywords: [katze, katzen, kater]
    say: Wir pflegen leider nur Hunde.

# Deine eigenen Fragen, gestellt nach der bestätigten Buchung.
questions:
  hund:
    ask: Wie heißt der Hund, und welche Rasse ist es?
    when: once                  # Nur beim ersten Mal.
  fell:
    ask: Wie ist das Fell im Moment?
    when: every booking         # Bei jeder Buchung.
    services: [komplettpflege]
    choices: [Gut gebürstet, Ein paar Knoten, Verfilzt]
