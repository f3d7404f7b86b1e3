flow: signature
about: Added to the first message to a client, and to the first that the bot starts in any 24 hours.
language: en
starts:
  event: message.unsigned
steps:
  sign:
    say: "{{ business.name }}. Reply STOP to opt out."
