"""Script lines for the practice checkout, and for what staff do about money."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from bot.business.phrase import Money
from bot.business.spelling import parse_price
from bot.channels.gateway import PRACTICE_CARD
from bot.engine.turn import Turn
from bot.features.booking.attendance import mark_attendance
from bot.features.payments import refunding, remainders, staff_payments
from bot.features.payments.charging import Charging
from bot.messaging.pages import sentences_of
from bot.refusal import Refusal
from bot.rehearsal.script import script_line
from bot.rehearsal.stage import Stage
from bot.runtime.staff_turns import in_turn
from storage import bookings, payments

_BY = "staff"
_A_YEAR = timedelta(days=365)


def _unpaid(stage: Stage, name: str) -> Charging:
    contact = stage.contact_of(name)
    with stage.runtime.database.read() as db:
        latest = payments.of_contact(db, contact, most=1)
    if not latest or latest[0].charge:
        raise Refusal(f"{name} has no link to pay. A link is sent after a Y")
    return Charging(stage.runtime, stage.tenant, latest[0])


@script_line(r"(\S+) starts paying")
def starts_paying(stage: Stage, name: str) -> None:
    if not _unpaid(stage, name).checkout_url("Practice", None):
        raise Refusal(f"{name}'s link has expired")


@script_line(r"(\S+) pays( and saves the card(?: ending (\d{4}))?)?")
def pays(stage: Stage, name: str, saves: str | None, ending: str | None) -> None:
    """After the link has expired, this is a payment whose news came late."""
    charging = _unpaid(stage, name)
    charging.checkout_url("Practice", str(sentences_of("checkout")["save_card"]) if saves else None)
    charging.pay_for_practice(ending or PRACTICE_CARD)


def _as_staff(stage: Stage, name: str, work: Callable[[Turn], None]) -> None:
    in_turn(stage.runtime, stage.tenant, stage.contact_of(name), work)


@script_line(r"staff grant (\S+) (\S+)")
def grant(stage: Stage, name: str, kind: str) -> None:
    give = partial(staff_payments.grant_pass, kind=kind, by=_BY)
    staff_payments.at_address(stage.runtime, stage.tenant, stage.address_of(name), give)


@script_line(r"staff mark (\S+) (absent|present|unmarked)")
def mark(stage: Stage, name: str, how: str) -> None:
    def latest(turn: Turn) -> None:
        now = turn.now
        begun = bookings.confirmed_for(turn.db, turn.contact.id, now - _A_YEAR, now)
        if not begun:
            raise Refusal(f"no booking of {name}'s has begun. Wait until one has")
        mark_attendance(turn, begun[-1], None if how == "unmarked" else how == "present", _BY)

    _as_staff(stage, name, latest)


@script_line(r"staff waive (\S+)")
def waive(stage: Stage, name: str) -> None:
    _as_staff(stage, name, lambda turn: staff_payments.waive_fees(turn, None, by=_BY))


@script_line(r"staff refund (\S+)(?: (\S+))?")
def refund(stage: Stage, name: str, price: str | None) -> None:
    def latest(turn: Turn) -> None:
        db, contact = turn.db, turn.contact
        if not (paid := [each for each in payments.of_contact(db, contact.id) if each.charge]):
            raise Refusal(f"{name} has paid nothing")
        amount = Money.of(parse_price(price), paid[0].currency).minor if price else None
        seen = len(remainders.of(db, contact, paid[0].id).refunds)
        refunding.refund(turn, paid[0].id, amount, refunds_seen=seen, end_pass=True, by=_BY)

    _as_staff(stage, name, latest)
