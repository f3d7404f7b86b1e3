"""Putting a workspace into force."""

from datetime import datetime, time, timedelta
from functools import cache

from bot.booking import seats
from bot.booking.timetable import update_classes
from bot.engine.desk import Desk
from bot.engine.flow import Dialogue
from bot.workspace import folder
from bot.workspace.dialogue_files import read_dialogue
from bot.workspace.workspace import Workspace
from storage import businesses, jobs, waitlist
from storage.database import Connection, Database
from storage.jobs import Job

EXTEND_TIMETABLE = "extend_timetable"


def publish(database: Database, workspace: Workspace, now: datetime, public_url: str) -> Desk:
    """Store the workspace as a version, unless it is the current one, and bring the classes up to date."""

    def store(db: Connection) -> Desk:
        version = businesses.publish(db, workspace.business.id, workspace.files, now)
        desk = open_desk(workspace, version, public_url)
        extend_timetable(db, desk, now)
        return desk

    return database.write(store)


def open_published(database: Database, public_url: str) -> list[Desk]:
    """Every business in the database, at its current version."""
    with database.read() as db:
        return [
            open_desk(Workspace.from_files(businesses.files_of(db, business, version)), version, public_url)
            for business, version in businesses.current_versions(db).items()
        ]


def open_desk(workspace: Workspace, version: int, public_url: str) -> Desk:
    business = workspace.business
    return Desk(
        business,
        workspace.timetable,
        workspace.understander,
        version,
        workspace.dialogue,
        _shipped_dialogue,
        lambda db, earlier: read_dialogue(businesses.files_of(db, business.id, earlier)),
        public_url,
    )


@cache
def _shipped_dialogue() -> Dialogue:
    return read_dialogue(folder.shipped_dialogue_files())


def extend_timetable(db: Connection, desk: Desk, now: datetime) -> None:
    """Add the classes that have come into the booking window, and plan to do so again tomorrow."""
    business = desk.business
    # A process that still has an older version must not undo the newer one's timetable.
    if businesses.lock(db, business.id) == desk.version:
        update_classes(db, business, desk.timetable, now)
    waitlist.remove_past(db, business.id, now)
    if waitlist.overlapping(db, business.id, now, now + business.book_within):
        jobs.add(db, [seats.offering_job(business.id, now)])
    tomorrow = business.moment(business.local(now).date() + timedelta(days=1), time(3))
    job = Job(f"timetable-{business.id.encode().hex()}", business.id, None, EXTEND_TIMETABLE, tomorrow)
    jobs.remove(db, job.id)
    jobs.add(db, [job])
