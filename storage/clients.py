"""Contacts, as the front desk looks for them."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, Connection, Text, case, cast, func, or_, select

from storage.contacts import Contact, by_id
from storage.groups import Selection
from storage.ledger import IS_PERSON, is_person
from storage.tables.core import contacts
from storage.unindexed import Unindexed

_AGREED = contacts.c.marketing | (contacts.c.channel == "slack")


def _people_of(business: str) -> ColumnElement[bool]:
    return (contacts.c.business == business) & IS_PERSON


def _scanned(business: str) -> ColumnElement[bool]:
    """Suits a question about all of them: reading the table straight through is several times quicker than by index."""
    return (Unindexed(contacts.c.business) == business) & IS_PERSON


def get(db: Connection, id: str) -> Contact | None:
    """Gives None also for someone who has been erased."""
    row = db.execute(select(contacts).where(contacts.c.id == id, IS_PERSON)).first()
    return Contact(*row) if row else None


def with_ids(db: Connection, ids: Sequence[str]) -> list[Contact]:
    """Keeps the order given, and leaves out anyone who has been erased."""
    found = by_id(db, ids)
    return [found[id] for id in ids if id in found and is_person(found[id])]


def at_addresses(db: Connection, business: str, addresses: Collection[str]) -> list[Contact]:
    query = select(contacts).where(_people_of(business), contacts.c.address.in_(addresses))
    return [Contact(*row) for row in db.execute(query)]


def everyone(db: Connection, business: str, most: int | None = None) -> list[Contact]:
    """Gives them in the order of their addresses, which has an index."""
    query = select(contacts).where(_people_of(business)).order_by(contacts.c.address).limit(most)
    return [Contact(*row) for row in db.execute(query)]


def names_containing(db: Connection, business: str, words: Sequence[Sequence[str]], most: int) -> list[str]:
    """Gives contacts' ids. Each word is a list of letters, and each letter a string of the ways to write it."""
    patterns = ["".join(f"[{spellings}]" for spellings in word) for word in words]
    name, is_sqlite = contacts.c.name, db.dialect.name == "sqlite"
    matches = [name.bool_op("GLOB")(f"*{each}*") if is_sqlite else name.regexp_match(each) for each in patterns]
    query = select(contacts.c.id).where(_scanned(business), *matches).order_by(name, contacts.c.id)
    return list(db.execute(query.limit(most)).scalars())


def addresses_containing(db: Connection, business: str, part: str, most: int) -> list[str]:
    """Gives the ids of the contacts whose address has that part."""
    query = select(contacts.c.id).where(_people_of(business), contacts.c.address.icontains(part, autoescape=True))
    return list(db.execute(query.order_by(contacts.c.address).limit(most)).scalars())


def _among(members: Selection) -> ColumnElement[bool]:
    condition = members.query().whereclause
    assert condition is not None
    return _scanned(members.business) if members.name is None else condition & IS_PERSON


def first_among(db: Connection, members: Selection, most: int) -> list[Contact]:
    return [Contact(*row) for row in db.execute(select(contacts).where(_among(members)).limit(most))]


def without_marketing_consent(db: Connection, members: Selection) -> tuple[int, int]:
    """Gives how many have opted out, and how many others have not agreed."""
    counts = (func.count().filter(contacts.c.opted_out), func.count().filter(~contacts.c.opted_out, ~_AGREED))
    opted_out, not_agreed = db.execute(select(*counts).where(_among(members))).one()
    return opted_out, not_agreed


def with_marketing_consent(db: Connection, members: Selection, today: str) -> list[list[str]]:
    """Gives their ids, in sets that the gate cannot tell apart. Anyone whom it may treat differently is alone."""
    tally, profile = cast(contacts.c.tally, Text), cast(contacts.c.profile, Text)
    marks = [tally.contains(mark) for mark in ("do_not_contact", "paused", "unreachable", "has_blocked", today)]
    marks += [profile.contains(mark) for mark in ("quiet_hours", "same_person")]
    has_own_zone = contacts.c.zone.is_not(None)
    stands_out = or_(contacts.c.channel != "sms", contacts.c.handoff_until.is_not(None), has_own_zone, *marks)
    likeness = case((stands_out, contacts.c.id), else_=contacts.c.country)
    alike = defaultdict(list)
    for id, key in db.execute(select(contacts.c.id, likeness).where(_among(members), _AGREED, ~contacts.c.opted_out)):
        alike[key].append(id)
    return list(alike.values())
