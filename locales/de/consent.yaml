# Consent, and texts that a phone sends by itself, in German.

lists:
  messages:
    - nachricht | nachrichten | sms | mitteilungen | benachrichtigungen | werbung | spam | newsletter | angebote | infos
    - kontaktaufnahme | werbenachrichten | zusendungen | reklame
  some:
    - die | diese | diesen | eure | euren | ihre | ihren | deine | den | der | dem | alle | weitere | weiteren | mit
    - von | solche | ganzen
  to_contact:
    - schreiben | schicken | senden | kontaktieren | nerven | belästigen | texten | spammen | anschreiben
    - anzuschreiben | zuzuspammen
  you_contact:
    - schreib | schreibt | schreibe | schreiben sie | kontaktiere | kontaktiert | kontaktieren sie | nerv | nervt
    - belästigen sie | belästigt
  you_send: schick | schickt | schicke | schicken sie | sendet | sende | senden sie
  remove:
    - löschen | lösche | lösch | löscht | entfernen | entferne | entfernt | streichen | streicht | streich | austragen
    - nehmen | nehmt | nimm | raus | rausnehmen | gelöscht | vergessen
  mailing_list:
    - verteiler | liste | datenbank | kartei | kontaktliste | verteilerliste
    - adressbuch
  offers:
    - werbung | angebote | newsletter | aktionen
  keep_the_rest:
    - nur (noch)? (die|meine)? (erinnerungen|terminerinnerungen)
    - (die|meine)? (erinnerungen|terminerinnerungen) (aber|bitte|gerne)? (behalten|weiter|weiterhin|schon|ja|gerne)

grammar:
  # In Slack these are no opt-out, and the second is about a booking or a meeting.
  carrier_word: end | quit | revoke | alto | baja
  carrier_cancel: (cancel|cancelar) (all|everything|todo|tudo)?
  misdirected: (falsche|falscher) (nummer|person|empfänger|chat)
  doubt_of_stop:
    - aus versehen | versehentlich | wieder (einschalten|aktivieren|anmelden)
    - wenn (sie|er|es) (angst|zu|sich|nicht)
  wants_fewer: eine (erinnerung|nachricht|sms)? (reicht|genügt)
  unwelcome:
    - aufhören | (hör|hört) ... auf | stopp | stoppen | schluss | beendet | beenden | abschalten | schalte ... ab |
      abgemeldet
    - <remove> | blockieren | anzeige | spam | belästigung | in ruhe | nervt | nerven | (diese|meine|falsche) nummer |
      <mailing_list>
    - kein (kunde|mitglied) mehr | nicht die person | verstorben | einwilligung | nie (wieder|angemeldet) | (ihrer|
      eurer) firma
    - (kein|keine|keinen|nicht|nichts|nie|weder|ohne) ... ,? ... (<messages>|<to_contact>|kontakt|post) | warum bekomme
      ich
    - (<messages>|<you_contact>|<you_send>|antwortet) ... (nicht|nie|nichts|weder|zu viel) | (diese|eure|ihre|euren)
      <messages>

intents:
  opt_out:
    keywords:
      # The carriers' words hold in every language.
      - stop | stopall | unsubscribe | unsub | cancel | end | quit | revoke | optout | opt out | arret | alto | baja
      - parar | cancelar | stopp
      - (abmelden|abmeldung|austragen|aufhören|ende|schluss|stoppen|stopp|stop|beenden|es reicht) (jetzt|damit|alles)?
      - (hör|hört|hören sie) (damit|endlich)? auf (damit)? | 🛑
      - (ich (möchte|will))? mich (gerne)? (abmelden|austragen) | (melde|meldet|melden sie) mich ab
      - (trag|tragt|tragen sie) mich aus
      - (unterlassen sie|unterlasst|lasst|lassen sie) das
      - ich (will|möchte) ,? dass das (aufhört|endet) | wie (kann|stelle) ich das (abstellen|ab|stoppen|abschalten)
      - (mir|jetzt) reicht es | genug (jetzt|davon)?
      - nicht mehr melden | das (muss|soll) aufhören
    phrases:
      - (hör|hört|hören sie) ... auf ,? ... (zu <to_contact>|anzuschreiben|<messages>)
      - aufhören ,? ... (zu <to_contact>|<messages>)
      - (schluss|genug|stopp|stop|stoppt|stoppen sie) <some>? <some>? <messages>
      - (keine|keinen|keinerlei) <some>? <messages> (... mehr|$|erhalten|bekommen|schicken|senden|bitte|von)
      - keine (weiteren|weitere) <messages> | <messages> ... nicht (mehr|länger) (erhalten|bekommen|haben|$)
      - <you_contact> (mir|mich|uns) (bitte)? (nicht|nie) | <you_send> (mir|uns) (bitte)? (nichts|keine <messages>)
      - (nicht|nie|nichts) (mehr|wieder|weiter) (<to_contact>|kontaktiert|angeschrieben|von (euch|ihnen) (hören|
        bekommen|erhalten))
      - abbestellen | <messages> ... (abmelden|stoppen|einstellen|abstellen|deaktivieren|beenden|abschalten)
      - (melde|meldet|melden) ... <messages> ab
      - (aus|von) (dem|der|eurem|eurer|ihrem|ihrer|dieser|diesem) sms? <mailing_list>
      - (meine|diese) (nummer|daten|handynummer|telefonnummer) ... <remove>
      - <remove> (sie)? (bitte)? (meine|diese) (nummer|daten|handynummer|telefonnummer)
      - (lass|lasst|lassen sie) mich ... in (ruhe|frieden) | (falsche|falscher) (nummer|person|empfänger)
      - falsch verbunden | widerrufe | widerspreche ... <messages> | <messages> , (stop|stopp) $
      - (von|vom) (den|der|dem|euren|ihren|eurem|ihrem)? <messages> ab
      - (will|möchte) (das|die|nichts) (nicht)? mehr (bekommen|erhalten) | (unterlassen|unterlasst) ... <messages>
      - (hör|hört|hören sie) ... auf ,? ... (zuzuspammen|zuzumüllen|vollzuspammen)
      - nummer (gehört|ist) (nicht mehr|jetzt jemand)
      - (lass|lasst|lassen sie) (das|es) mit (den|der|dem) <messages> | (verschont|verschonen sie) mich
      - (will|möchte|brauche) nichts mehr von (euch|ihnen|dir) | meine nummer (nie|niemals) gegeben
      - woher (habt ihr|haben sie) meine nummer
      - keine einzige <messages> mehr | keinen (weiteren kontakt|kontakt mehr) | nicht (mehr)? die nummer von
      - (zeige|melde|blockiere) (euch|sie) an? ,? wenn
      - (meldet euch|melden sie sich|melde dich) (bitte)? (nicht|nie) (mehr|wieder)
      - (verzichte auf|spart euch|sparen sie sich|reicht es mit) <some>? <some>? <messages>
      - von <some> <messages> (ab|abzusehen|absehen)
      - (warum|wieso) (schreibt ihr|schreiben sie) mir (ständig|dauernd|immer noch|andauernd)
      - <messages> (sollen|müssen) aufhören | dass <some> <messages> aufhören
      - (dem|<messages>|habe) (nie|niemals) (zugestimmt|eingewilligt)
      - keine (einwilligung|zustimmung) (gegeben|erteilt)
      - mich ... aus (eurem|ihrem|dem) system | <messages> ... , (hört|hören sie) (bitte|damit)? auf $
      - mir nicht mehr (schreibt|schreiben) | (stellt|stellen sie) ... <messages> ein
      - nicht (mehr|weiter) (belästigt|gestört|genervt) werden
      - (nie wieder|nie mehr) <messages>
      - (will|möchte) nicht ,? dass (ihr|sie|du) (mir|mich) (wieder|weiter|noch|nochmal|weiterhin)? (schreibt|schreiben|
        schreibst|kontaktiert|kontaktieren) $
      - (schluss|genug) (mit|von) <some> <some> <messages>
      - <messages> (nie|nicht) (bestellt|gewollt|abonniert) | <messages> ... ausschalten
      - (lasst|lassen sie) uns ... in (ruhe|frieden)
      - ^ bitte nicht mehr melden $ | (haben sich|habt euch|hast dich) (verwählt|in der nummer geirrt)
      - (nervt|nerven|belästigt) (mich)? mit (euren|ihren|diesen|den) <messages>
      - (will|möchte) (lieber|bitte|einfach|gar) nichts mehr (bekommen|erhalten|hören)
      - mit (den|euren|diesen) <messages> aufhören | (sollt|sollen) (bitte|endlich)? aufhören $ | weder ... noch sonst
        (was|etwas)
      - aus (euren|ihren) kontakten | aus (eurem|ihrem|dem) sms (dienst|service) | (die|eure|ihre) nummer (blockieren|
        sperren)
      - (will|möchte) (eure|ihre|diese) <messages> nicht | ^ (schreibt|schreib|schreiben sie) nicht mehr $
      - nicht die person ,? die (ihr|sie) (sucht|suchen) | (will|möchte) abgemeldet werden | antwortet mir nicht mehr
      - (benutzt|verwendet|verwenden sie) (diese|meine) nummer nicht mehr
      - mich aus (diesen|euren|ihren|den) <messages> raus
    unless:
      - (nerven|stören) mich (gar|überhaupt)? nicht $ | mich nicht (von|aus) (der|dem|eurer|eurem) (liste|verteiler)
      - nicht (abmelden|abbestellen|austragen|aufhören|löschen|stoppen|aus (dem|der))
      - (hör|hört|hören sie) (bitte)? (nicht|nie) auf | (warum|wieso) ... keine
      - (bekomme|kriege|erhalte|habe) (ich)? (gar|leider|noch)? keine
      - falsche nummer (gegeben|angegeben|eingegeben|geschickt) | nicht (vor|nach|so|nachts|abends)
      - ^ (noch|bisher|leider)? keine <messages> (erhalten|bekommen) $
      - der liste für (den|das)? (<booking>|<service>|<day_name>) | für (<service>|<day_name>) (von|aus) der liste
      - <messages> (mehr)? verpassen
    hints:
      - ^ (bitte|jetzt|einfach)? (stop|stopp|aufhören|abmelden) (bitte|jetzt|damit)? $
      - (will|möchte|wünsche) ... (keine|keinen) ... (<messages>|kontakt) | das ist (spam|belästigung)
      - <messages> (nerven|nervt)
      - ^ (hört|hör|hören sie) (sofort|jetzt|endlich|bitte) (damit)? auf (damit)? $
      - (keine lust|satt|hasse|nie bestellt) ... (diese|eure|ihre) <messages>
      - ^ (nummer|daten) (löschen|entfernen|streichen) $ | ^ <messages> (aus|ausmachen) $ | ^ <remove> (sie)? mich $
      - (blockier|blockiere) (euch|sie|dich|die nummer)
      - wie (melde|kann) ich mich (ab|abmelden) $ | (lasst|lassen sie) (meine|meinen) ... in ruhe
  opt_in:
    keywords: start | unstop
  help:
    keywords: help | info | ayuda | aide | hilfe
  reaction:
    keywords:
      - (gefällt (mir)? (nicht)?|mag|liebt|liebte|geliebt|lachte über|lacht über|betonte|betont|hervorgehoben|
        hinterfragte) <quotation> nicht?
      - <quotation> (gefällt (mir|ihm|ihr)? nicht?|geliebt|hervorgehoben|betont)
      - (hat|findet|fand) (auf|über|zu|bei|von)? <quotation> ... ,? (<emoji> ,)? (reagiert|gelacht|markiert|
        hervorgehoben|betont|geliebt|geliket|entfernt|versehen|hinzugefügt|gestellt|gut|lustig|toll)
      - (hat|reagierte|reagiert)? mit? ,? <emoji> , (<emoji> ,)? (auf|zu|für) <quotation> reagiert?
      - hat ... (von|aus|zu) <quotation> (entfernt|hinzugefügt)
      # From a phone in a language that has no pack here.
      - a? <unknown> <unknown>? <unknown>? <quotation>
  auto_reply:
    keywords: ich fahre gerade (auto)?
    phrases:
      - (automatische|automatisierte) (antwort|nachricht) | abwesenheitsnotiz
      - (fahre|fahren|steuer) ... ... ,? (nicht stören|fokus) | nicht stören ,? (beim fahren|aktiviert|ist aktiviert)
      - (sehe|lese) (deine|ihre) nachricht , (wenn|sobald)
      - erhalte keine mitteilungen , (wenn|falls) | bin ... (nicht im büro|außer haus|abwesend)
      - antworte (mit)? , dringend | ich fahre gerade (auto)? ,? und? (ich)? (melde|antworte|rufe|kann nicht)
  stop_offers:
    phrases:
      - (keine|ohne|stopp|schluss) ... <offers> mehr? ,? (aber|und)? <keep_the_rest>
      - ^ <keep_the_rest> ,? (aber|und)? (keine|ohne) ... <offers>
