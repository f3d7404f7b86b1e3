flow: introduction
about: Keeps the name of a new client who says who they are, so that it need not be asked for.
language: en
starts:
  event: name.given
steps:
  remember:
    if: not client.name
    then:
      do: save_name
