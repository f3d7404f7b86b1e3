flow: my_documents
about: Lets a client give their documents when they are ready, by texting DOCUMENTS.
language: en
starts:
  intent: documents
steps:
  look:
    do: next_document
    outcomes:
      photo, agreement, unnamed:
        do: raise_event
        with: {event: documents.needed}
      none:
        say: We don't need any documents from you at the moment.
