flow: booking
about: Finds a time, holds it, and books it on a yes.
language: en
starts:
  intent: [book, waitlist]
steps:
  # Other flows, such as move_booking, arrive with the request already filled in.
  start:
    if: request
    then: several
    else: read

  read:
    do: read_request
    if: request.more_requests
    then: several
    else: check

  several:
    do: include_other_requests
    go: check

  check:
    if: not business.services
    then:
      run: no_answer
    do: check_request
    outcomes:
      ready: search
      needs_service: which_service
      needs_variant: which_variant
      needs_address: where
      unclear_date: which_date
      too_many:
        say: That's a big group! I'll ask the team to arrange it with you.
        hand_over: a party too large to book by text

  which_service:
    choices: offerings
    each: "{{ choice.title }}"
    ask: |
      What would you like to book?
      {{ choices }}
    replies:
      details: read
      no: not_booked
    silence:
      - after: 1 day
        go: end
    do: use_choice
    go: check

  which_variant:
    choices: offerings
    each: "{{ choice.name }}, {{ choice.price or 'free' }}"
    ask: |
      Which would you like?
      {{ choices }}
    replies:
      details: read
      no: not_booked
    silence:
      - after: 1 day
        go: end
    do: use_choice
    go: check

  which_date:
    ask: That date doesn't add up. Which day would you like?
    replies:
      details: read
      no: not_booked
    silence:
      - after: 1 day
        go: end

  where:
    ask: We come to you. What's the address, with the postcode?
    expect: text
    silence:
      - after: 1 day
        go: end
    go: check_address

  check_address:
    do: check_address
    outcomes:
      covered: check
      no_postcode:
        ask: And the postcode?
        expect: text
        go: check_address
      no_street:
        ask: And the street address?
        expect: text
        go: check_address
      outside:
        say: Sorry, that's outside the area we cover. Text PERSON if you'd like to ask the team.

  search:
    do: find_times
    outcomes:
      one: hold
      several:
        if: moving and request.when
        then:
          say: "Instead of {{ moving.when }}:"
          go: choose
        else: choose
      full: full
      nothing_then:
        if: request.staff and options and options[0].staff != request.staff
        then:
          say: "That isn't available with {{ request.staff }}. The nearest:"
          go: choose
        say: "There's nothing at that time. The nearest:"
        go: choose
      closed:
        say: "We're closed that day. The nearest:"
        go: choose
      past:
        say: "That time has passed. Coming up:"
        go: choose
      too_soon:
        say: "That's too soon to book by text. Coming up:"
        go: choose
      too_far:
        say: "We aren't taking bookings that far ahead yet. The latest we have:"
        go: choose
      none:
        say: Sorry, nothing is free for that at the moment. Text PERSON if you'd like to ask the team.

  choose:
    choices: options
    each: "{{ choice.title }} {{ choice.when }}{% if choice.staff %} with {{ choice.staff }}{% endif %}"
    ask: |
      {{ choices }}
      Reply with a number{% if more %}, or MORE for other times{% endif %}.
    replies:
      more: more
      details: read
      no, change: change
      waitlist:
        if: wanted
        then: join_waitlist
        else: read
    silence:
      - after: 10 minutes
        do: report_dropped
        go: choose_later
    go: hold

  choose_later:
    choices: options
    replies:
      more: more
    silence:
      - after: 1 day
        go: end
    go: hold

  more:
    do: find_more_times
    outcomes:
      several: choose
      no_more:
        say: That's all there is for now.
        if: options
        then: choose
        else: change

  full:
    if: wanted.capacity and request.seats > wanted.capacity
    then:
      say: Sorry, {{ wanted.title }} {{ wanted.when }} only has room for {{ wanted.capacity }}.
      go: change
    choices: options
    each: "{{ choice.title }} {{ choice.when }}{% if choice.staff %} with {{ choice.staff }}{% endif %}"
    ask: |
      {{ wanted.why_full }} Reply W to join the waitlist{% if options %}, or a number for another time:{% else %}.{% endif %}
      {{ choices }}
    replies:
      yes, waitlist: join_waitlist
      more: more
      details: read
      change: change
      no: not_booked
    silence:
      - after: 1 day
        go: end
    go: hold

  join_waitlist:
    run: waitlist_join

  hold:
    do: find_overlap
    outcomes:
      overlaps: overlap
    go: hold_it

  overlap:
    if: moving
    then:
      say: That overlaps your {{ booking.title }} at {{ booking.time }}.
      go: hold_it
    about: choice
    ask: |
      {{ choice.title }} {{ choice.when }} overlaps your {{ booking.title }} at {{ booking.time }}. Reply with a number:
      1. Have it instead
      2. Book both
    replies:
      1, reschedule:
        do: plan_move
        go: hold_it
      2, all: hold_it
      details: read
      change: change
      no: not_booked
    silence:
      - after: 1 hour
        go: end

  hold_it:
    do: hold_seat
    outcomes:
      held: confirm
      taken: taken
      already_booked: already_booked

  # The Y spends no money or credit unless the question has stated `hold.terms`, as `hold.summary` does.
  confirm:
    about: hold
    confirms: book
    ask: |
      {{ hold.summary }}
      {{ hold.how_to_answer }} Held until {{ hold.until }}.
    replies:
      yes: book
      no, cancel:
        do: release_hold
        go: not_booked
      change, more:
        do: release_hold
        go: change
      details:
        do: release_hold
        go: read
      extend: extend
    silence:
      - at: 2 minutes before hold.expires
        say: Still want {{ hold.titles }}{% if not hold.is_several %} {{ hold.when }}{% endif %}? Reply Y to book{% if hold.can_extend %}, or EXTEND for more time{% endif %}.
      - at: hold.expires
        do: release_hold
        go: expired

  extend:
    do: extend_hold
    outcomes:
      extended:
        say: OK, held until {{ hold.until }}. Reply Y to book.
        go: keep waiting
      refused:
        say: Sorry, I can only hold it until {{ hold.until }}. Reply Y to book.
        go: keep waiting
      taken: taken

  expired:
    wait: until reachable
    if: proposed.when <= now
    then: end
    say: Your hold on {{ proposed.titles }} {{ proposed.when }} has been released. Reply Y if you still want it.
    do: report_dropped
    about: proposed
    confirms: book
    replies:
      yes: hold_again
      no: not_booked
      details: read
      extend: hold_again
    silence:
      - after: 1 day
        go: end

  hold_again:
    do: hold_again
    outcomes:
      in_time: book
      held:
        say: It's still free.
        go: confirm
      taken: taken
      already_booked: already_booked

  change:
    ask: What would suit you better? Text another day, time or service.
    replies:
      details: read
      more: more
      address:
        do: forget_address
        go: check
      no: not_booked
    silence:
      - after: 1 day
        go: end

  taken:
    say: Sorry, that one is no longer free.
    do: find_times
    outcomes:
      one, several, nothing_then, closed, past, too_soon, too_far: choose
      full: full
      none: end

  # Where there is something to pay, this waits until it has been paid.
  book:
    do: confirm_booking
    outcomes:
      booked:
        run: confirmation
      moved:
        if: bookings | length > 1
        then:
          run: confirmation
        say: "Moved! {{ booking.title }} is now {{ booking.when }}. Ref {{ booking.reference }}. Details and calendar: {{ booking.link }}"
        go: rest_of_visit
      taken: taken

  rest_of_visit:
    do: plan_rest_of_visit
    outcomes:
      planned: check
      none: end

  already_booked:
    say: You're already booked for {{ booking.title }} {{ booking.when }}. Ref {{ booking.reference }}.

  not_booked:
    if: moving
    then:
      say: OK, your booking stays as it was.
    else:
      say: OK, nothing is booked. Message us any time.
