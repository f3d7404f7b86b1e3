"""Keeping what covers a seat in step with its booking, as it is made, moved and cancelled."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from bot.business.phrase import Money
from bot.engine.action_context import ActionContext
from bot.engine.turn import Turn
from bot.features.booking.values import Hold, Occasion, Visit
from bot.features.payments import entries, returning, wallet
from bot.features.payments.policy import Division, divide, late_fee
from bot.features.payments.quoting import covers_of_part
from bot.features.payments.reckoning import Settlement
from bot.features.payments.terms import GOES_BACK, Terms
from storage import bookings, covers, passes
from storage.bookings import Booking
from storage.covers import Cover
from storage.passes import Pass


def slot_of(occasion: Occasion) -> str:
    return f"class {occasion.class_id}" if occasion.class_id else f"with {occasion.staff}"


def lock_passes(turn: Turn, hold: Hold, terms: Terms) -> dict[str, Pass] | None:
    """The passes that the terms draw on. None if they, or the booking being moved, no longer have what was quoted."""
    if (needed := _needed_from_passes(turn, hold, terms)) is None:
        return None
    locked = {id: passes.lock(turn.db, id) for id in sorted(needed)}
    if any(wallet.has_ended(held, turn.now) for held in locked.values()):
        return None
    return locked if all((locked[id].balance or 0) >= count for id, count in needed.items()) else None


def _needed_from_passes(turn: Turn, hold: Hold, terms: Terms) -> Counter[str] | None:
    """Less what a move gives back to each. None if the booking being moved is no longer covered as it was."""
    needed = Counter[str]()
    for share in (share for share in terms.shares if share.pass_id and (share.credits or share.amount)):
        needed[str(share.pass_id)] += share.credits or share.amount
    if hold.replaces:
        old = bookings.get(turn.db, hold.replaces.id)
        had = covers_of_part(turn, old, hold.replaces.seats) if old else []
        if {cover.id for cover in had} != terms.carried.keys():
            return None
        for cover in (cover for cover in had if terms.carried[cover.id] == GOES_BACK and cover.pass_id in needed):
            needed[str(cover.pass_id)] -= cover.credits
    return needed


def cover(
    turn: Turn,
    booked: Sequence[Visit],
    terms: Terms,
    locked: dict[str, Pass],
    *,
    wording: str,
    payment: str | None = None,
) -> None:
    """Spend what the terms name on the seats that have just been booked."""
    contact, policy = turn.contact, {**terms.policy, "wording": wording}
    contact.tally["has_paid"] = True
    had = {id: held.balance or 0 for id, held in locked.items()}
    if terms.carried:
        _trim(turn, booked[0], terms, policy if terms.shares else None)
        locked = {id: passes.lock(turn.db, id) for id in locked}
    new, spent = [], Counter[tuple[str, str]]()
    for share in terms.shares:
        visit = booked[share.visit]
        new.append(
            Cover(
                contact=contact.id,
                id=secrets.token_hex(8),
                business=contact.business,
                booking=visit.id,
                seat=share.seat,
                slot=slot_of(visit),
                start=visit.when,
                payment=None if share.pass_id else payment,
                pass_id=share.pass_id,
                amount=share.amount,
                credits=share.credits,
                policy={**terms.policy_of(share.visit), "wording": wording},
            )
        )
        if share.pass_id in locked:
            spent[share.pass_id, visit.reference] += share.credits or share.amount
    covers.add(turn.db, new)
    for (id, reference), count in spent.items():
        wallet.change_balance(turn, locked[id], -count, "booked", reference)
    for id, held in locked.items():
        wallet.warn_if_low(turn, held, had[id])
    for visit in booked if wording else ():
        turn.record(entries.POLICY_ACCEPTED, policy=wording, reference=visit.reference)


def _trim(turn: Turn, moved: Visit, terms: Terms, policy: dict[str, object] | None) -> None:
    """Give back what the moved booking no longer needs."""
    divisions = []
    for each in (each for each in covers.of_booking(turn.db, moved.id) if each.id in terms.carried):
        each.policy, goes_on = policy or each.policy, terms.carried[each.id]
        if terms.late_fee_stands:
            each.policy = each.policy | {"least_fee": terms.late_fee_stands}
        if goes_on == 0:  # A pass.
            covers.save(turn.db, each)
        else:
            divisions.append(Division(each, max(0, goes_on)))
    returning.give_back(turn, moved, divisions, "moved")


def follow_move(turn: Turn, old: Booking, moving: Visit, moved: Visit) -> None:
    """Call it before `moving` has left `old`. The party may have become smaller on the way."""
    left_behind = []
    for each in covers_of_part(turn, old, moving.seats):
        if each.seat < moved.seats:
            covers.save(turn.db, replace(each, booking=moved.id, slot=slot_of(moved), start=moved.when))
        else:
            left_behind.append(Division(each, 0))
    if left_behind:
        returning.give_back(turn, moving, left_behind, "moved")


def on_cancelling(turn: Turn, row: Booking, part: Visit, at: datetime) -> list[Division]:
    """How the covers would be divided if the client gave up that part then."""
    return list(divide(covers_of_part(turn, row, part.seats), lambda each: late_fee(each, row, at)))


def keep_late_fee(turn: Turn, row: Booking, part: Visit, quoted_at: datetime) -> Settlement | None:
    """Call it just before the client's cancellation, which then finds nothing more to give back."""
    divisions = on_cancelling(turn, row, part, quoted_at)
    for each, _ in divisions:
        each.kept_for, each.kept_at = "late cancellation", turn.now
        each.awaits_refill = each.policy["waive_if_refilled"]
    return returning.settle(turn, part, divisions, "cancelled") if divisions else None


def record_waiver(turn: ActionContext, visit: Visit, kept: Sequence[Cover], by: str) -> None:
    turn.record(
        entries.FEE_WAIVED,
        by=by,
        amount=sum(cover.amount for cover in kept),
        currency=visit.price_each.currency,
        credits=sum(cover.credits for cover in kept),
        reference=visit.reference,
    )


def no_show_fees(turn: Turn, visit: Visit) -> list[Cover]:
    """Those for missing it at its present time. One that was kept before the booking was moved is not among them."""
    found = covers.of_booking(turn.db, visit.id) if turn.contact.tally.get("has_paid") else []
    return [each for each in found if each.kept_for == "no-show" and each.kept_at and each.kept_at >= visit.when]


def has_anything_to_return(turn: Turn, row: Booking, visit: Visit) -> bool:
    found = [*covers_of_part(turn, row, row.seats), *no_show_fees(turn, visit)]
    return any(each.amount or each.credits for each in found)


def follow_cancellation(turn: Turn, row: Booking, part: Visit, by: str) -> None:
    """When the business cancels, a fee for missing the booking goes back too."""
    if missed := no_show_fees(turn, part) if by == "business" else []:
        record_waiver(turn, part, missed, by)
    if paid := [*covers_of_part(turn, row, part.seats), *missed]:
        returning.give_back(turn, part, [Division(each, 0) for each in paid], "called off")


def at_the_door(row: Booking, found: Iterable[Cover]) -> Money:
    """What a booking's covers leave to pay. One with no amount is a pass, which covers its whole seat."""
    covered = sum(cover.amount or row.price for cover in found if not cover.kept_for)
    return Money(row.price * row.seats - covered, row.currency)
