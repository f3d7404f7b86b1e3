# The words on a payment's page. They are translated by the catalogs in locales/, like any shipped sentence.
time_left: Time left to pay
due: To pay now
terms: Terms
accepts: By paying, you accept these terms.
save_card: Save my card, and charge it whenever I reply Y to an amount. I can text FORGET CARD to remove it.
pay: Pay {{ amount }}
methods: Next comes a secure page to pay by card.
unavailable: The payment page can't be reached, and nothing was charged. Please try again.
confirming: Confirming your payment. You'll also get a text.
receipt: Receipt
paid: Paid
refunded: Refunded
see_booking: See your booking
expired: This payment link has expired or isn't complete.
fresh_link: For a fresh one, reply LINK to our text.
link_word: LINK
get_fresh_link: Get a fresh link
practice: This is a practice checkout. No card is needed and no money moves.
practice_pay: Pretend to pay {{ amount }}
back: Back
paid_on: Paid on
reference: Reference
seats: Number of places
cancelled: This booking is cancelled
still_owed: Refund still owed to you
as_credit: Given as credit
terms_then: Terms when you paid
