grammar:
  approval: aprovar | aprovo | aprovado
  refusal: recusar | recuso | recusado | negar | negado
