"""Which documents a client's bookings call for, and how far each has got."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.business.field_service import RequiredDocument
from bot.business.settings import Business
from bot.engine.action_context import ActionContext
from bot.engine.turn import Turn
from bot.features.booking.picking import upcoming
from nlu import fold
from storage import documents
from storage.bookings import Booking
from storage.documents import Submission

PROVISIONAL = "provisional"  # The note on a booking that lists what it waits for.
CHECKED = "documents"  # The note that lists what it was last checked against.

State = Literal["accepted", "in_review", "missing", "unnamed", "not_yet"]
Renewal = Literal["expired", "changed"] | None


@dataclass(frozen=True)
class Need:
    booking: Booking
    name: str
    rule: RequiredDocument
    attendee: str | None
    state: State
    renews: Renewal = None

    @property
    def deadline(self) -> datetime:
        return self.booking.start - self.rule.due


def asked_from(rule: RequiredDocument, booking: Booking) -> datetime | None:
    """One that is given too early would have expired by the booking."""
    return booking.start - rule.valid_for / 2 if rule.valid_for else None


def required_for(business: Business, service: str) -> dict[str, RequiredDocument]:
    return {name: rule for name, rule in business.documents.items() if not rule.services or service in rule.services}


def edition(name: str, rule: RequiredDocument) -> str:
    return f"{name} {rule.version}"


def editions_for(business: Business, service: str) -> list[str]:
    return [edition(name, rule) for name, rule in required_for(business, service).items()]


def needs_of(turn: ActionContext, booking: Booking, given: list[Submission]) -> Iterator[Need]:
    for name, rule in required_for(turn.business, booking.service).items():
        earliest = asked_from(rule, booking)
        is_early = earliest is not None and turn.now < earliest
        attendees = attendees_of(turn, booking) if rule.for_each == "attendee" else None
        for attendee in [None] if attendees is None else attendees:
            theirs = [row for row in given if row.name == name and fold(row.attendee or "") == fold(attendee or "")]
            state, renews = _standing(theirs, rule, booking)
            yield Need(booking, name, rule, attendee, "not_yet" if is_early and state == "missing" else state, renews)
        if attendees is not None and len(attendees) < booking.seats:
            yield Need(booking, name, rule, None, "not_yet" if is_early else "unnamed")


def _standing(theirs: list[Submission], rule: RequiredDocument, booking: Booking) -> tuple[State, Renewal]:
    """How one person's submissions of one document stand and, if none will do, why it is wanted again."""
    current = [row for row in theirs if row.version == rule.version]
    if states := {row.status for row in current if _lasts_for(row, rule, booking)}:
        return "accepted" if "accepted" in states else "in_review", None
    return "missing", "expired" if current else "changed" if theirs else None


def attendees_of(turn: ActionContext, booking: Booking) -> list[str]:
    """A booking that names nobody is for the household's one pet or child, if it has only one."""
    known = list(turn.contact.profile.get("attendees", {}))
    return booking.attendees or (known if len(known) == booking.seats == 1 else [])


def _lasts_for(row: Submission, rule: RequiredDocument, booking: Booking) -> bool:
    expires = row.expires or (row.given + rule.valid_for if rule.valid_for else None)
    return expires is None or expires > booking.start


def all_needs(turn: Turn) -> list[tuple[Booking, list[Need]]]:
    """For each booking ahead, the soonest first."""
    given = documents.of_contact(turn.db, turn.contact.id)
    return [(booking, list(needs_of(turn, booking, given))) for booking in upcoming(turn)]


def still_to_give(turn: Turn) -> list[Need]:
    """What the client has to do, the most pressing first. Each is listed for every booking that needs it."""
    needs = [need for _, needs in all_needs(turn) for need in needs if need.state in ("missing", "unnamed")]
    return sorted(needs, key=lambda need: need.deadline)
