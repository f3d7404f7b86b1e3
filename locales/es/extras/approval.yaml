grammar:
  approval: aprobar | apruebo | aprobado
  refusal: rechazar | rechazo | rechazado | denegar | denegado
