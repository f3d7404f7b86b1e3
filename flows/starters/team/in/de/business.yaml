# Dein Team. Ändere, was du willst, und probiere es aus mit: textdesk test .
# Die Namen der Einstellungen links vom Doppelpunkt bleiben englisch.
name: Team Rittersporn
id: rittersporn                 # Darunter werden deine Daten gespeichert. Ändere sie nie.
phone: +49 30 23125 170         # Die Twilio-Nummer für Gäste. Nur Slack? Dann weglassen.
timezone: Europe/Berlin         # Für alle, deren eigene Zeitzone unbekannt ist.
currency: EUR
languages: [de, en]             # Alle bekommen Nachrichten in ihrer Slack-Sprache, wenn sie hier steht.
form_of_address: informal       # informal (du) oder formal (Sie).
contact: hallo@rittersporn.example

extras: [team]

team:
  working_hours:                # Eigene Zeiten stellt man mit "Einstellungen" ein.
    Montag-Freitag: 09:00-17:00
  length: 30 min                # Wenn die Anfrage keine Dauer nennt.
  buffer: 10 min                # Bleibt davor und danach frei.
  nudge_after: 4 h
  join_link: https://meet.example.com/rittersporn

# Wer per SMS teilnimmt und Besprechungen ansetzen darf. Genannt wird man wie alle anderen: @Dana.
# people:
#   Dana: +49 171 3920071
