"""Finding ledger entries, each with what its own chain says about it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, and_, case, exists, func, or_, select, tuple_

from storage.contacts import Contact
from storage.json_text import encode
from storage.ledger import IS_PERSON, OUTCOME, PURGED, STORED, WITH_DETAILS, Chains, StoredEntry
from storage.tables.api import WAS_BOOKED
from storage.tables.core import bookings, contacts
from storage.tables.publishing import versions
from storage.tables.records import BEARS_ON_CONSENT, ledger, ledger_details
from storage.unindexed import Unindexed

BATCH = 1000
_LOOK_BACK = 200  # How many entries are searched for the client's last text. A thread of alerts has none.
_SEARCHED_AT_ONCE = 8000

_IS_PHONE = contacts.c.address.like("+%")
_USES = {"sms": _IS_PHONE, "whatsapp": _IS_PHONE, "slack": contacts.c.address.like("slack:%")}
_USES["email"] = contacts.c.address.like("%@%")
CHANNELS = tuple(_USES)


class Period(NamedTuple):
    since: datetime | None = None
    until: datetime | None = None  # The first moment after it.


@dataclass(frozen=True)
class Filter:
    periods: Mapping[str, Period]  # By business, since a date begins at a different moment for each.
    contacts: Sequence[str] | None = None
    events: Sequence[str] = ()
    channel: str | None = None
    through: int | None = None  # The id of the last entry.

    @property
    def has_dates(self) -> bool:
        return any(since or until for since, until in self.periods.values())


@dataclass(slots=True)
class Found(StoredEntry):
    report: str | None  # For a sent message, the body of the provider's report on it,
    last_text: str | None  # and that of the client's last text before it.


# Given a join, PostgreSQL would look for a word in the details of all time, and only then for the entries.
_DETAILS = select(ledger_details.c.details).where(WITH_DETAILS).scalar_subquery()
_other = ledger.alias("other")
_IN_THE_CHAIN = select(_other.c.body).where(_other.c.contact == ledger.c.contact).limit(1)
_REPORT = _IN_THE_CHAIN.where(_other.c.source == ledger.c.source + OUTCOME)
_LAST_TEXT = _IN_THE_CHAIN.where(
    _other.c.sequence.between(ledger.c.sequence - _LOOK_BACK, ledger.c.sequence), _other.c.event == "message.received"
).order_by(_other.c.sequence.desc())
_FOUND = STORED.add_columns(
    *(case((ledger.c.event == "message.sent", query.scalar_subquery())) for query in (_REPORT, _LAST_TEXT))
)


def _conditions(wanted: Filter, *, by_time: bool = True) -> Iterator[ColumnElement[bool]]:
    # The index by time is of no use for one thread, or for all time in the order written.
    business = ledger.c.business if by_time and wanted.contacts is None else Unindexed(ledger.c.business)
    within = []
    for id, (since, until) in wanted.periods.items():
        bounds = [ledger.c.at >= since] if since else []
        within.append(and_(business == id, *bounds, *([ledger.c.at < until] if until else [])))
    yield or_(*within) if within else ledger.c.id.is_(None)
    if wanted.contacts is not None:
        yield ledger.c.contact.in_(wanted.contacts)
    if wanted.events:
        yield ledger.c.event.in_(wanted.events)
    if wanted.through is not None:
        yield Unindexed(ledger.c.id) <= wanted.through
    if wanted.channel:
        yield _is_on(wanted.channel)


def _is_on(channel: str) -> ColumnElement[bool]:
    """A message names its channel. Any other entry goes with every channel that its contact could use."""
    could_use = exists().where(contacts.c.id == ledger.c.contact, _USES[channel])
    return _has("channel", channel) | (~ledger.c.body.contains('"channel":') & could_use)


def _has(fact: str, value: str) -> ColumnElement[bool]:
    return ledger.c.body.contains(f'"{fact}":{encode(value)}', autoescape=True)


def batches(db: Connection, wanted: Filter, *, by_thread: bool = False) -> Iterator[list[Found]]:
    """Gives the entries in the order written, or one thread after another."""
    query = _FOUND.where(*_conditions(wanted, by_time=wanted.has_dates))
    query = query.order_by(*(ledger.c["contact", "sequence"] if by_thread else [ledger.c.id]))
    with db.execute(query.execution_options(yield_per=BATCH)) as rows:
        yield from ([Found(*row) for row in batch] for batch in rows.partitions())


def following(db: Connection, wanted: Filter, after: int, most: int) -> list[Found]:
    """Gives a page in the order written. Only a first page is found by its dates, as a later one begins among them."""
    ids = select(ledger.c.id).where(*_conditions(wanted, by_time=wanted.has_dates and not after), ledger.c.id > after)
    page = db.execute(ids.order_by(ledger.c.id).limit(most)).scalars().all()
    return [Found(*row) for row in db.execute(_FOUND.where(ledger.c.id.in_(page)).order_by(ledger.c.id))]


def newest(db: Connection, wanted: Filter, words: str, before: int | None, most: int) -> tuple[list[Found], int | None]:
    """Gives a page, and the id to go on from if there may be more. Each call looks through only so many entries."""
    order = (ledger.c.at.desc(), ledger.c.id.desc())
    ids: Select[Any] = select(ledger.c.id).where(*_conditions(replace(wanted, channel=None))).order_by(*order)
    if before is not None:
        at = select(_other.c.at).where(_other.c.id == before).scalar_subquery()
        ids = ids.where(ledger.c.at <= at, tuple_(ledger.c.at, ledger.c.id) < tuple_(at, before))
    sought = [_DETAILS.icontains(encode(words)[1:-1], autoescape=True)] if words else []
    sought += [_is_on(wanted.channel)] if wanted.channel else []
    stretch = ids.limit(_SEARCHED_AT_ONCE if sought else most + 1).correlate(None)
    matching = select(ledger.c.id).where(ledger.c.id.in_(stretch), *sought)
    page = db.execute(matching.order_by(*order).limit(most + 1)).scalars().all()
    found = [Found(*row) for row in db.execute(_FOUND.where(ledger.c.id.in_(page)).order_by(*order))]
    if len(found) > most:
        return found[:most], found[most - 1].id
    return found, db.execute(ids.offset(_SEARCHED_AT_ONCE - 1).limit(1)).scalar() if sought else None


def exists_in(db: Connection, wanted: Filter, **facts: str) -> bool:
    query = select(ledger.c.id).where(*_conditions(wanted), *(_has(*fact) for fact in facts.items()))
    return db.execute(query.limit(1)).first() is not None


def count_after(db: Connection, id: int, only: Chains) -> int:
    return db.execute(select(func.count()).where(ledger.c.id > id, *only.conditions(ledger.c.contact))).scalar_one()


def on_consent(db: Connection, among: Collection[str]) -> list[StoredEntry]:
    query = STORED.where(ledger.c.contact.in_(among), BEARS_ON_CONSENT)
    return [StoredEntry(*row) for row in db.execute(query)]


def last_purge(db: Connection, business: str, among: Sequence[str] | None) -> StoredEntry | None:
    query = STORED.where(BEARS_ON_CONSENT, ledger.c.event == PURGED, ledger.c.business == business)
    query = query if among is None else query.where(ledger.c.contact.in_(among))
    row = db.execute(query.order_by(ledger.c.at.desc()).limit(1)).first()
    return StoredEntry(*row) if row else None


def text_before(db: Connection, contact: str, sequence: int) -> StoredEntry | None:
    earlier = ledger.c.contact == contact, ledger.c.sequence < sequence, ledger.c.event == "message.received"
    row = db.execute(STORED.where(*earlier).order_by(ledger.c.sequence.desc()).limit(1)).first()
    return StoredEntry(*row) if row else None


def about_booking(db: Connection, contact: str, reference: str) -> list[StoredEntry]:
    query = STORED.where(ledger.c.contact == contact, _has("reference", reference)).order_by(ledger.c.sequence)
    return [StoredEntry(*row) for row in db.execute(query)]


def leading_to(db: Connection, entry: StoredEntry) -> list[StoredEntry]:
    """Gives the entries just before that one, with the latest first."""
    query = STORED.where(ledger.c.contact == entry.contact, ledger.c.sequence < entry.sequence)
    return [StoredEntry(*row) for row in db.execute(query.order_by(ledger.c.sequence.desc()).limit(_LOOK_BACK))]


def bookings_called(db: Connection, reference: str, wanted: Filter) -> list[str]:
    query = select(bookings.c.id).where(bookings.c.reference == reference, WAS_BOOKED)
    query = query.where(bookings.c.business.in_(wanted.periods))
    query = query if wanted.contacts is None else query.where(bookings.c.contact.in_(wanted.contacts))
    return list(db.execute(query).scalars())


def names_at(db: Connection, business: str) -> Iterator[str]:
    query = select(contacts.c.name).where(contacts.c.business == business, contacts.c.name.is_not(None))
    return iter(db.execute(query.execution_options(yield_per=BATCH)).scalars())


def published(db: Connection, business: str) -> dict[int, datetime]:
    query = select(versions.c.number, versions.c.published).where(versions.c.business == business)
    return {number: at for number, at in db.execute(query.order_by(versions.c.number))}  # noqa: C416


def versions_in_force(db: Connection, business: str, wanted: Filter) -> set[int]:
    """Gives the versions in force when any of the entries was written or, if there are none, at the period's end."""
    since, until = wanted.periods[business]
    times = select(ledger.c.at).where(*_conditions(replace(wanted, periods={business: Period(since, until)})))
    begins, found = published(db, business), set()
    for number, at in begins.items():
        during = times.where(ledger.c.at >= at.replace(microsecond=0))
        if end := begins.get(number + 1):
            during = during.where(ledger.c.at < end)
        if db.execute(during.limit(1)).first():
            found.add(number)
    return found or {max((number for number, at in begins.items() if until is None or at < until), default=1)}


def opted_out(db: Connection, business: str, among: Sequence[str] | None) -> Iterator[list[Contact]]:
    query = select(contacts).where(contacts.c.business == business, contacts.c.opted_out, IS_PERSON)
    query = query if among is None else query.where(contacts.c.id.in_(among))
    for batch in db.execute(query.execution_options(yield_per=BATCH)).partitions():
        yield [Contact(*row) for row in batch]
