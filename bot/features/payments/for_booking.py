"""What payments does when booking asks, through the one interface between them."""

from functools import partial

from bot.engine.turn import Turn
from bot.features.booking import events, seats, standing
from bot.features.booking.charging import Charging
from bot.features.booking.picking import meant_by
from bot.features.booking.values import Hold, Visit
from bot.features.payments import covering, fees, paying, quoting, returning, rules
from bot.features.payments.reckoning import Settlement
from bot.features.payments.terms import stating
from storage import covers


def _with_terms(turn: Turn, hold: Hold) -> Hold:
    return stating(turn, hold, quoting.quote(turn, hold) if turn.acting else None)


def _book_week(turn: Turn, week: Visit, week_before: str) -> None:
    """`week` has just been held. It is booked without a yes only if it spends nothing that had none."""
    hold = Hold(**vars(week), expires=turn.now + turn.business.hold, can_extend=False)
    if terms := quoting.quote(turn, hold):
        # Terms that spend credits on a standing booking say that later weeks will too.
        agreed = any(cover.credits for cover in covers.of_booking(turn.db, week_before))
        is_covered = not (terms.due or terms.from_account) and (agreed or not terms.credits)
        if is_covered and (locked := covering.lock_passes(turn, hold, terms)) is not None:
            covering.cover(turn, seats.confirm(turn, [week]), terms, locked, wording="")
            return
        if rules.due_ahead(turn, week):
            seats.release(turn, hold)
            turn.emit(events.about(events.STANDING_DUE, week))
            return
    seats.confirm(turn, [week])


def _cancel_for_client(turn: Turn, visits: list[Visit], fee: Settlement | None) -> bool:
    goes_ahead, quoted_at = fees.may_cancel(turn, visits, fee)
    found, settlements = False, []
    for visit in visits if goes_ahead else ():
        if visit.whole_series and not visit.is_part:
            standing.end(turn, visit.series)
        for row, part in meant_by(turn, visit):
            if quoted_at:
                settlements.append(covering.keep_late_fee(turn, row, part, quoted_at))
            seats.cancel(turn, row, part, by="client")
            found = True
    returning.announce(turn, settlements)
    return found


DECLARATIONS = [
    Charging(
        "payments",
        hold_length=rules.hold_length,
        with_terms=_with_terms,
        book=paying.book,
        book_refill=partial(paying.book, refills=True),
        move_as_paid=paying.move_as_paid,
        book_week=_book_week,
        cancel_for_client=_cancel_for_client,
        follow_move=covering.follow_move,
        follow_cancellation=covering.follow_cancellation,
        has_anything_to_return=covering.has_anything_to_return,
    )
]
