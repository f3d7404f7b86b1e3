"""Bookings made in another system. They take their seats and get reminders, and no receipt is sent."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from bot.booking import events, reminders, seats
from bot.booking.classes import ClassSchedule
from bot.booking.request import Request
from bot.booking.values import Slot, offering
from bot.business.phrase import Money
from bot.business.settings import Business
from bot.business.spelling import could_be_in, parse_price
from bot.engine.conversation import Conversation
from bot.importing import people
from bot.importing.cells import DateOrder, parse_day_and_time, parse_yes_or_date
from bot.importing.people import Person
from bot.refusal import Refusal
from bot.suggestions import did_you_mean
from bot.workspace import schedule_file
from bot.workspace.schedule_file import parse_count, parse_times, service_reader
from bot.workspace.table import Columns, Row, Table
from nlu import fold
from storage import bookings, classes, rosters

_OF_THE_BOOKING = "date", "start", "end", "seats", "staff", "location", "variant", "attendees", "price", "cancelled"
COLUMNS = Columns(
    ("phone", "service"),
    (*_OF_THE_BOOKING, *people.COLUMNS.optional),
    {
        **people.COLUMNS.also_called,
        **{column: schedule_file.COLUMNS.also_called[column] for column in ("staff", "location")},
        "service": f"{schedule_file.COLUMNS.also_called['service']}, appointment type, event type name, event name",
        "date": "day, start date, booking date, appointment date, class date",
        "start": "time, start time, starts, starts at, when, date time, datetime, start date time, appointment time, "
        "class time",
        "end": "end time, ends, ends at, finish, end date time",
        "status": "booking status, appointment status, reservation status, visit status",
        "cancelled": "canceled, is cancelled, is canceled, cancelled at, canceled at, date cancelled, date canceled",
        "seats": "spots, party, party size, quantity, qty",
        "attendees": "attendee, pet, pet name, child",
    },
)

_FROM_FILE = "imported"  # A note on the booking, by which a second import knows it even after a move.
_STANDS = ("", "booked", "confirmed", "active", "accepted", "scheduled", "reserved", "paid", "unpaid", "signed up")
_DOES_NOT_STAND = re.compile(r"cancel|no show|declined|deleted|refunded|wait ?list|rescheduled")
_MAY_SAY_CANCELLED = re.compile(r"\bcancell?ed\b(?! by)|\bcancell?ation (date|time)")
# A hold outlasts the longest import, and one that was killed leaves no seat taken for long.
_HELD_FOR = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Wanted:
    row: Row
    person: Person
    service: str
    variant: str | None
    start: datetime
    finish: datetime | None
    seats: int
    attendees: tuple[str, ...]
    price: Decimal | None


def refuse_unread_cancellations(table: Table) -> None:
    table.refuse_unread(_MAY_SAY_CANCELLED, "may say which bookings are off. If it does, call it 'cancelled'")


class BookingReader:
    def __init__(self, business: Business, now: datetime, order: DateOrder | None, counts: Counter[str]) -> None:
        self._business, self._now, self._order, self._counts = business, now, order, counts
        self._service_named = service_reader(business)
        self._lines: dict[object, int] = {}

    def read(self, row: Row) -> Wanted | None:
        """None for one that is over, or was called off."""
        status = fold(row["status"])
        if _DOES_NOT_STAND.search(status) or row.read_if_any("cancelled", parse_yes_or_date):
            self._counts["Rows left out as cancelled or only waiting"] += 1
            return None
        day, clock = self._when(row)
        start = self._business.moment(day, clock)
        if start <= self._now:
            self._counts["Rows left out as past"] += 1
            return None
        if status not in _STANDS:
            raise row.error(
                "status", f"'{row['status']}' does not say if the booking stands. Write booked or cancelled"
            )
        person = people.read_person(row, self._business, self._now, self._order)
        service = row.read("service", self._service_named)
        attendees = tuple(filter(None, re.split(r" ?[,;&] ?| and ", row["attendees"])))
        count = row.read_if_any("seats", parse_count)
        if count is not None and count < max(1, len(attendees)):
            raise row.error("seats", f"{count} is too few seats for this booking. Correct it, or remove the row")
        same = person.address, person.name, service, start, attendees
        if self._lines.setdefault(same, row.line) != row.line:
            raise Refusal(f"this repeats the booking on line {self._lines[same]}. Remove it, or give that one 2 seats")
        finish, price = self._finish(row, day, start), row.read_if_any("price", self._price)
        variant = self._variant(row, service, finish)
        return Wanted(row, person, service, variant, start, finish, count or len(attendees) or 1, attendees, price)

    def _day_and_time(self, text: str) -> tuple[date, time | None]:
        return parse_day_and_time(text, self._business, self._order)

    def _time_on(self, row: Row, column: str, day: date) -> tuple[date, time]:
        if not _has_a_date(row[column]):
            return day, row.read(column, parse_times)[0]
        day, clock = row.read(column, self._day_and_time)
        if clock is None:
            raise row.error(column, f"'{row[column]}' has no time of day. Write it like 2027-03-20 18:30")
        return day, clock

    def _when(self, row: Row) -> tuple[date, time]:
        """The date and the time may have a column each, or share either."""
        if not row["date"]:
            day, clock = self._time_on(row, "start", date.min)
            return (row.read("date", self._day_and_time)[0] if day == date.min else day), clock
        day, stated = row.read("date", self._day_and_time)
        return (day, stated) if stated and not row["start"] else self._time_on(row, "start", day)

    def _finish(self, row: Row, day: date, start: datetime) -> datetime | None:
        if row["end"]:
            column, finish = "end", self._business.moment(*self._time_on(row, "end", day))
        elif row["start"] and not _has_a_date(row["start"]) and (clock := row.read("start", parse_times)[1]):
            column, finish = "start", self._business.moment(day, clock)
        else:
            return None
        if not start < finish <= start + timedelta(days=1):
            raise row.error(column, f"'{row[column]}' does not end after the start, and within a day of it")
        return finish

    def _price(self, text: str) -> Decimal:
        if not could_be_in(text, self._business.currency):
            raise Refusal(f"'{text}' is not in {self._business.currency}, the business's currency")
        return parse_price(text)

    def _variant(self, row: Row, service: str, finish: datetime | None) -> str | None:
        variants = self._business.services[service].variants
        ids = {fold(name): id for id, each in variants.items() for name in (id, *each.name.texts.values())}
        if not variants or (not row["variant"] and (finish or not self._business.services[service].staff)):
            return None
        if (id := ids.get(row.read("variant", fold))) is None:
            raise row.error(
                "variant", f"{service} has no variant '{row['variant']}'. {did_you_mean(row['variant'], variants)}"
            )
        return id


def _has_a_date(text: str) -> bool:
    return bool(re.search(r"\d{4}|\d[-/]\d+[-/]\d", text))


def _mark(service: str, start: datetime) -> str:
    return f"{service} {start.timestamp():.0f}"


def hold(conversation: Conversation, wanted: Wanted, made: set[str]) -> str | None:
    """The hold's id. None if they have had this booking before. `made` are those that earlier rows stand for."""
    db, mark = conversation.db, _mark(wanted.service, wanted.start)
    for had in rosters.ever_booked_by(db, conversation.contact.id):
        if had.id not in made and mark in (had.notes.get(_FROM_FILE), _mark(had.service, had.start)):
            made.add(had.id)
            return None
    request = Request(party=wanted.seats, attendees=wanted.attendees)
    is_class = not conversation.desk.business.services[wanted.service].staff
    slots = [_class(conversation, wanted)] if is_class else list(_appointments(conversation, wanted))
    for slot in slots:
        if wanted.price is not None:
            slot = replace(slot, price_each=Money.of(wanted.price, conversation.business.currency))
        for held in seats.hold(conversation, [slot], request, conversation.now + _HELD_FOR):
            return held.id
    if is_class:
        message = (
            f"this class has {slots[0].capacity} seats, and too few are left. Raise its capacity, or remove the row"
        )
    else:
        names = " or ".join(str(slot.staff) for slot in slots)
        message = f"{names} is not working then, or has another booking. Change their hours, or this row"
    raise wanted.row.error(_time_column(wanted.row), message)


def _time_column(row: Row) -> str:
    return "start" if row["start"] else "date"


def confirm(conversation: Conversation, booking: str, author: str | None) -> bool:
    """False if it has lost its place. No event is raised, so no flow welcomes, questions or charges them again."""
    row = bookings.get(conversation.db, booking)
    if row is None or not seats.still_has_room(conversation, [seats.visit(conversation, row)], None):
        return False
    is_at_home = conversation.desk.business.services[row.service].postcodes
    conversation.note_personal(*row.attendees, *([row.place] if is_at_home and row.place else []))
    row.status, row.held_until, row.notes[_FROM_FILE] = "confirmed", None, _mark(row.service, row.start)
    bookings.save(conversation.db, row)
    reminders.schedule(conversation, row)
    facts = {"price": row.price * row.seats, "currency": row.currency, "reason": "import", "by": author}
    seats.record(conversation, events.CONFIRMED, seats.visit(conversation, row), **facts)
    return True


def _class(conversation: Conversation, wanted: Wanted) -> Slot:
    db, business, now, row = conversation.db, conversation.desk.business, conversation.now, wanted.row
    found = classes.between(db, business.id, [wanted.service], wanted.start, wanted.start, now)
    if len(found) > 1:
        found = [each for each in found if fold(each.place or "") == fold(row["location"])] or found
        found = [each for each in found if fold(each.staff or "") == fold(row["staff"])] or found
    when = f"{business.local(wanted.start):%a %Y-%m-%d at %H:%M}"
    if not found:
        message = f"there is no {wanted.service} class on {when}. Publish a schedule that has it, or correct the row"
        raise row.error(_time_column(row), message)
    if len(found) > 1:
        places = ", ".join(str(each.place) for each in found)
        raise row.error("location", f"there are {len(found)} such classes on {when}. Give the 'location': {places}")
    return ClassSchedule(db, business, now, None).slot(found[0], wanted.variant, wanted.seats)


def _appointments(conversation: Conversation, wanted: Wanted) -> Iterator[Slot]:
    """With each person who could give it."""
    business, row = conversation.desk.business, wanted.row
    service, offered = business.services[wanted.service], offering(business, wanted.service, wanted.variant)
    names = [name for name in service.staff if fold(row["staff"]) in ("", fold(name))]
    if not names:
        hint = did_you_mean(row["staff"], service.staff)
        raise row.error("staff", f"'{row['staff']}' does not give {wanted.service}. {hint}")
    place = row.read("location", str) if service.postcodes else None
    for name in names:
        yield Slot(
            service=wanted.service,
            variant=offered.variant,
            title=offered.title,
            when=business.local(wanted.start),
            finish=business.local(wanted.finish or wanted.start + offered.length * wanted.seats),
            staff=name,
            place=place,
            class_id=None,
            price_each=offered.price,
            free=wanted.seats,
        )
