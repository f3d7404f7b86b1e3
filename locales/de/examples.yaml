# What a guess is learned from, for texts in German that no rule understands. The examples are model-written.

word_kinds:
  not: nicht nie niemals nichts nix kein- null ohne weder
  from_now: mehr wieder weiter- langer kunftig- zukunft dauerhaft immer nochmal sofort
  message: nachricht- msg- sms texte benachrichtigung- meldung- hinweis- neuigkeit- infos kommunik- korrespond-
    schriftverkehr zusendung- versand
  junk: spam mull werbung mist zeug unverlangt unerwunscht
  send: schick- send- schreib- kontakt- text- inform- benachrichtig- meldet anschreib-
  receive: bekomm- erhalt- krieg- horen
  end: aufhor- hort schluss reicht genug beend- enden unterlass- einstell- verzicht- verschon- spart vorbei
  remove: entfern- losch- streich- austrag- tragt raus- aus deaktiv- sperr- blockier- vergess- los ab
  record: liste- datenbank system kartei daten angaben kontakten verteiler mailingliste sperrliste
  phone: nummer telefon- handy arbeitsnummer
  pester: nerv- belastig- lastig stor- satt voll hasse wahnsinnig leid
  peace: ruhe frieden zufrieden still privatsphare
  want: will mochte wunsch- lieber brauch- interess- soll
  law: erlaub- einwillig- zugestimmt widersprech- widerruf- anwalt anzeig- verlange dsgvo hiermit
  you: ihr euch eure- euer ihnen ihre-
  me: mich mir mein- uns
  these: diese- das
  all: alle alles jede-
  glad: gern mag super toll freu- verpassen laufenden
  mishap: sorry entschuldig- ups versehen- verloren vergessen verpasst kam war hatte geloscht entfernt
  limit: vor nach fruh nachts weniger seltener nur erinnerung-
  visit: kurs- stunde termin- buchung- reservierung- slot platz warteliste
  thing: karte rechnung gebuhr quittung link code mail mitgliedschaft bestatigung handtuch tasche musik gast
  other_time: ander- vertag- umplan- tausch- schieb- verschieb-
  delay: stau verkehr verspat- bus zug parkplatz beeil- fast gleich punktlich
  staff: mensch- person jemand- geschaftsfuhr- inhaber- chef- personal empfang
  money: kost- preis- tarif- zahl- bezahl- euro geld teuer gunstig viel
  absent: krank grippe notfall verhindert teilnehm- fehlen ausfall- fieber

examples:
  opt_out: |
    ich will das nicht länger bekommen
    nehmt meine Nummer aus eurem System
    bitte sehen Sie von weiteren Nachrichten ab
    ihr könnt aufhören mir Sachen zu schicken
    ich wohne nicht mehr in der Gegend, ihr müsst nicht schreiben
    bin weggezogen, bitte austragen
    kein Kunde mehr, keine Nachrichten bitte
    hab das Studio längst verlassen, warum schreibt ihr noch
    es reicht mit den SMS
    diese Nachrichten machen mich wahnsinnig, das soll aufhören
    ich habe es satt von euch zu hören
    dafür habe ich mich nie angemeldet
    wer hat euch erlaubt mir zu schreiben
    ich habe der Nutzung meiner Nummer nicht zugestimmt
    löscht alle meine Daten und kontaktiert mich nicht
    entfernen Sie meine Angaben aus Ihrer Kartei
    ich widerspreche der Nutzung meiner Nummer für Werbung
    ich ziehe meine Einwilligung zur Kontaktaufnahme zurück
    stellen Sie jede Kommunikation mit mir ein
    sendet nichts mehr an dieses Telefon
    das Handy gehört einem Kind, keine Nachrichten hierher
    das ist meine Arbeitsnummer, nehmt sie von der Liste
    mein Vater ist verstorben, schickt ihm nichts mehr
    mein Mann will eure Nachrichten nicht, nehmt ihn raus
    falsche Person, ich bin nicht Maria
    hier gibt es keinen Jan
    die Nummer hat einen neuen Besitzer
    hab die Nummer neu und kriege ständig euer Zeug
    ich kenne euch nicht, lasst mich in Frieden
    verschwindet von meinem Handy
    hört auf zu nerven
    nervt mich nicht mit dem Müll
    ihr geht mir auf die Nerven mit euren SMS
    belästigt jemand anderen
    haut ab mit eurem Spam
    vergesst meine Nummer
    vergesst mich einfach
    meldet euch nie wieder
    will nix mehr von euch hörn
    keine msgs mehr thx
    bitte nix mehr schicken
    ihr könnt meinen Kontakt löschen
    nehmt mich raus aus was auch immer das ist
    wie werde ich diese Nachrichten los
    wie komme ich aus diesen Meldungen raus
    gibt es einen Weg das nicht zu bekommen
    was muss ich machen damit ihr nicht mehr schreibt
    ich will raus aus den Benachrichtigungen
    künftige Nachrichten bitte ohne mich
    ich möchte in Zukunft nicht kontaktiert werden
    ich möchte lieber nichts mehr erhalten
    ich wünsche keinen weiteren Kontakt
    ich bitte um Streichung aus Ihrem Verteiler
    das soll die letzte Nachricht sein
    ich hoffe nie mehr von Ihnen zu hören
    das war die letzte SMS die ich dulde
    danke aber ich brauche keine Neuigkeiten mehr
    nein danke und schreibt nicht wieder
    auf eure Nachrichten kann ich verzichten
    ich komme ohne die SMS aus, stellt sie ab
    verschont mich mit Benachrichtigungen
    spart euch eure Nachrichten
    behaltet eure Werbung, ich will sie nicht
    kein Interesse weder jetzt noch später, nicht schreiben
    ich blockiere diese Nummer
    noch eine Nachricht und ich zeige euch an
    das ist Belästigung und ich melde das
    wenn Sie nochmal schreiben geht das zum Anwalt
    das ist unverlangt und muss enden
    Ihre Nachrichten sind unerwünscht
    ich hab die Nase voll von euren ständigen Nachrichten
    hab die Schnauze voll von den Meldungen
    genug von eurem Spam
    boah ihr schon wieder, lasst es
    ihr seid lästig, ich will Ruhe
    Schluss mit den Nachrichten
    setzt mich auf die Nicht-kontaktieren-Liste
    meine Nummer bitte sperren
    vermerken Sie dass ich keinen Kontakt will
    streicht mich von der Mailingliste
    nehmt meine Nummer aus den Kontakten
    schließt mich vom Versand aus
    schaltet alle Nachrichten für mich ab
    deaktiviert SMS an meine Nummer
    stellt alle Hinweise dauerhaft ein
    beendet mein Abo dieser Texte
    ich will diesen SMS-Dienst verlassen
    ich will nicht auf eurer Liste stehen
    diese Nachrichten kosten mich Geld, schickt sie nicht
    ab jetzt schickt mir nichts
    ab sofort keinerlei Nachrichten
    null Nachrichten bitte
    nichts mehr von euch, niemals
    schreibt nie an diese Nummer
    ihr braucht mir nicht nochmal zu schreiben
    Sie müssen mich nicht weiter informieren
    ich komme nicht wieder also benachrichtigt mich nicht mehr
    ich bin fertig mit euch, meldet euch nicht
    aus und vorbei, kein Kontakt mehr
    ich gehe jetzt woanders hin, ihr könnt mich rausnehmen
    ich sagte schon dass ich das nicht will
    zum dritten Mal, tragt mich aus
    warum schickt ihr mir weiter diesen Mist
    mein Handy soll nicht mehr wegen euch klingeln
    ich will keine einzige Nachricht mehr von euch sehen
    ich will nichts von dieser Firma
    lasst mich einfach zufrieden
    lasst meine Familie in Ruhe
    respektieren Sie meine Privatsphäre und hören Sie auf
    ich verlange die Löschung meiner Daten nach DSGVO
    meine Nummer soll aus eurer Datenbank
    vernichtet alles was ihr über mich habt
    bezieht mich da nicht mehr ein
    die vielen SMS stören, ich will gar keine
    das nervt, bitte keine senden
    beenden Sie diesen Schriftverkehr
    schaltet das alles für immer stumm
    tschüss und antwortet nicht
    ich hasse diese SMS, nie wieder
    sie nutzt die Nummer nicht mehr, löscht sie
    schickt das nicht mehr an meine Frau
    keinerlei Kommunikation bitte
    unterlassen Sie weitere Zusendungen
    textet mich nicht mehr zu
    ich möchte dass alle diese Benachrichtigungen enden
    stellen Sie sicher dass ich nichts weiter bekomme
    bin ausgewandert, ihr könnt meine Nummer löschen
    brauche eure SMS nicht länger danke
    was macht ihr noch in meinem Handy, verschwindet
    ich will nicht Teil eures Verteilers sein
    Opa kann das nicht lesen, schickt es ihm nicht mehr
    hört auf Müll an mein Handy zu senden
    löscht jede Spur von mir aus euren Akten
    ich lehne jede Werbung von Ihnen ab
    im Ernst schreibt mir nie
    ich habe nett gefragt, jetzt beendet diese SMS
    euer Spam raubt mir den letzten Nerv
    ich bin nicht mehr interessiert irgendwas zu erhalten
    keine weiteren Infos nötig, schließt meine Akte
    ich komme nicht mehr also sind die Nachrichten überflüssig
    lasst diese Nummer aus euren Kampagnen raus
    ich will endlich meine Ruhe vor euch
    genug, ich will nichts mehr von euch lesen
    bitte schickt mir das nicht weiter
    nehmt dieses Telefon für immer aus euren Unterlagen
    ich wünsche keine Neuigkeiten mehr von Ihrem Studio
    mir reichen die Benachrichtigungen jetzt
    tu mir den Gefallen und lösch meine Nummer
    hier will niemand eure SMS
    ich komme nicht zurück, also keine Nachrichten
    diese Hinweise sollen verschwinden
    lasst die SMS sein, ich meine es ernst
    ich will unter dieser Nummer nicht erreicht werden
  other: |
    kann ich später vorbeischauen
    wo ist die nächste Haltestelle
    ich höre nicht auf zu grinsen nach dem Kurs
    mein Rücken tut ohne Ende weh
    es hört nicht auf zu regnen
    ich musste zum Tanken anhalten
    stellt die Erinnerungen nicht ab, ich mag sie
    schreibt mir gern weiter
    ich bekomme eure Nachrichten gern
    lasst mich auf der Liste
    haltet mich auf dem Laufenden
    danke für den Hinweis
    habe eure Nachricht erhalten
    sehe die SMS gerade erst
    sorry hab die Nachricht verpasst
    ich habe keine Bestätigung bekommen
    ich kriege eure Texte nicht
    warum bekomme ich keine Nachrichten mehr
    die Erinnerungen kommen nicht mehr
    die Nachricht kam doppelt
    der Link in der Nachricht geht nicht
    könnt ihr das nochmal schicken
    bitte die Details erneut senden
    schickt mir die Quittung
    schreibt mir wenn was frei wird
    meldet euch wenn sich was ändert
    schickt es auch per Mail
    könnt ihr meinen Mann in den Verteiler aufnehmen
    ich möchte eure Angebote erhalten
    ich will keine Nachricht verpassen
    die Nachrichten stören mich nicht
    ihr müsst euch nicht entschuldigen
    kein Rückruf nötig
    keine Anrufe, nur texten
    ich kann bei der Arbeit nicht telefonieren
    schreibt nicht so früh
    nachts bitte keine Nachrichten
    eine Erinnerung reicht
    weniger Erinnerungen wären gut
    zu viele Erinnerungen, eine genügt
    könntet ihr etwas seltener schreiben
    ich habe eine neue Nummer
    bitte meine Telefonnummer aktualisieren
    meine Mail ist falsch im System
    nutzt ab jetzt meine andere Nummer
    mein Name ist falsch geschrieben
    entfernt meine alte Karte
    löscht die Notiz zu meiner Schulter
    nehmt die Leihmatte von der Rechnung
    nehmt meinen Gast raus
    nehmt mich von der Warteliste
    ich will meine Mitgliedschaft beenden
    wie pausiere ich meine Karte
    ich will mit dem Rauchen aufhören
    ich habe meinen Job gekündigt
    ich stecke im Umzug
    bin gerade ins Viertel gezogen
    ich war noch nie da
    ich bin noch kein Mitglied
    ups das war für meine Freundin
    sorry Hosentasche
    beachtet meine letzte Nachricht nicht
    die Kleine hat mit meinem Telefon gespielt
    mein Akku war leer
    ich habe mein Handy verloren
    mein Handy war stumm
    hatte euch versehentlich blockiert, ist behoben
    eure Nachricht war im Spam
    ich habe den Text mit dem Link entfernt
    hab meine Flasche vergessen
    hat jemand eine Jacke gefunden
    kann ich meine Tasche am Empfang lassen
    kann ich etwas eher gehen
    die Musik war zu laut
    der Raum war eiskalt
    ich habe das Wetter satt
    bin es leid so unfit zu sein
    das Training hat mich fertig gemacht
    Schluss mit Planks haha
    ist ein Handtuch genug
    nie wieder ohne Aufwärmen
    ich will keinen schweren Kurs
    ich brauche keine Matte
    ich mag den neuen Raum nicht
    ich weiß noch nicht
    ich verstehe nicht
    was meinst du
    das ergibt keinen Sinn
    kein Problem
    im Moment nicht
    vielleicht ein andermal
    ich überlege es mir
    der interessiert mich nicht
    das war nicht meine Frage
    du bist nutzlos
    der Bot ist dumm
    haha der war gut
    ihr seid die Besten
    frohes neues Jahr
    bis bald
    wie geht es euch
    wie ist das Wetter
    erzähl einen Witz
    wer hat das Spiel gewonnen
    was ist die Hauptstadt von Peru
    spiel Musik
    stell einen Wecker
    bestell eine Pizza
    sperr meine Kreditkarte
    schalte das Licht aus
    stopp die Musik
    streich Milch von der Einkaufsliste
    lösche das Lied
    lösche alle meine Wecker
    schreib meiner Mutter
    ich brauche ein Taxi
    wie hoch ist der Turm
    wo ist mein Paket
    wie spät ist es in Tokio
    verkauft ihr Gutscheine
    muss ich etwas mitbringen
    ist das was für Anfänger
    ich bin schwanger, ist das ein Problem
    habt ihr Duschen
    gibt es WLAN
    sucht ihr Personal
    was soll ich anziehen
    eine Freundin hat von euch erzählt
    meine Mutter fände das toll
    ich habe schon bezahlt
    ich werde da sein
    ich bin da
    das lasse ich mir nicht entgehen
    ich komme weiterhin
    nichts stornieren
    gebt meinen Platz nicht weg
    lasst meine Buchung wie sie ist
    die Trainerin war super
    gebt meine Nummer nicht an die anderen
    verratet niemandem mein Alter
    wer sieht meine Daten
    habt ihr meine Nummer
    ist das die Nummer vom Studio
    ich schreibe später wieder
    ich melde mich wenn ich zurück bin
    vergesst was ich gesagt habe
    lass mal, ich regle das
    meine Frau kriegt nie die Erinnerungen
    lange nichts von euch gehört
    entschuldigt die Störung
    sorry für die vielen Nachrichten
    ich nerve euch nicht weiter
    die Nachbarn stören ständig
    mein Ex hört nicht auf mir zu schreiben
    ich suche Ruhe und Entspannung
    ich will diese Schmerzen loswerden
    er will mit niemandem reden
    sie wohnt nicht mehr bei ihren Eltern
    ich habe nichts zu sagen
    wieso kriege ich eure SMS nicht mehr
    ich erhalte die Hinweise nicht mehr, könnt ihr das reparieren
    es kommt nichts mehr von euch, ist was kaputt
    bisher ist keine Nachricht angekommen
    auf meinem Handy kam nichts an
    eure SMS nerven mich überhaupt nicht
    stört nicht, schreibt jederzeit
    ich will nie eine Neuigkeit verpassen
    nehmt mich nicht von der Liste
    bitte meine Nummer nicht löschen
    ich habe nie gesagt dass ihr aufhören sollt
    ich wollte mich nicht abmelden
    ich will die Nachrichten weiterhin
    ihr dürft mich gern wieder kontaktieren
    schickt mir mehr Infos
    sendet mir alle Details
    ist meine Nummer in eurem System
    welche Daten speichert ihr über mich
    tragt diese Nummer bei mir ein
    das ist meine neue Nummer
    das ist das Handy meiner Frau, hier ist Tom
    schreibt an mein anderes Telefon
    die Mail nutze ich nicht mehr
    die Karte habe ich nicht mehr
    ich brauche das Handtuch nicht mehr
    das Knie tut nicht mehr weh
    ich arbeite nicht mehr nachts
    keine Fragen mehr danke
    sonst erstmal nichts
    das ist alles was ich brauche
    ich will keine Überraschungen mehr auf der Rechnung
    hört auf meine Karte zu belasten
    hört auf den Trainer zu wechseln
    ich habe die kalten Duschen satt
    mein Chef nervt ständig
    ich kann eure Nachricht nicht lesen, sie ist abgeschnitten
    ich verstehe euren Text nicht
    eure letzte Nachricht war falsch
    ich kann eine Weile nicht schreiben
    sorry dass ich nie geantwortet habe
    schickt die Rechnung noch nicht
    schickt noch niemanden zu mir
    ihr müsst keine Quittung senden
    keine Antwort nötig
    entfernt die zweite Person
    löscht meine Bewertung
    ihr antwortet nie auf meine Nachrichten
    niemand hat mich je kontaktiert
    bleibt immer so
    vergesst mich nicht wenn ein Platz frei wird
    lasst mich nächstes Mal nicht außen vor
    wie schalte ich die Nachrichten wieder ein
    nimm Eier von meiner Liste
    ich will dieses Lied nicht mehr hören
    davon weiß ich nichts
    ich habe mein Handy nicht immer dabei
    kein Netz hier, Nachrichten dauern
    ich schaue nicht oft in meine SMS
    ich kann nicht gut mit Handys
    das habe ich nicht geschickt
    das war nicht ich
    ich will euch nicht stören
    ich will meinen Platz nicht verlieren
    ich will nicht per SMS zahlen
    nehmt den Aufpreis von meinem Konto
    löscht den doppelten Eintrag
    meine Nummer endet gleich
    mein Festnetz ist abgeschafft
    die SMS helfen mir sehr
    ich kann kein Foto senden
    ich kann nichts öffnen was ihr schickt
    ihr müsst nicht nochmal bestätigen
    ihr braucht mir die Adresse nicht zu schicken
    diese Dehnung will ich nie wieder machen
    den Trainer will ich nicht mehr
    ich hasse Aufstehen
    lasst das Paket vor der Tür
    ich höre euch am Telefon nicht
    wir brauchen nichts weiter
    bin fertig mit dem Einkauf
    das habt ihr mir nie gesagt
    kontaktiert meinen Arzt nicht
    schreibt nicht meinem Mann, schreibt mir
    wann wurde die Brücke gebaut
    wann endete der Krieg
    wo leben Pinguine
    wo hat er die Leiter hingestellt
    wie viel wiegt ein Wal
    wie viel verdienen Pfleger
    Diamanten sind teuer
    ich habe ein anderes Shampoo probiert
    jemand hat das Tor offen gelassen
    es ist fast Sommer
    der kleine Zug gehörte meinem Onkel
    diese habe ich vom Markt
    daraus habe ich viel gelernt
    das ist für euch
    das habe ich selbst gemacht
    könnt ihr mir das erklären
    mein Kaffee ist aus, bring mir mehr
    ich bin beim Zahnarzt
    such mir ein Rezept
    du sollst Reis von meiner Einkaufsliste entfernen
    entfernt den Fleck aus meinem Mantel
    ich will dass ihr das seht
    gebt mir eine Nummer zum Anrufen
    ihr erreicht mich auf diesem Telefon
    das ist nicht meine Größe
    ich hätte gern etwas mehr
    informiert mich über die Regeln
    ich will mehr von euch hören
  cancel: |
    ich werde nicht teilnehmen können
    rechnet im Kurs nicht mit mir
    ich muss von der Stunde zurücktreten
    ich muss leider fehlen
    bin krank und bleibe zuhause
    hab Grippe und komme daher nicht
    ihr könnt meinen Platz freigeben
    jemand anders kann meinen Platz haben
    ich gebe meinen Termin zurück
    lasst meinen Termin ausfallen
    ich brauche den Termin nicht mehr
    die Arbeit lässt mich nicht weg, ich falle aus
    nehmt meinen Namen aus dem Kurs
    ich komme doch nicht
    Notfall in der Familie, bin raus
    wartet nicht auf mich, bin krank
    kein Babysitter also setze ich aus
    ich bin leider verhindert
    kann leider nicht teilnehmen, habe Fieber
    vergebt meinen Platz
    mir gehts schlecht also fehle ich diesmal
    ich werde meinen Slot nicht nutzen
  reschedule: |
    können wir das an einem anderen Tag machen
    könnte ich zu einer anderen Uhrzeit kommen
    die Uhrzeit geht bei mir nicht mehr
    ich brauche eine neue Zeit für meinen Termin
    finden wir einen anderen Slot für mich
    lässt sich meine Stunde schieben
    ich würde gern den Tag tauschen
    kann ich das vertagen
    legt meinen Termin nach hinten
    können wir umplanen
    setzt mich auf eine andere Zeit
    ich habe eine Überschneidung, brauche ein anderes Datum
    holen wir das wann anders nach
    zieht meine Stunde vor
    meine Schicht hat sich geändert, brauche eine andere Zeit
    ginge mein Termin an einem anderen Datum
    muss meinen Kurs auf eine andere Zeit legen
    ist ein anderer Tag für meine Stunde möglich
  running_late: |
    stehe im Stau
    der Zug hat Verspätung, komme sobald ich kann
    bin etwas hinterher
    wurde bei der Arbeit aufgehalten, beeile mich
    suche noch einen Parkplatz
    Bus verpasst, nehme den nächsten
    fangt schon mal an, ich komme dazu
    fast da, lasst die Tür auf
    verschlafen, fahre jetzt los
    wartet auf mich, bin gleich da
    die Straße ist gesperrt, dauert noch
    ich schaffe es nicht pünktlich
    das Meeting ging länger, ich renne
    viel Verkehr hier
    gehe erst jetzt aus dem Haus sorry
    furchtbarer Verkehr, fast da
    der Bus trödelt sorry
    bin spät dran, gleich da
  human: |
    ich will einen echten Menschen
    ist da jemand
    kann mich jemand anrufen
    holt mir den Geschäftsführer
    verbindet mich mit dem Empfang
    ich hätte gern den Inhaber gesprochen
    ich will nicht mit einer Maschine reden
    liest das eine Person
    jemand soll kurz durchklingeln
    wer ist da zuständig
    ich brauche jemanden der wirklich hilft
    genug vom Bot, gib mir jemanden
    der Chef soll sich bei mir melden
    ich möchte zum Personal
    kann der Geschäftsführer mich anrufen
    ich brauche jemanden vom Empfang
    ist Personal zum Reden da
  price: |
    was nehmt ihr dafür
    wie sind eure Tarife
    ist das teuer
    auf wie viel käme das
    wie viel Euro ist der Kurs
    was zahlt man pro Besuch
    wie hoch ist die Gebühr für eine Einzelstunde
    was macht das
    ist das günstig
    wie viel Geld soll ich mitbringen
    was verlangt ihr für eine Stunde
    was müsste ich bezahlen
    wie viel Geld ist eine Stunde
    wie sind so die Preise
    wie teuer ist ein Besuch
  my_bookings: |
    wofür bin ich angemeldet
    habe ich was gebucht
    wann bin ich dran
    was steht bei mir an
    bin ich irgendwo eingetragen
    hab vergessen wann meine Stunde ist
    wann erwartet ihr mich
    habt ihr mich im Kalender
    erinnere mich wann ich komme
    welchen Kurs hatte ich gewählt
    ging meine Reservierung durch
    um wie viel Uhr war meins nochmal
    welche Stunden habe ich
    bin ich für irgendwas angemeldet
    wann war mein Slot nochmal
  address: |
    wie komme ich zu euch
    in welcher Straße seid ihr
    wo liegt das Studio
    schickt euren Standort
    ich finde den Laden nicht
    in welchem Stadtteil seid ihr
    wo muss ich hin
    wo sitzt ihr
    welches Gebäude ist es
    wo ist der Eingang
    wo finde ich das Studio
    welche Straße ist das
  hours: |
    wann macht ihr zu
    wann macht ihr auf
    habt ihr an Feiertagen offen
    wie lange seid ihr da
    bis wann kann ich vorbeikommen
    habt ihr mittags geschlossen
    an welchen Tagen habt ihr auf
    ab wann ist geöffnet
