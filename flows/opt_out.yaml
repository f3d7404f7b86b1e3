flow: opt_out
about: The one confirmation of an opt-out, where the provider does not send its own.
language: en
starts:
  event: client.opted_out
steps:
  confirm:
    say: You've unsubscribed from {{ business.name }} and will get no more messages. Any bookings you have still stand. Reply START to rejoin.
