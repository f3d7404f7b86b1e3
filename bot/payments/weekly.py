"""A new week of a standing booking, which is booked without a yes only if it spends nothing that had none."""

from bot.booking import events, seats
from bot.booking.values import Hold, Visit
from bot.engine.conversation import Conversation
from bot.payments import covering
from bot.payments.quoting import quote
from bot.payments.rules import due_ahead
from storage import covers


def book_or_ask(conversation: Conversation, week: Visit, week_before: str) -> None:
    """`week` has just been held."""
    hold = Hold(**vars(week), expires=conversation.now + conversation.business.hold, can_extend=False)
    if terms := quote(conversation, hold):
        # Terms that spend credits on a standing booking say that later weeks will too.
        agreed = any(cover.credits for cover in covers.of_booking(conversation.db, week_before))
        is_covered = not (terms.due or terms.from_account) and (agreed or not terms.credits)
        if is_covered and (locked := covering.lock_passes(conversation, hold, terms)) is not None:
            covering.cover(conversation, seats.confirm(conversation, [week]), terms, locked, wording="")
            return
        if due_ahead(conversation, week):
            seats.release(conversation, hold)
            conversation.emit(events.about(events.STANDING_DUE, week))
            return
    seats.confirm(conversation, [week])
