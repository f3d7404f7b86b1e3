# Ton équipe. Change ce que tu veux, puis essaie avec : textdesk test .
# Les noms des réglages, à gauche des deux-points, restent en anglais.
name: Équipe Lavande
id: lavande                     # Vos données sont enregistrées sous ce nom. Ne le changez jamais.
phone: +33 1 99 00 01 70        # Le numéro Twilio pour les invités. À retirer pour Slack seul.
timezone: Europe/Paris          # Pour qui n'a pas son propre fuseau.
currency: EUR
languages: [fr, en]             # Chacun reçoit les messages dans sa langue Slack, si elle est ici.
form_of_address: informal       # informal (tu) ou formal (vous).
contact: bonjour@lavande.example

extras: [team]

team:
  working_hours:                # Chacun peut choisir les siens avec "réglages".
    lundi-vendredi: 09:00-17:00
  length: 30 min                # Sauf si la demande en donne une autre.
  buffer: 10 min                # Reste libre avant et après.
  nudge_after: 4 h
  join_link: https://meet.example.com/lavande

# Ceux qui participent par SMS et peuvent organiser des réunions. On les nomme comme les autres : @Dana.
# people:
#   Dana: +33 6 39 98 01 71
