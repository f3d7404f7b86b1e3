# Consent, and texts that a phone sends by itself, in Portuguese.

lists:
  messages:
    - mensagem | mensagens | sms | torpedos | notificações | propaganda | propagandas | publicidade | promoções | spam
    - comunicações | avisos | ofertas | envios | envio
    - (mais|nenhum) (contato|contacto) | comunicação | anúncios | promos | mensagenzinhas
    - aviso
  some:
    - mais | suas | seus | vossas | essas | estas | esses | essa | as | os | a | o | de | com | nenhuma | tantas | todas
    - dessas | tipo | esse
    - tanta | tanto | tantos | nessas | destas
  to_contact:
    - mandar | enviar | escrever | incomodar | perturbar | contatar | contactar | encher | chatear | importunar
    - entrar em contato
    - lotar | bombardear | amolar | atormentar | procurar | chamar
  you_contact:
    - escreva | escrevam | escrevas | contate | contatem | contacte | contactem | incomode | incomodem | perturbe
    - perturbem | procure | procurem | (entre|entrem) (mais)? em (contato|contacto)
    - (chame|chamem) mais | amolem | chateiem | chateie | importunem
    - escreverem | escrevessem | incomodarem
  you_send:
    - mande | mandem | manda | mandes | envie | enviem | envia | envies
    - mandarem | enviarem | mandassem | enviassem
  cease: para | pare | parem | parar | deixe | deixem | deixa | deixar | chega | basta
  remove:
    - tira | tire | tirem | tirar | remove | remova | removam | remover | exclui | exclua | excluam | excluir | apaga
    - apague | apaguem | apagar | retire | retirem | retirar | esqueça | esquece | delete | sair | removido | removida
  offers:
    - ofertas | promoções | promos | publicidade | propaganda | propagandas
  keep_the_rest:
    - (só|apenas|somente|mantenha|mantém|mantenham|deixa|deixe|quero|continue (com|mandando)) (quero)? os? meus?
      lembretes

grammar:
  # In Slack these are no opt-out, and the second is about a booking or a meeting.
  carrier_word: end | quit | revoke | alto | baja
  carrier_cancel: (cancel|cancelar) (all|everything|todo|tudo)?
  misdirected: (número|pessoa|conversa) (errado|errada)
  doubt_of_stop:
    - sem querer | por engano
    - se (ela|ele)
  wants_fewer: um (só|lembrete)? (já)? (basta|é suficiente|está bom) | uma (mensagem)? (já)? basta
  unwelcome:
    - parem | pare | parar | chega de | basta | acabem | desligo | desligar | bloquear | bloqueio | denunciar | <remove>
    - spam | em paz | descadastrado | descadastrada | (esse|este|meu) número | (sua|dessa|vossa|da) (lista|base|empresa)
    - não sou | faleceu | autorização | nunca (mais|me cadastrei|pedi) | (continuo|ainda) (recebendo|a receber)
    - (não|sem|nunca|nem|cansei|saco) ... ,? ... (<messages>|<to_contact>|<you_contact>|<you_send>|receber|respondam|
      promoção)
    - (essas|esses|estas|suas|tantas|todos os|todas as) (<messages>|alertas)
    - me deixem de fora

intents:
  opt_out:
    keywords:
      # The carriers' words hold in every language.
      - stop | stopall | unsubscribe | unsub | cancel | end | quit | revoke | optout | opt out | arret | alto | baja
      - parar | cancelar | stopp
      - (pare|parem|chega|basta|sair|parar) (já|agora|com isso|tudo)? | me (remova|removam|exclua|excluam) | 🛑
      - remover | excluir | já (chega|basta) | pode parar
      - (quero|preciso|exijo) que (parem|pare|isso (pare|acabe)) | já deu | me (deixem|deixa|deixe) (quieto|quieta)
    phrases:
      - <cease> de (me|nos|ficar)? (<to_contact>|mandando|enviando)
      - (pare|parem|parar|para com|chega de|basta|cancelar|cancele|cancelem|cancela|desativar|desative|suspender|farto|
        farta|cansado|cansada|cansei) <some>? <some>? <some>? <messages>
      - (não|n) (me|nos)? <you_contact> | (não|n) (me|nos)? <you_send> (mais|nada|<some>? <some>? <messages>)
      - não (me)? (volte|voltem|voltes) a (me)? <to_contact>
      - (não|n) (quero|desejo|pretendo|preciso|autorizo|aceito|tenho interesse (em|nas|nessas)?) (mais)? (receber|
        continuar (recebendo|a receber))? <some>? <some>? <some>? <messages>
      - (não|n) (quero|desejo|pretendo) (mais receber|receber (mais|nada|isso)|mais? (que me (<you_contact>|<you_send>)|
        ser (contatado|contatada|contactado|contactada)))
      - (parar|deixar) de receber | sem mais <messages>
      - descadastrar | descadastre | descadastra | descadastrem | descadastro | desinscrever
      - (cancelar|cancele|anular) (a|o)? (minha|meu)? (subscrição|cadastro)
      - <remove> (me|o? meu (número|nome|contato|contacto))? (da|dessa|desta|de|do|dos) (sua|vossa|seus)? (lista|listas|
        base|cadastro|contatos)
      - <remove> (o|os)? (meu|este|esse|meus) (número|telefone|contato|contacto|dados|celular)
      - (deixa|deixe|deixem) me? em paz | (número|pessoa) (errado|errada) | (foi|é) engano $
      - (errou|erraram|enganou se|enganaram se) (o|de|no) número
      - (retiro|revogo) o? (meu|minha) (consentimento|autorização) | <messages> , (stop|chega|parem|pare) $
      - (cancelar|cancele|cancela) ... (dos|das|de) <messages>
      - (favor|peço para|para) não me? (<to_contact>|receber) (mais|nada|<some>? <messages>)
      - me (tira|tire|tirem|remova|removam) (daqui|disso)
      - número (já)? não (é mais|pertence|é) (do|da|de|ao|à|a) | nem (me)? <you_send> (mais)? <messages>
      - não (quero|desejo|pretendo) receber $ | me (esquece|esqueça|esqueçam) $
      - não quero (mais)? (estar|ficar|continuar) (na|nessa|nesta) lista
      - não quero (mais saber|saber mais|mais nada) de (vocês|vós|você)
      - (prefiro|preferia|gostaria de|quero) não (mais)? (receber|ser (contatado|contatada)) (mais|nada|<some>? <some>?
        <messages>|$)
      - (nunca|não) (lhes|vos|te)? (dei|passei) o? meu número ($|a vocês|para vocês) | quem (deu|passou) o? meu número
      - nunca (pedi|autorizei|aceitei) (isso|receber|<some> <messages>)
      - <remove> me? (do|dos|de) (seu|vosso|seus)? (sistema|registros|registos|banco de dados|envios)
      - nem mais (uma|um) <messages> | ^ mais nenhuma <messages>
      - (denunciar|processar|bloquear) ... se (continuarem|continuar|mandarem|insistirem)
      - (por que|porque|se) (vocês)? (continuam|continuarem|ficam) a? me? (mandando|enviando|enviar|mandar) (isso|isto|
        <some>? <messages>)
      - (dispenso|poupem me|me poupem|cessem|encerrem|interrompam|cortem) <some>? <some>? <messages>
      - não (precisa|precisam) (mais)? me? (mandar|enviar) mais? nada
      - que <some> <messages> (parem|acabem) | como (paro|bloqueio|desativo|cancelo) (isso|isto|<some>? <messages>) $
      - não (quero|desejo) (mais)? ser (mais)? (incomodado|incomodada|perturbado|perturbada)
      - <messages> ... , (parem|pare|chega) $
      - não quero que (me)? (voltem|volte) a (me)? <to_contact> | não (insistam|insista)
      - não quero (estar|ficar|continuar|constar) (nos|na|no) (seus|sua|seu|vossos|vossa) (contatos|contactos|lista|
        cadastro|base)
      - ^ sem (mensagens|sms) $ | não (quero|desejo) (mais)? nada de vocês
      - não (precisa|precisam) mais me? (mandar|enviar) <some>? <messages> | não (autorizo|permito) o? (contato|
        contacto|que me)
      - (cel|celular|telefone|zap) (já)? não é mais (do|da|de)
      - não quero ... nem ... nem nada | vou bloquear (esse|este|o) número | (falei|pedi|disse) para (parar|pararem) $
      - me <remove> de vez | não sou a pessoa que (procuram|procura) | não (usem|use) (esse|este|meu) número | não me
        respondam mais
      - ser (descadastrado|descadastrada) | (cancelem|cancele|cancelar) (todos os|todas as) <messages>
      - me <remove> (dessas|destas) <messages> | (desliguem|desliga|desligue) <some> <some>? <messages> | nenhuma
        <messages> mais
      - nunca me (escrever|contatar|contactar)
    unless:
      - (não|nunca) (quis|pedi) (para|pra)? me? (parar|pararem|sair|descadastrar)
      - (não|nunca) (me|nos)? (quero|queria)? me? (<cease>|<remove>|cancelem|cancele|descadastrar|descadastre)
      - por que ... <cease>
      - (descadastrar|desinscrever) (da|do) (<booking>|<service>) | da lista de espera
      - (passei|dei|digitei|mandei|coloquei) o número
      - não (me|nos)? (<you_contact>|<you_send>) (antes|depois|tão|de noite|à noite|mais? lembretes)
      - (<to_contact>|receber) (os|tantos)? lembretes
      - da lista (de|da|do|para) (o|a)? (<booking>|<service>|<day_name>)
      - não (quero|desejo) perder
    hints:
      - ^ (stop|pare|parem|chega) (já|por favor|com isso)? $ | (pare|parem|chega) ... (essas|estas|suas) <messages>
      - isso é spam | (não|n) (quero|desejo) ... (sms|mensagens)
      - (parem|pare|chega) (já|logo|agora)? (com isso|com isto|disso) $
      - (não (pedi|aguento|gosto)|odeio|saco cheio) ... (essas|estas|suas|dessas|tantas) <messages>
      - ^ (pode|podem|favor)? me (remove|remova|remover|exclui|exclua|excluir|tira|tirar|tire) $
      - ^ (pare|parem) com (tudo|isso) $
      - (deixem|deixa|deixe) (minha|meu) ... em paz
  opt_in:
    keywords: start | unstop
  help:
    keywords: help | info | ayuda | aide | ajuda
  reaction:
    keywords:
      - não? (curtiu|amou|adorou|gostou (de|da mensagem)?) (<quotation>|uma imagem)
      - (riu se? (de|com)|achou (graça|piada) (a|de|em)|enfatizou|destacou|realçou|salientou|questionou) <quotation>
      - reagiu com? ,? (<emoji> ,)? (<emoji> ,)? (a|à mensagem) <quotation> com? | <emoji> , (a|para|em) <quotation>
      - (removeu|retirou) ... ,? (<emoji> ,)? (de|a|em) <quotation>
      # From a phone in a language that has no pack here.
      - a? <unknown> <unknown>? <unknown>? <quotation>
  auto_reply:
    keywords: estou (dirigindo|a conduzir) (agora)?
    phrases:
      - (resposta|mensagem) automática | (dirigindo|a conduzir) ... (foco|modo|não perturbe|não incomodar|concentração)
      - modo ,? não (perturbe|incomodar) | verei a? (sua|tua) mensagem
      - não estou (recebendo|a receber) notificações , se | (estou|encontro-me) (fora do escritório|ausente)
      - responda , urgente
      - estou (dirigindo|a conduzir) ,? e? (te|já)? (respondo|retorno|ligo|não posso (responder|falar|atender))
  stop_offers:
    phrases:
      - (não|sem|chega|pare|parem|stop) ... <offers> ,? (mas|e)? <keep_the_rest>
      - ^ <keep_the_rest> ,? (mas|e)? (não|sem|nada de|chega) ... <offers>
