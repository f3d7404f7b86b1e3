grammar:
  urgent: urgent | urgente | urgence
  not_urgent: (pas|rien|aucune|sans) (une|très|si)? (urgent|urgente|urgence|d'urgent|d'urgence) | contact d'urgence
