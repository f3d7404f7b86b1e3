grammar:
  urgent: urgente | urgencia | emergencia
  not_urgent: (no|nada|sin) (es|hay)? (una|ninguna|nada|muy|tan)? (urgente|urgencia|emergencia) | contacto de emergencia
