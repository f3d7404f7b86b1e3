# Street addresses in English. What follows one needs a pattern only where it could be read as a time.

# These are people's names too. Unless a pack knows it, "Martin" is taken for a slip for the French "matin".
first_names: lane martin

values:
  name: {Lane: lane, Martin: martin}

lists:
  street_type:
    - street | st | avenue | ave | road | rd | lane | ln | drive | dr | boulevard | blvd | way | court | ct | place | pl
    - terrace | circle | cir | crescent | close | parkway | pkwy | highway | hwy | square | sq | trail | loop | alley
  direction: n | s | e | w | ne | nw | se | sw | north | south | east | west | (north|south) (east|west)
  # A word that no pack knows may name a street. Of those that one knows, only these may.
  street_word:
    - <unknown> | <name> | <month> | <direction> | <number> (st|nd|rd|th) | <ordinal>
    - main | park | ash | river | church | school | station | high | market | mill | green | spring | view | wood
    - garden | beach | sea | state | center | front | water | grand | new | old | little | long | great | mountain
    - rock | field | house | hope | wall | bank | post | cross | white | black | red | blue | palm | sun | summer
    - winter | star | bear | point | fort | country | line | middle | sunny | city | town | saint
    - san | santa
  street:
    - (<direction> ,?)? (st ,?)? <street_word> s? <street_word>? <street_word>? <street_type> <direction>?
    - (ne|nw|se|sw) ... (street|st|avenue|ave|road|rd|boulevard|blvd)
    - <direction>? broadway
  letter: a | b | c | d | e | f
  unit: (apt|apartment|flat|unit|suite|ste|floor|#) ,? (#)? (<letter>? <number> <letter>?|<letter>)
  british_postcode: (<unknown>|<direction>) <number> <letter>? <number> (<letter>|<unknown>)
  street_address: (<unit> ,?)? <number> <letter>? <street> (,? <unit>)? (,? <unknown>? ,? <british_postcode>)?

grammar:
  # A house number of five digits is no <number>, so the street alone must match too.
  address: <street_address> | <street> (,? <unit>)?
  not_a_time: (at|@|to|for|from)? <street_address>
  clock: (at|@)? <hour> (:|.) <minute> <street>
