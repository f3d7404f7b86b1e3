flow: long_text
about: Passes a Slack message of over 4,000 characters to staff.
language: en
starts:
  event: text.too_long
steps:
  pass_on:
    say: That's too long for me to read, so I've passed it to the team.
    tell_staff: a message too long for the bot
