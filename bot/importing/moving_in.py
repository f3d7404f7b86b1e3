"""Importing a file of contacts or bookings: all of it in one transaction, or none."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.importing import people, visits
from bot.importing.cells import DateOrder
from bot.importing.people import Person
from bot.importing.sheets import Spreadsheet
from bot.importing.visits import Wanted
from bot.messaging.thread import Thread
from bot.workspace import schedule_file
from bot.workspace.publishing import extend_timetable
from bot.workspace.refusals import Affected
from bot.workspace.table import Columns, Row, Table, gather
from storage.database import Connection

Kind = Literal["schedule", "contacts", "bookings"]
# Passes items through while it shows how far the work has come. It is given what the work is, and how many to expect.
Progress = Callable[[Iterable[Any], str, int | None], Iterable[Any]]

COLUMNS: dict[Kind, Columns] = {
    "schedule": schedule_file.COLUMNS,
    "contacts": people.COLUMNS,
    "bookings": visits.COLUMNS,
}


def unshown(items: Iterable[Any], _work: str, _total: int | None) -> Iterable[Any]:
    return items


@dataclass
class Report:
    kind: Kind
    unread: list[str]
    counts: Counter[str] = field(default_factory=Counter)
    affected: Sequence[Affected] = ()  # By a schedule, in a dry run.

    @property
    def lines(self) -> list[str]:
        counted = [f"{what}: {count:,}" for what, count in self.counts.items()] or ["There are no rows."]
        counted += [f"Would affect {each}" for each in self.affected]
        return counted + ([f"Columns not read: {', '.join(self.unread)}"] if self.unread else [])


def kind_of(file: Spreadsheet) -> Kind:
    """Told from its header."""
    headings = {**schedule_file.COLUMNS.also_called, **people.COLUMNS.also_called}
    names = set(file.table(Columns(("phone",), ("name", *schedule_file.COLUMNS.required), headings)).names)
    if "phone" not in names and ("capacity" in names or not {"name", "first name"} & names):
        return "schedule"
    return "bookings" if "service" in names else "contacts"


@dataclass(frozen=True)
class Arrivals:
    """What a file holds, read and checked as far as it can be without the database."""

    file: str
    people: list[Person]
    bookings: list[Wanted]


def read_arrivals(table: Table, desk: Desk, now: datetime, order: DateOrder | None, report: Report) -> Arrivals:
    business, counts = desk.business, report.counts
    people.refuse_unread_opt_outs(table)
    if report.kind == "bookings":
        wanted = list(filter(None, table.each(visits.BookingReader(business, now, order, counts).read)))
        # Those who named someone go first, so that nobody who did not takes their time.
        wanted.sort(key=lambda each: not each.row["staff"])
        return Arrivals(table.file, people.one_for_each_number(each.person for each in wanted), wanted)

    def read(row: Row) -> Person | None:
        if not row["phone"]:
            counts["Rows left out for having no phone"] += 1
        return people.read_person(row, business, now, order) if row["phone"] else None

    rows = list(filter(None, table.each(read)))
    each_once = people.one_for_each_number(rows)
    counts += Counter({"Rows that repeat a number": len(rows) - len(each_once)})
    return Arrivals(table.file, each_once, [])


def take_in(
    db: Connection, desk: Desk, arrivals: Arrivals, now: datetime, author: str | None, progress: Progress
) -> Counter[str]:
    """Raises WorkspaceError for bookings that find no place. The caller's transaction then rolls back."""
    counts: Counter[str] = Counter()
    made: set[str] = set()
    for person in progress(arrivals.people, "Contacts", len(arrivals.people)):
        with _conversation(db, desk, person.address, now) as conversation:
            people.take_in(conversation, person, author, counts)

    def book(wanted: Wanted) -> None:
        with _conversation(db, desk, wanted.person.address, now) as conversation:
            is_new = visits.book(conversation, wanted, author, made)
        counts["Bookings added" if is_new else "Bookings already here"] += 1
        if is_new and conversation.contact.opted_out:
            counts["Bookings that get no reminders, because the client has opted out"] += 1

    if wanted := arrivals.bookings:
        extend_timetable(db, desk, now, also={desk.business.local(each.start).date() for each in wanted})
        gather(arrivals.file, ((each.row.line, each) for each in progress(wanted, "Bookings", len(wanted))), book)
    return counts


@contextmanager
def _conversation(db: Connection, desk: Desk, address: str, now: datetime) -> Iterator[Conversation]:
    """One in which no flow is stepped, so nothing is said."""
    conversation = Conversation(Thread.at_address(db, desk.business, address, now), desk)
    conversation.load_runs()
    yield conversation
    conversation.save_runs()
    conversation.thread.save()
