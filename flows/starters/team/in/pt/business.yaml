# A sua equipe. Mude o que quiser e experimente com: textdesk test .
# Os nomes dos ajustes, à esquerda dos dois-pontos, ficam em inglês.
name: Equipe Alecrim
id: alecrim                     # Os registros ficam guardados com este nome. Nunca o altere.
phone: +55 11 5550 0170         # O número Twilio para convidados. Remova se usar só o Slack.
timezone: America/Sao_Paulo     # Para quem não tem fuso próprio.
currency: BRL
languages: [pt, en]             # Cada pessoa recebe as mensagens no seu idioma do Slack, se estiver aqui.
form_of_address: informal       # informal (você) ou formal.
contact: ola@alecrim.example

extras: [team]

team:
  working_hours:                # Cada pessoa pode definir o seu com "ajustes".
    segunda-sexta: 09:00-17:00
  length: 30 min                # Se o pedido não disser outra duração.
  buffer: 10 min                # Fica livre antes e depois.
  nudge_after: 4 h
  join_link: https://meet.example.com/alecrim

# Quem participa por SMS e pode marcar reuniões. É chamado como os outros: @Dana.
# people:
#   Dana: +55 11 95550 0171
