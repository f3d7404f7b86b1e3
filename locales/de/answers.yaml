# Replies to a question, in German: yes and no, picking an option, ruling things out, and who is coming.

lists:
  please: bitte
  good:
    - gut | super | perfekt | prima | toll | klasse | richtig | korrekt | ok | top | cool | wunderbar | ideal | bestens
    - spitze | wahr | in ordnung | recht
  person:
    - freund | freundin | mann | frau | partner | partnerin | sohn | tochter | kind | bruder | schwester | mutter
    - vater | kollege | kollegin | kollegen | gast
  mine: mein | meine | meinen | meinem | meiner
  guest:
    - <sender> | <people> | <name> | <mine> (<person>|hund|katze) ,? (<name>|<unknown>)
    - <count> (freunde|freundinnen|kinder|erwachsene|gäste)
  stalling:
    - ^ (warte|wart) (mal|kurz)? $ | ^ (einen|kleinen|eine)? (moment|augenblick|sekunde|sek) mal?
    - ich (schau|schaue|guck|gucke|check|checke|überlege|überleg) ... $ | muss ... (schauen|gucken|überlegen|prüfen|
      fragen|nachsehen) $
    - (sag|sage|gebe|geb) (dir|euch|ihnen)? (später|gleich|noch|dann|<day_name>)? bescheid | melde mich (später|gleich|
      nochmal|wieder|<day_name>)? $
    - antworte (dir|euch)? (später|gleich) $
    - ich (bespreche|kläre|rede) (das|es)? mit ... $

values:
  both:
    2:
      - beide (hunde|katzen|kinder|brauchen|müssen|müssten|möchten) | (meine|unsere) (beiden|zwei)
      - (brauchen|müssen|müssten|möchten) beide
  people:
    1: (ein|eine|einen|einem|einer|<mine>) <person>
    2: uns (beide|zwei) | meine eltern | zu zweit
    3: zu dritt
    4: zu viert
  sender: {1: ich | mich}
  position:
    last: letzte | letzten | letzter | letztes
    middle: mittlere | mittleren
    earliest: früheste | frühesten | frühere
    latest: späteste | spätere

grammar:
  yes:
    - ja | jo | jap | jep | jup | jupp | joa | jawohl | jau | yes | yep | <start> (j|y) $ | einverstanden | bestätigt
    - bestätige | abgemacht | zugesagt
    - (na klar|klar|natürlich|sicher|auf jeden fall|unbedingt|selbstverständlich|sehr? gerne) $ | geht klar | alles klar
    - bin dabei | warum nicht $ | machen wir (so)? $ | (bitte|gerne) (buchen|eintragen|reservieren) $
    - 👍 | 👌 | ✅ | ✔ | ☑ | 🆗 | 💯 | 🙌
    - jaja | auf jeden $
  approval:
    - <good> | passt | stimmt | genau | gerne | klar | geht | klappt | bestätigen | buchen | (nehme|nehm) ich
    - ich (komme|nehme (es|ihn|den)) | mach das | deal | kein (problem|ding|thema)
    - sicher | sicherlich | absolut | definitiv | freilich | gewiss | selbstredend | stimme zu | zustimmen | akzeptiert
    - akzeptiere | jawoll | exakt
    - funktioniert | (sollte|müsste|wird|würde) (gehen|passen|klappen|funktionieren) | (mache|mach) ich (es|das|so)?
    - von mir aus | meinetwegen | gebongt | okidoki | läuft
    - klaro | bis <weekday>
  no:
    - nein | nee | ne $ | ne (danke|lieber|doch|sorry|leider) | nö | nope | no | <start> n $ | negativ
    - (lieber|doch|eher|leider|jetzt|noch|besser|bitte|natürlich|sicher|heute|so|gar|glaube|denke) nicht
    - auf (keinen|gar keinen) fall | keinesfalls
    - (passt|geht|klappt|stimmt|kann|will|möchte) (mir|ich|es|das|da|so)? (leider|doch|gar)? nicht
    - nicht (<good>|jetzt|nötig|buchen|mehr|wirklich|einverstanden) | kein (interesse|bedarf)
    - anders überlegt | vielleicht (später|ein andermal|nächstes mal) | ein (andermal|anderes mal) | 👎 | ❌ | 🚫
    - (stimme|sage) nicht zu | lehne ab | abgelehnt
    - (da|dann) (muss ich arbeiten|arbeite ich|hab ich keine zeit) | würde (gern|gerne) ,? aber
    - zu (teuer|weit) | (lass|lasst|vergiss) (es|mal) $ | wird (nix|nichts)
  refusal: falsch | niemals | unmöglich
  doubt:
    - vielleicht | eventuell | wahrscheinlich | vermutlich | möglicherweise | jein | weiß (ich|es)? (noch)? nicht
    - keine ahnung | nicht (ganz|so)? sicher | unsicher | kommt (drauf|darauf) an | mal (sehen|schauen|gucken) | hmm
    - muss ... (schauen|gucken|überlegen|prüfen|fragen|nachsehen)
    - (überlege|melde mich|sage (dir|euch|ihnen)? bescheid) | moment | warte | 🤔 | 🤷
    - (frage|frag|kläre) ... (kurz|erst|noch|nach)
    - <stalling>
    - warte noch
    - noch nicht (ganz|so)? sicher
  condition:
    - aber | wenn | falls | sofern | solange | außer | vorausgesetzt | allerdings | jedoch
    - sobald
  correction: lieber | stattdessen | statt | anstatt | eigentlich | besser | ändern | wie wäre es | ich meinte
  negator: nicht | kein | keine | keinen | nie
  question:
    - was | wer | wo | wie | wann | warum | wieso | welche | welcher | welchen | wieviel
    - (kann|darf|muss|soll) (ich|man) | gibt es | (habt|könnt) ihr | (haben|können) sie
  open_question:
    - wer | wo | warum | wieso | wie (viel|lange|teuer|funktioniert|komme) | wieviel
    - was (ist|kostet|muss|soll|brauche) | (muss|soll) ich ... mitbringen | ist ... (schwer|geeignet|anstrengend)
  filler:
    - der | die | das | den | dem | es | ein | eine | ist | wäre | war | mir | mich | ich | wir | uns | für | mit | bei
    - am | um | in | und | so | an | sich | auch
    - sehr | ganz | alles | dann | also | doch | schon | echt | total | klingt | hört | sieht | aus | ach | oh | na
    - nehme | möchte | will | option | kurs | termin | mal
    - bin | sind
  courtesy:
    - <please> | danke (schön|sehr|dir|euch|ihnen)? | dankeschön | (vielen|besten|lieben) dank | hallo | hi | hey | moin
    - servus | guten (morgen|tag|abend) | lg | vg | mfg | (liebe|viele) grüße | sorry | entschuldigung
  pick:
    - <count> | (die|der|das)? (option|nummer|#) ,? <count> | (die|der|das|den) <count>
    - (die|der|das|den)? (<ordinal>|<count> (te|ten|ter|ste)|<position>) (option|termin|kurs)?
  exclusion: (nicht|kein|keine|keinen|außer|ohne|statt|anstatt|weder|bloß nicht) (mit|bei|am|um|die|der|den)?
  exclusion_after:
    - (geht|passt|klappt|kann ich) (mir|es|bei mir)? (leider|gar)? nicht | nicht $ | ist (schlecht|ungünstig)
  cannot_come:
    - (kann|können|werde) ... ... nicht (mehr)? ... (kommen|teilnehmen|da sein|wahrnehmen|dabei sein)
    - schaffe (ich)? es ... nicht | (komme|kann) (ich)? <day_name>? (doch|leider)? (doch|leider)? nicht $
    - bin ... verhindert
    - (bin|sind) ... ,? ... (im urlaub|verreist|nicht da|weg $) | <name> (ist krank|(kann|kommt) (doch|leider)? nicht)
    - dazwischen gekommen | dazwischengekommen | muss ... passen $
    - <day_name> (geht|klappt|passt) (mir)? (doch nicht|nicht mehr)
    - <day_name> (schaff|schaffe) ich (es)? (leider|doch)? nicht
  party:
    - <both>
    - dann (eben|halt)? nur <count> $
    - für? <count> (personen|person|plätze|leute|erwachsene|hunde) | wir sind <count>
    - für <guest> (, <guest>)? (und|&) für? (<guest>|<unknown>) | für (<name>|<people>|<mine> (<person>|hund) ,? <name>)
    - (sind|kommen)? <people> ($|zum|zur|am|um)
    - <guest> (, <guest>)? (und|&) <guest>
  companions: (mit|plus|+) <people> | (+|plus) <count> | mit <count> (freunden|freundinnen)
  brought: bringe <people>
  possible_party: für <count>
  introduction:
    - ich (heiße|bin) (der|die)? | mein (name|vorname) ist | hier (ist|spricht) | auf den namen | (nenn|nennt) mich
    - hier $
  harmless:
    - (kein|keine|keinen) <unknown> | macht nichts | keine eile
    - aber ... ... (später|spät|verspätung)
  verdict:
    - ^ (das|es|alles|der termin) (ist|klingt|wäre|passt|hört|sieht)
  not_an_answer:
    - gut zu wissen
  everything:
    - alles | alle | beide | beides | alle beide
  kept:
    - (behalte|behalten|behalt) (ich)? (den|die|das|mein|meinen)?
  attendee:
    - <name> (bitte)? (stornieren|absagen|abmelden|verschieben|umbuchen|auf) | (storniere|verschiebe|verschieb) <name>
    - (<booking>|<service>) von <name> | <name> (kann|kommt|ist krank)
  not_a_name:
    - (ich|er|sie) will | will (ich|er|sie)
  addition:
    - auch noch | außerdem | zusätzlich | dazu
  on_the_way:
    - (bin|sind) (schon|gleich)? (unterwegs|auf dem weg|gleich da)
