# The words on a booking's page. They are translated by the catalogs in locales/, like any shipped sentence.
booked: You're booked
cancelled: This booking is cancelled
past: This booking is in the past
date: Date
time: Time
staff: With
place: Where
price: Price
free: Free
attendees: Booked for
seats: Number of places
reference: Reference
add_to_calendar: Add to calendar
other_dates: Your other dates
how_to_text: To book, change or cancel, text {{ business.name }} at {{ phone }}.
send_text: Send a text
not_found: There is no booking at this link. It may have expired.
provisional: Provisional, until we have your document
paid: Paid
with_a_pass: With a pass
terms: Terms
paid_after_refunds: Paid, after refunds
at_the_door: To pay at the door
fee_kept: Fee kept
refunded: Refunded
still_owed: Refund still owed to you
as_credit: Given as credit
back_on_pass: Back on your pass
credits: '{{ count | plural(one="credit", other="credits") }}'
late_fee: Cancellation fee
within: within {{ notice }} of the start
no_show_fee: No-show fee
