"""What staff can do about money, each in the client's turn. Each raises Refusal, with the reason, if it cannot."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.booking.values import Hold
from bot.features.payments import covering, fees, purchases, wallet
from bot.features.payments.quoting import quote
from bot.messaging.transaction import ContactTransaction
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.runtime.staff_turns import in_turn
from bot.suggestions import did_you_mean
from storage import bookings, covers, passes

_A_YEAR = timedelta(days=365)
_LARGEST_CHANGE = 10**9


def at_address(runtime: Runtime, tenant: Tenant, address: str, work: Callable[[Turn], None]) -> None:
    """For someone who may never have texted."""
    now = runtime.clock()
    contact = runtime.database.write(
        lambda db: ContactTransaction.at_address(db, tenant.business, address, now).contact.id
    )
    in_turn(runtime, tenant, contact, work)


def grant_pass(turn: Turn, kind: str, *, by: str) -> None:
    known = turn.business.passes
    if kind not in known:
        fix = did_you_mean(kind, known) if known else "Add 'passes:' to business.yaml"
        raise Refusal(f"there is no pass '{kind}'. {fix}")
    purchases.give(turn, kind, by=by)


def _own_pass(turn: Turn, id: str) -> passes.Pass:
    held = passes.get(turn.db, id)
    if held is None or held.contact != turn.contact.id:
        raise Refusal("the client has no such pass")
    return passes.lock(turn.db, id)


def adjust_balance(turn: Turn, id: str, change: int, *, by: str) -> None:
    """`change` is in credits or, for an account, in minor units."""
    held = _own_pass(turn, id)
    if held.balance is None:
        raise Refusal("a membership has no credits")
    if change == 0:
        raise Refusal("that changes nothing. Give a number like 2 or -1")
    if held.balance + change < 0:
        raise Refusal("that would take the balance below zero")
    if abs(change) > _LARGEST_CHANGE:
        raise Refusal("that is too large a change")
    wallet.change_balance(turn, held, change, "adjusted", by=by)


def end_pass(turn: Turn, id: str, *, by: str) -> None:
    """Bookings already made with it stand."""
    if not wallet.end(turn, _own_pass(turn, id).id, by=by):
        raise Refusal("that pass has already ended")


def use_pass(turn: Turn, booking: str) -> None:
    """Put a booking that was to be paid at the door, such as one that staff made, on the client's pass."""
    row = bookings.get_confirmed(turn.db, booking)
    if row is None or covers.of_booking(turn.db, booking):
        raise Refusal("only a booking that nothing has been paid for can be put on a pass")
    visit = seats.visit(turn, row)
    hold = Hold(**vars(visit), expires=turn.now, can_extend=False)
    if terms := quote(turn, hold):
        terms = replace(terms, shares=tuple(share for share in terms.shares if not share.amount))
    if not (terms and terms.shares) or (locked := covering.lock_passes(turn, hold, terms)) is None:
        raise Refusal("the client has no pass that covers this booking")
    covering.cover(turn, [visit], terms, locked, wording="")


def waive_fee(turn: Turn, booking: str, *, by: str) -> None:
    if not fees.waive(turn, booking, by=by):
        raise Refusal("that booking has no fee to waive")


def waive_fees(turn: Turn, reference: str | None, *, by: str) -> None:
    """Of the past year's booking with that reference or, with none, of them all."""
    db, now = turn.db, turn.now
    paid = covers.between(db, turn.contact.id, now - _A_YEAR, now + _A_YEAR)
    rows = [row for id in sorted({cover.booking for cover in paid if cover.kept_for}) if (row := bookings.get(db, id))]
    if not (rows := [row for row in rows if reference is None or row.reference == reference.strip().upper()]):
        raise Refusal("the client has no such fee to waive")
    for row in rows:
        fees.waive(turn, row.id, by=by)
