flow: standing_missed
about: Tells a client with a standing booking about a week that could not be booked.
language: en
starts:
  event: standing.missed
ends_on: booking.started
steps:
  tell:
    say: Your weekly {{ booking.title }} is full or not running on {{ booking.day }}. Your other weeks stand.
