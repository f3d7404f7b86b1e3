flow: waitlist_moved
about: Tells those in line that the business has moved the class. They keep their places.
language: en
starts:
  event: waitlist.class_moved
ends_on: [waitlist.left, booking.started]
sends: notice
urgent: yes
steps:
  tell:
    say: "{{ waiting.title }} has moved from {{ was }} to {{ waiting.when }}. You're still on its waitlist."
