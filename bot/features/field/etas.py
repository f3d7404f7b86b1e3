"""When staff now expect to begin. Updates are gathered, and only the newest is passed on."""

from datetime import datetime, timedelta

from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.booking.values import Visit
from bot.features.field.disruptions import as_it_stands, checked_time
from storage import bookings
from storage.bookings import Booking

_ETA = "eta"

_TO_GATHER = timedelta(minutes=1)
_BETWEEN_ETAS = timedelta(minutes=10)
_WORTH_TELLING = timedelta(minutes=5)


@action("saved", "gone", provides={"moment": datetime}, only={"moment": ["saved"]})
def save_eta(turn: Turn, booking: Visit, eta: datetime, as_of: datetime | None = None) -> Outcome:
    """Keep `eta` unless the one kept is as of a later time. `moment` is when to pass on the newest."""
    if (row := as_it_stands(turn, booking)) is None:
        return Outcome("gone")
    note, now = _eta_note(row), turn.now.timestamp()
    known_at = checked_time("as_of", as_of).timestamp() if as_of else now
    if known_at >= note.get("as_of", 0):
        note |= {"time": checked_time("eta", eta).timestamp(), "as_of": known_at}
    earliest = note.get("told_at", 0) + _BETWEEN_ETAS.total_seconds()
    note.setdefault("due", max(now + _TO_GATHER.total_seconds(), earliest))
    bookings.save(turn.db, row)
    return Outcome("saved", moment=datetime.fromtimestamp(note["due"], turn.now.tzinfo))


@action("news", "same", provides={"eta": datetime}, only={"eta": ["news"]})
def take_eta(turn: Turn, booking: Visit) -> Outcome:
    """The newest `eta`, if it is still ahead and is five minutes or more from what the client last heard."""
    row = as_it_stands(turn, booking)
    if row is None or "time" not in (note := _eta_note(row)):
        return Outcome("same")
    note.pop("due", None)
    now = turn.now.timestamp()
    is_news = note["time"] > now and abs(note["time"] - note["told"]) >= _WORTH_TELLING.total_seconds()
    if is_news:
        note |= {"told": note["time"], "told_at": now}
    bookings.save(turn.db, row)
    return Outcome("news" if is_news else "same", eta=datetime.fromtimestamp(note["time"], turn.business.timezone))


def _eta_note(row: Booking) -> dict[str, float]:
    """A move makes the old one void."""
    start = row.start.timestamp()
    if row.notes.get(_ETA, {}).get("start") != start:
        row.notes[_ETA] = {"start": start, "told": start}
    note: dict[str, float] = row.notes[_ETA]
    return note
