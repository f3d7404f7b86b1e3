flow: NAME
about: Say here what it is for.
starts:
  keyword: KEYWORD
steps:
  offer:
    ask: Would you like us to get in touch about this? Reply Y or N.
    replies:
      yes: pass_on
      no:
        say: OK. Message us any time.
    silence:
      - after: 1 hour
        go: end

  pass_on:
    say: Thanks! We'll be in touch.
    tell_staff: asked about KEYWORD
