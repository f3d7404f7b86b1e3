# Street addresses in German. What follows one needs a pattern only where it could be read as a time.

word_endings: straße str allee gasse

values:
  # No pack can list every "Kastanienweg", so a word that none knows is a street if it has one of these endings.
  word_ending_in:
    straße str weg allee platz gasse ring damm ufer chaussee markt graben steig pfad: <unknown>

lists:
  # A compound is cut before its ending only when its first part is known.
  street_word:
    - <unknown> | <name> | haupt | bahnhof | schul | garten | dorf | berg | kirch | wald | ring | linden | birken
    - wiesen | mühlen | park | markt | post | feld | bach | rosen | goethe | schiller | mozart | schloss | land
    - neue | alter | lange | langer | große
  street:
    - <street_word>? <street_word>? (straße|str|allee|gasse)
    - <street_word> <street_word>? (weg|platz|ring|damm|ufer)
  house: <number> (a|b|c|d)? (, (wohnung|whg|top) ,? <number>)? (,? <compact_time> <unknown>)?
  street_address: <street> ,? <house>

grammar:
  address: <street_address> | <word_ending_in> ,? <house>
  not_a_time: <street_address> | (in der|in die|im|adresse ist?) <unknown> <house>
  clock: <street> ,? (<hour> uhr <minute>?|<hour> (:|.) <minute> uhr?)
