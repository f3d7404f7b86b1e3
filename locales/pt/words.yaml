# Portuguese words, from Brazil and Portugal: how they are shortened, which are common, and what they stand for.
# Accents never matter. locales/en explains each section, and docs/languages.md the format.

shorthand:
  por favor: pf pfv pfvr porfavor pff sff plis
  obrigado: obg obgd brigado brigada obgda obrigada
  você: vc cê
  vocês: vcs
  não: naum nn
  que: q
  porque: pq
  quando: qdo qnd qd
  quanto: qto qnt
  quero: qro kero
  também: tb tbm
  hoje: hj
  amanhã: amn amnh amanh
  depois: dps
  para: pra p
  para o: pro
  está: tá
  estou: tô tou
  beleza: blz
  valeu: vlw
  mensagem: msg
  mensagens: msgs
  minutos: min mins
  horas: hrs hr
  fim de semana: fds findi
  número: nr
  próxima: prox
  comigo: cmg
  muito: mt mto
  tudo: td
  com certeza: ctz
  é: eh
  ok: okay okey oki

inflections: {s: "-", es: "-", ar: a o, ado: a, ada: a}

joining_words: e

common_words:
  - acha achei acho aconteceu agora água aí ainda alguém algum alguma algumas alguns ali amigos amo amor ano anos ao aos
  - apenas aquela aquele aqui aquilo assim até avó banheiro bastante beber boa cabeça cachorro cada café cama caminho
  - cão carro cartão casa certo chave chegou chuva cidade coisa coisas comer comida como comprar conhece conheço
  - consegue conta costas criança dar das dela dele deles demais dentro desde dessa desse deu deus deve deveria devo
  - dinheiro disse disso diz dizer dor dormir dos ela elas ele eles em embora encontrar enquanto então entendi entre era
  - escola espero essa essas esse esses estamos estão estar estava estavam estúdio eu fácil faço fala falando falou
  - família faz fazendo fazer feito feliz fez fica ficar ficou filhos filme fiz foi fome fora foram frio fui gato gente
  - gosta gostam gosto grande há havia homem ia idade ideia importa irmão isso isto janela jeito joelho jogar jogo jovem
  - lá lado leite ler lhe livro livros longe mãe maior mal mão mas médico melhor menina menino mesma mesmo meus minhas
  - mora moro muita muitas muitos mulher mundo música nada nas nem nenhum nenhuma nessa nesse ninguém nome nos nós nossa
  - nosso nova novo num numa nunca olhos onde ônibus ontem ou outros pagar pai pais país palavra parece parei parte pela
  - pelo pensar pequeno pergunta perto pessoas pix pois porta pouco precisa preciso quase quem quer queria realmente rio
  - roupa rua sabe saber sabia sair são saúde sei seja sem sempre sendo ser será seu seus sido sinto só sobre sol somos
  - sou sua suas talvez tão te tem têm temos tempo tenho ter teu teve tinha tive toalha toda todas todo todos trabalha
  - trabalhar trabalho treinar trem tu tua umas uns vai vamos vão veio velho vem ver verdade vez vezes vi viagem vida
  - vir viu viver volta voltar vou

neutral_words: ok y n s c w a stop start help info cancel end quit extend more lang sms am pm top show

first_names:
  - alice ana andré antônio beatriz bruno camila carlos clara daniel davi diogo fernanda francisco gabriel helena inês
  - joana joão jorge josé júlia laura leo lucas luís luiza marco marcos maria mariana miguel paulo pedro rafael rita
  - rosa tiago

often_misspelled:
  - agendar amanhã cancelar confirmar confirmo desmarcar disponível endereço horário marcar mensagens noite obrigado
  - opção perfeito preciso primeira quarta quero quinta remarcar reserva reservar segunda semana sexta tarde terceira

sounds_alike: {ph: f, ch: x, ce: se, ci: si, qu: k, c: k, z: s, y: i, ge: je, gi: ji, h: ""}

synonyms:
  - yoga, ioga
  - spin, spinning, ciclismo, bike, bicicleta, cycling
  - meditação, meditation, meditar
  - boxe, boxing
  - corte, corte de cabelo, cortar o cabelo, cortar cabelo, haircut
  - coloração, tintura, pintar o cabelo, tingir, color
  - massagem, massage
  - banho, bath
  - tosa, banho e tosa, tosquia, groom, grooming, full groom
  - corte de unhas, cortar as unhas, nail trim
  - natação, swim, swimming
  - dança, dance
  - alongamento, stretch

values:
  audience:
    kids: crianças | infantil
    teens: adolescentes
    beginner: iniciante | iniciantes | principiantes
    advanced: avançado | avançados | avançada
    prenatal: pré-natal | gestante | gestantes | grávida | grávidas
    seniors: idosos | terceira idade
  language: {pt: português, en: inglês, es: espanhol, fr: francês, de: alemão, it: italiano}
