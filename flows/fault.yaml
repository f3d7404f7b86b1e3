flow: fault
about: What the client hears when a flow or an action fails. Staff are told in any case.
language: en
starts:
  event: turn.failed
steps:
  apologise:
    say: Sorry, something went wrong on our side. A person will follow up with you.
