flow: class_later_dates
about: Tells a regular, once, that a change to the schedule also reaches their later weeks.
language: en
starts:
  event: class.later_dates_changed
sends: notice
urgent: yes
steps:
  which:
    if: cancelled
    then: cancelled
    else: changed
  cancelled:
    say: "These {{ booking.title }} bookings are cancelled too: {{ dates }}."
  changed:
    say: "The same change applies to your {{ booking.title }} bookings on these days: {{ dates }}."
