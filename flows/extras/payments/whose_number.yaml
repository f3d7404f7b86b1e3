flow: whose_number
about: Asks for someone else's phone number, for a gift or a shared pass.
language: en
steps:
  ask:
    ask: What's their mobile number?
    expect: text
    optional: yes
    replies:
      no, skip: end
      details, other: read
    silence:
      - after: 1 hour
        go: end
    go: read

  read:
    do: find_person
    outcomes:
      unclear:
        say: I need someone else's number, with its area code.
        go: ask
