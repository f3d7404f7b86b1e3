flow: stop_offers
about: Ends marketing for a client who asks to keep their other messages.
language: en
starts:
  intent: stop_offers
steps:
  stop:
    do: revoke_marketing_consent
    say: OK, no offers. You'll only hear about your own bookings.
