# German words: how they are shortened, which are common, and what they stand for.
# Umlauts never matter. locales/en explains each section, and docs/languages.md the format.

shorthand:
  für: fuer
  früh: frueh
  früher: frueher
  spät: spaet
  später: spaeter
  verspätung: verspaetung
  übermorgen: uebermorgen
  nächste: naechste
  nächsten: naechsten
  nächster: naechster
  nächstes: naechstes
  möchte: moechte
  würde: wuerde
  hätte: haette
  können: koennen
  könnte: koennte
  ändern: aendern
  löschen: loeschen
  hört: hoert
  hören: hoeren
  aufhören: aufhoeren
  fünf: fuenf
  zwölf: zwoelf
  märz: maerz
  heute: heut
  habe: hab
  gerne: gern
  nicht: nich net ned
  nichts: nix
  einen: nen
  gibt es: gibt's
  geht es: geht's
  schaffe es: schaff's
  schaffe: schaff
  komme: komm
  vielleicht: vllt vlt
  eventuell: evtl
  bitte: bitt büdde
  danke: dke thx
  minuten: min
  stunden: std
  wochenende: we
  nummer: nr
  circa: ca
  ok: okay oki okey oke

# Last parts of compounds, as in "Freitagabend" and "Yogakurs".
word_endings: morgen vormittag mittag nachmittag abend abends nacht früh kurs kurse stunde termin klasse training

inflections: {s: "-", n: "-", en: "-", e: "-"}

joining_words: und

common_words:
  - aber alle allein allen alles als also alt andere anderen angst arbeit arbeiten auch auf augen aus auto bald bar
  - bekomme besser bett bin bist bleiben borgen brauche braucht bringen bruder buch da dabei dachte dafür damit dann
  - darf darüber dass dein deine dem denke denn deutsch dich dir doch dort du durch dusche eigentlich einem einer
  - einfach einige einmal eltern er erinnerung erst essen etwas euch fahren familie fast fenster finde finden frage frau
  - freunde ganz gar geben gegen gehe gehen geld gemacht genug gerade gesagt gesehen gestern gewesen gibt ging glaube
  - gleich glück groß große gute guter haben hast hat hatte hatten haus hause heiß heißt helfen hier hilfe hin hund ihm
  - ihn ihnen ihr ihre immer ins jahr jahre jemand jetzt junge kaffee kalt kam kannst karte katze kaufen kein keine
  - keinen kenne kind klein knie kommen kommt konnte kopf krank kuchen lange lassen leben leicht lernen lesen letzte
  - leute liebe liegt machen macht mädchen mag mal man mann matte mehr mensch menschen mir montage muss müssen musst
  - mutter nach natürlich nehmen neu neue nie niemand noch nun nur ob oder oft ohne recht regen regnet rücken sache
  - sagen sagt sagte schlafen schlecht schnee schnell schon schön schule schwer sehe sehen sehr sei sein seine seinen
  - seit selbst sich sie sieht sind soll sollte sonne sorgen spielen sprache sprechen stadt steht straße suchen tun tür
  - über uns unser unter vater verstehe viel viele vom während wahrheit war wäre waren warm warum wasser weg weiß weil
  - weit welt wenig wenn wer werde werden wetter wichtig wieder willst wir wird wirklich wissen wo wohl wohnt wollen
  - wollte wort wurde zahlen zeige zeit zimmer zug zum zur zurück zusammen

neutral_words: ok y n j c w stop start help info cancel end quit extend more lang sms pm super top cool sorry hi hey

first_names:
  - andreas anna ben christian elias emil emma felix finn frank hanna hannah hans jan jonas julia jürgen klaus laura lea
  - lena leo leon lisa lukas maria marie markus martin max mia michael paul peter sabine sarah sophie stefan thomas tim

often_misspelled:
  - abbestellen abend abmelden absagen adresse anmelden bestätigen buchen buchung danke heute möchte morgen nachmittag
  - nachrichten nächste perfekt reservieren stornieren termin übermorgen umbuchen verschieben vormittag warteliste woche

sounds_alike: {ph: f, v: f, ck: k, tz: z, ie: i, ae: a, oe: o, ue: u, y: i, dt: t, h: ""}

synonyms:
  - yoga, joga
  - spin, spinning, cycling, indoor cycling, radfahren
  - meditation, meditieren
  - boxen, boxing
  - haarschnitt, haare schneiden, schneiden, schnitt, geschnitten, haircut
  - färben, gefärbt, farbe, tönung, ansatz, color
  - föhnen, geföhnt, blowout
  - maniküre, manicure
  - pediküre, pedicure
  - baden, gebadet, waschen, gewaschen, bath
  - fellpflege, scheren, geschoren, schur, groom, grooming, full groom
  - krallen schneiden, krallen, nail trim
  - schwimmen, swim, swimming
  - tanzen, tanz, dance
  - dehnen, stretching, stretch

values:
  audience:
    kids: kinder | kids
    teens: jugendliche | teenager
    beginner: anfänger | anfängerin | einsteiger
    advanced: fortgeschrittene
    prenatal: schwangere | schwanger | schwangerschaft
    seniors: senioren
  language: {de: deutsch, en: englisch, es: spanisch, fr: französisch, pt: portugiesisch, it: italienisch}
