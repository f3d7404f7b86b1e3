flow: ballot
about: Asks an invitee which times work, nudges once, and lets them change their vote.
language: en
starts:
  event: poll.invited
ends_on: [poll.invited, meeting.confirmed, meeting.cancelled, meeting.declined, meeting.dropped, meeting.started]
sends: service
urgent: yes
steps:
  arrive:
    wait: until reachable
    do: look_up_meeting
    outcomes:
      polling: how_many
      confirmed, over: end

  how_many:
    if: meeting.times | length == 1
    then: invite_to_one
    else: invite

  invite_to_one:
    ask: |
      {{ meeting.organiser }} invites you: {{ meeting.name }}, {{ meeting.when }} ({{ meeting.length }}).
      Does that work? Reply Y or N.
    replies:
      yes, no, other, details: count
    silence:
      - at: meeting.nudge_at
        go: nudge_for_one

  nudge_for_one:
    ask: |
      {{ meeting.organiser }} is still waiting for an answer: {{ meeting.name }}, {{ meeting.when }} ({{ meeting.length }}).
      Does that work? Reply Y or N.
    optional: yes
    replies:
      yes, no, other, details: count
    silence:
      - at: meeting.when
        go: end

  invite:
    choices: meeting.times
    each: "{{ choice.when }}"
    ask: |
      {{ meeting.organiser }} invites you{% if meeting.round > 1 %} again, with new times{% endif %}: {{ meeting.name }} ({{ meeting.length }})
      {{ choices }}
      Which work? Reply with their numbers, ALL or NONE.
    replies:
      all: count
      no, more: count
      other, details: count
    buttons: {no: None of them}
    silence:
      - at: meeting.nudge_at
        go: nudge
    go: count

  nudge:
    choices: meeting.times
    each: "{{ choice.when }}"
    ask: |
      {{ meeting.organiser }} is still waiting for an answer: {{ meeting.name }} ({{ meeting.length }})
      {{ choices }}
      Which work? Reply with their numbers, ALL or NONE.
    optional: yes
    replies:
      all: count
      no, more: count
      other, details: count
    buttons: {no: None of them}
    silence:
      - at: meeting.when
        go: end
    go: count

  count:
    do: cast_votes
    outcomes:
      counted: counted
      partial: any_other
      confirmed: end
      closed:
        say: That vote has closed. MEETINGS shows where things stand.
      unclear:
        if: meeting.times | length == 1
        then:
          say: Sorry, I didn't catch that.
          go: invite_to_one
        say: Sorry, I didn't catch that. Reply with the numbers that work, like "1 3", or with ALL or NONE.
        go: keep waiting

  any_other:
    choices: meeting.times
    each: "{{ choice.when }}"
    ask: |
      Yes to {{ meeting.approved }}. Does another work too? Reply with its number, or N.
      {{ choices }}
    replies:
      all: count
      no, acknowledge, thanks:
        do: decline_the_rest
        outcomes:
          counted: counted
          confirmed: end
          closed:
            say: That vote has closed. MEETINGS shows where things stand.
      other, details: count
    buttons: {no: No other}
    silence:
      - after: 10 minutes
        do: decline_the_rest
        outcomes:
          counted, confirmed, closed: end
    go: count

  counted:
    if: meeting.times | length == 1
    then:
      say: Counted. VOTE changes that.
      go: end
    choices: meeting.times
    each: "{{ choice.when }}"
    ask: |
      Counted: {% if meeting.approved %}yes to {{ meeting.approved }}{% else %}none of them{% endif %}. To change that, reply with other numbers, or later with VOTE.
      {{ choices }}
    optional: yes
    replies:
      all: count
      no, more: count
      other, details: count
    buttons: {no: None of them}
    silence:
      - at: meeting.when
        go: end
    go: count
