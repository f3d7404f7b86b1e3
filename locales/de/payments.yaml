# Booking the same again and asking how to pay, in German. The words for passes and cards are in extras/payments.yaml.

intents:
  usual:
    keywords: wie (immer|üblich|gewohnt) | das Übliche
    hints: ^ (wie immer|das Übliche) (am|<day_name>)
    phrases: (wie immer|das Übliche) buchen | (buch|buche|buchen) (mir|mich)? (wie immer|das Übliche)
  same_again:
    keywords: (dasselbe|das Gleiche) (nochmal|noch einmal)
    phrases: (^|dasselbe|das Gleiche|genau|so) wie (letzte Woche|letztes Mal|beim letzten Mal)
  how_to_pay:
    keywords: Barzahlung | Zahlungsarten
    phrases:
      - (bar|mit Karte|vor Ort|später|mit PayPal) (zahlen|bezahlen) | (geht|ist) (auch)? (Barzahlung|Kartenzahlung)
      - (nehmt ihr|nehmen Sie|akzeptiert ihr) (auch)? (Bargeld|Karte|Karten) | wie (kann ich (zahlen|bezahlen)|(zahle|bezahle) ich)
      - wie hoch ist die Anzahlung
