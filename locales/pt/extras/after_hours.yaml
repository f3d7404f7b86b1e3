grammar:
  urgent: urgente | urgência | emergência
  not_urgent: (não|nada|sem) (é|há)? (uma|nada|muito|tão)? (urgente|urgência|emergência) | contato de emergência
