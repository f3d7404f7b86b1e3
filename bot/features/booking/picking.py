"""Actions that pick out which of a client's bookings is meant."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.booking import seats, standing
from bot.features.booking.finding import remembered_attendees
from bot.features.booking.request import SURE
from bot.features.booking.several import follows
from bot.features.booking.values import Visit
from nlu import Meaning, When, fold
from storage import bookings as stored
from storage.bookings import Booking

MOST_LISTED = 9
IN_DOUBT = "opted_out_since"  # The note on a booking that a bare CANCEL may have meant.

_FAR_AHEAD = timedelta(days=3660)


def upcoming(turn: Turn, *, since: timedelta = timedelta()) -> list[Booking]:
    now = turn.now
    return stored.confirmed_for(turn.db, turn.contact.id, now - since, now + _FAR_AHEAD)


def meant_by(turn: Turn, booking: Visit) -> list[tuple[Booking, Visit]]:
    """Each upcoming row that `booking` stands for, and the part of it."""
    rows = upcoming(turn)
    if booking.whole_series:
        rows = [row for row in rows if row.series == booking.series]
    else:
        rows = [row for row in rows if row.id == booking.id and row.start == booking.when]
    part = {"seats": booking.seats, "attendees": booking.attendees} if booking.is_part else {}
    return [(row, replace(seats.visit(turn, row), **part)) for row in rows]  # type: ignore[arg-type]


def _one_per_series(turn: ActionContext, visits: list[Visit]) -> list[Visit]:
    """A standing booking is shown once, by its next date."""
    first: dict[object, Visit] = {}
    for visit in visits:
        repeats = standing.is_active(turn, visit.series)
        first.setdefault(visit.series if repeats else visit.id, replace(visit, whole_series=repeats))
    return list(first.values())


@action("found", "none", provides={"bookings": list[Visit], "booking": Visit}, only={"booking": ["found"]})
def list_bookings(turn: Turn) -> Outcome:
    """The client's upcoming bookings, soonest first. `booking` is the next."""
    visits = _one_per_series(turn, [seats.visit(turn, row) for row in upcoming(turn)])
    return (
        Outcome("found", bookings=visits[:MOST_LISTED], booking=visits[0]) if visits else Outcome("none", bookings=[])
    )


@action(
    "one",
    "several",
    "all",
    "no_match",
    "none",
    provides={"bookings": list[Visit], "booking": Visit},
    only={name: ["one", "several", "all", "no_match"] for name in ("booking", "bookings")},
)
def find_booking(turn: Turn) -> Outcome:
    """Work out which upcoming bookings the text is about, by reference, service, time, staff or attendee."""
    meaning = turn.meaning
    visits = [seats.visit(turn, row) for row in upcoming(turn)]
    if not visits:
        return Outcome("none")
    when = meaning.moved_from if meaning.intent == "reschedule" else meaning.when
    found, cancels = _described(turn, visits, when), meaning.intent in ("cancel", "skip_date")
    if when.weekly:
        found = [visit for visit in _one_per_series(turn, found) if visit.whole_series]
    elif not when.dates:
        every = cancels and meaning.everything
        found = _one_per_series(turn, found) if every else each_series_twice(turn, found, whole=cancels)
    if not found:
        listed = each_series_twice(turn, visits, whole=cancels)
        return Outcome("no_match", bookings=listed[:MOST_LISTED], booking=listed[0])
    if cancels and len(found) > 1 and _means_them_all(meaning, found):
        return Outcome("all", bookings=found, booking=found[0])
    if meaning.intent == "reschedule" and _is_one_visit(found):  # The rest are offered once the first has moved.
        found = found[:1]
    return Outcome("one" if len(found) == 1 else "several", bookings=found[:MOST_LISTED], booking=found[0])


def _means_them_all(meaning: Meaning, found: list[Visit]) -> bool:
    return meaning.everything or meaning.when.each_date or _is_one_visit(found) or _names_each(meaning, found)


def _is_one_visit(visits: list[Visit]) -> bool:
    """Whether they are appointments that follow one another."""
    return all(follows(*pair) for pair in pairwise(sorted(visits, key=lambda visit: visit.when)))


def _names_each(meaning: Meaning, visits: list[Visit]) -> bool:
    """True of "cancel the yoga and the spin"."""
    named = [match.id for match in meaning.services if match.score >= SURE]
    return sorted(named) == sorted(visit.service for visit in visits)


def each_series_twice(turn: ActionContext, visits: list[Visit], *, whole: bool) -> list[Visit]:
    """Offer a standing booking's next date and, if `whole`, all of it."""
    options = []
    for visit in _one_per_series(turn, visits):
        options += [replace(visit, whole_series=False)] + [visit] * (whole and visit.whole_series)
    return options


def _described(turn: ActionContext, visits: list[Visit], when: When) -> list[Visit]:
    words = turn.plain_text.split()
    by_reference = [visit for visit in visits if visit.reference.lower() in words]
    return _parts_meant(turn, by_reference or _fitting(turn.meaning, visits, when))


def _fitting(meaning: Meaning, visits: list[Visit], when: When) -> list[Visit]:
    """Those at the time, for the service and with the staff that the text names."""
    services = {meaning.moved_from_service} if meaning.moved_from_service else {each.id for each in meaning.services}
    visits = [visit for visit in visits if when.includes(visit.when)]
    named = [visit for visit in visits if not services or visit.service in services]
    with_staff = [visit for visit in named if meaning.staff in (None, visit.staff)]
    # In a move, the service or staff named may be the new ones.
    return with_staff or (named or visits if meaning.intent == "reschedule" else [])


def _parts_meant(turn: ActionContext, visits: list[Visit]) -> list[Visit]:
    """Only the seats of the attendees that the text names, or as many seats as it counts."""
    meaning = turn.meaning
    # In "Bella can't come, but Rex will" not every name in the text is meant.
    keeps_some = meaning.attendees and any(clause.act == "keep" for clause in meaning.clauses)
    names = {fold(name) for name in (*meaning.attendees, *(() if keeps_some else remembered_attendees(turn)))}
    theirs = [part_for(visit, tuple(name for name in visit.attendees if fold(name) in names)) for visit in visits]
    if named_parts := [part for part in theirs if part.attendees]:
        return named_parts
    if (count := meaning.party) and meaning.intent != "change_party":
        return [visit if visit.attendees or count >= visit.seats else part_of(visit, count) for visit in visits]
    return visits


def part_for(visit: Visit, attendees: tuple[str, ...]) -> Visit:
    return replace(part_of(visit, len(attendees)), attendees=attendees)


def part_of(visit: Visit, count: int) -> Visit:
    return replace(visit, seats=count, is_part=count < visit.seats)


@action("picked", provides={"booking": Visit, "bookings": list[Visit]})
def pick_booking(turn: ActionContext, choice: Visit) -> Outcome:
    """Make the client's choice the `booking` that the next steps are about."""
    return Outcome("picked", booking=choice, bookings=[choice], choice=None)
