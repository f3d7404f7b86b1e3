# Whole messages that always count, whichever languages a business speaks and even if understanding has failed.
by phone:
  opt_out: [stop, stopall, unsubscribe, unsub, cancel, end, quit, revoke, optout, opt out, arret, alto, baja, parar, cancelar, stopp]
  opt_in: [start, unstop]
  help: [help, info, ayuda, aide]
in slack:
  opt_out: [stop, mute]
  opt_in: [start, unstop, unmute]
  help: [help]
