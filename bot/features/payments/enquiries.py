"""Actions that answer a client's questions about money. They change nothing."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.business.payments import ALL, Cancellation, Portion
from bot.business.phrase import Money, Phrase
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking import picking, seats
from bot.features.booking.enquiries import services_in_question
from bot.features.booking.values import Visit
from bot.features.payments import bills, covering, rules
from bot.features.payments.policy import cancellation_for
from bot.features.payments.remainders import LEFT_TO_STAFF
from storage import covers, payments

_RECENTLY = timedelta(days=30)  # A receipt's page lasts at least this long.
_MOST_LISTED = 3


@stored_as("Charge")
@dataclass(frozen=True)
class Charge:
    """For one seat: an `amount`, or else a `percent` of the price. A fee is for giving less than its `notice`."""

    amount: Money | None
    percent: str
    notice: timedelta | None = None


@stored_as("Refunding")
@dataclass(frozen=True)
class Refunding:
    fees: tuple[Charge, ...]
    no_show_fee: Charge | None
    no_show_keeps_all: bool
    as_credit: bool
    takes_credits: bool


@stored_as("Owing")
@dataclass(frozen=True)
class Owing:
    booking: Visit
    amount: Money


@stored_as("Paid")
@dataclass(frozen=True)
class Paid:
    title: Phrase
    amount: Money
    day: date
    link: str


def _charge(turn: ActionContext, portion: Portion, notice: timedelta | None = None) -> Charge:
    if portion.is_percent:
        return Charge(None, f"{portion.number}%", notice)
    return Charge(Money.of(portion.number, turn.business.currency), "", notice)


def _priced(turn: Turn) -> list[str]:
    """The services in question, but for those that are free."""
    services = turn.business.services
    return [
        id
        for id in services_in_question(turn)
        if services[id].price or any(variant.price for variant in services[id].variants.values())
    ]


@action(
    "deposit",
    "in_advance",
    "at_the_door",
    "varies",
    "free",
    provides={"deposit": Charge},
    only={"deposit": ["deposit"]},
)
def describe_payment(turn: Turn) -> Outcome:
    """What this client would pay ahead for the services asked about. `varies`: by the service or the time."""
    portions = {portion for id in _priced(turn) for portion in rules.may_be_due(turn, id)}
    if not any(portion.number for portion in portions):
        return Outcome("at_the_door" if portions else "free")
    if len(portions) > 1:
        return Outcome("varies")
    [portion] = portions
    return Outcome("in_advance") if portion == ALL else Outcome("deposit", deposit=_charge(turn, portion))


def _refunding(turn: ActionContext, policy: Cancellation) -> Refunding:
    tiers = sorted(policy.fees.items(), reverse=True)
    fees = tuple(_charge(turn, fee, notice) for notice, fee in tiers if fee.number)
    no_show = _charge(turn, policy.no_show) if policy.no_show.number else None
    takes_credits = bool(fees and turn.business.passes)
    return Refunding(fees, no_show, policy.no_show == ALL, policy.give_back == "credit", takes_credits)


@action(
    "one",
    "booked",
    "varies",
    "free",
    provides={"booking": Visit, "accepted": str, "policy": Refunding},
    only={"booking": ["booked"], "accepted": ["booked"], "policy": ["one"]},
)
def describe_policy(turn: Turn) -> Outcome:
    """The cancellation policy of the services asked about. `booked`: a paid booking has the terms then `accepted`."""
    services = _priced(turn)
    is_choosing = any("request" in run.values for run in turn.with_status("paused"))
    for row in () if is_choosing else picking.upcoming(turn):
        if row.service in services and (paid := covers.of_booking(turn.db, row.id)):
            return Outcome("booked", booking=seats.visit(turn, row), accepted=paid[0].policy["wording"])
    policies = {_refunding(turn, cancellation_for(turn.business, id)) for id in services}
    if len(policies) == 1:
        return Outcome("one", policy=policies.pop())
    return Outcome("varies" if policies else "free")


@action("listed", provides={"paid": list[Paid], "owing": list[Owing]})
def list_payments(turn: Turn) -> Outcome:
    """The client's latest payment, if it is recent, and what their next few bookings leave to pay at the door."""
    db, business = turn.db, turn.business
    paid = [
        Paid(
            basket.title,
            Money(each.amount, each.currency),
            business.local(each.created).date(),
            bills.link_to(turn.tenant.public_url, each.id),
        )
        for each in payments.of_contact(db, turn.contact.id)
        if each.charge and turn.now - each.created < _RECENTLY and (basket := bills.basket_of(each))
    ]
    owing = [
        Owing(seats.visit(turn, row), covering.at_the_door(row, covers.of_booking(db, row.id)))
        for row in picking.upcoming(turn)[:_MOST_LISTED]
    ]
    return Outcome("listed", paid=paid[:1], owing=owing)


@action(
    "sent",
    "on_its_way",
    "none",
    provides={"refund": Money, "day": date},
    only={"refund": ["sent", "on_its_way"], "day": ["sent", "on_its_way"]},
)
def find_refund(turn: Turn) -> Outcome:
    """The client's latest refund. `none`: there is no recent one, or one has failed, so only staff can answer."""
    found = payments.refunds_of(turn.db, turn.contact.id)
    latest = [each for each in found if each.created == found[0].created and turn.now - each.created < _RECENTLY]
    states = {each.state for each in latest}
    if not latest or states - {"owed", "sent"} or any(each.state in LEFT_TO_STAFF for each in found):
        return Outcome("none")
    return Outcome(
        "on_its_way" if "owed" in states else "sent",
        refund=Money(sum(each.amount for each in latest), latest[0].currency),
        day=turn.business.local(latest[0].created).date(),
    )
