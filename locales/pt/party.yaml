# Changing who is coming to a booking, in Portuguese.
# A match with <joining> or <leaving> gives a difference, and any other the new total.

lists:
  joining: levar | trazer | adicionar | adiciona | incluir | inclui | acrescentar | vai | vem | (quer|pode) (ir|vir)
  leaving:
    - já? não (vai|vão|vem|pode|podem|vai poder) mais? (ir|vir)? | desistiu | a menos | tirar | tira | cancela
    - cancelar
  seats: pessoa | pessoas | vaga | vagas | lugar | lugares

intents:
  change_party:
    phrases:
      - (<count> de nós|(meu|minha) <person> <name>?|^ (ele|ela)) <leaving> | <count> <seats> <leaving> $
      - <leaving> <count> <seats> $
      - (<want>|^) <joining> mais? (<people>|alguém|<count> <seats>)
      - (meu|minha) <person> <name>? (também <joining>|<joining> (também|junto))
      - (só|agora|afinal) (somos|seremos|vamos) só? <count> | (somos|seremos) (só|apenas) <count>
      - (muda|mudar|coloca) para <count> pessoas | (mas|agora|afinal) vou? (só|apenas) vou? <sender>
