# The words of ready-made phrases, such as hold.summary. They are translated and reworded like any shipped sentence.

# booking.for_whom and booking.dates
for_whom: for {{ booking.who or booking.seats }}
dates: "{% if booking.whole_series %}every {{ booking.day | weekday }}{% else %}{{ booking.when }}{% endif %}"

# bookings | later_dates
every_week: and every week after
second_date: and {{ bookings[1].when }}
more_dates: and {{ (bookings | length - 1) | plural(one="more date", other="more dates") }}

# hold.summary
differs: Not all of that is free when you asked, so please check these times.
instead_of: "Instead of {{ hold.replaces.when }}:"
one_visit: >-
  {{ hold.title }}{% if hold.staff %} with {{ hold.staff }}{% endif %}{{ hold.for_whom }}, {{ hold.when }}{% if hold.place or business.address %}, {{ hold.place or business.address }}{% endif %}
several_visits: |-
  {% for each in hold.visits %}
  - {{ each.title }}{% if each.staff %} with {{ each.staff }}{% endif %}{{ each.for_whom }}, {{ each.when }}, {{ each.price or "free" }}
  {% endfor %}
free: free
each_time: "{{ hold.price }} each time"
weekly: Then every {{ hold.weekdays }}{% if hold.terms %}, starting with {{ hold.visits | length }} dates{% endif %}.
weekday: "{{ booking.day | weekday }}{% if booking.time != hold.time %} ({{ booking.time }}){% endif %}"
other_dates: Also {{ hold.other_dates }}.
missed: "Full or closed: {{ hold.missed }}."

# hold.how_to_answer
answer_to_book: Reply Y to book, N to let it go, or C to change.
answer_to_move: Reply Y to move it, N to let it go, or C to change.
answer_to_book_all: Reply Y to book them all, N to let them go, or C to change.

# wanted.why_full
too_little_room: "{{ wanted.title }} {{ wanted.when }} has room for only {{ wanted.free }} more."
class_full: "{{ wanted.title }} {{ wanted.when }} is full."
fully_booked: We're fully booked then.

# balance.summary
credits_left: "{{ balance.name }}: {{ balance.credits }} left"
last_day: until {{ balance.last_day }}
paused: paused until {{ balance.paused_until }}
shared: shared with {{ balance.shared_with }}

# settlement.summary
fee_kept: "Fee kept: {{ settlement.kept }}."
credits_kept: "Credits kept: {{ settlement.credits_kept }}."
back_to_card: "{{ settlement.refund }} is on its way back to your card."
back_to_account: "{{ settlement.to_account }} is now credit for your next booking."
back_to_pass: '{{ settlement.credits | plural(one="credit is", other="credits are") }} back on your pass.'

# choice.reasons, of a time that is proposed for a meeting
suits_all: Well within everyone's hours.
outside_hours: Outside working hours for {% for each in choice.outside %}{{ each.name }} ({{ each.time }}){% if not loop.last %}, {% endif %}{% endfor %}.
early: Early for {{ choice.early }}.
late: Late for {{ choice.late }}.
busy: "Busy: {{ choice.busy }}."
spares: Spares {{ choice.spared }}, who had the last awkward times.
