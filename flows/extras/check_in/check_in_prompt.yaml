flow: check_in_prompt
about: Tells a client to text HERE on arriving.
language: en
starts: 15 minutes before booking
ends_on: booking.attended
steps:
  prompt:
    # Staff go to a home visit, so there is nowhere to arrive. Nor is this worth saying the night before.
    if: (booking.place and not booking.class_id) or (booking.when - now).seconds > 3600
    then: end
    do: check_attendance
    outcomes:
      marked: end
    say: Text HERE when you arrive for {{ booking.title }}, and I'll check you in.
