flow: opt_out
about: The one confirmation of an opt-out, where the provider does not send its own.
language: en
starts:
  event: client.opted_out
steps:
  confirm:
    if: client.channel == "slack"
    then:
      say: Muted. I'll send nothing, not even reminders, until I hear START. Whatever is already arranged still stands.
      go: end
    say: You've unsubscribed from {{ business.name }} and will get no more messages. Any bookings you have still stand. Reply START to rejoin.
