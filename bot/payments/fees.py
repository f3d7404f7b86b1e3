"""Fees: quoting one before a cancellation, keeping one for a no-show, and waiving one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import reduce
from itertools import groupby, islice

from bot.booking import picking, seats
from bot.booking.values import Visit
from bot.engine.actions import Event, Outcome, action, event
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from bot.payments import covering, returning
from bot.payments.policy import Division, divide
from bot.payments.quoting import covers_of_part
from bot.payments.reckoning import Reckoning, Settlement, together
from storage import bookings, covers, jobs
from storage.jobs import Job

UNQUOTED = event("fee.unquoted", booking=Visit, bookings=list[Visit])

_QUOTE_STANDS_FOR = timedelta(hours=1)
_NO_SHOWS_REMEMBERED = 20


def _quote(conversation: Conversation, visits: Sequence[Visit], at: datetime) -> Settlement | None:
    if not conversation.contact.tally.get("has_paid"):
        return None
    each_date, reckoning = [], Reckoning(conversation)
    for row, part in (each for visit in visits for each in picking.meant_by(conversation, visit)):
        divisions = covering.on_cancelling(conversation, row, part, at)
        if any(each.kept or each.returned for each in divisions):
            each_date.append(reckoning.work_out(part, divisions, "cancelled", at)[0])
    return reduce(together, each_date) if each_date else None


@action("quoted", provides={"fee": Settlement})
def quote_fee(conversation: Conversation, booking: Visit) -> Outcome:
    """Work out what giving up a paid booking now would cost, and what would come back. The quote stands for an hour."""
    return quote_fees(conversation, [booking])


@action("quoted", provides={"fee": Settlement})
def quote_fees(conversation: Conversation, bookings: list[Visit]) -> Outcome:
    """As `quote_fee`, for all of `bookings`."""
    return Outcome("quoted", fee=_quote(conversation, bookings, conversation.now))


def may_cancel(conversation: Conversation, visits: list[Visit], fee: Settlement | None) -> tuple[bool, datetime | None]:
    """Whether to go ahead, and the moment that the fee is reckoned from. None: there is no fee.

    A fee is never taken unquoted. A flow that has not quoted it ends, and `fee.unquoted` starts one that does.
    """
    at = fee.at if fee and conversation.now - fee.at <= _QUOTE_STANDS_FOR else conversation.now
    due = _quote(conversation, visits, at)
    if not (due and due.has_fee) or (fee and (fee.kept, fee.credits_kept) == (due.kept, due.credits_kept)):
        return True, at
    if conversation.acting is None or not conversation.desk.dialogue.started_by(UNQUOTED):
        return True, None
    conversation.emit(Event(UNQUOTED, values={"booking": visits[0], "bookings": visits}))
    conversation.end(conversation.acting, why="the fee was not quoted")
    return False, None


@action("noted")
def note_no_show(conversation: Conversation, booking: Visit) -> Outcome:
    """Put a missed booking on the client's record, and keep its fee once the grace time is over."""
    tally = conversation.contact.tally
    others = [id for id in tally.get("no_shows", []) if id != booking.id]
    tally["no_shows"] = [*others, booking.id][-_NO_SHOWS_REMEMBERED:]
    row = bookings.get(conversation.db, booking.id)
    if row and (paid := covers_of_part(conversation, row, row.seats)):
        due = max(conversation.now, booking.when + timedelta(seconds=paid[0].policy["grace"]))
        conversation.thread.add_job(_KEEP_FEE, due, booking=booking.id)
    return Outcome("noted")


def keep_no_show_fee(conversation: Conversation, booking: str) -> None:
    row = bookings.get(conversation.db, booking)
    if row is None or booking not in conversation.contact.tally.get("no_shows", ()):
        return
    paid, is_excused = covers_of_part(conversation, row, row.seats), row.notes.get(picking.IN_DOUBT)
    for cover in paid:
        cover.kept_for, cover.kept_at = "no-show", conversation.now
    divisions = list(divide(paid, lambda cover: 0 if is_excused else cover.policy["no_show"]))
    returning.give_back(conversation, seats.visit(conversation, row), divisions, "no-show")


@action("noted", provides={"had_fee": bool})
def note_attendance(conversation: Conversation, booking: Visit) -> Outcome:
    """Take back a no-show that was marked in error. What was kept as its fee counts as paid again."""
    kept = []
    if booking.id in (missed := conversation.contact.tally.get("no_shows", [])):
        missed.remove(booking.id)
        if kept := covering.no_show_fees(conversation, booking):
            for cover in kept:
                covers.save(conversation.db, replace(cover, kept_for=None, kept_at=None))
            covering.record_waiver(conversation, booking, kept, "attendance")
    return Outcome("noted", had_fee=bool(kept))


def waive(conversation: Conversation, booking: str, *, by: str, only: Sequence[str] | None = None) -> bool:
    """Give back a booking's fees, or only those of some covers. False if it has none."""
    row = bookings.get(conversation.db, booking)
    kept = [cover for cover in covers.of_booking(conversation.db, booking) if cover.kept_for]
    kept = [cover for cover in kept if only is None or cover.id in only]
    if row is None or row.contact != conversation.contact.id or not kept:
        return False
    visit = replace(seats.visit(conversation, row), when=conversation.business.local(kept[0].start))
    covering.record_waiver(conversation, visit, kept, by)
    returning.give_back(conversation, visit, [Division(cover, 0) for cover in kept], "refilled" if only else "waived")
    return True


def waive_for_refill(conversation: Conversation, refill: Visit) -> None:
    """Each seat that the waitlist takes lifts one seat's fee, the earliest first. The slot must be locked."""
    business, since = conversation.business, refill.when - (refill.finish - refill.when)
    waiting = [
        cover
        for cover in covers.fees(conversation.db, business.id, since)
        if cover.awaits_refill and cover.slot == covering.slot_of(refill)
        if refill.class_id or since < cover.start < refill.finish
    ]
    by_seat = groupby(waiting, key=lambda cover: (cover.contact, cover.booking, cover.kept_at, cover.seat))
    for (contact, booking, *_), group in islice(by_seat, refill.seats):
        seat = list(group)
        for cover in seat:
            covers.stop_awaiting_refill(conversation.db, cover)
        given = {"booking": booking, "ids": [cover.id for cover in seat]}
        job = Job(jobs.new_id(), business.id, contact, _WAIVE_REFILLED, conversation.now, payload=given)
        conversation.thread.new_jobs.append(job)


def waive_refilled_fee(conversation: Conversation, booking: str, ids: list[str]) -> None:
    waive(conversation, booking, by="waitlist", only=ids)


_KEEP_FEE = errand(keep_no_show_fee)
_WAIVE_REFILLED = errand(waive_refilled_fee)
