flow: document_request
about: Asks for each waiver or photo that a client's bookings need, for each pet or child where the owner says so.
language: en
starts:
  event: documents.needed
ends_on: documents.complete
sends: service
steps:
  next:
    wait: until reachable
    do: next_document
    outcomes:
      photo, agreement: explain
      unnamed: who
      none: end

  who:
    ask: Who is {{ booking.title }} {{ booking.when }} for? Reply with one name{% if booking.attendees %} besides {{ booking.attendees }}{% endif %}.
    expect: name
    save: attendee
    optional: yes
    replies:
      no, skip, yes, acknowledge, thanks: later
      # Many a pet's name is an ordinary word.
      other: name
    go: name

  name:
    do: name_attendee
    go: next

  explain:
    if: document.renews == "expired"
    then:
      say: The last one will have expired.
      go: ask
    else:
      if: document.renews == "changed"
      then:
        say: There's a new version since you last gave us this.
        go: ask
      else: ask

  ask:
    if: document.kind == "photo"
    then: photo
    else: agreement

  photo:
    ask: "Please send a photo of this{% if document.attendee %} for {{ document.attendee }}{% endif %}{% if document.deadline > now %} by {{ document.deadline }}{% endif %}: {{ document.title }}."
    expect: photo
    save: photo
    optional: yes
    replies:
      no, skip, other: later
    go: give

  agreement:
    ask: |
      {{ document.title }}{% if document.attendee %} for {{ document.attendee }}{% endif %}: {{ document.terms }}
      Reply Y to agree{% if document.deadline > now %}, by {{ document.deadline }}{% endif %}.
    optional: yes
    replies:
      yes: give
      skip: later
      other: unclear
      no:
        tell_staff: would not agree to a document that their booking needs
        go: later

  unclear:
    if: asked_again
    then: later
    set: {asked_again: "{{ true }}"}
    go: agreement

  give:
    do: give_document
    outcomes:
      accepted: next
    say: Thanks, we'll check it and let you know.
    go: next

  later:
    say: OK. Text DOCUMENTS when you're ready. Until then, your booking is provisional.
