flow: poll_standing
about: Tells the organiser who has not answered, and lets them confirm a time anyway.
language: en
ends_on: [poll.opened, meeting.confirmed, meeting.cancelled, meeting.started]
sends: service
steps:
  look:
    wait: until reachable
    do: look_up_meeting
    outcomes:
      polling: offer
      confirmed, over: end

  offer:
    choices: meeting.times
    each: "{{ choice.when }} ({{ choice.approvals }} in favour)"
    ask: |
      {{ meeting.name }}: {% if meeting.unanswered %}no answer yet from {{ meeting.unanswered }}{% else %}no time is agreed yet{% endif %}.
      {{ choices }}
      Reply with a number to confirm that time anyway, or N to wait.
    optional: yes
    replies:
      no:
        say: OK, the vote stays open. VOTE shows how it stands.
    buttons: {no: Wait}
    do: confirm_time
    outcomes:
      taken:
        say: That time is no longer free.
        go: look
      closed:
        say: That vote has closed. MEETINGS shows where things stand.
