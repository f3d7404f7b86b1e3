# Street addresses in Portuguese. What follows one needs a pattern only where it could be read as a time.

# The Spanish patterns have these, so they must be known as Portuguese too.
common_words: local interior departamento

lists:
  road: rua | avenida | av | alameda | travessa | praça | largo | estrada | rodovia | calçada | beco
  # A word that no pack knows may name a street. Of those that one knows, only these may.
  street_word:
    - <unknown> | <name> | <month> | augusta | paz | sol | mar | rio | são | santa | santo | nossa | senhora | dom
    - professor | padre | nova | novo | grande | alto | escola | luz | boa | bom | norte | saúde | trabalho | dias
  name_part: (de|da|do|das|dos)? <street_word>
  street: <road> ,? (<name_part> <name_part>? <name_part>? <name_part>?|<number> de <month>)
  letter: a | b | c | d
  unit:
    - (apto|apt|ap|apartamento|bloco|casa|sala|andar|conjunto) ,? (<number> <letter>?|<letter>)
    - <number> o (andar|esquerdo|esq|direito|dto)?
  street_address:
    - <street> ,? ((número|no|n) ,?)? <number> (,? <unit>)? (,? <unit>)? (,? <compact_time> (-) <number>)?

grammar:
  address: <street_address>
  not_a_time: <street_address>
  clock: <street> ,? <time_of_day>
