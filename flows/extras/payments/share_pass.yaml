flow: share_pass
about: Lets a named member of a client's family book with their pass.
language: en
starts:
  intent: share_pass
steps:
  start:
    do: list_shareable_passes
    outcomes:
      none:
        say: You have no pass that can be shared with anyone else.
    ask: Who would you like to share your pass with? Text their name.
    expect: name
    save: name
    optional: yes
    replies:
      no, skip: end
      other: start
    silence:
      - after: 1 hour
        go: end
    run: whose_number
    if: person
    then: share

  share:
    do: share_passes
    say: "{{ relative.name }} can now book with your pass by texting this number. Text UNSHARE to undo it."
