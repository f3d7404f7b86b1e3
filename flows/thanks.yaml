flow: thanks
about: Answers thanks.
language: en
starts:
  intent: thanks
steps:
  welcome:
    say: You're welcome!
