"""What payments does when booking asks, through the one interface between them."""

from functools import partial

from bot.engine.turn import Turn
from bot.features.booking import seats, standing
from bot.features.booking.charging import Charging
from bot.features.booking.picking import meant_by
from bot.features.booking.values import Hold, Visit
from bot.features.payments import covering, fees, paying, quoting, returning, rules, terms, weekly
from bot.features.payments.reckoning import Settlement


def _with_terms(turn: Turn, hold: Hold) -> Hold:
    return terms.stating(turn, hold, quoting.quote(turn, hold) if turn.acting else None)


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
        book_week=weekly.book_or_ask,
        cancel_for_client=_cancel_for_client,
        follow_move=covering.follow_move,
        follow_cancellation=covering.follow_cancellation,
        has_anything_to_return=covering.has_anything_to_return,
    )
]
