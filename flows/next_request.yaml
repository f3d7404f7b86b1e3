flow: next_request
about: Takes up a text's second request once the first is settled, as with a cancellation and then a new booking.
language: en
starts:
  event: request.waiting
sends: service
steps:
  in_turn:
    wait: until reachable
    do: take_up_request
    outcomes:
      unclear:
        tell_staff: asked for a second thing, which the bot did not understand
