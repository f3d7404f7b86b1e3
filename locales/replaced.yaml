# Released sentences that others have replaced. An owner's wording or translation of one is said in place of the new one.
#   now:    the sentences that replaced it. Of several, only one is said in any message.
#   when:   the condition on which it was said, if the new sentence has also replaced another.
#   covers: the sentences that were split off from it. They are left out, since the owner's wording says it all.

- was: '{% if inviter.name %}{{ inviter.name }}{% else %}A friend{% endif %} has saved you a place: {{ seat.title }} {{ seat.when }}, {{ seat.price or "free" }}. Reply Y to book it, or N to pass. Held until {{ seat.expires }}. {{ seat.terms }}'
  now:
  - |-
    {{ inviter.name or "A friend" }} has saved you a place: {{ seat.title }} {{ seat.when }}, {{ seat.price or "free" }}.
    Reply Y to book it, or N to pass. Held until {{ seat.expires }}. {{ seat.terms }}

- was: |-
    {% for each in balances %}
    {{ each.name }}{% if each.credits %}: {{ each.credits }} left{% endif %}{% if each.last_day %}, until {{ each.last_day }}{% endif %}{% if each.paused_until %}, paused until {{ each.paused_until }}{% endif %}{% if each.shared_with %}, shared with {{ each.shared_with }}{% endif %}.
    {% endfor %}
    {% if account %}
    Credit for your next booking: {{ account }}.
    {% endif %}
  now:
  - |-
    {% for each in balances %}
    {{ each.summary }}.
    {% endfor %}
    {% if account %}
    Credit for your next booking: {{ account }}.
    {% endif %}

- was: '{{ choice.name }}{% if person %} for {{ person.number }}{% endif %}: {% if choice.credits %}{{ choice.credits | plural(one="credit", other="credits") }}{% else %}unlimited visits{% endif %}{% if choice.lasts %} within {{ choice.lasts }}{% endif %}. {{ choice.price }}{% if choice.card %} on your card ending {{ choice.card }}{% endif %}. Reply Y to buy it, or N.'
  now:
  - |-
    {{ choice.name }}{% if person %} for {{ person.number }}{% endif %}: {{ choice.credits | as_credits or "unlimited visits" }}{% if choice.lasts %} within {{ choice.lasts }}{% endif %}.
    {{ choice.price }}{% if choice.card %} on your card ending {{ choice.card }}{% endif %}. Reply Y to buy it, or N.

- was: '{% if settlement.kept %}Fee kept: {{ settlement.kept }}. {% endif -%} {% if settlement.credits_kept %}Credits kept: {{ settlement.credits_kept }}. {% endif -%} {% if settlement.refund %}{{ settlement.refund }} is on its way back to your card. {% endif -%} {% if settlement.to_account %}{{ settlement.to_account }} is now credit for your next booking. {% endif -%} {% if settlement.credits %}{{ settlement.credits | plural(one="credit is", other="credits are") }} back on your pass.{% endif %}'
  now:
  - "{{ settlement.summary }}"

- was: Your {{ balance.name }} is ready{% if balance.credits %}, with {{ balance.credits | plural(one="credit", other="credits") }}{% endif %}. {% if balance.last_day %}Its last day is {{ balance.last_day }}.{% endif %}
  now:
  - |-
    Your {{ balance.name }} is ready{% if balance.credits %}, with {{ balance.credits | as_credits }}{% endif %}.
    {% if balance.last_day %}Its last day is {{ balance.last_day }}.{% endif %}

- was: '{% if balance.credits %}Your {{ balance.name }} is down to {{ balance.credits | plural(one="credit", other="credits") }}.{% else %}That used up your {{ balance.name }}.{% endif %} {% if balance.is_for_sale %}Text BUY PASS for more.{% endif %}'
  now:
  - Your {{ balance.name }} is down to {{ balance.credits | as_credits }}.
  - That used up your {{ balance.name }}.
  covers:
  - Text BUY PASS for more.

- was: '{% if terms.carries_over %}What you paid carries over{% if terms.late_fee_stands %}, as does the late fee if you then cancel{% endif %}. {% endif -%} {% if terms.membership %}Included in your {{ terms.membership }}. {% endif -%} {% if terms.credits %}{{ terms.credits | plural(one="credit", other="credits") }} ({{ terms.credits_left }} left){% if terms.repeats %}, and later weeks use credits too{% endif %}. {% endif -%} {% if terms.credit_kept_within %}No credit back within {{ terms.credit_kept_within }} of the start.{% endif %}'
  now:
  - |-
    {% if terms.carries_over %}What you paid carries over{% if terms.late_fee_stands %}, as does the late fee if you then cancel{% endif %}. {% endif -%}
    {% if terms.membership %}Included in your {{ terms.membership }}. {% endif -%}
    {% if terms.credits %}{{ terms.credits | as_credits }} ({{ terms.credits_left }} left){% if terms.repeats %}, and later weeks use credits too{% endif %}. {% endif -%}
    {% if terms.credit_kept_within %}No credit back within {{ terms.credit_kept_within }} of the start.{% endif %}

- was: "{% if terms.from_account %}{{ terms.from_account }} from your credit with us. {% endif -%} {% if terms.due %}{{ terms.due }} {% if terms.rest %}deposit{% else %}to pay now{% endif %}{% if terms.card %} on your card ending {{ terms.card }}{% endif %}. {% endif -%} {% if terms.rest %}{{ terms.rest }} at the door.{% endif %}"
  now:
  - |-
    {% if terms.from_account %}{{ terms.from_account }} from your credit with us. {% endif -%}
    {% if terms.due %}{{ terms.due }} {% if terms.rest %}deposit{% else %}to pay now{% endif %}{% if terms.card %} on your card ending {{ terms.card }}{% endif %}. {% endif -%}
    {% if terms.rest %}{{ terms.rest }} at the door.{% endif %}

- was: "{% if terms.fees %}Cancellation fee: {% for tier in terms.fees %}{{ tier.fee }} within {{ tier.notice }}{% if not loop.last %}, {% endif %}{% endfor %} of the start. {% endif -%} {% if terms.no_show_fee %}No-show fee: {{ terms.no_show_fee }}. {% endif -%} {% if terms.returns_as_credit %}Refunds are given as credit.{% endif %}"
  now:
  - |-
    {% if terms.fees %}Cancellation fee: {% for tier in terms.fees %}{{ tier.fee }} within {{ tier.notice }}{% if not loop.last %}, {% endif %}{% endfor %} of the start. {% endif -%}
    {% if terms.no_show_fee %}No-show fee: {{ terms.no_show_fee }}. {% endif -%}
    {% if terms.returns_as_credit %}Refunds are given as credit.{% endif %}

- was: "If you cancel, what you paid ahead {% if policy.as_credit %}becomes credit with us{% else %}comes back{% endif %}. {% for fee in policy.fees %}Within {{ fee.notice }} of the start, we keep up to {% if fee.amount %}{{ fee.amount }}{% else %}{{ fee.percent }} of the price{% endif %}. {% endfor -%} {% if policy.no_show_keeps_all %}If you don't come, we keep it all.{% elif policy.no_show_fee %}No-show fee: {{ policy.no_show_fee.amount or policy.no_show_fee.percent }}.{% endif %}"
  now:
  - If you cancel, what you paid ahead {% if policy.as_credit %}becomes credit with us{% else %}comes back{% endif %}.
  covers:
  - |-
    {% for fee in policy.fees %}
    Within {{ fee.notice }} of the start, we keep up to {% if fee.amount %}{{ fee.amount }}{% else %}{{ fee.percent }} of the price{% endif %}.
    {% endfor %}
  - If you don't come, we keep it all.
  - 'No-show fee: {{ policy.no_show_fee.amount or policy.no_show_fee.percent }}.'

- was: "{% if place.position == 1 %}You're next{% else %}You're {{ place.position }} away{% endif %}: about {{ place.wait }}. {% if not place.is_here %}Text HERE when you're with us, or LATE if you need longer.{% endif %}"
  now:
  - |-
    {% if place.position == 1 %}You're next{% else %}You're {{ place.position }} away{% endif %}: about {{ place.wait }}.
    {% if not place.is_here %}Text HERE when you're with us, or LATE if you need longer.{% endif %}

- was: "{% if plan.title %}{{ plan.title }}: {% endif %}{{ plan.length }} with {{ plan.invited }}.{% if plan.quorum %} Any {{ plan.quorum }} will do{% if plan.required %}, with {{ plan.required }}{% endif %}.{% elif plan.optional %} Optional: {{ plan.optional }}.{% endif %}"
  now:
  - "{% if plan.title %}{{ plan.title }}: {% endif %}{{ plan.length }} with {{ plan.invited }}."
  covers:
  - Any {{ plan.quorum }} will do{% if plan.required %}, with {{ plan.required }}{% endif %}.
  - 'Optional: {{ plan.optional }}.'

- was: |-
    {{ choice.when }}
    {% if choice.suits_all %}Well within everyone's hours. {% endif %}{% if choice.outside %}Outside working hours for {% for each in choice.outside %}{{ each.name }} ({{ each.time }}){% if not loop.last %}, {% endif %}{% endfor %}. {% endif %}{% if choice.early %}Early for {{ choice.early }}. {% endif %}{% if choice.late %}Late for {{ choice.late }}. {% endif %}{% if choice.busy %}Busy: {{ choice.busy }}. {% endif %}{% if choice.spared %}Spares {{ choice.spared }}, who had the last awkward times.{% endif %}
  now:
  - |-
    {{ choice.when }}
    {{ choice.reasons }}

- was: "{{ business.name }} arranges meetings by text. Reply JOIN to get invitations, or MEETINGS for a list. For a person, text PERSON or contact {{ business.contact }}. Msg frequency varies. Msg & data rates may apply. Reply STOP to opt out."
  now:
  - |-
    {{ business.name }} arranges meetings by text. Reply JOIN to get invitations, or MEETINGS for a list.
    For a person, text PERSON or contact {{ business.contact }}. Msg frequency varies. Msg & data rates may apply. Reply STOP to opt out.

- was: "We've booked you in: {{ booking.title }} {{ booking.when }}{% if booking.attendees %} for {{ booking.who }}{% elif booking.seats > 1 %} for {{ booking.seats }}{% endif %}. Ref {{ booking.reference }}. Details and calendar: {{ booking.link }}"
  now:
  - "We've booked you in: {{ booking.title }} {{ booking.when }}{{ booking.for_whom }}. Ref {{ booking.reference }}. Details and calendar: {{ booking.link }}"

- was: We've cancelled {{ booking.title }} {{ booking.when }}, ref {{ booking.reference }}. Text me if you'd like another time.
  now:
  - We've cancelled {{ booking.title }} {{ booking.when }}{{ booking.for_whom }}, ref {{ booking.reference }}. Text me if you'd like another time.

- was: |-
    {% if wanted.free %}{{ wanted.title }} {{ wanted.when }} has room for only {{ wanted.free }} more.{% elif wanted.class_id %}{{ wanted.title }} {{ wanted.when }} is full.{% else %}We're fully booked then.{% endif %} Reply W to join the waitlist{% if options %}, or a number for another time:{% else %}.{% endif %}
    {{ choices }}
  now:
  - |-
    {{ wanted.why_full }} Reply W to join the waitlist{% if options %}, or a number for another time:{% else %}.{% endif %}
    {{ choices }}

- was: Still want {{ hold.title }} {{ hold.when }}? Reply Y to book{% if hold.can_extend %}, or EXTEND for more time{% endif %}.
  now:
  - Still want {{ hold.titles }}{% if not hold.is_several %} {{ hold.when }}{% endif %}? Reply Y to book{% if hold.can_extend %}, or EXTEND for more time{% endif %}.

- was: |-
    {% if hold.replaces %}
    Instead of {{ hold.replaces.when }}:
    {% endif %}
    {{ hold.title }}{% if hold.staff %} with {{ hold.staff }}{% endif %}{% if hold.attendees %} for {{ hold.who }}{% elif hold.seats > 1 %} for {{ hold.seats }}{% endif %}, {{ hold.when }}{% if hold.place or business.address %}, {{ hold.place or business.address }}{% endif %}, {{ hold.price or "free" }}{% if hold.further and hold.price %} each time{% endif %}.
    {% if hold.series %}
    Then every {% for each in hold.weekly %}{{ each.day | weekday }}{% if each.time != hold.time %} ({{ each.time }}){% endif %}{% if not loop.last %} and {% endif %}{% endfor %}.
    {% elif hold.further %}
    Also {{ hold.other_dates }}.
    {% endif %}
    {% if hold.missed %}
    Full or closed: {{ hold.missed }}.
    {% endif %}
    Reply Y to {% if hold.replaces %}move it{% else %}book{% endif %}, N to let it go, or C to change. Held until {{ hold.until }}.
  now:
  - |-
    {{ hold.summary }}
    {{ hold.how_to_answer }} Held until {{ hold.until }}.
  when: not hold.terms and not hold.is_several

- was: Your hold on {{ proposed.title }} {{ proposed.when }} has been released. Reply Y if you still want it.
  now:
  - Your hold on {{ proposed.titles }} {{ proposed.when }} has been released. Reply Y if you still want it.

- was: "{{ choice.title }} {% if choice.whole_series %}every {{ choice.day | weekday }}{% else %}{{ choice.when }}{% endif %}{% if choice.attendees %} for {{ choice.who }}{% endif %}"
  now:
  - "{{ choice.title }} {{ choice.dates }}{{ choice.for_whom }}"

- was: Give up {{ booking.title }} {% if booking.whole_series %}every {{ booking.day | weekday }}{% else %}{{ booking.when }}{% endif %}{% if booking.attendees %} for {{ booking.who }}{% elif booking.seats > 1 or booking.is_part %} for {{ booking.seats }}{% endif %}? Reply Y and it's cancelled, or N to keep it.
  now:
  - Give up {{ booking.title }} {{ booking.dates }}{{ booking.for_whom }}? Reply Y and it's cancelled, or N to keep it.

- was: 'Cancelled: {{ booking.title }} {% if booking.whole_series %}every {{ booking.day | weekday }}{% else %}{{ booking.when }}{% endif %}{% if booking.attendees %} for {{ booking.who }}{% elif booking.is_part %} for {{ booking.seats }}{% endif %}. Message us any time to book again.'
  now:
  - 'Cancelled: {{ booking.title }} {{ booking.dates }}{{ booking.for_whom }}. Message us any time to book again.'

- was: |-
    {% for each in bookings %}
    - {{ each.title }} {% if each.whole_series %}every {{ each.day | weekday }}{% else %}{{ each.when }}{% endif %}
    {% endfor %}
    Give up all of these? Reply Y and they're cancelled, or N to keep them.
  now:
  - |-
    {% for each in bookings %}
    - {{ each.title }} {{ each.dates }}
    {% endfor %}
    Give up all of these? Reply Y and they're cancelled, or N to keep them.

- was: 'You''re booked: {{ booking.title }} {{ booking.when }}{% if booking.series %}, and every week after{% elif bookings | length == 2 %} and {{ bookings[1].when }}{% elif bookings | length > 2 %} and {{ (bookings | length - 1) | plural(one="more date", other="more dates") }}{% endif %}{% if booking.attendees %} for {{ booking.who }}{% elif booking.seats > 1 %} for {{ booking.seats }}{% endif %}. Ref {{ booking.reference }}. Details and calendar: {{ booking.link }}'
  now:
  - "You're booked: {{ booking.title }} {{ booking.when }}{{ bookings | later_dates }}{{ booking.for_whom }}. Ref {{ booking.reference }}. Details and calendar: {{ booking.link }}"

- was: "{{ choice.title }} {{ choice.when }}{% if choice.attendees %} for {{ choice.who }}{% endif %}"
  now:
  - "{{ choice.title }} {{ choice.when }}{{ choice.for_whom }}"

- was: |-
    Your bookings:
    {% for each in bookings %}
    {% if client.has_question %}-{% else %}{{ loop.index }}.{% endif %} {{ each.title }} {{ each.when }}{% if each.attendees %} for {{ each.who }}{% elif each.seats > 1 %} for {{ each.seats }}{% endif %}{% if each.whole_series %}, and every week{% endif %} (ref {{ each.reference }})
    {% endfor %}
  now:
  - |-
    Your bookings:
    {% for each in bookings %}
    {{ "-" if client.has_question else loop.index ~ "." }} {{ each.title }} {{ each.when }}{{ each.for_whom }}{% if each.whole_series %}, and every week{% endif %} (ref {{ each.reference }})
    {% endfor %}

- was: 'Reminder: {% for each in bookings %}{{ each.title }} {{ each.when }}{% if each.place %}, {{ each.place }}{% endif %}{% if not loop.last %} and {% endif %}{% endfor %}. See you there!'
  now:
  - 'Reminder: {% for each in bookings %}{{ each.title }} {{ each.when }}{{ each.for_whom }}{{ each.at_place }}{% if not loop.last %} and {% endif %}{% endfor %}. See you there!'

- was: Still coming to {% for each in bookings %}{{ each.title }} {{ each.when }}{% if not loop.last %} and {% endif %}{% endfor %}? Reply Y or N.
  now:
  - Still coming to {% for each in bookings %}{{ each.title }} {{ each.when }}{{ each.for_whom }}{% if not loop.last %} and {% endif %}{% endfor %}? Reply Y or N.

- was: 'A place has opened up: {{ offer.title }}{% if offer.staff %} with {{ offer.staff }}{% endif %}{% if offer.attendees %} for {{ offer.who }}{% elif offer.seats > 1 %} for {{ offer.seats }}{% endif %}, {{ offer.when }}{% if offer.place or business.address %}, {{ offer.place or business.address }}{% endif %}, {{ offer.price or "free" }}. Reply Y to book it, or N to pass. Held until {{ offer.until }}.'
  now:
  - 'A place has opened up: {{ offer.summary }} Reply Y to book it, or N to pass. Held until {{ offer.until }}.'
  when: not offer.terms

- was: |-
    {% if hold.replaces %}
    Instead of {{ hold.replaces.when }}:
    {% endif %}
    {{ hold.title }}{% if hold.staff %} with {{ hold.staff }}{% endif %}{% if hold.attendees %} for {{ hold.who }}{% elif hold.seats > 1 %} for {{ hold.seats }}{% endif %}, {{ hold.when }}{% if hold.place or business.address %}, {{ hold.place or business.address }}{% endif %}.
    {% if hold.series %}
    Then every {% for each in hold.weekly %}{{ each.day | weekday }}{% if each.time != hold.time %} ({{ each.time }}){% endif %}{% if not loop.last %} and {% endif %}{% endfor %}, starting with {{ hold.visits | length }} dates.
    {% elif hold.further %}
    Also {{ hold.other_dates }}.
    {% endif %}
    {% if hold.missed %}
    Full or closed: {{ hold.missed }}.
    {% endif %}
    {{ hold.terms }}
    Reply Y to {% if hold.replaces %}move it{% else %}book{% endif %}, N to let it go, or C to change. Held until {{ hold.until }}.
  now:
  - |-
    {{ hold.summary }}
    {{ hold.how_to_answer }} Held until {{ hold.until }}.
  when: hold.terms and not hold.is_several

- was: At this notice we keep {% if fee.kept %}{{ fee.kept }}{% endif %}{% if fee.kept and fee.credits_kept %} and {% endif %}{% if fee.credits_kept %}{{ fee.credits_kept | plural(one="credit", other="credits") }}{% endif %} of what you paid.
  now:
  - At this notice we keep {% if fee.kept %}{{ fee.kept }}{% endif %}{% if fee.kept and fee.credits_kept %} and {% endif %}{{ fee.credits_kept | as_credits }} of what you paid.

- was: 'A place has opened up: {{ offer.title }}{% if offer.attendees %} for {{ offer.who }}{% elif offer.seats > 1 %} for {{ offer.seats }}{% endif %}, {{ offer.when }}. {{ offer.terms }} Reply Y to book it, or N to pass. Held until {{ offer.until }}.'
  now:
  - 'A place has opened up: {{ offer.summary }} Reply Y to book it, or N to pass. Held until {{ offer.until }}.'
  when: offer.terms
