# Votre établissement. Modifiez ce que vous voulez, puis essayez avec : textdesk chat .
# Les noms des réglages, à gauche des deux-points, restent en anglais.
name: Pattes Propres
id: groomer-fr                  # Vos données sont enregistrées sous ce nom. Ne le changez jamais.
phone: +33 6 39 98 01 40        # Le numéro Twilio auquel les clients écrivent.
timezone: Europe/Paris
currency: EUR
languages: [fr]                 # Le bot commence dans la première. Au choix : fr, en, es, pt, de.
form_of_address: formal         # informal (tu) ou formal (vous).
contact: bonjour@pattespropres.example
address: 40 avenue de l'Exemple, Nantes
hours:
  mardi-vendredi: 09:00-17:00
  samedi: 09:00-13:00
closed: [Dec 25, Jan 1]         # Chaque année, avec le mois en anglais. Un seul jour : 2027-08-15.

lead_time: 2 h                  # Le délai minimum qu'il vous faut.
book_within: 90 d               # En jours.

# Sans horaires à soi, on travaille aux heures d'ouverture.
staff:
  Sacha:
    hours:
      mardi-vendredi: 09:00-12:00, 13:00-17:00
  Inès:
    hours:
      jeudi-vendredi: 09:00-17:00
      samedi: 09:00-13:00

# Un service avec du personnel se réserve sur rendez-vous.
services:
  toilettage:
    name: Toilettage complet
    keywords: [toilettage, toiletter, coupe, tonte]
    exclude: [griffes, ongles]
    staff: [Sacha, Inès]
    length: 90 min
    buffer: 15 min              # Pour nettoyer ensuite.
    starts_every: 30 min
    price: 60
    variants:
      petit:
        name: petit chien
        keywords: [petit, petite, terrier, yorkshire, chihuahua]
        length: 60 min
        price: 45
      grand:
        name: grand chien
        keywords: [grand, grande, gros, labrador, retriever, berger, husky]
        length: 120 min
        price: 80
  bain:
    name: Bain
    keywords: [lavage, laver, shampoing]
    exclude: [domicile, maison]
    staff: [Sacha, Inès]
    length: 45 min
    buffer: 15 min
    price: 30
  griffes:
    name: Taille des griffes
    keywords: [griffes, ongles, coupe des griffes]
    staff: [Sacha]
    length: 15 min
    price: 12
  domicile:
    name: Visite à domicile
    keywords: [domicile, maison]
    staff: [Inès]
    length: 60 min
    buffer: 30 min              # Pour se rendre à la suivante.
    starts_every: 30 min
    price: 85
    postcodes: [44000, 44100, 44200, 44300]

# Questions courantes, auxquelles le bot répond à tout moment de la conversation.
answers:
  vaccins:
    keywords: [vaccin, vaccins, vacciné, vaccination, rage]
    say: Merci d'apporter le carnet de vaccination à jour lors de la première visite.
  chats:
    keywords: [chat, chats, chaton]
    say: Désolé, nous ne toilettons que les chiens.

# Vos propres questions, posées une fois la réservation confirmée.
questions:
  chien:
    ask: Quels sont le nom et la race du chien ?
    when: once                  # La première fois seulement.
  poil:
    ask: Dans quel état est le poil en ce moment ?
    when: every booking         # À chaque réservation.
    services: [toilettage]
    choices: [Bien brossé, Quelques noeuds, Très emmêlé]
