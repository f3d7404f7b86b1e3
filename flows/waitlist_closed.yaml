flow: waitlist_closed
about: Tells those in line that the business has cancelled the class.
language: en
starts:
  event: waitlist.class_cancelled
ends_on: booking.started
sends: notice
urgent: yes
steps:
  tell:
    say: Sorry, {{ waiting.title }} {{ waiting.when }} has been cancelled, so its waitlist is closed.
