flow: vote
about: Brings back an open vote, to cast or change it. An organiser sees how theirs stands.
language: en
starts:
  intent: vote
steps:
  find:
    do: find_poll
    outcomes:
      one: open
      several: which
      none:
        say: There's no vote open.

  which:
    choices: meetings
    each: "{{ choice.name }}, {% if choice.is_confirmed %}{{ choice.when }}{% else %}still being voted on{% endif %}"
    ask: Which meeting?
    optional: yes
    do: pick_meeting
    go: open

  open:
    if: meeting.is_mine
    then:
      run: poll_standing
    else:
      run: ballot
