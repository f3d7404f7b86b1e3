grammar:
  approval: acepto | aprobar | apruebo | aprobado
  refusal: rechazar | rechazo | rechazado

intents:
  documents:
    keywords: mis? (documentos|documento|papeles)
    phrases: (enviar|mandar|firmar) (mis|mi|los|el) (documentos|documento|papeles|certificado)
