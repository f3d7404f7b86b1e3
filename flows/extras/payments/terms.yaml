flow: terms
about: What a booking costs, and the policy. These sentences become `hold.terms`, and are kept as what the client accepted.
language: en
starts:
  event: terms.quoted
steps:
  # Each is quoted, not stepped through, so each carries its own conditions.
  passes:
    say: |
      {% if terms.carries_over %}What you paid carries over{% if terms.late_fee_stands %}, as does the late fee if you then cancel{% endif %}. {% endif -%}
      {% if terms.membership %}Included in your {{ terms.membership }}. {% endif -%}
      {% if terms.credits %}{{ terms.credits | as_credits }} ({{ terms.credits_left }} left){% if terms.repeats %}, and later weeks use credits too{% endif %}. {% endif -%}
      {% if terms.credit_kept_within %}No credit back within {{ terms.credit_kept_within }} of the start.{% endif %}
    go: money

  money:
    say: |
      {% if terms.from_account %}{{ terms.from_account }} from your credit with us. {% endif -%}
      {% if terms.due %}{{ terms.due }} {% if terms.rest %}deposit{% else %}to pay now{% endif %}{% if terms.card %} on your card ending {{ terms.card }}{% endif %}. {% endif -%}
      {% if terms.rest %}{{ terms.rest }} at the door.{% endif %}
    go: policy

  policy:
    say: |
      {% if terms.fees %}Cancellation fee: {% for tier in terms.fees %}{{ tier.fee }} within {{ tier.notice }}{% if not loop.last %}, {% endif %}{% endfor %} of the start. {% endif -%}
      {% if terms.no_show_fee %}No-show fee: {{ terms.no_show_fee }}. {% endif -%}
      {% if terms.returns_as_credit %}Refunds are given as credit.{% endif %}
