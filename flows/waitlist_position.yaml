flow: waitlist_position
about: Says where the client stands in each line.
language: en
starts:
  intent: waitlist_position
steps:
  look:
    do: list_waitlist_places
    outcomes:
      one, several: list
      none:
        say: You're not on any waitlist.

  list:
    say: |
      {% for each in places %}
      You're number {{ each.position }} on the waitlist for {{ each.title }} {{ each.when }}.
      {% endfor %}
