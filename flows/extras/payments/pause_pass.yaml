flow: pause_pass
about: Pauses a client's pass or membership, so that it lasts longer.
language: en
starts:
  intent: pause_pass
steps:
  pause:
    do: pause_passes
    outcomes:
      booked:
        say: There's a booking ahead on your pass, so it can't be paused yet. Text MY BOOKINGS to see yours.
      none:
        say: You have no pass that can be paused.
    say: |
      {% for each in balances %}
      {{ each.name }} is paused until {{ each.paused_until }}.
      {% endfor %}
      Text RESUME to use it sooner.
