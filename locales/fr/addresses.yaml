# Street addresses in French. What follows one needs a pattern only where it could be read as a time.

lists:
  road: rue | avenue | av | boulevard | bd | impasse | allée | chemin | route | quai | ruelle | faubourg
  # A word that no pack knows may name a street. Of those that one knows, only these may.
  street_word:
    - <unknown> | <name> | paix | école | marché | bois | prés | mer | grand | grande | petit | petite | haute
    - vieux | nouvelle | belle | saint | st | notre | dame | soleil | temps | ville
  particle: de | du | des | d | de (la|l)
  name_part: <particle>? <street_word>
  street:
    - (<road> ,?|place) <name_part> <name_part>? <name_part>? | grande? <road> <particle>?
    - (<road>|place) du <number> er? <month> <number>?
  unit: (appartement|appt|apt|app|étage|bâtiment|bât|porte) ,? (<number>|a|b|c|d) | <number> (e|er|ème) étage
  street_address: <number> (bis|ter|b)? ,? <street> (,? <unit>)? (,? <unit>)? (,? <compact_time> <unknown>)?

grammar:
  address: <street_address>
  not_a_time: (au|à|le|du|pour le)? <street_address>
  clock: à? <hour> <meridiem> <round_minute> ,? <street>
