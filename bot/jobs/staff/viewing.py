"""The record of who has read a transcript unmasked."""

from bot.engine.desk import Desk
from bot.jobs.office import Office
from bot.messaging.ledger_events import ledger_event
from bot.messaging.thread import Thread
from storage import ledger
from storage.users import User

VIEWED = ledger_event(
    "transcript.viewed", "`by` read it unmasked in the console. One entry covers a quarter of an hour."
)

_SECONDS_COVERED = 15 * 60


def record_view(office: Office, desk: Desk, contact: str, user: User) -> None:
    """Call it before showing anything, so that nothing is seen unrecorded."""
    source = f"view {user.id} {office.clock().timestamp() // _SECONDS_COVERED:.0f}"

    def record(thread: Thread) -> None:
        if not ledger.from_source(thread.db, contact, source):
            thread.record(VIEWED, source=source, by=user.name, role=user.role)

    # An open page asks every few seconds, and nearly always needs no lock.
    with office.database.read() as db:
        is_recorded = ledger.from_source(db, contact, source)
    if not is_recorded:
        office.on_thread(desk, contact, record)
