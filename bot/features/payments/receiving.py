"""What the checkout page and the provider do to a payment. Each may happen twice, late or out of order."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.business.phrase import Money, Phrase
from bot.engine import stepping
from bot.engine.actions import Event, Outcome, event
from bot.engine.run import Run, stored_as
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.booking.request import Request
from bot.features.booking.search import already_booked
from bot.features.booking.values import Visit
from bot.features.payments import bills, cards, entries, paying, purchases, returning
from bot.features.payments.bills import Basket
from bot.features.payments.wallet import Balance
from storage import bookings, payments
from storage.payments import Payment

# Stripe wants 30 minutes or more from whenever the request reaches it. The checkout is closed with the hold.
_CHECKOUT_LASTS = bills.LONGEST_HOLD + timedelta(minutes=35)


@stored_as("Receipt")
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


def _load(turn: Turn, id: str) -> Payment:
    payment = payments.get(turn.db, id)
    assert payment and payment.contact == turn.contact.id
    return payment


def begin_checkout(turn: Turn, id: str, title: str, card_consent: str | None) -> None:
    """The client is leaving for the checkout: hold their seats for longer, and fix what the provider will be asked."""
    stepping.expire(turn)
    payment = _load(turn, id)
    basket = bills.basket_of(payment)
    if basket is None or (payment.state, payment.method) != ("open", "link"):
        return
    hold = basket.hold
    if payment.expires <= turn.now or (hold and not seats.still_has_room(turn, hold.visits, hold.replaces)):
        bills.give_up(turn, id)
        return
    if not payment.request:
        payment.request = bills.new_request(payment, title) | {
            "link": bills.link_to(turn.tenant.public_url, id),
            "language": turn.language,
            "expires": int((turn.now + _CHECKOUT_LASTS).timestamp()),
            "saves_card": card_consent is not None,
        }
        entries.record(turn, entries.STARTED, payment)
    payment.card_consent = card_consent if payment.request["saves_card"] else None
    bills.keep_holding(turn, payment, basket, turn.now + bills.LONGEST_HOLD)
    payments.save(turn.db, payment)
    turn.emit(Event(bills.UNDER_WAY, id, {"bill": bills.bill_for(turn, payment, basket)}))


def note_attempt(turn: Turn, id: str, key: str, attempt: str, url: str | None) -> None:
    """Nobody can pay an attempt until it is stored here, so one that is made and then lost is harmless."""
    payment = _load(turn, id)
    if payment.state == "open" and payment.request.get("key") == key and payment.attempt is None:
        payment.attempt, payment.checkout_url = attempt, url
        payments.save(turn.db, payment)
        if payment.method == "link":
            turn.transaction.start_job(bills.FOLLOW_PAYMENT, payment=id)


def note_delay(turn: Turn, id: str) -> None:
    """The charge to a saved card has had no answer, and the client is waiting for one."""
    payment = _load(turn, id)
    if (payment.state, payment.method) == ("open", "card"):
        delayed = Event(bills.DELAYED, id, {"amount": Money(payment.amount, payment.currency)})
        _start_as_reply(turn, delayed, bills.runs_with(turn, id))


def note_failure(turn: Turn, id: str, key: str, attempt: str | None) -> None:
    """That request took no money and never can. A saved card gives way to a link, and a link can be tried afresh."""
    payment = _load(turn, id)
    if payment.attempt != attempt or (attempt is None and (payment.request or {}).get("key") != key):
        return
    basket = bills.basket_of(payment) if (payment.state, payment.method) == ("open", "card") else None
    payment.request, payment.attempt, payment.checkout_url = {}, None, None
    if basket:
        payment.method = "link"
        entries.record(turn, entries.DECLINED, payment)
    payments.save(turn.db, payment)
    if basket:
        turn.emit(Event(bills.DECLINED, id, {"bill": bills.bill_for(turn, payment, basket)}))


def receive(turn: Turn, id: str, charge: str, provider: str) -> None:
    """The money has come. In this one commit the client gets either what it buys or a refund."""
    payment = _load(turn, id)
    if payment.charge:
        return
    basket, runs = bills.basket_of(payment), bills.detach(turn, id)
    entries.record(turn, entries.RECEIVED, payment, provider=provider, personal={"charge": charge})
    is_wanted = payment.state == "open" or (payment.state == "lapsed" and not turn.contact.opted_out)
    was_open, payment.charge, payment.attempt, payment.state = payment.state == "open", charge, None, "paid"
    payments.save(turn.db, payment)
    receipt = _fulfil(turn, payment, basket, runs, was_open=was_open) if basket and is_wanted else None
    if receipt is None:
        returning.refund_unused(turn, payment)
        for run in runs:
            turn.end(run, why="the payment came too late")
        return
    if payment.card_consent:
        turn.transaction.start_job(cards.SAVE_CARD, payment=id)
    received = Event(RECEIVED, id, {"receipt": receipt})
    if not runs or turn.transaction.with_staff:
        turn.emit(received)
    else:
        _start_as_reply(turn, received, runs)


def _start_as_reply(turn: Turn, news: Event, runs: list[Run]) -> None:
    """What follows the client's yes is a reply to it, and so goes at any hour."""
    for flow in turn.tenant.dialogue.started_by(news.name):
        stepping.start(turn, flow, news, max(filter(None, (run.heard_at for run in runs)), default=None))


def _fulfil(turn: Turn, payment: Payment, basket: Basket, runs: list[Run], *, was_open: bool) -> Receipt | None:
    if not was_open and not _stand_in_for_later_payments(turn, payment, basket):
        return None
    receipt = Receipt(
        title=basket.title,
        amount=Money(payment.amount, payment.currency),
        reference=payment.reference,
        link=bills.link_to(turn.tenant.public_url, payment.id),
        is_gift=basket.gift_to is not None,
    )
    outcome = None
    if basket.hold:
        if (outcome := _seat(turn, payment, basket, was_open=was_open)) is None:
            return None
    elif purchases.can_hand_over(turn, basket):
        receipt = replace(receipt, balance=purchases.hand_over(turn, basket, payment))
    else:
        return None
    # The run that talks about paying has the bill as its subject. The other has been waiting for this outcome.
    for run in (run for run in runs if run.subject == payment.id):
        turn.end(run, why="paid")
    if outcome and not any(stepping.resume(turn, run.id, outcome) for run in runs if run.subject != payment.id):
        receipt = replace(receipt, unconfirmed=tuple(outcome.values["bookings"]))
    return receipt


def _stand_in_for_later_payments(turn: Turn, payment: Payment, basket: Basket) -> bool:
    """News of a payment came after it had lapsed. Drop any second try at the same thing; False if that is paid too."""
    for later in payments.of_contact(turn.db, payment.contact):
        other = bills.basket_of(later) if later.id != payment.id and later.created >= payment.expires else None
        if other and basket.repeats(other):
            if later.state == "paid":
                return False
            bills.give_up(turn, later.id)
    return True


def _seat(turn: Turn, payment: Payment, basket: Basket, *, was_open: bool) -> Outcome | None:
    assert basket.hold
    hold = basket.hold
    if hold.when <= turn.now:
        return None
    if was_open:
        is_held = all(bookings.get(turn.db, visit.id) for visit in hold.visits)
        return paying.deliver(turn, basket, payment.id) if is_held else None
    request = basket.request or Request.repeating(hold)
    if hold.replaces or already_booked(turn, request, hold.visits):
        return None
    # They may have asked for the same seats again, and be holding them.
    for run in list(turn.runs):
        if (again := run.values.get("hold")) and basket.repeats(replace(basket, hold=again)):
            turn.end(run, why="paid")
    held = seats.hold_as_before(turn, hold, turn.now + turn.business.hold)
    outcome = paying.deliver(turn, basket, payment.id) if len(held) == len(hold.visits) else None
    if outcome is None:
        seats.release(turn, hold)
    return outcome
