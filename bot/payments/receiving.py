"""What the checkout page and the provider do to a payment. Each may happen twice, late or out of order."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.booking import seats
from bot.booking.request import Request
from bot.booking.search import already_booked
from bot.booking.values import Visit
from bot.business.phrase import Money, Phrase
from bot.engine import stepping
from bot.engine.actions import Event, Outcome, event
from bot.engine.conversation import Conversation
from bot.engine.run import Run, storable
from bot.payments import bills, cards, entries, paying, purchases, returning
from bot.payments.bills import Basket
from bot.payments.wallet import Balance
from storage import bookings, payments
from storage.payments import Payment

# Stripe wants 30 minutes or more from whenever the request reaches it. The checkout is closed with the hold.
_CHECKOUT_LASTS = bills.LONGEST_HOLD + timedelta(minutes=35)


@storable
@dataclass(frozen=True, kw_only=True)
class Receipt:
    title: Phrase
    amount: Money
    reference: str
    link: str
    is_gift: bool
    balance: Balance | None = None  # The pass that the client bought for themselves.
    unconfirmed: tuple[Visit, ...] = ()  # What it booked, if no other flow was waiting to say so.


RECEIVED = event("payment.received", receipt=Receipt)


def _load(conversation: Conversation, id: str) -> Payment:
    payment = payments.get(conversation.db, id)
    assert payment and payment.contact == conversation.contact.id
    return payment


def begin_checkout(conversation: Conversation, id: str, title: str, card_consent: str | None) -> None:
    """The client is leaving for the checkout: hold their seats for longer, and fix what the provider will be asked."""
    stepping.expire(conversation)
    payment = _load(conversation, id)
    basket = bills.basket_of(payment)
    if basket is None or (payment.state, payment.method) != ("open", "link"):
        return
    hold = basket.hold
    if payment.expires <= conversation.now or (
        hold and not seats.still_has_room(conversation, hold.visits, hold.replaces)
    ):
        bills.give_up(conversation, id)
        return
    if not payment.request:
        payment.request = bills.new_request(payment, title) | {
            "link": bills.link_to(conversation.desk.public_url, id),
            "language": conversation.language,
            "expires": int((conversation.now + _CHECKOUT_LASTS).timestamp()),
            "saves_card": card_consent is not None,
        }
        bills.record(conversation, entries.STARTED, payment)
    payment.card_consent = card_consent if payment.request["saves_card"] else None
    bills.keep_holding(conversation, payment, basket, conversation.now + bills.LONGEST_HOLD)
    payments.save(conversation.db, payment)
    conversation.emit(Event(bills.UNDER_WAY, id, {"bill": bills.bill_for(conversation, payment, basket)}))


def note_attempt(conversation: Conversation, id: str, key: str, attempt: str, url: str | None) -> None:
    """Nobody can pay an attempt until it is stored here, so one that is made and then lost is harmless."""
    payment = _load(conversation, id)
    if payment.state == "open" and payment.request.get("key") == key and payment.attempt is None:
        payment.attempt, payment.checkout_url = attempt, url
        payments.save(conversation.db, payment)
        if payment.method == "link":
            conversation.thread.start_call(bills.FOLLOW_PAYMENT, payment=id)


def note_delay(conversation: Conversation, id: str) -> None:
    """The charge to a saved card has had no answer, and the client is waiting for one."""
    payment = _load(conversation, id)
    if (payment.state, payment.method) == ("open", "card"):
        delayed = Event(bills.DELAYED, id, {"amount": Money(payment.amount, payment.currency)})
        _start_as_reply(conversation, delayed, bills.runs_with(conversation, id))


def note_failure(conversation: Conversation, id: str, key: str, attempt: str | None) -> None:
    """That request took no money and never can. A saved card gives way to a link, and a link can be tried afresh."""
    payment = _load(conversation, id)
    if payment.attempt != attempt or (attempt is None and (payment.request or {}).get("key") != key):
        return
    basket = bills.basket_of(payment) if (payment.state, payment.method) == ("open", "card") else None
    payment.request, payment.attempt, payment.checkout_url = {}, None, None
    if basket:
        payment.method = "link"
        bills.record(conversation, entries.DECLINED, payment)
    payments.save(conversation.db, payment)
    if basket:
        conversation.emit(Event(bills.DECLINED, id, {"bill": bills.bill_for(conversation, payment, basket)}))


def receive(conversation: Conversation, id: str, charge: str, provider: str) -> None:
    """The money has come. In this one commit the client gets either what it buys or a refund."""
    payment = _load(conversation, id)
    if payment.charge:
        return
    basket, runs = bills.basket_of(payment), bills.detach(conversation, id)
    bills.record(conversation, entries.RECEIVED, payment, provider=provider, personal={"charge": charge})
    is_wanted = payment.state == "open" or (payment.state == "lapsed" and not conversation.contact.opted_out)
    was_open, payment.charge, payment.attempt, payment.state = payment.state == "open", charge, None, "paid"
    payments.save(conversation.db, payment)
    receipt = _fulfil(conversation, payment, basket, runs, was_open=was_open) if basket and is_wanted else None
    if receipt is None:
        returning.refund_unused(conversation, payment)
        for run in runs:
            conversation.end(run, why="the payment came too late")
        return
    if payment.card_consent:
        conversation.thread.start_call(cards.SAVE_CARD, payment=id)
    received = Event(RECEIVED, id, {"receipt": receipt})
    if not runs or conversation.thread.with_staff:
        conversation.emit(received)
    else:
        _start_as_reply(conversation, received, runs)


def _start_as_reply(conversation: Conversation, news: Event, runs: list[Run]) -> None:
    """What follows the client's yes is a reply to it, and so goes at any hour."""
    for flow in conversation.desk.dialogue.started_by(news.name):
        stepping.start(conversation, flow, news, max(filter(None, (run.heard_at for run in runs)), default=None))


def _fulfil(
    conversation: Conversation, payment: Payment, basket: Basket, runs: list[Run], *, was_open: bool
) -> Receipt | None:
    if not was_open and not _stand_in_for_later_payments(conversation, payment, basket):
        return None
    receipt = Receipt(
        title=basket.title,
        amount=Money(payment.amount, payment.currency),
        reference=payment.reference,
        link=bills.link_to(conversation.desk.public_url, payment.id),
        is_gift=basket.gift_to is not None,
    )
    outcome = None
    if basket.hold:
        if (outcome := _seat(conversation, payment, basket, was_open=was_open)) is None:
            return None
    elif purchases.can_hand_over(conversation, basket):
        receipt = replace(receipt, balance=purchases.hand_over(conversation, basket, payment))
    else:
        return None
    # The run that talks about paying has the bill as its subject. The other has been waiting for this outcome.
    for run in (run for run in runs if run.subject == payment.id):
        conversation.end(run, why="paid")
    if outcome and not any(stepping.resume(conversation, run.id, outcome) for run in runs if run.subject != payment.id):
        receipt = replace(receipt, unconfirmed=tuple(outcome.values["bookings"]))
    return receipt


def _stand_in_for_later_payments(conversation: Conversation, payment: Payment, basket: Basket) -> bool:
    """News of a payment came after it had lapsed. Drop any second try at the same thing; False if that is paid too."""
    for later in payments.of_contact(conversation.db, payment.contact):
        other = bills.basket_of(later) if later.id != payment.id and later.created >= payment.expires else None
        if other and basket.repeats(other):
            if later.state == "paid":
                return False
            bills.give_up(conversation, later.id)
    return True


def _seat(conversation: Conversation, payment: Payment, basket: Basket, *, was_open: bool) -> Outcome | None:
    assert basket.hold
    hold = basket.hold
    if hold.when <= conversation.now:
        return None
    if was_open:
        is_held = all(bookings.get(conversation.db, visit.id) for visit in hold.visits)
        return paying.deliver(conversation, basket, payment.id) if is_held else None
    request = basket.request or Request.repeating(hold)
    if hold.replaces or already_booked(conversation, request, hold.visits):
        return None
    # They may have asked for the same seats again, and be holding them.
    for run in list(conversation.runs):
        if (again := run.values.get("hold")) and basket.repeats(replace(basket, hold=again)):
            conversation.end(run, why="paid")
    held = seats.hold_as_before(conversation, hold, conversation.now + conversation.business.hold)
    outcome = paying.deliver(conversation, basket, payment.id) if len(held) == len(hold.visits) else None
    if outcome is None:
        seats.release(conversation, hold)
    return outcome
