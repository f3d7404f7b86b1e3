grammar:
  approval: approve | approved
  refusal: deny | denied | reject | rejected
