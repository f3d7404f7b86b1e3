flow: refund_policy
about: Says what comes back after a cancellation.
language: en
starts:
  intent: refund_policy
steps:
  tell:
    do: describe_policy
    outcomes:
      booked: booked
      free:
        say: That's free, so there's nothing to pay.
      varies:
        say: That depends on what you book. I'll give the terms first, or you can ask about a service by name.
    go: how_much

  # An open question is asked again, with its own terms.
  how_much:
    if: client.has_question
    then:
      say: If you cancel, what you paid ahead {% if policy.as_credit %}becomes credit{% else %}comes back{% endif %}, less any fee in the terms.
    else: in_full

  in_full:
    say: If you cancel, what you paid ahead {% if policy.as_credit %}becomes credit with us{% else %}comes back{% endif %}.
    go: fees

  fees:
    say: |
      {% for fee in policy.fees %}
      Within {{ fee.notice }} of the start, we keep up to {% if fee.amount %}{{ fee.amount }}{% else %}{{ fee.percent }} of the price{% endif %}.
      {% endfor %}
    go: no_show

  no_show:
    if: policy.no_show_keeps_all
    then:
      say: If you don't come, we keep it all.
      go: credits
    else:
      if: not policy.no_show_fee
      then: credits
      say: "No-show fee: {{ policy.no_show_fee.amount or policy.no_show_fee.percent }}."
      go: credits

  credits:
    if: policy.takes_credits
    then:
      say: On a pass, any fee takes the credit.

  booked:
    do: quote_fee
    say: "{{ booking.title }} {{ booking.when }}. {{ accepted }}"
    run: cancellation_fee
