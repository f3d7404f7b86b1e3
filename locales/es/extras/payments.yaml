# Passes, credit, cards and payment links, in Spanish.

lists:
  pass: bono | bonos | pase | pases | abono | membresía | créditos
  refund_due: (dónde está|cuándo llega|no (me)? ha llegado) (mi|el|la) (reembolso|devolución)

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
    phrases:
      - (nuevo|otro) (enlace|link) | (enlace|link) (nuevo|de pago|otra vez|de nuevo) | (mándame|envíame|reenvía) el (enlace|link)
      - (enlace|link|pago|tarjeta) no (me)? (funciona|abre|va|carga|pasa) | no (me)? (funciona|abre|va|llegó) (el|la|mi) (enlace|link|pago|tarjeta)
      - tarjeta (fue)? rechazada
  my_payments:
    keywords: (mi)? (recibo de pago|comprobante) | pagado
    phrases: ya (pagué|he pagado) $ | cuánto (debo|falta por pagar|he pagado) $ | (llegó|recibieron) mi pago | (el|un|mi) recibo
  my_refund:
    phrases: <refund_due>
  refund_policy:
    phrases: es reembolsable | política de (cancelación|anulación|reembolso|devolución) | se devuelve (el|la) (anticipo|depósito|señal)
  human:
    unless: <refund_due>
