flow: statement
about: Keeps, across a question, the values that no shipped flow keeps between turns.
starts:
  keyword: STATEMENT
steps:
  hours:
    do: list_hours
    outcomes: {closed: end, unknown: end}
    go: teachers
  teachers:
    do: list_teachers
    outcomes: {none: end}
    go: policy
  policy:
    do: describe_policy
    outcomes: {booked: end, varies: end, free: end}
    go: payments
  payments:
    do: list_payments
    go: refund
  refund:
    do: find_refund
    outcomes: {on_its_way: end, none: end}
    go: points
  points:
    do: call_endpoint
    with: {endpoint: loyalty}
    outcomes: {no: end, timed_out: end, failed: end}
    go: offer
  offer:
    set:
      title: "{{ teams[0].title }}"
      opens: "{{ hours[0].times[0].opens }}"
    ask: Your statement is ready. Reply Y to read it.
    replies:
      yes: read
      no: end
  read:
    say: |
      {{ title }} from {{ opens }}. Refunded {{ refund }} on {{ day }}. {{ answer.text }}: {{ answer.values.points }}.
      {% for each in teams %}{{ each.staff }} teaches. {% endfor %}
      {% for each in paid %}Paid {{ each.amount }}. {% endfor %}
      {% for each in owing %}Owing {{ each.amount }}. {% endfor %}
      {% for each in policy.fees %}A fee applies. {% endfor %}
