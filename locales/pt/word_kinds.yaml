# Kinds of word in Portuguese. What the reader of acts learns of one word then holds for the others of its kind.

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
  delay: transito engarraf- demor- atras- onibus estacion- quase correndo chego
  staff: humano pessoa alguem gerente dono dona chefe responsavel equipe recepcao
  money: cust- preco- valor- cobr- pag- reais dinheiro caro barato quanto
  absent: doente gripe emergencia imprevisto contratempo comparec- faltar desist- febre
  health: alerg- lesão lesion- machuc- dor dores joelho quadril ombro pulso tornozelo coluna grávida gestante cirurg- operad- asma
    diabet- epilep- convuls- remédio- morde nervos- ansios- agressiv- artrit- cego cega surdo surda sensív- hérnia
  tell: avis- fala saber saibam informar
  transport: ônibus autocarro metrô metro trem comboio estação paragem
