grammar:
  approval: aceito | concordo | aprovar | aprovo | aprovado
  refusal: recusar | recuso | recusado

intents:
  documents:
    keywords: meus? (documentos|documento)
    phrases: (enviar|mandar|assinar) (meus|meu|os|o) (documentos|documento|comprovante|termo)
