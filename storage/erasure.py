"""Removing personal details from every table, by the marks that the tables carry."""

from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Connection,
    Table,
    Text,
    bindparam,
    cast,
    exists,
    false,
    func,
    null,
    or_,
    select,
)

from storage.contacts import Contact
from storage.json_text import decode
from storage.ledger import IS_PERSON, NO_ADDRESS, STORED, StoredEntry, cloaked
from storage.schema import all_tables
from storage.tables.columns import PERSONAL, ROWS_ERASED, ROWS_KEPT
from storage.tables.core import bookings, contacts
from storage.tables.records import ledger, ledger_details, legal_holds
from storage.tables.team import meetings

NAME_LISTS = ("attendees", "personal")  # The columns and the keys in JSON that list people by name.


def _personal(table: Table) -> list[Column[Any]]:
    return [column for column in table.c if column.info == PERSONAL]


def _the_row(table: Table, key: Sequence[Any]) -> list[ColumnElement[bool]]:
    return [column == value for column, value in zip(table.primary_key, key, strict=True)]


def _empty_columns(db: Connection, table: Table, *which: ColumnElement[bool]) -> None:
    """A column that cannot be null gets an empty value of the kind that it held: a text, a list or a mapping."""
    if columns := _personal(table):
        for row in db.execute(select(*columns, *table.primary_key).where(*which)).all():
            emptied = {each.name: None if each.nullable else type(row[at])() for at, each in enumerate(columns)}
            db.execute(table.update().where(*_the_row(table, row[len(columns) :])), emptied)


def wipe(db: Connection, contact: Contact) -> Contact:
    """Removes a contact's personal details, and gives what is left of the contact: the end of a chain."""
    for table in all_tables():
        if table.info == ROWS_ERASED:
            db.execute(table.delete().where(table.c.contact == contact.id))
        elif table.info == ROWS_KEPT:
            _empty_columns(db, table, table.c.contact == contact.id)
    sources = select(ledger.c.id, ledger.c.source).where(ledger.c.contact == contact.id, ledger.c.source.is_not(None))
    if cloaks := [{"entry": id, "source": cloaked(source)} for id, source in db.execute(sources)]:
        db.execute(ledger.update().where(ledger.c.id == bindparam("entry")), cloaks)
    left = Contact(contact.id, contact.business, NO_ADDRESS + contact.id, None, opted_out=True)
    left.entries, left.last_hash = contact.entries, contact.last_hash
    db.execute(contacts.update().where(contacts.c.id == contact.id), vars(left))
    return left


class Cell(NamedTuple):
    """A value outside the ledger that may name someone."""

    contact: str | None  # Whose row it is in.
    column: Column[Any]
    key: Sequence[Any]
    text: str


def _holding(column: Column[Any], clues: Collection[str]) -> ColumnElement[bool]:
    return or_(false(), *(cast(column, Text).icontains(clue, autoescape=True) for clue in clues))


def naming_anyone(db: Connection, business: str) -> Iterator[Contact]:
    """Gives the contacts who have given any name."""
    query = select(contacts).where(contacts.c.business == business, _holding(contacts.c.profile, NAME_LISTS))
    return (Contact(*row) for row in db.execute(query.execution_options(yield_per=1000)))


def entries_holding(
    db: Connection, business: str, clues: Collection[str], whole_threads: Collection[str]
) -> Iterator[StoredEntry]:
    details = ledger_details.c
    wanted = _holding(details.details, clues) | details.contact.in_(whole_threads)
    query = STORED.where(details.business == business, wanted)
    return (StoredEntry(*row) for row in db.execute(query.execution_options(yield_per=1000)))


def titles_given_by(db: Connection, contact: Contact) -> set[str]:
    """Gives the titles of their meetings, except any that someone else has used too."""
    titles = select(meetings.c.title).where(meetings.c.business == contact.business, meetings.c.title.is_not(None))
    theirs = meetings.c.contact == contact.id
    return set(db.execute(titles.where(theirs).except_(titles.where(~theirs))).scalars())


def _free_text_columns() -> Iterator[Column[Any]]:
    yield contacts.c.profile
    for table in all_tables():
        if table.info != ROWS_ERASED:
            yield from _personal(table)
        elif table is not ledger_details:
            free = (column for column in table.c if not column.primary_key and not column.foreign_keys)
            texts = (column for column in free if isinstance(column.type, Text | JSON))
            yield from (column for column in texts if column.name not in ("contact", "business"))


def cells_holding(
    db: Connection, business: str, clues: Collection[str], whole_threads: Collection[str]
) -> Iterator[Cell]:
    for column in _free_text_columns():
        table = column.table
        owner = contacts.c.id if table is contacts else table.c.get("contact")
        query = select(null() if owner is None else owner, cast(column, Text), *table.primary_key).where(
            column.is_not(None), _holding(column, clues) | (false() if owner is None else owner.in_(whole_threads))
        )
        if "business" in table.c:
            query = query.where(table.c.business == business)
        elif owner is not None:
            query = query.where(owner.in_(select(contacts.c.id).where(contacts.c.business == business)))
        for contact, text, *key in db.execute(query).all():
            yield Cell(contact, column, key, text)


def rewrite(db: Connection, cell: Cell, change: Callable[[str], str]) -> None:
    """The cell is read again under the lock, since a turn may have changed it."""
    table, this = cell.column.table, _the_row(cell.column.table, cell.key)
    if text := db.execute(select(cast(cell.column, Text)).where(*this).with_for_update(key_share=True)).scalar():
        changed = decode(change(text)) if isinstance(cell.column.type, JSON) else change(text)
        db.execute(table.update().where(*this), {cell.column.name: changed})
        if cell.column is bookings.c.attendees:  # A calendar replaces its copy only with a later revision.
            db.execute(bookings.update().where(*this).values(revision=bookings.c.revision + 1))


def remove_details(db: Connection, contact: str, sequences: Collection[int]) -> None:
    details = ledger_details.c
    this = ledger_details.delete().where(details.contact == contact, details.sequence == bindparam("entry"))
    db.execute(this, [{"entry": sequence} for sequence in sequences])


def chains_from_before(db: Connection, business: str, moment: datetime) -> list[str]:
    old = select(ledger.c.contact).where(ledger.c.business == business, ledger.c.at < moment).distinct()
    return list(db.execute(old.where(ledger.c.contact.not_in(select(legal_holds.c.contact)))).scalars())


def last_from_before(db: Connection, contact: str, moment: datetime) -> StoredEntry | None:
    """Gives the last entry that has only older ones before it."""
    chain = ledger.c.contact == contact
    kept = db.execute(select(func.min(ledger.c.sequence)).where(chain, ledger.c.at >= moment)).scalar()
    query = STORED.where(chain) if kept is None else STORED.where(chain, ledger.c.sequence < kept)
    row = db.execute(query.order_by(ledger.c.sequence.desc()).limit(1)).first()
    return StoredEntry(*row) if row else None


def purge(db: Connection, contact: str, through: int, before: datetime) -> None:
    """Deletes the start of a chain, and the contact's dated rows that are as old."""
    for table in (ledger_details, ledger):
        db.execute(table.delete().where(table.c.contact == contact, table.c.sequence <= through))
    for table in all_tables():
        if table.info == ROWS_ERASED and "at" in table.c:
            db.execute(table.delete().where(table.c.contact == contact, table.c.at < before))


def with_bookings_from_before(db: Connection, business: str, moment: datetime) -> list[str]:
    """Gives the contacts whose bookings of that age still have personal details."""
    has_details = or_(*(cast(column, Text).not_in(["{}", "[]"]) for column in _personal(bookings)))
    old = select(bookings.c.contact).where(bookings.c.business == business, bookings.c.finish < moment, has_details)
    return list(db.execute(old.distinct()).scalars())


def purge_bookings(db: Connection, contact: str, before: datetime) -> None:
    _empty_columns(db, bookings, bookings.c.contact == contact, bookings.c.finish < before)


def compact(db: Connection) -> bool:
    """Rewrites SQLite's free pages and its log, which keep what was deleted. Call it outside a transaction.

    False if a reader kept the log from being emptied.
    """
    if db.dialect.name != "sqlite":
        return True
    db.exec_driver_sql("VACUUM")
    return not db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]


def was_erased(db: Connection, business: str, source: str) -> bool:
    """Says whether that provider's id is in the chain of someone who has been erased."""
    erased = select(contacts.c.id).where(contacts.c.business == business, ~IS_PERSON)
    had_it = exists().where(ledger.c.contact.in_(erased), ledger.c.source == cloaked(source))
    return db.execute(select(had_it)).scalar_one()
