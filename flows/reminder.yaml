flow: reminder
about: The short reminder. A client's bookings on one day share it.
language: en
starts: 2 hours before booking
ends_on: [booking.cancelled, booking.moved, booking.started, booking.disrupted]
steps:
  remind:
    if: client.fewer_reminders
    then: end
    wait: until reachable
    do: gather_days_bookings
    outcomes:
      already_reminded: end
    say: "Reminder: {% for each in bookings %}{{ each.title }} {{ each.when }}{{ each.for_whom }}{{ each.at_place }}{% if not loop.last %} and {% endif %}{% endfor %}. See you there!"
