"""A payment that a client has been asked for, from the asking until it is paid or given up.

Two runs have the same `bill`: the one that holds the seats, which waits, and the one that talks about paying. When
either ends, the payment is given up and the other ends too.
"""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any

from pydantic import TypeAdapter

from bot.business.phrase import Money, Phrase
from bot.engine.actions import Outcome, action, event
from bot.engine.run import Run, stored_as
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.booking.request import Request
from bot.features.booking.values import Hold, Visit
from bot.features.payments import entries
from bot.features.payments.terms import Terms
from nlu import Option
from storage import payments
from storage.payments import Payment

FOLLOW_PAYMENT = "call follow_payment"
LONGEST_HOLD = timedelta(minutes=30)


@dataclass(frozen=True, kw_only=True)
class Basket:
    """What a payment buys: held seats, or a pass."""

    title: Phrase
    hold: Hold | None = None
    terms: Terms | None = None
    request: Request | None = None
    refills: bool = False  # The seats were offered to the waitlist.
    pass_kind: str | None = None
    gift_to: str | None = None

    def repeats(self, other: "Basket") -> bool:
        """Whether paying for both would be paying twice."""
        if self.hold and other.hold:
            mine, theirs = ({(each.service, each.when) for each in hold.visits} for hold in (self.hold, other.hold))
            return bool(mine & theirs)
        return (self.pass_kind, self.gift_to) == (other.pass_kind, other.gift_to)


BASKET = TypeAdapter(Basket)


@stored_as("Bill")
@dataclass(frozen=True, kw_only=True)
class Bill:
    id: str
    basket: Basket
    amount: Money
    expires: datetime
    card: str | None = None  # The last digits of the saved card that it is charged to.
    link: str | None = None  # None: the client has yet to agree to the terms.

    @property
    def title(self) -> Phrase:
        return self.basket.title

    @property
    def when(self) -> datetime | None:
        return self.basket.hold.when if self.basket.hold else None

    @property
    def terms(self) -> str:
        return self.basket.hold.terms if self.basket.hold else ""

    @property
    def until(self) -> time:
        return self.expires.time()

    @property
    def option(self) -> Option:
        return self.basket.hold.option if self.basket.hold else Option(label=str(self.title))


DUE = event("payment.due", bill=Bill)
DECLINED = event("payment.declined", bill=Bill)
DELAYED = event("payment.delayed", amount=Money)
UNDER_WAY = event("payment.under_way", bill=Bill)


def new_id() -> str:
    return secrets.token_hex(10)


def link_to(public_url: str, payment: str) -> str:
    return f"{public_url}/pay/{payment}"


def basket_of(payment: Payment) -> Basket | None:
    """None once the client has been erased."""
    return BASKET.validate_python(payment.basket) if payment.basket else None


def runs_with(turn: Turn, id: str) -> list[Run]:
    return [run for run in turn.runs if isinstance(bill := run.values.get("bill"), Bill) and bill.id == id]


def bill_for(turn: Turn, payment: Payment, basket: Basket) -> Bill:
    """The payment as it now stands, which its runs are also given."""
    bill = Bill(
        id=payment.id,
        basket=basket,
        amount=Money(payment.amount, payment.currency),
        expires=turn.business.local(payment.expires),
        card=payment.request.get("ending"),
        link=link_to(turn.tenant.public_url, payment.id),
    )
    return update(turn, bill)


def update(turn: Turn, bill: Bill) -> Bill:
    for run in runs_with(turn, bill.id):
        turn.give(run, bill=bill)
    return bill


def open_payment(turn: Turn, id: str, basket: Basket, amount: Money, *, on_card: bool) -> Bill:
    """Ask for the money: from the saved card at once, or else by a link."""
    contact, now, hold = turn.contact, turn.now, basket.hold
    payment = Payment(
        id=id,
        business=contact.business,
        contact=contact.id,
        reference=hold.reference if hold else seats.new_reference(),
        amount=amount.minor,
        currency=amount.currency,
        created=now,
        expires=hold.expires if hold else now + LONGEST_HOLD,
        basket=BASKET.dump_python(basket, mode="json", exclude_defaults=True),
        method="link",
    )
    if hold and hold.replaces and not hold.replaces.is_part:
        payment.reference = hold.replaces.reference
    if on_card and (card := payments.card_of(turn.db, contact.id)):
        payment.method = "card"
        payment.request = new_request(payment, str(basket.title))
        payment.request |= {"customer": card.customer, "card": card.method, "ending": card.ending}
        turn.transaction.start_job(FOLLOW_PAYMENT, payment=id)
    entries.record(turn, entries.REQUESTED, payment, method=payment.method)
    # A yes in the hold's last seconds still leaves time to pay.
    keep_holding(turn, payment, basket, now + turn.business.hold_extension)
    payments.add(turn.db, payment)
    return bill_for(turn, payment, basket)


def new_request(payment: Payment, title: str) -> dict[str, Any]:
    """Stored before the provider is called, so that a repeat has the same key and the same parameters."""
    about = {"payment": payment.id, "business": payment.business, "reference": payment.reference, "title": title}
    return {"key": new_id(), "amount": payment.amount, "currency": payment.currency} | about


def keep_holding(turn: Turn, payment: Payment, basket: Basket, until: datetime) -> None:
    """Hold the seats until then, but for no more than 30 minutes in all. They must be locked, and still have room."""
    if hold := basket.hold:
        until = min(until, (hold.since or payment.created) + LONGEST_HOLD, hold.when)
        if until > payment.expires:
            payment.expires = until
            seats.extend(turn, hold, until)


def give_up(turn: Turn, id: str) -> None:
    """End a bill's runs, and have the provider close whatever could still take its money."""
    payment = payments.get(turn.db, id)
    if payment and payment.state == "open":
        payment.state = "lapsed" if turn.now >= payment.expires else "dropped"
        payments.save(turn.db, payment)
        entries.record(turn, entries.ABANDONED, payment, reason=payment.state)
        if payment.attempt:
            turn.transaction.start_job(FOLLOW_PAYMENT, payment=id)
    for run in detach(turn, id):
        if run is not turn.acting:
            turn.end(run, why="the payment was given up")


def detach(turn: Turn, id: str) -> list[Run]:
    """Take the bill from its runs, so that they can end without giving it up."""
    runs = runs_with(turn, id)
    for run in runs:
        turn.give(run, bill=None)
    return runs


def what_was_wanted(basket: Basket) -> dict[str, Any]:
    """The values with which a booking flow can offer the same seats again."""
    if (hold := basket.hold) is None:
        return {}
    request = basket.request or Request.repeating(hold)
    return {"request": request.pinned_to(hold.service, hold.variant, hold.when), "moving": hold.replaces}


@action("dropped", provides={"proposed": Hold, "request": Request, "moving": Visit}, gives_back="bill")
def drop_bill(turn: Turn, bill: Bill) -> Outcome:
    """Stop waiting for the payment, and give back its seats. What they were is kept as `proposed`."""
    give_up(turn, bill.id)
    hold = bill.basket.hold
    proposed = replace(hold, expires=min(bill.expires, turn.now)) if hold else None
    return Outcome("dropped", bill=None, proposed=proposed, **what_was_wanted(bill.basket))


@action("seats", "pass", "none", provides={"request": Request, "moving": Visit}, only={"request": ["seats"]})
def recall_unpaid(turn: Turn) -> Outcome:
    """Find what the client's latest link was for, if it ran out unpaid."""
    latest = payments.of_contact(turn.db, turn.contact.id, most=1)
    basket = basket_of(latest[0]) if latest and latest[0].state != "paid" else None
    if basket is None or (basket.hold and basket.hold.when <= turn.now):
        return Outcome("none")
    return Outcome("seats" if basket.hold else "pass", **what_was_wanted(basket))
