# Questions, pleasantries, the waitlist and ways to steer the conversation, in Portuguese.
#   keywords: the whole message      phrases: anywhere in it
#   hints: when no phrase is found   unless: voids the phrases that it overlaps, and every hint

lists:
  human:
    - pessoa | humano | alguém | atendente | operador | recepção | receção | recepcionista | gerente | responsável
    - dono | dona | funcionário | equipe
  waitlist: (lista|fila) de espera

intents:
  more:
    keywords:
      - (ver|tem|mostra|mostrar)? (mais|outras|outros|outra|outro|próximas|seguinte) | more
      - (nenhuma|nenhum) (dessas|desses)? (serve|dá)?
    phrases:
      - (mais|outras|outros|outra) (opções|opção|horários|alternativas|datas|dias) | o que mais
      - (alguma|algum) (outra|outro) | mais (alguma|algum) | outra coisa | algo diferente
  human:
    keywords: (uma|um)? <human> | atendimento (humano)?
    phrases:
      - (falar|conversar|passa|passar|transfere|transferir) (com|para) (um|uma|o|a|algum)? (ser)? (<human>|<staff>)
      - (pessoa|gente) (real|de verdade) | atendimento humano | (quero|chama) (um|uma|o|a) (atendente|humano|gerente)
      - me (liga|ligue|liguem) | (pode|podem|poderia) (me ligar|ligar-me|ligar para mim)
      - tem alguém (aí|$)
      - reembolso | estorno | dinheiro de volta | uma (reclamação|queixa) | <want> reclamar
      - (cobraram|cobrado|cobrada) duas vezes
      - (machuquei|lesionei|magoei|aleijei) ... (na|no|durante a) (aula|treino|<service>)
      - (problema|erro) (na|no|com a|com o) (minha|meu)? (cobrança|fatura) | preciso de (um|uma) (atendente|humano|
        pessoa) $
    hints:
      - machuquei | lesionei | magoei | uma lesão | inaceitável | (endereço errado|morada errada)
    unless:
      - política de reembolso
  greeting:
    keywords: (oi|oie|olá|bom dia|boa (tarde|noite)|e aí|opa|👋) (,? tudo (bem|bom))? | menu
  thanks:
    hints: obrigado | valeu | agradeço | grato | grata | 🙏
    unless:
      - parem | remover | não mais | chega de
  acknowledge:
    keywords:
      - (ok|certo|beleza|está (bem|bom)?|entendi|entendido|combinado|perfeito|ótimo|legal|show|tchau|até (logo|amanhã|
        mais|lá|já)|kkk|👍|👌|❤|😊)
  timetable:
    keywords: (a|o)? (grade|agenda|programação|horário|horários|aulas) (de? <day_name>)? | hoje
    phrases:
      - o que (tem|há) (para|na|no)? (<day_name>|$) | (que|quais as?|quais são as) aulas
      - (grade|horário|horários) (de|das|da|do) (aulas|horários|<service>|<day_name>)
  price:
    keywords: preço | preços | valor | valores
    phrases:
      - quanto ($|custa|custam|é|fica|sai|está|cobram) | (preço|preços|valor|valores) (de|da|do|das)
      - (o|os|qual) (preço|preços|valor|valores) | é (grátis|gratuito|gratuita|de graça)
  teachers:
    keywords: professores | instrutores
    phrases:
      - quem (dá|vai dar|ensina|ministra)
      - (quem|qual) (é|são)? (o|a|os|as) (prof|professor|professora|professores|instrutor|instrutora) | com quem é
  hours:
    phrases:
      - (horas|quando) (vocês)? (abre|abrem|fecha|fecham) | horário de (funcionamento|atendimento|abertura)
      - (estão|está) (abertos|aberto|fechados) | abrem | vocês funcionam
  address:
    keywords: endereço | morada | localização | onde
    phrases:
      - (o|seu|qual|a|vossa) (endereço|morada|localização) | onde (fica|ficam|é|vocês (ficam|estão))
      - como (chego|chegar)
  start_over:
    keywords: recomeçar | reiniciar | esquece (isso)? | deixa (para lá|estar|quieto)
    phrases: começar (de novo|do zero|outra vez)
    hints: deixa para lá | esquece
  extend:
    keywords: extend | estender | prorrogar | prolongar
    phrases: (preciso de|me dá|dá-me) (um pouco)? mais (de)? tempo | me dá (mais)? (uns|<number>) (minuto|minutos)
  change:
    keywords: c | <want>? (mudar|trocar|alterar) ((de|o|a) (hora|dia|data))? | (outro|outra) (hora|dia|data|horário)
    hints: (outro|outra) (hora|dia|data|horário)
  skip:
    keywords: pular | pula | saltar | skip | passo | prefiro não (dizer|responder|falar|informar)?
  set_language:
    keywords: em? <language> | (lang|idioma|língua) ,? (<language>|<code> <code>?)
    phrases:
      - (falar|fala|fale|falam|falo|escrever|escreva|responder|responda|mudar|muda|prefiro|mensagens) (em|para o?)?
        <language>
  waitlist:
    keywords: w | espera
    phrases: <waitlist> | (avisa|avise|avisem) me? (se|quando) ... (vaga|vagar|desistir|cancelar|liberar)
  leave_waitlist:
    phrases:
      - (sair|tirar|tira|tire|tirem|remover|remove|remova) (me|meu nome)? da <waitlist> | (deixar|cancelar) a <waitlist>
  waitlist_position:
    phrases:
      - (posição|meu lugar|que lugar|número) ... (<waitlist>|na fila)
      - (quantos|quantas) ... (na minha frente|à minha frente|antes de mim)
  fewer_reminders:
    phrases:
      - (menos|muitos|tantos|sem|chega de|não (quero|preciso de) (mais)?|não me? (mande|mandem|envie|enviem) (mais)?|
        (pare|parem|para) de me? (mandar|enviar) os?) lembretes
      - lembretes demais | menos <messages>
    unless: não (pare|parem)
