flow: calendar_unreadable
about: Tells someone, once, that their calendar feed has stopped working.
language: en
starts:
  event: calendar.unreadable
sends: service
steps:
  tell:
    say: I can't read your calendar feed, so I may propose times when you're busy. PREFS sets a new address.
