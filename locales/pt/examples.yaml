# What a guess is learned from, for texts in Portuguese that no rule understands. The examples are model-written.

word_kinds:
  not: nao nunca nada nenhum- jamais nem sem zero
  from_now: mais voltar voltem diante frente futur- sempre novo novos
  message: mensag- msg- sms texto- notific- aviso- alerta- novidade- noticia- comunicac- correspond- envio-
  junk: spam lixo publicidade propaganda promo- porcaria
  send: mand- envi- escrev- contat- contact- avis- inform- procurem insist-
  receive: receb- chegu- chegar saber ouvir
  end: parem parar pare deixem chega basta cess- termin- acab- fim cort- absten- encerr- suspend- dispens-
  remove: tir- retir- remov- apag- elimin- risqu- exclu- fora desativ- deslig- bloque- esquec- sair saio descadastr-
  record: lista- base sistema registro- dados informacoes contatos transmissao cadastro
  phone: numero telefone celular telemovel linha
  pester: incomod- perturb- ench- assedi- fart- cans- chat- odeio saco irrit- louca louco larg-
  peace: paz sosseg- silencio privacidade quiet-
  want: quero quer queria prefer- prefir- precis- interess- desejo agradec-
  law: permiss- consent- autoriz- opo- advogado denunci- procon exijo solicit- lgpd
  you: voces voce suas sua seus voss-
  me: me mim meu minha meus minhas comigo
  these: essas esses estas estes isso isto disso nisso dessas desses
  all: tudo toda todos todas qualquer tanta tantas
  glad: ador- gost- otim- alegr- perder continuem mantenh-
  mishap: desculp- opa engano perdi esqueci chegou foi estava recebi pararam exclui apaguei bloqueei
  limit: antes depois cedo noite madrugada menos so lembrete- tao
  visit: aula- sessao consulta- reserva- horario vaga lugar espera encaixe
  thing: cartao conta taxa recibo link codigo email plano pacote confirmacao toalha bolsa musica convidado
  other_time: outro outra diferente adi- reorganiz- troc- antecip-
  delay: transito engarraf- demor- atras- onibus trem estacion- quase correndo chego
  staff: humano pessoa alguem gerente dono dona chefe responsavel equipe recepcao
  money: cust- preco- valor- cobr- pag- reais dinheiro caro barato quanto
  absent: doente gripe emergencia imprevisto contratempo comparec- faltar desist- febre

examples:
  opt_out: |
    não quero mais que isso chegue
    tirem meu número do sistema
    peço que se abstenham de enviar mais
    já podem parar de me mandar coisas
    não moro mais na região, não precisa escrever
    troquei de cidade, me removam
    não sou mais cliente, sem mais mensagens
    saí da academia faz tempo, por que ainda escrevem
    chega de mensagenzinha
    essas mensagens me deixam louca, que acabem
    cansei de ouvir falar de vocês
    nunca me cadastrei nisso
    quem disse que podiam me escrever
    não dei permissão para usar meu número
    apaguem todos os meus dados e não me contatem
    excluam minhas informações dos registros
    oponho-me ao uso do meu número para publicidade
    retiro minha autorização para ser contatado
    cessem toda comunicação comigo
    não enviem mais nada para este telefone
    este celular é de uma criança, não mandem mensagens
    é minha linha de trabalho, tirem da lista
    meu pai faleceu, não mandem mais para ele
    meu marido não quer as mensagens, tirem ele
    pessoa errada, não sou a Maria
    não tem nenhum João neste número
    este número tem outro dono
    acabei de pegar este número e recebo as coisas de vocês
    não conheço vocês, me deixem em paz
    sumam do meu telefone
    parem de encher o saco
    não me encham mais
    parem de me perturbar com esse lixo
    deixem de me chatear
    vão incomodar outro
    vão pro inferno com esse spam
    percam meu número
    me esqueçam
    não me procurem nunca mais
    n quero saber d vcs
    sem mais msgs vlw
    pfv n manda mais nada
    podem apagar meu contato
    me tirem disso seja lá o que for
    como faço para isso não chegar mais
    como saio desses avisos
    tem jeito de não receber isso
    o que tenho que fazer para não escreverem
    quero sair dessas notificações
    não contem comigo para futuras mensagens
    preferia que não me contatassem daqui em diante
    prefiro não receber mais nada
    agradeço se não houver mais contato
    solicito exclusão da lista de transmissão
    que esta seja a última mensagem
    espero não ter mais notícias de vocês
    é o último sms que aceito
    obrigada mas não preciso de mais novidades
    não obrigado e não voltem a escrever
    vivo bem sem as mensagens de vocês
    me viro sem os sms, desliguem
    me poupem das notificações
    guardem suas mensagens
    fiquem com a propaganda, não quero
    não tenho interesse nem agora nem nunca, não escrevam
    vou bloquear este número
    mais uma mensagem e eu denuncio
    isso é assédio e vou ao procon
    se escreverem de novo chamo meu advogado
    não solicitei isso e quero que termine
    suas mensagens não são bem-vindas
    estou farta dessas mensagens constantes
    tô de saco cheio desses avisos
    já deu desse spam
    aff vocês de novo, parem com isso
    que chatos, quero silêncio
    cortem as mensagens
    me coloquem na lista de não contatar
    ponham meu número na lista de bloqueio
    marquem para não me contatar
    me risquem da mala direta
    retirem meu número dos contatos
    me excluam dos envios
    desliguem todas as mensagens para mim
    desativem os sms para meu número
    suspendam todos os avisos de vez
    encerrem minha inscrição nesses textos
    quero deixar este serviço de mensagens
    não quero estar na lista de vocês
    essas mensagens me custam dinheiro, não mandem
    a partir de agora não me enviem nada
    de hoje em diante nenhuma mensagem
    zero mensagens por favor
    mais nada de vocês, nunca
    jamais escrevam para este número
    nem se deem ao trabalho de me escrever de novo
    não precisam continuar me informando
    não vou voltar então não me avisem mais
    terminei com vocês, não me procurem
    fim, sem mais contato
    agora vou em outro lugar, podem me tirar
    já falei que não quero isso
    terceira vez que peço para me tirar
    por que continuam mandando essa porcaria
    não quero meu telemóvel a tocar com as vossas coisas
    não quero ver outra mensagem sua
    não quero nada desta empresa
    me deixem sossegado
    deixem minha família em paz
    respeitem minha privacidade e parem
    exijo a eliminação dos meus dados pessoais lgpd
    quero meu número fora da base
    livrem-se de tudo o que têm sobre mim
    não me incluam mais nisso
    tanta mensagem incomoda, não quero nenhuma
    é irritante, não mandem nenhuma
    ponham fim a esta correspondência
    silenciem tudo isso para sempre
    adeus e não respondam
    odeio receber isso, chega
    ela não usa mais este número, apaguem
    não mandem mais isso pra minha esposa
    nenhum tipo de comunicação por favor
    dispenso essas mensagens
    não insistam mais
    me larguem
    gostaria que todas essas notificações terminassem
    garantam que não me chegue mais nada
    saí do país, podem excluir meu número
    não preciso mais dos seus textos obrigado
    o que ainda fazem no meu celular, sumam
    não quero fazer parte da sua lista
    o vovô não consegue ler isso, não mandem mais
    parem de enviar lixo pro meu celular
    apaguem qualquer rastro meu dos arquivos
    recuso qualquer publicidade de vocês
    sério nunca me escrevam
    pedi com educação, acabem com esses sms
    esse spam me dá nos nervos
    não me interessa mais receber nada
    não preciso de mais avisos, fechem meu cadastro
    não vou mais aí então as mensagens são inúteis
    deixem este número fora das campanhas
    quero que me deixem em paz de vez
    basta, não quero mais ler vocês
    por favor não continuem me enviando isso
    tirem este telefone dos registros para sempre
    não desejo mais ter notícias do estúdio
    não aguento mais as notificações
    faz um favor e elimina meu número
    ninguém aqui quer seus textos
    não pretendo retornar, então nada de mensagens
    quero que esses alertas desapareçam
    cortem os sms, é sério
    não quero ser procurado neste número
  other: |
    posso passar mais tarde
    onde fica a parada do metrô
    não paro de sorrir depois da aula
    minhas costas não param de doer
    não parou de chover
    tive que parar para abastecer
    não tirem os lembretes, eu gosto
    continuem me escrevendo
    adoro receber suas mensagens
    me deixem na lista
    me mantenham informado
    obrigado pelo aviso
    recebi sua mensagem
    acabei de ver o sms
    desculpa, não vi a mensagem
    não chegou a confirmação
    não estou recebendo os textos
    por que não recebo mais mensagens
    os lembretes pararam de chegar
    a mensagem chegou duas vezes
    o link da mensagem não funciona
    podem mandar de novo
    reenviem os detalhes
    me mandem o recibo
    me escrevam quando abrir vaga
    avisem se algo mudar
    mandem também no meu email
    podem incluir meu marido nos avisos
    me ponham de volta na lista
    quero receber as ofertas
    não quero perder nenhuma mensagem
    as mensagens não me incomodam
    não precisa pedir desculpa
    não precisa retornar a ligação
    nada de ligações, só escrevam
    não posso atender no trabalho
    não escrevam tão cedo
    sem mensagens de madrugada por favor
    um lembrete basta
    menos lembretes seria bom
    muitos lembretes, um já chega
    podiam escrever um pouco menos
    troquei de número
    atualizem meu telefone
    meu email está errado no sistema
    usem meu outro número daqui em diante
    escreveram meu nome errado
    removam meu cartão antigo
    apaguem a nota sobre meu ombro
    tirem o aluguel da minha conta
    tirem meu convidado
    me tirem da lista de espera
    quero encerrar meu plano
    como tranco meu pacote
    quero parar de fumar
    saí do meu emprego
    estou de mudança
    acabei de me mudar para o bairro
    nunca fui aí
    ainda não sou aluno
    opa era pra minha amiga
    desculpa foi sozinho
    desconsiderem minha última mensagem
    a pequena brincava com meu telefone
    meu celular descarregou
    perdi o telemóvel
    meu telefone estava no silencioso
    bloqueei vocês por engano, já resolvi
    a mensagem foi pro spam
    excluí o sms com o link
    esqueci minha garrafa
    alguém achou um casaco
    posso deixar a bolsa na recepção
    posso sair um pouco antes
    a música estava muito alta
    a sala estava gelada
    estou farto deste tempo
    cansei de estar fora de forma
    esse treino me matou
    chega de prancha haha
    uma toalha é suficiente
    nunca mais pulo o aquecimento
    não quero aula difícil
    não preciso de tapete
    não gosto da sala nova
    ainda não sei
    não entendi
    como assim
    isso não faz sentido
    sem problemas
    agora não dá
    talvez numa próxima
    vou pensar
    essa não me interessa
    não foi o que perguntei
    você não serve pra nada
    esse robô é burro
    kkkk boa
    vocês são os melhores
    feliz ano novo
    até breve
    como vão vocês
    como está o tempo
    conta uma piada
    quem ganhou o jogo
    qual é a capital do Peru
    toca uma música
    põe um alarme
    pede uma pizza
    bloqueia meu cartão de crédito
    apaga a luz
    para a música
    tira o leite da lista de compras
    exclui essa canção
    escreve pra minha mãe
    preciso de um táxi
    quanto mede a torre
    onde está minha encomenda
    que horas são em Tóquio
    vendem vale presente
    preciso levar algo
    serve para iniciantes
    estou grávida, tem problema
    tem chuveiro
    tem wifi
    estão contratando
    que roupa eu uso
    uma amiga me falou de vocês
    minha mãe ia adorar
    já paguei
    estarei lá
    já estou aqui
    não perco por nada
    continuo indo
    não cancelem nada
    não deem minha vaga a ninguém
    deixem minha reserva como está
    a professora foi ótima
    não passem meu número aos outros
    não contem minha idade a ninguém
    quem vê meus dados
    vocês têm meu número
    este é o número do estúdio
    escrevo depois
    entro em contato quando voltar
    esqueçam o que eu disse
    deixa, eu resolvo
    minha esposa nunca recebe os lembretes
    faz tempo que não tenho notícias de vocês
    desculpa incomodar
    desculpa tantas mensagens
    não incomodo mais vocês
    os vizinhos não param de perturbar
    meu ex não para de me escrever
    procuro paz e algo sossegado
    quero me livrar dessa dor
    ele não quer falar com ninguém
    ela não mora mais com os pais
    não tenho nada a dizer
    como é que não recebo mais os textos
    parei de receber os avisos, podem arrumar
    não chega mais nada de vocês, deu problema
    ainda não chegou nenhuma mensagem
    não veio nada no meu celular
    seus avisos não me incomodam nem um pouco
    não é incômodo, escrevam quando quiserem
    nunca quero perder uma novidade
    não me tirem da lista
    não apaguem meu número por favor
    nunca pedi para pararem
    não quis me descadastrar
    ainda quero as mensagens
    podem me contatar de novo
    me mandem mais informações
    enviem todos os detalhes
    meu número está no sistema
    que dados meus vocês guardam
    ponham este número no meu cadastro
    este é meu número novo
    é o celular da minha mulher, sou o Tomás
    escrevam no meu outro telefone
    não uso mais esse email
    não tenho mais esse cartão
    não preciso mais da toalha
    o joelho não dói mais
    não trabalho mais à noite
    sem mais perguntas obrigado
    mais nada por enquanto
    é tudo o que preciso
    não quero mais surpresas na minha conta
    parem de cobrar no meu cartão
    parem de trocar o professor
    estou farta do chuveiro frio
    meu chefe vive me enchendo
    não consigo ler a mensagem, veio cortada
    não entendi seu texto
    sua última mensagem estava errada
    não vou poder escrever por um tempo
    desculpa nunca ter respondido
    não mandem a fatura ainda
    não enviem ninguém aqui em casa ainda
    não precisa mandar recibo
    não precisa responder
    tirem a segunda pessoa
    apaguem minha avaliação
    vocês nunca respondem minhas mensagens
    ninguém nunca me contatou
    nunca deixem de ser assim
    não se esqueçam de mim se abrir vaga
    não me deixem de fora na próxima
    como reativo as mensagens
    tira os ovos da minha lista
    não quero mais ouvir essa música
    apaga todos os meus alarmes
    não sei nada disso
    não ando sempre com o celular
    sem sinal aqui, as mensagens demoram
    não olho muito os sms
    não sou bom com telefone
    eu não mandei isso
    não fui eu que escrevi
    não quero incomodar vocês
    não quero perder meu lugar
    não quero pagar por mensagem
    tirem a cobrança extra da minha conta
    apaguem o duplicado
    meu número termina igual
    desativei meu fixo
    os avisos me ajudam muito
    não consigo enviar foto
    não consigo abrir nada do que mandam
    não precisa confirmar de novo
    não precisam me mandar o endereço
    nunca mais quero fazer esse alongamento
    não quero mais esse professor
    odeio acordar
    deixem o pacote na porta
    não ouço vocês no telefone
    não vamos precisar de mais nada
    já terminei minhas tarefas
    vocês nunca me disseram isso
    não contatem meu médico
    não escrevam pro meu marido, escrevam pra mim
    quando a ponte foi construída
    quando a guerra acabou
    onde vivem os pinguins
    onde ele pôs a escada
    quanto pesa uma baleia
    quanto ganham as enfermeiras
    diamantes são caros
    testei um xampu diferente
    alguém deixou o portão aberto
    é quase verão
    o trem de brinquedo era do meu tio
    comprei essas na feira
    aprendi muito com isso
    isto é para vocês
    eu mesmo fiz isso
    podem me explicar isso
    acabou meu café, me traz mais
    estou no dentista
    acha uma receita pra mim
    preciso que tire o arroz da minha lista do mercado
    tirem a mancha do meu casaco
    quero que vejam isso
    me deem um número para ligar
    me achem neste telefone
    isso não é meu tamanho
    queria um pouco mais
    me informem as regras
    quero saber mais de vocês
  cancel: |
    não poderei comparecer
    não contem comigo na aula
    tenho que desistir da sessão
    vou precisar faltar
    estou doente e fico em casa
    peguei gripe então não vou
    podem liberar minha vaga
    outra pessoa pode ficar com meu lugar
    abro mão do meu horário
    deixem sem efeito minha consulta
    não preciso mais do horário
    o trabalho apertou e não irei
    tirem meu nome da aula
    no fim não vou
    emergência na família, não irei
    não me esperem, estou mal
    fiquei sem babá então vou faltar
    tive um contratempo e não compareço
    receio que não compareço, estou com febre
    cedam minha vaga
    estou mal então desta vez falto
    não vou usar meu horário
  reschedule: |
    podemos fazer em outro dia
    poderia ir numa hora diferente
    essa hora não dá mais pra mim
    preciso de novo horário para a consulta
    achamos outro encaixe pra mim
    dá pra mexer na minha sessão
    queria trocar de dia
    posso adiar
    joguem minha consulta mais pra frente
    podemos reorganizar
    me passem para outro horário
    tenho um conflito, preciso de outra data
    deixamos para outra data
    antecipem minha sessão
    meu turno mudou e preciso de outra hora
    minha consulta pode ser em data diferente
    preciso passar minha aula para outra hora
    é possível outro dia para minha sessão
  running_late: |
    preso no trânsito
    o trem atrasou, chego quando puder
    estou um pouco atrasada
    me seguraram no trabalho, vou correndo
    ainda procurando onde estacionar
    perdi o ônibus, pego o próximo
    podem ir começando, já entro
    quase chegando, não fechem
    perdi a hora, saindo agora
    me esperem que tô quase
    a rua está fechada, vou demorar
    não chego a tempo
    a reunião se estendeu, tô correndo
    tá tudo engarrafado
    só agora saí de casa desculpa
    trânsito horrível, quase aí
    o ônibus tá demorando desculpa
    me atrasei, já chego
  human: |
    quero um ser humano de verdade
    tem alguém aí
    alguém pode me ligar
    chama o gerente
    me passa para a recepção
    queria dar uma palavra com o dono
    não quero falar com máquina
    uma pessoa lê isto
    peçam para alguém me telefonar
    quem é o responsável
    preciso de alguém que ajude mesmo
    chega de robô, chama alguém
    que o chefe entre em contato
    quero ser atendido pela equipe
    o gerente pode me telefonar
    preciso de alguém da recepção
    tem alguém da equipe pra conversar
  price: |
    o que vocês cobram
    quais são os valores
    é caro
    ficaria em quanto
    quantos reais é a aula
    o que se paga por visita
    qual o valor da aula avulsa
    tá quanto
    é barato
    quanto dinheiro eu levo
    qual o investimento por sessão
    quanto me cobrariam
    quanto dinheiro é uma aula
    como são os preços
    uma visita é cara
  my_bookings: |
    em que estou inscrita
    reservei alguma coisa
    quando é a minha vez
    o que tenho marcado
    estou anotado em algo
    esqueci quando é minha sessão
    quando vocês me esperam
    estou na agenda de vocês
    me lembra quando eu vou
    que aula eu escolhi
    minha reserva deu certo
    que horas era o meu mesmo
    que sessões eu tenho
    estou inscrito em algo
    quando era meu horário
  address: |
    como chego até vocês
    em que rua ficam
    onde é o estúdio
    mandem a localização
    não acho o lugar
    em que bairro estão
    para onde devo ir
    vocês ficam onde
    qual é o prédio
    onde é a entrada
    onde encontro o estúdio
    qual é a rua
  hours: |
    quando fecham
    que horas abrem
    abrem no feriado
    até que horas ficam
    até quando posso passar
    fecham no almoço
    que dias atendem
    a partir de que horas funciona
