"""A new week of a standing booking, which is booked without a yes only if it spends nothing that had none."""

from bot.engine.turn import Turn
from bot.features.booking import events, seats
from bot.features.booking.values import Hold, Visit
from bot.features.payments import covering
from bot.features.payments.quoting import quote
from bot.features.payments.rules import due_ahead
from storage import covers


def book_or_ask(turn: Turn, week: Visit, week_before: str) -> None:
    """`week` has just been held."""
    hold = Hold(**vars(week), expires=turn.now + turn.business.hold, can_extend=False)
    if terms := quote(turn, hold):
        # Terms that spend credits on a standing booking say that later weeks will too.
        agreed = any(cover.credits for cover in covers.of_booking(turn.db, week_before))
        is_covered = not (terms.due or terms.from_account) and (agreed or not terms.credits)
        if is_covered and (locked := covering.lock_passes(turn, hold, terms)) is not None:
            covering.cover(turn, seats.confirm(turn, [week]), terms, locked, wording="")
            return
        if due_ahead(turn, week):
            seats.release(turn, hold)
            turn.emit(events.about(events.STANDING_DUE, week))
            return
    seats.confirm(turn, [week])
