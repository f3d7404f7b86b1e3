grammar:
  approval: genehmigen | genehmigt
  refusal: ablehnen | abgelehnt
