flow: alternatives
about: Offers the times nearest to a booking that the business has cancelled.
language: en
sends: notice
urgent: yes
steps:
  plan:
    if: not client.can_answer
    then: end
    do: plan_rebooking
    go: look

  look:
    do: find_times
    outcomes:
      one, several, full, nothing_then, closed, past, too_soon, too_far: offer
      none: end

  offer:
    if: not options
    then: end
    say: |
      Reply with a number to book another time:
      {% for each in options %}
      {{ loop.index }}. {{ each.title }} {{ each.when }}{% if each.staff %} with {{ each.staff }}{% endif %}
      {% endfor %}
    choices: options
    replies:
      details:
        do: read_request
        run: booking
      no:
        say: OK, nothing is booked. Message us any time.
    silence:
      - after: 2 days
        go: end
    do: use_choice
    run: booking
