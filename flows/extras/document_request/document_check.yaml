flow: document_check
about: Tells a client that a booking is provisional until they give a document, and when it no longer is.
language: en
starts:
  event: [booking.confirmed, booking.moved, booking.cancelled, documents.changed]
sends: service
steps:
  check:
    do: check_documents
    if: cleared
    then:
      say: "Your documents are in order, so {{ cleared[0].title }} {{ cleared[0].when }} is confirmed."
      go: ask
    go: ask

  ask:
    if: provisional
    else: end
    say: "{{ provisional[0].title }} is provisional until your documents are approved."
    do: raise_event
    with: {event: documents.needed}
