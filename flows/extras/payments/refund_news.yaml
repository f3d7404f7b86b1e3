flow: refund_news
about: Tells a client of a refund that staff made, of one that failed, and of how that was made good.
language: en
starts:
  event: refund.changed
sends: notice
urgent: yes
steps:
  tell:
    say: >-
      {% if repayment.has_failed %}Sorry, your {{ repayment.amount }} refund for {{ repayment.title }} couldn't go to your card. The team will put it right.
      {%- elif repayment.is_credit %}Your {{ repayment.amount }} refund for {{ repayment.title }} couldn't go to your card, so it's now credit for your next booking.
      {%- elif repayment.is_by_hand %}The team has repaid your {{ repayment.amount }} for {{ repayment.title }} directly, so it won't come to your card.
      {%- else %}We're refunding {{ repayment.amount }} for {{ repayment.title }} to your card.{% endif %}
      {% if repayment.from_account %}That replaces {{ repayment.from_account }} of your credit with us. {% endif -%}
      {% if repayment.pass_ended %}The pass has ended.{% endif %}
