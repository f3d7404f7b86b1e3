# Seu negócio. Mude o que quiser e experimente com: textdesk chat .
# Os nomes das configurações, à esquerda dos dois-pontos, ficam em inglês.
name: Estúdio Alecrim
id: studio-pt                   # Os registros ficam guardados com este nome. Nunca o altere.
phone: +55 11 0000 0150         # O número da Twilio para o qual os clientes escrevem.
timezone: America/Sao_Paulo
currency: BRL
languages: [pt, en]             # O bot começa no primeiro. Disponíveis: pt, en, es, fr, de.
form_of_address: informal       # informal (você) ou formal (tratamento impessoal).
contact: ola@alecrim.example
address: Rua do Exemplo, 8, São Paulo
hours: 06:00-21:00
closed: [Dec 25, Jan 1]         # Todo ano, com o mês em inglês. Um dia só: 2027-08-15.

hold: 10 min                    # Por quanto tempo uma vaga espera por um sim.
book_within: 90 d               # Dias.

# Cada aula precisa de linhas em schedule.csv.
services:
  yoga:
    name: Yoga
    keywords: [ioga, vinyasa, flow]
    length: 60 min
    price: 60
  pilates:
    name: Pilates
    keywords: [reformer]
    length: 50 min
    price: 90
  spinning:
    name: Spinning
    keywords: [bike, bicicleta]
    length: 45 min
    price: 50
  meditacao:
    name: {pt: Meditação, en: Meditation}
    length: 30 min
    price: 0

# Dúvidas comuns, respondidas em qualquer ponto da conversa.
answers:
  estacionamento:
    keywords: [estacionamento, estacionar, parking, park]
    say:
      pt: Há estacionamento grátis atrás do prédio.
      en: There's free parking behind the building.
  tapetes:
    keywords: [tapete, tapetes, toalha, que trazer, trazer algo, mat, mats, towel]
    say:
      pt: Temos tapetes e toalhas. Basta trazer água.
      en: We have mats and towels. Just bring water.

# Suas próprias perguntas, feitas depois que a reserva está garantida.
# questions:
#   lesoes:
#     ask: Tem alguma lesão que precisamos saber?
#     when: once                # Só na primeira vez.
