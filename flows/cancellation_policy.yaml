flow: cancellation_policy
about: Says what cancelling costs, where nothing is paid ahead. To say more, give the policy under "answers".
language: en
starts:
  intent: refund_policy
steps:
  tell:
    say: Nothing is paid ahead, so there's no fee if you can't come. Just text us to move a booking or give it up.
