# Replies to a question, in Portuguese: yes and no, picking an option, ruling things out, and who is coming.

lists:
  please: por (favor|gentileza) | se faz favor
  good:
    - bem | bom | boa | ótimo | ótima | perfeito | certo | certinho | correto | excelente | legal | beleza | show | top
    - ok | joia | maravilha | exato | verdade | ideal | fixe | tranquilo | massa
  person:
    - amigo | amiga | marido | esposa | mulher | namorado | namorada | filho | filha | irmão | irmã | mãe | pai | colega
    - primo | prima | convidado | convidada
  guest:
    - <sender> | <people> | (o|a)? <name> | (o|a)? (meu|minha) (<person>|cachorro|cão|cadela|gato) ,? (<name>|<unknown>)
    - <count> (amigos|amigas|crianças|filhos|adultos)
  stalling:
    - ^ (espera|peraí|pera) aí? | só? (um|1) (momento|minuto|minutinho|instante|segundo) $
    - (vou|deixa eu|preciso|tenho (que|de)) (ver|pensar|verificar|checar|olhar|perguntar) ($|aqui|e|(com|se (posso|
      consigo|dá)) ... $|(a|na)? minha? agenda)
    - (depois|já|mais tarde|<day_name>) eu? (te|lhe)? (aviso|falo|digo|confirmo) $ | (te|lhe) (aviso|falo|digo|confirmo)
      (depois|mais tarde|<day_name>)? $
    - (depois|já) (te)? (respondo|retorno) $

values:
  both:
    2:
      - (os dois|ambos|ambas) | as duas (precisam|querem)
      - (meus|minhas|tenho) (dois|duas) (cachorros|cachorras|cadelas|gatos|filhos|filhas)
  people: {1: (o|a)? (um|uma|meu|minha) <person>, 2: nós (dois|duas) | meus pais}
  sender: {1: eu | mim}
  position: {last: último | última, middle: do meio, earliest: mais cedo, latest: mais tarde}

grammar:
  yes:
    - sim | ss | simm | <start> (s|y) $ | yes | aham | uhum | afirmativo | confirmo | confirmado | confirmada | aceito
    - concordo | combinado | fechado | fechou | de acordo
    - (claro|com certeza|certamente|lógico|óbvio) ($|que sim)
    - (pode|podem) (sim|confirmar|marcar|reservar|agendar) (sim|por favor|então|$) | bora | vamos nessa | manda ver
    - estou dentro | estarei lá | lá estarei | (conta|conte) comigo | (por que|porque) não $
    - 👍 | 👌 | ✅ | ✔ | ☑ | 🆗 | 💯 | 🙌
  approval:
    - <good> | claro | pode (ser|confirmar|marcar|reservar|agendar)? | isso (mesmo|aí)? | exatamente | positivo
    - confirma | confirmar | serve | dá certo | ^ está $ | (quero|vou|vamos) $ | marca | feito
    - (sem|não tem|não há|nenhum) (problema|problemas)
    - verdadeiro | perfeitamente | sem dúvida | aceitar | de boa | demorou | partiu | pois | seguro | certeza
    - ^ é $
    - funciona | funcionaria | (deve|vai) (dar|servir|funcionar) | serviria
    - vamo | até <weekday>
  no:
    - não | <start> (n|no) $ | <start> n (obrigado|quero|posso|dá) | nope | negativo
    - (melhor|acho que|claro que|agora|ainda|hoje|afinal|assim|isso|prefiro) não
    - de jeito nenhum | nem pensar | de (forma|maneira) (alguma|nenhuma) | não (está|é|fica) <good>
    - não (pode|dá|serve|quero|vou) | mudei de ideia | desisti | desisto | fica para (a próxima|outro dia|depois)
    - talvez (depois|mais tarde|outro dia) | 👎 | ❌ | 🚫
    - discordo | não concordo
    - (trabalho|vou trabalhar|tenho compromisso) (nessa hora|nesse (dia|horário)) | fica para a? próxima | (queria|
      adoraria) ,? mas
    - (muito caro|caro demais|muito longe) | ^ (deixa|deixe|esquece) (para lá|estar|quieto)? $
  refusal: passo | falso | errado | incorreto | nunca | impossível
  doubt:
    - talvez | (não|n|nem) sei | sei lá | não tenho certeza | depende | provavelmente | quem sabe | pode ser que
    - se calhar | acho que sim | hum | hmm
    - (vou|deixa eu|preciso|tenho (que|de)) (ver|pensar|verificar|checar|olhar)
    - (te|lhe|depois|já) (aviso|falo|digo|confirmo) | espera | peraí | um momento | 🤔 | 🤷
    - (vou|deixa eu|preciso) (perguntar|falar com|confirmar com)
    - <stalling>
    - estou (esperando|aguardando|à espera)
  condition:
    - mas | porém | se | só que | desde que | a não ser | a menos que | contanto que | caso
    - assim que | quando (sair|souber|tiver|eu|puder)
  correction:
    - melhor | na verdade | (em vez|ao invés|no lugar) (de|da|do|das) | prefiro | preferia | muda | mudar | troca
    - trocar | que tal | quis dizer
  negator: não | nunca | nem
  question:
    - onde | quem | quanto | quantos | qual | quais | quando | ^ como | por que | o que | que horas
    - (posso|dá para) (pagar|levar|ir) | aceita | aceitam | (^|e) tem
  open_question:
    - onde | quem | quanto | por que | como (é|funciona|chego) | o que (é|devo|preciso|levo)
    - (preciso|tenho que|tem que|devo) (levar|trazer) | é (difícil|bom para)
  filler:
    - o | a | os | as | um | uma | esse | essa | este | esta | aquela | é | está | fica | seria | será | me | mim | eu
    - ao | de | do | da | em | na | no | com | para | por | que
    - muito | tudo | então | já | assim | parece | super | ah | oh | opa | kkk | quero | prefiro | fico | vou | acho
    - disse | opção | aula | horário | mesmo | aí
    - estou | estamos
  courtesy:
    - <please> | muito? obrigado | valeu | grato | grata | oi | olá | bom dia | boa (tarde|noite) | desculpa | desculpe
    - senhor | senhora | abraço
  pick:
    - <count> | (o|a)? (opção|número|no|n|#) ,? <count> | (o|a) <count>
    - (o|a)? (<ordinal>|<count> (o|a)|<position>) (opção|aula|horário)?
  exclusion:
    - (menos|exceto|tirando|que não seja|mas não|sem|nada de|chega de|nem|(em vez|ao invés|no lugar) (de|da|do)|
      não quero) (com|o|a|na|no|de)? (o|a)?
    - não (com|o|a|na|no|de) (o|a)?
    - e não
  exclusion_after: não $ | não (dá|serve|rola|posso|consigo) $ | (é|fica) (ruim|impossível)
  cannot_come:
    - não (posso|poderei|consigo|vou poder|vou conseguir|podemos|vai dar para|dá para|vou mais|vou) (mais)? (ir|
      comparecer|vir|<day_name>|na|no|à)
    - não irei | (vou|tenho que|terei que) faltar
    - ^ (eu|já)? não (vou|vamos) mais $ | ^ eu? já não vou $
    - (estou|estarei|vou estar|vamos estar) (fora|de férias|viajando)
    - vou viajar | <name> não (vai|pode|vai poder) (mais|ir|vir) | <name> está doente
    - <day_name> eu? não (vou|vamos|posso|consigo|dá) $
    - <day_name> eu? não (posso|consigo|dá) mais $
  party:
    - <both>
    - (só|apenas) <count> então $ | então (só|apenas) <count> $
    - para? <count> (pessoas|pessoa|vagas|vaga|lugares|lugar|adultos|cachorros|cães) | (somos|seremos) <count>
    - para <guest> (, <guest>)? (e|&) para? (<guest>|<unknown>)
    - para (o|a)? (<name>|<people>|(meu|minha) (<person>|cachorro|cão) ,? <name>)
    - <guest> (, <guest>)? (e|&) <guest>
  companions: (com|mais|+) <people> | (+) <count> | com <count> (amigos|amigas)
  brought: (levo|levar) <people>
  possible_party: para <count>
  introduction: me chamo | chamo-me | o? meu nome é | (eu? sou|aqui é|^ é) (o|a)? | (em|no) nome de | pode me chamar de
  harmless:
    - não (me importo|tem pressa|preciso de mais nada) | disse (que)? não <unknown>
    - mas ... ... (atrasar|atrasado|atrasada|atraso|tarde)
  verdict:
    - ^ (isso|esse|essa|tudo|me) (é|está|parece|seria|fica)
  not_an_answer:
    - bom saber | ^ estou bem $
  everything:
    - tudo | todas | todos | ambas | ambos | as duas | os dois
  kept:
    - (mantém|mantenha|manter|mantenho|deixa|deixe) (o|a)? (meu|minha)?
  attendee:
    - (cancela|cancelar|desmarca|desmarcar|muda|mudar|passa|remarca|remarcar|tira) (o|a) <name>
    - (<booking>|<service>) (do|da|de) <name>
    - <name> não (vai|pode|vem)
  not_a_name:
    - cor de rosa
  addition:
    - também
  on_the_way:
    - a caminho | estou chegando
