flow: rescue_next_day
about: One more follow-up, the next day, for a client who has agreed to marketing.
language: en
ends_on: [text.received, hold.placed, booking.confirmed]
sends: marketing
steps:
  follow_up:
    wait: until reachable
    do: find_rescue_times
    outcomes:
      nothing, had_one_today: end
    say: |
      We'd love to see you. There's still room at these times:
      {% for each in options %}
      {{ loop.index }}. {{ each.title }} {{ each.when }}{% if each.staff %} with {{ each.staff }}{% endif %}
      {% endfor %}
      Reply with a number.
    choices: options
    replies:
      details:
        do: read_request
        run: booking
      no:
        say: OK, nothing is booked. Message us any time.
    silence:
      - after: 1 day
        go: end
    go: book

  book:
    do: use_choice
    run: booking
