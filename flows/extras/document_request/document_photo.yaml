flow: document_photo
about: Takes a photo that comes when no question is open as a document that is still wanted.
language: en
starts:
  event: documents.photo_sent
steps:
  which:
    choices: documents
    each: "{{ choice.title }}{% if choice.attendee %} ({{ choice.attendee }}){% endif %}"
    ask: |
      Which document is this? Reply with a number, or N if it's something else.
      {{ choices }}
    save: document
    replies:
      no:
        run: photo
    silence:
      - after: 1 hour
        tell_staff: sent a photo
    go: give

  give:
    do: give_document
    outcomes:
      accepted: end
    say: Thanks, we'll check it and let you know.
    go: more

  more:
    do: raise_event
    with: {event: documents.needed}
