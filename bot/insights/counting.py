"""Bringing the counts up to date with the ledger, a batch at a time and outside any turn."""

from pydantic import TypeAdapter

from bot.engine.desk import Desk
from bot.insights.following import State, Tally
from storage import insights, ledger
from storage.database import Connection, Database

_BATCH = 600  # Few enough that neither a page nor a turn waits long for one.
_STATE = TypeAdapter(State)


def count_some(database: Database, desk: Desk) -> int:
    """Gives about how many entries are still to be counted."""
    business, tally = desk.business.id, Tally(desk)
    with database.read() as db:
        mark, newest = insights.mark_of(db, business), ledger.last_id(db)
        through = min(newest, max(mark.through, ledger.first_id(db)) + _BATCH)
        entries = insights.uncounted(db, business, mark.through, through)
        stored = insights.states_of(db, {entry.contact for entry in entries})
    if not entries and through == mark.through:
        return 0
    last = {entry.contact: entry.sequence for entry in entries}
    states = {contact: _STATE.validate_json(stored.get(contact, "{}")) for contact in last}
    for entry in entries:
        tally.take(states[entry.contact], entry)
    saved = {id: (last[id], _STATE.dump_json(state, exclude_defaults=True).decode()) for id, state in states.items()}

    def add(db: Connection) -> None:
        if insights.move_mark(db, business, mark, through):
            insights.add_counts(db, business, tally.counts)
            insights.save_states(db, saved)
            insights.add_misses(db, business, tally.misses)

    database.write(add)
    return newest - through


def count_all(database: Database, desk: Desk) -> None:
    while count_some(database, desk):
        pass
