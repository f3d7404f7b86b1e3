flow: cancel_booking
about: Cancels a booking, one attendee's part of it, or a standing booking, after a yes.
language: en
starts:
  intent: [cancel, skip_date]
ends_on: hold.placed
steps:
  # Other flows arrive with the booking already known.
  start:
    if: not booking
    then: find
    else:
      if: bookings and bookings | length > 1
      then: which
      else: confirm

  find:
    do: find_booking
    outcomes:
      one: confirm
      several: which
      all: confirm_all
      no_match, none: in_line

  # "Take me off Friday" may be about a place on the waitlist.
  in_line:
    do: list_waitlist_places
    outcomes:
      one:
        run: waitlist_leave
      several, none:
        if: bookings
        else:
          say: You have no upcoming bookings.
          go: end
        say: I can't find that booking.
        go: which

  which:
    choices: bookings
    confirms: cancel
    each: "{{ choice.title }} {{ choice.dates }}{{ choice.for_whom }}"
    ask: |
      Which one can't you make?
      {{ choices }}
    replies:
      all: confirm_all
      no, keep: kept
    silence:
      - after: 1 hour
        go: end
    do: pick_booking
    go: confirm

  confirm:
    if: booking.is_part
    then:
      say: The rest of the booking would stay as it is.
      go: make_sure
    go: make_sure

  make_sure:
    do: quote_fee
    run: cancellation_fee
    about: booking
    confirms: cancel
    ask: >-
      Give up {{ booking.title }} {{ booking.dates }}{{ booking.for_whom }}?
      Reply Y and it's cancelled, or N to keep it.
    replies:
      yes: cancel
      no, keep: kept
      cancel: confirm
      correction: find
      reschedule, change:
        run: move_booking
    silence:
      - after: 15 minutes
        say: Your booking still stands. Reply Y if you do want to give it up.
      - after: 1 hour
        go: end

  cancel:
    do: cancel_booking
    outcomes:
      gone:
        say: That booking has already changed. Text MY BOOKINGS to see what you have.
    say: >-
      Cancelled: {{ booking.title }} {{ booking.dates }}{{ booking.for_whom }}.
      Message us any time to book again.

  confirm_all:
    do: quote_fees
    run: cancellation_fee
    about: bookings
    confirms: cancel
    ask: |
      {% for each in bookings %}
      - {{ each.title }} {{ each.dates }}
      {% endfor %}
      Give up all of these? Reply Y and they're cancelled, or N to keep them.
    replies:
      yes:
        do: cancel_bookings
        say: They're all cancelled. Message us any time to book again.
      no, keep:
        say: OK, your bookings stay as they were.
      cancel, correction: find
    silence:
      - after: 1 hour
        go: end

  kept:
    say: OK, your booking stays as it was.
