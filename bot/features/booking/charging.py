"""All that booking asks of payments. Payments declares the one implementation, and booking imports nothing from it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from bot.engine.actions import Outcome
from bot.engine.turn import Turn
from bot.features.booking.values import Hold, Occasion, Visit
from bot.registry import Declaration, declared
from storage.bookings import Booking


class Quote:
    """What `quote_fee` gave a flow. Booking only hands it back."""


@dataclass(frozen=True, slots=True)
class Charging(Declaration):
    """For a business that takes no money, each does only its booking part."""

    # How long a seat may be held, which the rules on paying can shorten.
    hold_length: Callable[[Turn, Occasion], timedelta]
    # Gives the hold with the terms that a yes would accept.
    with_terms: Callable[[Turn, Hold], Hold]
    # Book a hold, or a seat that the waitlist has refilled, once anything that is due has been paid.
    book: Callable[[Turn, Hold], Outcome]
    book_refill: Callable[[Turn, Hold], Outcome]
    # Make a move that the business asked for, carrying over what was paid.
    move_as_paid: Callable[[Turn, Hold], Outcome]
    # Book the next week of a standing booking, or ask the client first. It is also given the last week's id.
    book_week: Callable[[Turn, Visit, str], None]
    # Have the client give these up, keeping any fee in the `Quote`. False if nothing was cancelled.
    cancel_for_client: Callable[[Turn, list[Visit], Any], bool]
    # Keep what was paid in step with a booking that is moved or cancelled.
    follow_move: Callable[[Turn, Booking, Visit, Visit], None]
    follow_cancellation: Callable[[Turn, Booking, Visit, str], None]
    has_anything_to_return: Callable[[Turn, Booking, Visit], bool]


def charging() -> Charging:
    return declared(Charging)["payments"]
