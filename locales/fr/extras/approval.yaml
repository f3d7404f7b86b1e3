grammar:
  approval: approuver | approuvé | j'approuve
  refusal: refuser | refusé | je refuse
