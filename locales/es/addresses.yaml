# Street addresses in Spanish. What follows one needs a pattern only where it could be read as a time.

lists:
  road: calle | avenida | avda | av | paseo | carrera | cra | carretera | calzada | bulevar | pasaje | callejón | ronda
  # A word that no pack knows may name a street. Of those that one knows, only these may.
  street_word:
    - <unknown> | <name> | mayor | real | nueva | nuevo | gran | grande | sol | mar | río | paz | norte | sur | san
    - santa | santo domingo? | iglesia | escuela | baja | buena | buenos | trabajo | luz | agua | ciudad | reyes
  name_part: (de|del|de (la|las|los)|la|las|los|el)? <street_word>
  street:
    - (<road> ,?|plaza|camino|c) <name_part> <name_part>? <name_part>? | gran vía <name_part>?
    - <road> ,? <number> de <month>
  letter: a | b | c | d
  number_sign: número | no | n | (#)
  unit:
    - (piso|puerta|depto|dpto|departamento|apto|apartamento|interior|int|local) ,? <number> <letter>?
    - <number> o (<letter>|izquierda|izq|derecha|dcha)?
  street_address:
    - <street> ,? (<number_sign> ,?)? <number> (b|bis)? (,? <unit>)? (,? <unit>)?
    - <road> ,? <number> <letter>? <number_sign> ,? <number> <letter>? ((-) <number>)? (,? <unit>)?

grammar:
  address: <street_address>
  not_a_time: <street_address>
  clock: <street> ,? <time_of_day>
