flow: rescue
about: Follows up once on a request that was dropped, with what is free at that moment.
language: en
starts:
  event: request.dropped
ends_on: [text.received, hold.placed, booking.confirmed]
sends: service
steps:
  give_it_time:
    wait: until 30 minutes after dropped_at
    go: follow_up

  follow_up:
    wait: until reachable
    do: find_rescue_times
    outcomes:
      nothing, had_one_today: end
    say: |
      Still want to book? Here's what's free:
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
        if: client.marketing
        then:
          run: rescue_next_day
    go: book

  book:
    do: use_choice
    run: booking
