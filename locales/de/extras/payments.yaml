# Passes, credit, cards and payment links, in German.

lists:
  pass: Pass | Abo | Mitgliedschaft | Zehnerkarte | Fünferkarte | Einheiten | Guthaben
  refund_due: (wo (ist|bleibt)|wann kommt) (meine|die) (Rückerstattung|Erstattung)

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
    phrases:
      - (neuer|neuen|keinen) Link | Zahlungslink | Link (nochmal|noch einmal|erneut)
      - (Link|Zahlung|Karte) (geht|funktioniert|klappt|öffnet|lädt) (leider|sich)? nicht | Karte (wurde)? abgelehnt
  my_payments:
    keywords: Beleg | Quittung | bezahlt
    phrases:
      - (habe|schon) bezahlt $ | (was|wie viel) muss ich noch (zahlen|bezahlen) | Zahlung (angekommen|eingegangen)
      - (einen|den) Beleg | (eine|die) Quittung
  my_refund:
    phrases: <refund_due>
  refund_policy:
    phrases:
      - Stornobedingungen | Stornogebühr | Stornogebühren | Stornierungsbedingungen | erstattungsfähig
      - (bekomme|kriege) ich (die|meine) Anzahlung ... zurück
  human:
    unless: <refund_due>
