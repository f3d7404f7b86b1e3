# Seu negócio. Mude o que quiser e experimente com: textdesk chat .
# Os nomes das configurações, à esquerda dos dois-pontos, ficam em inglês.
name: Patas Limpas
id: groomer-pt                  # Os registros ficam guardados com este nome. Nunca o altere.
phone: +55 41 0000 0140         # O número da Twilio para o qual os clientes escrevem.
timezone: America/Sao_Paulo
currency: BRL
languages: [pt]                 # O bot começa no primeiro. Disponíveis: pt, en, es, fr, de.
form_of_address: informal       # informal (você) ou formal (tratamento impessoal).
contact: ola@pataslimpas.example
address: Avenida do Exemplo, 40, Curitiba
hours:
  terça-sexta: 09:00-17:00
  sábado: 09:00-13:00
closed: [Dec 25, Jan 1]         # Todo ano, com o mês em inglês. Um dia só: 2027-08-15.

lead_time: 2 h                  # A antecedência mínima de que você precisa.
book_within: 90 d               # Dias.

# Quem não tem horário próprio trabalha no horário de funcionamento.
staff:
  Davi:
    hours:
      terça-sexta: 09:00-12:00, 13:00-17:00
  Priscila:
    hours:
      quinta-sexta: 09:00-17:00
      sábado: 09:00-13:00

# Um serviço com equipe é reservado com hora marcada.
services:
  tosa:
    name: Tosa completa
    keywords: [tosa, tosar, banho e tosa]
    staff: [Davi, Priscila]
    length: 90 min
    buffer: 15 min              # Para limpar depois.
    starts_every: 30 min
    price: 120
    variants:
      pequeno:
        name: porte pequeno
        keywords: [pequeno, pequena, mini, terrier, yorkshire, chihuahua]
        length: 60 min
        price: 90
      grande:
        name: porte grande
        keywords: [grande, labrador, retriever, pastor, husky]
        length: 120 min
        price: 160
  banho:
    name: Banho
    keywords: [lavar, xampu]
    exclude: [domicílio, casa, tosa]
    staff: [Davi, Priscila]
    length: 45 min
    buffer: 15 min
    price: 60
  unhas:
    name: Corte de unhas
    keywords: [unha, unhas]
    staff: [Davi]
    length: 15 min
    price: 25
  domicilio:
    name: Visita em domicílio
    keywords: [domicílio, casa]
    staff: [Priscila]
    length: 60 min
    buffer: 30 min              # Para chegar à próxima.
    starts_every: 30 min
    price: 180
    postcodes: [80010-000, 80020-000, 80030-000]

# Dúvidas comuns, respondidas em qualquer ponto da conversa.
answers:
  vacinas:
    keywords: [vacina, vacinas, vacinado, vacinada, raiva]
    say: Na primeira visita, precisamos do comprovante da vacina antirrábica em dia.
  gatos:
    keywords: [gato, gatos, gata, gatinho]
    say: Desculpe, atendemos apenas cachorros.

# Suas próprias perguntas, feitas depois que a reserva está garantida.
questions:
  cachorro:
    ask: Qual é o nome e a raça do cachorro?
    when: once                  # Só na primeira vez.
  pelo:
    ask: Como está o pelo no momento?
    when: every booking         # Em toda reserva.
    services: [tosa]
    choices: [Escovado, Com alguns nós, Muito embolado]
