flow: my_refund
about: Says where a client's latest refund has got to. With none to tell of, it asks staff.
language: en
starts:
  intent: my_refund
steps:
  tell:
    do: find_refund
    outcomes:
      none:
        run: person
      on_its_way:
        say: Your refund of {{ refund }} is being sent to your card. To ask the team about it, text PERSON.
    say: Your refund of {{ refund }} from {{ day }} has been sent. Banks can take 10 working days to show it. If it doesn't come, text PERSON.
