# Changing who is coming to a booking, in German.
# A match with <joining> or <leaving> gives a difference, and any other the new total.

lists:
  joining: mitbringen | mitnehmen | hinzufügen | dazubuchen | dazu | mehr | mitkommen | kommt (auch)? mit
  leaving:
    - (kann|können|kommt|kommen) (doch|leider)? nicht (mehr)? (mit|kommen|mitkommen)? | (fällt|fallen) aus | weniger
  seats: person | personen | platz | plätze

intents:
  change_party:
    phrases:
      - ((<count>|einer|eine) von uns|(mein|meine) <person> <name>?|^ er) <leaving>
      - (<count>|eine|einen) <seats> <leaving>
      - (<people>|jemanden|(<count>|eine|einen) <seats>) (möchte|will)? auch? <joining>
      - (sind|kommen) (jetzt|doch)? (nur|nur noch|jetzt|doch) (<count>|<people>) $
      - (auf|doch) <count> personen | (aber|doch|jetzt) nur <sender> $
