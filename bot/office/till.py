"""What staff can do about money, each in the client's turn. Each raises Refusal, with the reason, if it cannot."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from bot.booking import seats
from bot.booking.values import Hold
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.messaging.thread import Thread
from bot.office.office import Office
from bot.office.staff.turns import in_turn
from bot.payments import covering, fees, purchases, wallet
from bot.payments.quoting import quote
from bot.refusal import Refusal
from bot.suggestions import did_you_mean
from storage import bookings, covers, passes

_A_YEAR = timedelta(days=365)
_LARGEST_CHANGE = 10**9


def at_address(office: Office, desk: Desk, address: str, work: Callable[[Conversation], None]) -> None:
    """For someone who may never have texted."""
    now = office.clock()
    contact = office.database.write(lambda db: Thread.at_address(db, desk.business, address, now).contact.id)
    in_turn(office, desk, contact, work)


def grant_pass(conversation: Conversation, kind: str, *, by: str) -> None:
    known = conversation.business.passes
    if kind not in known:
        fix = did_you_mean(kind, known) if known else "Add 'passes:' to business.yaml"
        raise Refusal(f"there is no pass '{kind}'. {fix}")
    purchases.give(conversation, kind, by=by)


def _own_pass(conversation: Conversation, id: str) -> passes.Pass:
    held = passes.get(conversation.db, id)
    if held is None or held.contact != conversation.contact.id:
        raise Refusal("the client has no such pass")
    return passes.lock(conversation.db, id)


def adjust_balance(conversation: Conversation, id: str, change: int, *, by: str) -> None:
    """`change` is in credits or, for an account, in minor units."""
    held = _own_pass(conversation, id)
    if held.balance is None:
        raise Refusal("a membership has no credits")
    if change == 0:
        raise Refusal("that changes nothing. Give a number like 2 or -1")
    if held.balance + change < 0:
        raise Refusal("that would take the balance below zero")
    if abs(change) > _LARGEST_CHANGE:
        raise Refusal("that is too large a change")
    wallet.change_balance(conversation, held, change, "adjusted", by=by)


def end_pass(conversation: Conversation, id: str, *, by: str) -> None:
    """Bookings already made with it stand."""
    if not wallet.end(conversation, _own_pass(conversation, id).id, by=by):
        raise Refusal("that pass has already ended")


def use_pass(conversation: Conversation, booking: str) -> None:
    """Put a booking that was to be paid at the door, such as one that staff made, on the client's pass."""
    row = bookings.get_confirmed(conversation.db, booking)
    if row is None or covers.of_booking(conversation.db, booking):
        raise Refusal("only a booking that nothing has been paid for can be put on a pass")
    visit = seats.visit(conversation, row)
    hold = Hold(**vars(visit), expires=conversation.now, can_extend=False)
    if terms := quote(conversation, hold):
        terms = replace(terms, shares=tuple(share for share in terms.shares if not share.amount))
    if not (terms and terms.shares) or (locked := covering.lock_passes(conversation, hold, terms)) is None:
        raise Refusal("the client has no pass that covers this booking")
    covering.cover(conversation, [visit], terms, locked, wording="")


def waive_fee(conversation: Conversation, booking: str, *, by: str) -> None:
    if not fees.waive(conversation, booking, by=by):
        raise Refusal("that booking has no fee to waive")


def waive_fees(conversation: Conversation, reference: str | None, *, by: str) -> None:
    """Of the past year's booking with that reference or, with none, of them all."""
    db, now = conversation.db, conversation.now
    paid = covers.between(db, conversation.contact.id, now - _A_YEAR, now + _A_YEAR)
    rows = [row for id in sorted({cover.booking for cover in paid if cover.kept_for}) if (row := bookings.get(db, id))]
    if not (rows := [row for row in rows if reference is None or row.reference == reference.strip().upper()]):
        raise Refusal("the client has no such fee to waive")
    for row in rows:
        fees.waive(conversation, row.id, by=by)
