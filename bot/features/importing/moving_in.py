"""Importing a file of contacts or bookings: all of it, or none."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any

from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.importing import people, seating, visits
from bot.features.importing.choices import DateOrder, Kind
from bot.features.importing.numbers import has_a_number
from bot.features.importing.people import Person
from bot.features.importing.visits import Wanted
from bot.messaging.transaction import ContactTransaction
from bot.workspace.faults import WorkspaceError
from bot.workspace.publishing import extend_timetable
from bot.workspace.refusals import Affected
from bot.workspace.table import Row, Table, gather
from storage import bookings, contacts
from storage.database import Connection
from storage.parts import Writer

# Passes items through while it shows how far the work has come. It is given what the work is, and how many to expect.
Progress = Callable[[Iterable[Any], str, int | None], Iterable[Any]]


def unshown(items: Iterable[Any], _work: str, _total: int | None) -> Iterable[Any]:
    return items


@dataclass
class Report:
    kind: Kind
    counts: Counter[str] = field(default_factory=Counter)
    affected: Sequence[Affected] = ()  # By a schedule, in a dry run.

    @property
    def lines(self) -> list[str]:
        counted = [f"{what}: {count:,}" for what, count in self.counts.items()] or ["There are no rows."]
        return counted + [f"Would affect {each}" for each in self.affected]


@dataclass(frozen=True)
class Arrivals:
    """What a file holds, read and checked as far as it can be without the database."""

    file: str
    people: list[Person]
    bookings: list[Wanted]


def read_arrivals(table: Table, tenant: Tenant, now: datetime, order: DateOrder | None, report: Report) -> Arrivals:
    business, counts = tenant.business, report.counts
    if report.kind == "bookings":
        wanted = list(filter(None, table.each(visits.BookingReader(business, now, order, counts).read)))
        # Those who named someone go first, so that nobody who did not takes their time.
        in_order = sorted(wanted, key=lambda each: not each.row["staff"])
        return Arrivals(table.file, people.one_for_each_number(each.person for each in wanted), in_order)

    def read(row: Row) -> Person | None:
        if has_a_number(row):
            return people.read_person(row, business, now, order)
        counts["Rows left out for having no phone"] += 1
        return None

    rows = list(filter(None, table.each(read)))
    each_once = people.one_for_each_number(rows)
    counts += Counter({"Rows that repeat a number": len(rows) - len(each_once)})
    return Arrivals(table.file, each_once, [])


def take_in(
    writer: Writer, tenant: Tenant, arrivals: Arrivals, now: datetime, author: str | None, progress: Progress
) -> Counter[str]:
    """Raises WorkspaceError for bookings that find no place.

    Every seat is held before anything else is written, so a refusal keeps nothing even if the writer commits in parts.
    """
    counts: Counter[str] = Counter()
    lines: dict[str, int] = {}  # The row that each booking stands for, whether it is new or was here.
    held: dict[str, Wanted] = {}
    names = {person.address: person.name for person in arrivals.people}

    def hold(db: Connection, wanted: Wanted) -> None:
        # The transaction is not saved, for the ledger could not take back a hold that came to nothing.
        turn = Turn(ContactTransaction.at_address(db, tenant.business, wanted.person.address, now), tenant)
        client = turn.contact.name or names[wanted.person.address]
        if booking := seating.hold(turn, wanted, client, lines):
            held[booking] = wanted
        else:
            counts["Bookings already here"] += 1

    def hold_all(db: Connection, part: Iterable[Wanted]) -> None:
        gather(arrivals.file, ((each.row.line, each) for each in part), partial(hold, db))

    def add(db: Connection, person: Person) -> None:
        with _turn(db, tenant, person.address, now) as turn:
            people.take_in(turn, person, author, counts)

    def confirm(db: Connection, booking: str) -> None:
        with _turn(db, tenant, held[booking].person.address, now) as turn:
            stands = seating.confirm(turn, booking, held[booking], author)
        counts["Bookings added" if stands else "Bookings left out, because the schedule changed meanwhile"] += 1
        if stands and turn.contact.opted_out:
            counts["Bookings that get no reminders, because the client has opted out"] += 1

    try:
        if wanted := arrivals.bookings:
            days = {tenant.business.local(each.start).date() for each in wanted}
            # Contacts are locked before classes, as in a turn.
            writer.each(arrivals.people, lambda db, person: contacts.lock_at(db, tenant.business.id, person.address))
            writer.each([days], lambda db, also: extend_timetable(db, tenant, now, also))
            writer.in_parts(progress(wanted, "Seats", len(wanted)), hold_all)
        writer.each(progress(arrivals.people, "Contacts", len(arrivals.people)), add)
        writer.each(progress(held, "Bookings", len(held)), confirm)
    except (WorkspaceError, KeyboardInterrupt):
        writer.each(held, bookings.remove_hold)
        raise
    return counts


@contextmanager
def _turn(db: Connection, tenant: Tenant, address: str, now: datetime) -> Iterator[Turn]:
    """Opens a turn in which no flow is stepped, so nothing is said."""
    turn = Turn(ContactTransaction.at_address(db, tenant.business, address, now), tenant)
    turn.load_runs()
    yield turn
    turn.save_runs()
    turn.transaction.save()
