# Passes, credit, cards and payment links, in Portuguese.

lists:
  pass: pacote | pacotes | passe | plano | assinatura | créditos
  refund_due: (cadê|onde está|quando (cai|chega)|não recebi) (o)? (meu)? (reembolso|estorno)

intents:
  balance:
    keywords: (meu|meus)? (saldo|créditos|pacote)
    phrases: meu saldo | (quantos créditos|quantas aulas) ... (restam|sobram|ainda tenho) | quando vence (o)? meu <pass>
  buy_pass:
    keywords: comprar
    phrases: (comprar|renovar|recarregar) (um|uma|o|meu|mais|outro)? <pass>
  gift_pass:
    keywords: presentear
    phrases: presentear ... <pass> | <pass> de presente
  share_pass:
    keywords: compartilhar | partilhar
    phrases: (compartilhar|partilhar|dividir) (o)? (meu|meus)? <pass>
  unshare_pass:
    keywords: desvincular
    phrases: (tirar|remover) ... do meu <pass>
  pause_pass:
    phrases: (pausar|congelar|trancar) (o)? (meu|minha)? <pass>
  resume_pass:
    keywords: retomar
    phrases: (retomar|reativar) (o)? (meu|minha)? <pass>
  forget_card:
    phrases: (esquecer|apagar|excluir|remover) (o)? (meu)? cartão
  pay_link:
    keywords: link | pagar
    phrases:
      - (novo|outro) link | link (de pagamento|de novo) | (manda|mande|envia|reenvia) o link | não recebi o link
      - (link|pagamento|cartão) não (funciona|funcionou|abre|abriu|passa|passou|está funcionando) | cartão (foi)? recusado
  my_payments:
    keywords: (meu)? (recibo|comprovante)
    phrases: já paguei $ | quanto (eu)? (devo|falta pagar) $ | (recebeu|receberam) (o)? meu pagamento | (o|um|meu) recibo
  my_refund:
    phrases: <refund_due>
  refund_policy:
    phrases: reembolsável | (política|taxa) de (cancelamento|reembolso) | recebo o sinal de volta
  human:
    unless: <refund_due>
