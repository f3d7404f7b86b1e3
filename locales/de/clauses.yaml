# Words that decide how a clause bears on the rest of a text, in German.

grammar:
  clear_yes:
    - ja | jo | jap | jep | jup | jupp | jawohl | jau | yes | yep | <start> (j|y) $ | einverstanden | bestätigt
    - bestätige | richtig | korrekt | (bitte|gerne) (buchen|eintragen|reservieren)
  coming:
    - (ich)? komme (doch|ja|$) | wir kommen | bin (dabei|da) | (werde|werden) da sein | bis (morgen|dann|<weekday>) $
    - (bitte)? behalten | bleibt (so|dabei|bestehen) | nicht (absagen|stornieren)
  counted: (mal|für) <service>
  new_total: doch | sind
  own_turn: (und|,) für? (ihn|er|sie|ich|mich|(mein|meine|meinen) (mann|frau|sohn|tochter)) am? (<weekday>|morgen)
  that_person: ihr | ihm
  dropping: (streich|streichen sie|vergiss|brauche kein) (den|die|das)?
  dropped: (doch)? (nicht $|weglassen|streichen|absagen)
  goes_first: zuerst
  for_sender: für mich
  death:
    - verstorben | eingeschläfert
    - (mein|meine|unser|unsere) (<person>|hund|hündin|katze|kater|oma|opa) ... gestorben
  everything: (beides|beide) buchen
  addition: <service> (hinzufügen|dazunehmen)
  doubt: anderes vor | ist ... teuer
  not_an_answer: (ist|sind|bin|war|komme|kommen|habe|hat|kann|geht) ja
  some_list: der liste $
  instead: stattdessen | statt | anstatt | anstelle | lieber (am|um|erst|schon|morgen|heute|<weekday>)
  is_free: (habe|hätte) ... (zeit|frei) | (kann|könnte) ... (da sein|kommen)
  only: nur
  until: bis
  service_verb: schneiden | waschen | rasieren | scheren
  stop_word: stop | stopp | stopall | unsubscribe
  signature: (von meinem|gesendet von|gesendet mit) ... $

intents:
  reschedule:
    keywords: stattdessen buchen?
  keep:
    keywords: (nein ,?)? (bitte)? (termin)? behalten
    phrases: nicht (absagen|stornieren) $
  refund_policy:
    phrases: Stornobedingungen | Stornogebühr | Stornogebühren | Stornierungsbedingungen
