# Passes, credit, cards and payment links, in Spanish.

lists:
  pass: bono | bonos | pase | pases | abono | membresía | créditos

intents:
  balance:
    keywords: (mi|mis)? (saldo|créditos|bono|abono)
    phrases: mi saldo | (cuántos créditos|cuántas clases) me quedan | cuándo (vence|caduca) mi <pass>
  buy_pass:
    keywords: comprar
    phrases: (comprar|renovar|recargar) (un|una|el|mi|más|otro)? <pass>
  gift_pass:
    keywords: regalar | regalo
    phrases: regalar (un|una)? <pass> | <pass> de regalo
  share_pass:
    keywords: compartir
    phrases: compartir (mi|mis|el)? <pass>
  unshare_pass:
    keywords: desvincular
    phrases: (quitar|sacar) a ... de mi <pass>
  pause_pass:
    phrases: (pausar|congelar|pausa|congela) (mi|el)? <pass>
  resume_pass:
    keywords: reanudar
    phrases: (reanudar|reactivar) (mi|el)? <pass>
  forget_card:
    phrases: (olvidar|olvida|borrar|borra|eliminar|quitar) (mi|la)? tarjeta
  pay_link:
    keywords: enlace | pagar
    phrases: (nuevo|otro) enlace | enlace (nuevo|de pago) | ya pagué $
