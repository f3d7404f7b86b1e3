flow: cancellation_fee
about: Says what giving up a paid booking would cost, before the client is asked whether to.
language: en
steps:
  quote:
    if: not fee
    then: end
    go: refunded

  refunded:
    if: fee.already_refunded
    then:
      say: We've already refunded {{ fee.already_refunded }} of what you paid.
      go: say
    go: say

  say:
    if: fee.has_fee
    else:
      say: There's no fee if you give it up now.
      go: end
    say: >-
      At this notice we keep
      {% if fee.kept %}{{ fee.kept }}{% endif %}{% if fee.kept and fee.credits_kept %} and {% endif %}{{ fee.credits_kept | as_credits }}
      of what you paid.
