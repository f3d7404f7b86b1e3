grammar:
  approval: i? (agree|accept) | agreed | approve | approved
  refusal: deny | denied | reject | rejected

intents:
  documents:
    keywords: <my>? (documents|document|docs|paperwork|waiver)
    phrases: (send|upload|sign) (you)? (<my>|the) (documents|document|paperwork|waiver|certificate)
