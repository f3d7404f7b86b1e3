flow: change_people
about: After a yes, the organiser adds people to a meeting or to its vote, or drops them.
language: en
starts:
  intent: change_people
steps:
  read:
    do: read_people_change
    outcomes:
      ready: find
      nobody, not_allowed:
        say: Sorry, I didn't catch that.
        run: team_hint
      unknown:
        say: I can't tell who is meant by {{ names }}. A mention picked from Slack's list always works.
      not_joined:
        say: I can't text {{ names }} until they agree. They can do that by texting JOIN to {{ business.phone }}.
      muted:
        say: "{{ names }} muted me, so I can't invite them."

  find:
    do: find_meeting_to_change
    outcomes:
      one: whose
      several: which
      none:
        if: change.added
        then:
          run: find_time
        say: No meetings are coming up.

  which:
    choices: meetings
    each: "{{ choice.name }}, {% if choice.is_confirmed %}{{ choice.when }}{% else %}still being voted on{% endif %}"
    ask: Which meeting?
    optional: yes
    do: pick_meeting
    go: whose

  whose:
    if: meeting.is_mine
    then: check
    say: Only {{ meeting.organiser }} can change who comes.

  check:
    do: check_people_change
    outcomes:
      ready: confirm
      needless:
        say: That would change nothing.
        run: meeting_details
      nobody_left:
        say: That would leave nobody to meet.
        run: cant_make_it
      too_many:
        say: A meeting can have up to 8 hours and 100 people, and can't need more people than are invited.
      changed: changed

  confirm:
    about: meeting
    ask: |
      {{ meeting.name }}, {% if meeting.is_confirmed %}{{ meeting.when }}{% else %}still being voted on{% endif %}
      {% if change.added %}
      Add: {{ change.added }}
      {% endif %}
      {% if busy %}
      In another meeting then: {{ busy }}
      {% endif %}
      {% if change.dropped %}
      Drop: {{ change.dropped }}
      {% endif %}
      Go ahead? Reply Y or N.
    optional: yes
    replies:
      yes:
        do: change_people
        outcomes:
          changed: changed
        say: OK, I've told them.
      no:
        say: OK, the meeting stays as it is.

  changed:
    say: That meeting has changed since. MEETINGS shows where things stand.
