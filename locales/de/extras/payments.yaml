# Passes, credit, cards and payment links, in German.

lists:
  pass: Pass | Abo | Mitgliedschaft | Zehnerkarte | Fünferkarte | Einheiten | Guthaben

intents:
  balance:
    keywords: (mein|meine)? (Guthaben|Einheiten|Pass|Kontostand)
    phrases: (wie viel|wie viele|wieviel) (Guthaben|Einheiten) | wann läuft (mein|meine) <pass> ab | ist mein Guthaben
  buy_pass:
    keywords: kaufen
    phrases: <pass> (kaufen|aufladen|erneuern)
  gift_pass:
    keywords: verschenken | Geschenk
    phrases: <pass> (verschenken|schenken|als Geschenk)
  share_pass:
    keywords: teilen
    phrases: <pass> (mit ...)? teilen
  unshare_pass:
    keywords: trennen
    phrases: (von|aus) (meinem|meiner) <pass> (entfernen|nehmen)
  pause_pass:
    phrases: <pass> (pausieren|einfrieren|ruhen lassen)
  resume_pass:
    keywords: fortsetzen
    phrases: <pass> (fortsetzen|reaktivieren)
  forget_card:
    phrases: (Karte|Kreditkarte) (vergessen|löschen|entfernen) $
    unless: (habe|hab) ... vergessen
  pay_link:
    keywords: Link | bezahlen
    phrases: (neuer|neuen) Link | Zahlungslink | (habe|schon) bezahlt $
