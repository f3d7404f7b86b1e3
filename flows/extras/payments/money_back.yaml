flow: money_back
about: Says what has been given back or kept, after a cancellation, a no-show, a waiver or a payment that came too late.
language: en
starts:
  event: money.settled
sends: notice
urgent: yes
steps:
  why:
    if: settlement.came_too_late
    then:
      say: Sorry, your payment for {{ settlement.title }} came when it could no longer be used.
      go: kept
    go: missed

  missed:
    if: settlement.is_no_show
    then:
      say: We missed you at {{ settlement.title }} {{ settlement.when }}.
      go: kept
    go: waived

  waived:
    if: settlement.is_waived
    then:
      say: >-
        {% if settlement.was_refilled %}Someone took your place, so your{% else %}Your{% endif %} fee for
        {{ settlement.title }} {{ settlement.when }} is waived.
      go: kept
    go: kept

  kept:
    say: "{{ settlement.summary }}"
