"""Fees: quoting one before a cancellation, keeping one for a no-show, and waiving one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import reduce
from itertools import groupby, islice

from bot.engine.actions import Event, Outcome, action, event
from bot.engine.inputs import turn_job
from bot.engine.turn import Turn
from bot.features.booking import picking, seats
from bot.features.booking.values import Visit
from bot.features.payments import covering, returning
from bot.features.payments.policy import Division, divide
from bot.features.payments.quoting import covers_of_part
from bot.features.payments.reckoning import Reckoning, Settlement, together
from storage import bookings, covers, jobs
from storage.jobs import Job

UNQUOTED = event("fee.unquoted", booking=Visit, bookings=list[Visit])

_QUOTE_STANDS_FOR = timedelta(hours=1)
_NO_SHOWS_REMEMBERED = 20
_KEEP_FEE = "keep_no_show_fee"
_WAIVE_REFILLED = "waive_refilled_fee"


def _quote(turn: Turn, visits: Sequence[Visit], at: datetime) -> Settlement | None:
    if not turn.contact.tally.get("has_paid"):
        return None
    each_date, reckoning = [], Reckoning(turn)
    for row, part in (each for visit in visits for each in picking.meant_by(turn, visit)):
        divisions = covering.on_cancelling(turn, row, part, at)
        if any(each.kept or each.returned for each in divisions):
            each_date.append(reckoning.work_out(part, divisions, "cancelled", at)[0])
    return reduce(together, each_date) if each_date else None


@action("quoted", provides={"fee": Settlement})
def quote_fee(turn: Turn, booking: Visit) -> Outcome:
    """Work out what giving up a paid booking now would cost, and what would come back. The quote stands for an hour."""
    return quote_fees(turn, [booking])


@action("quoted", provides={"fee": Settlement})
def quote_fees(turn: Turn, bookings: list[Visit]) -> Outcome:
    """As `quote_fee`, for all of `bookings`."""
    return Outcome("quoted", fee=_quote(turn, bookings, turn.now))


def may_cancel(turn: Turn, visits: list[Visit], fee: Settlement | None) -> tuple[bool, datetime | None]:
    """Whether to go ahead, and the moment that the fee is reckoned from. None: there is no fee.

    A fee is never taken unquoted. A flow that has not quoted it ends, and `fee.unquoted` starts one that does.
    """
    at = fee.at if fee and turn.now - fee.at <= _QUOTE_STANDS_FOR else turn.now
    due = _quote(turn, visits, at)
    if not (due and due.has_fee) or (fee and (fee.kept, fee.credits_kept) == (due.kept, due.credits_kept)):
        return True, at
    if turn.acting is None or not turn.tenant.dialogue.started_by(UNQUOTED):
        return True, None
    turn.emit(Event(UNQUOTED, values={"booking": visits[0], "bookings": visits}))
    turn.end(turn.acting, why="the fee was not quoted")
    return False, None


@action("noted")
def note_no_show(turn: Turn, booking: Visit) -> Outcome:
    """Put a missed booking on the client's record, and keep its fee once the grace time is over."""
    tally = turn.contact.tally
    others = [id for id in tally.get("no_shows", []) if id != booking.id]
    tally["no_shows"] = [*others, booking.id][-_NO_SHOWS_REMEMBERED:]
    row = bookings.get(turn.db, booking.id)
    if row and (paid := covers_of_part(turn, row, row.seats)):
        due = max(turn.now, booking.when + timedelta(seconds=paid[0].policy["grace"]))
        turn.transaction.add_job(_KEEP_FEE, due, booking=booking.id)
    return Outcome("noted")


@turn_job(_KEEP_FEE)
def keep_no_show_fee(turn: Turn, booking: str) -> None:
    row = bookings.get(turn.db, booking)
    if row is None or booking not in turn.contact.tally.get("no_shows", ()):
        return
    paid, is_excused = covers_of_part(turn, row, row.seats), row.notes.get(picking.IN_DOUBT)
    for cover in paid:
        cover.kept_for, cover.kept_at = "no-show", turn.now
    divisions = list(divide(paid, lambda cover: 0 if is_excused else cover.policy["no_show"]))
    returning.give_back(turn, seats.visit(turn, row), divisions, "no-show")


@action("noted", provides={"had_fee": bool})
def note_attendance(turn: Turn, booking: Visit) -> Outcome:
    """Take back a no-show that was marked in error. What was kept as its fee counts as paid again."""
    kept = []
    if booking.id in (missed := turn.contact.tally.get("no_shows", [])):
        missed.remove(booking.id)
        if kept := covering.no_show_fees(turn, booking):
            for cover in kept:
                covers.save(turn.db, replace(cover, kept_for=None, kept_at=None))
            covering.record_waiver(turn, booking, kept, "attendance")
    return Outcome("noted", had_fee=bool(kept))


def waive(turn: Turn, booking: str, *, by: str, only: Sequence[str] | None = None) -> bool:
    """Give back a booking's fees, or only those of some covers. False if it has none."""
    row = bookings.get(turn.db, booking)
    kept = [cover for cover in covers.of_booking(turn.db, booking) if cover.kept_for]
    kept = [cover for cover in kept if only is None or cover.id in only]
    if row is None or row.contact != turn.contact.id or not kept:
        return False
    visit = replace(seats.visit(turn, row), when=turn.business.local(kept[0].start))
    covering.record_waiver(turn, visit, kept, by)
    returning.give_back(turn, visit, [Division(cover, 0) for cover in kept], "refilled" if only else "waived")
    return True


def waive_for_refill(turn: Turn, refill: Visit) -> None:
    """Each seat that the waitlist takes lifts one seat's fee, the earliest first. The slot must be locked."""
    business, since = turn.business, refill.when - (refill.finish - refill.when)
    waiting = [
        cover
        for cover in covers.fees(turn.db, business.id, since)
        if cover.awaits_refill and cover.slot == covering.slot_of(refill)
        if refill.class_id or since < cover.start < refill.finish
    ]
    by_seat = groupby(waiting, key=lambda cover: (cover.contact, cover.booking, cover.kept_at, cover.seat))
    for (contact, booking, *_), group in islice(by_seat, refill.seats):
        seat = list(group)
        for cover in seat:
            covers.stop_awaiting_refill(turn.db, cover)
        given = {"booking": booking, "ids": [cover.id for cover in seat]}
        job = Job(jobs.new_id(), business.id, contact, _WAIVE_REFILLED, turn.now, payload=given)
        turn.transaction.new_jobs.append(job)


@turn_job(_WAIVE_REFILLED)
def waive_refilled_fee(turn: Turn, booking: str, ids: list[str]) -> None:
    waive(turn, booking, by="waitlist", only=ids)
