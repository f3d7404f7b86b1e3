grammar:
  approval: ich? stimme zu | genehmigen | genehmigt
  refusal: ablehnen | abgelehnt

intents:
  documents:
    keywords: meine? (dokumente|dokument|unterlagen)
    phrases: (dokumente|dokument|unterlagen|nachweis|impfpass) (schicken|senden|unterschreiben)
