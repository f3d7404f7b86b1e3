flow: gift_refunded
about: Tells whoever was given a pass that it has ended, because its giver was refunded.
language: en
starts:
  event: pass.gift_refunded
sends: notice
steps:
  tell:
    say: The {{ title }} that you were given has been refunded to its giver, and has ended. Your bookings stand.
