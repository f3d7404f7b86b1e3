# Changing who is coming to a booking, in Spanish.
# A match with <joining> or <leaving> gives a difference, and any other the new total.

lists:
  joining: llevar | traer | añadir | añade | agregar | agrega | sumar | suma | viene | (quiere|puede|va a) (venir|ir)
  leaving:
    - (ya|al final)? no (viene|vienen|va|van|vendrá|irá|(puede|pueden|podrá|va a poder) (ir|venir|asistir)?)
    - menos | quita | quitar | cancela | cancelar
  seats: persona | personas | plaza | plazas | lugar | lugares | cupo | cupos

intents:
  change_party:
    phrases:
      - (<count> de (nosotros|nosotras)|mi <person> <name>?|^ ella) <leaving> | <count> <seats>? <leaving> $
      - <leaving> <count> <seats>
      - (<want>|puedes|^) <joining> a? (<people>|alguien|otra persona|<count> <seats>)
      - mi <person> <name>? (también <joining>|<joining> también)
      - (solo|ahora|al final) (somos|seremos|vamos) solo? <count> | (somos|seremos) solo <count>
      - (que sea|que sean|cámbialo) (para|a)? <count> personas
      - (pero|al final|ahora) (solo (voy|iré)?|voy solo) <sender>
