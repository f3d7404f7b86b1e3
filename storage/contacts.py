"""Contacts, the history of their consent, and their runs."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypedDict

from sqlalchemy import Connection, bindparam, select

from storage import blocks
from storage.prepared import Prepared
from storage.tables.core import consents, contacts, runs
from storage.tables.running import other_addresses
from storage.unindexed import Unindexed


class Profile(TypedDict, total=False):
    """What a contact has told us."""

    address: str
    answers: dict[str, str]
    attendees: dict[str, str | None]  # Each name, with the variant last booked for them.
    chose_language: bool
    chose_zone: bool
    email: str  # Kept only while they agree to be emailed what a text cannot bring them.
    quiet_hours: str  # Like 21:00-08:00.
    unsubscribe: str  # The key in their emails' link.
    fewer_reminders: bool
    friends: list[str]  # Who has held a seat for them. Empty if they have only held one for a friend.
    notes_ahead: list[tuple[float, str]]  # When they wrote each note for staff that has no booking yet, and its words.
    personal: list[str]  # What an export must mask.
    records: list[tuple[str, str, dict[str, Any]]]  # Those that flows keep: each one's kind, name and fields.
    standing: list[str]  # The series that go on taking new weeks.
    whatsapp: str  # The address that they last wrote from on WhatsApp, if it is not the contact's own.
    whatsapp_id: str
    same_person: str  # A contact that was made for another of their addresses before the two were known to be one.


class Tally(TypedDict, total=False):
    """What is counted about a thread. A float is a time, in seconds since 1970."""

    heard: float  # Their last text that the bot acted on.
    texted: float  # Their last text of any kind.
    on_whatsapp: float  # Their last text on WhatsApp.
    looked_up: float  # When Slack was last asked about them.
    alerted: float  # When staff were last alerted about them.
    alerts: dict[str, list[float]]  # For staff: when their latest alerts of each kind were raised.
    alerts_gathered: int
    cards: dict[str, str]  # Each message whose buttons still work, with the provider's id for it once it has gone.
    misses: int
    opted_out_at: float
    stopped_at_provider: bool  # The provider has blocked them too, for one of its own keywords.
    opted_in_at: float
    opted_in_after: int  # The ledger entry of their last START.
    paused: float  # When they may have asked not to be texted, until that is settled.
    unreachable: bool
    absent_on: list[str]  # The days on which their phone could not be found, since it last was.
    has_blocked: bool  # They have blocked the business on WhatsApp.
    wound_up: tuple[int, int]  # How many bookings an erasure that has begun has cancelled, and refunded.
    do_not_contact: bool
    has_waited: bool  # They have been on a waitlist.
    has_paid: bool  # A booking of theirs has been covered by money or a pass.
    refunded_ahead: dict[str, int]  # By payment, what went back while what it had paid for still stood.
    disputes: dict[str, str]  # By Stripe's id for each, the payment that is disputed.
    no_shows: list[str]  # The bookings that staff marked as missed.
    last_done: dict[str, float]  # For each thing that a flow does only so often.
    reminded_on: str
    rescued_on: str

    posted: int  # Messages are numbered from 1: the last to be queued, to be sent, and to ask something.
    last_sent: int
    asked_in: int
    farewell_in: int
    outdated: list[int]  # Those that stopped being true while they waited.
    unsure: list[int]  # The latest that a provider may have taken without saying so.
    openings: list[int]  # A checksum of how each of the latest began.
    has_deferred: bool
    introduced: bool
    signed: float
    started: list[str]  # A date, then the kind of each message that the bot started on it.

    replies: dict[str, int]  # By the minute.
    last_reply: tuple[int, int, float]  # Its checksum, how many times running, and when.
    quiet_until: float
    left_to_staff: float  # When staff were last told of a booking that they must decide on.
    in_doubt: bool  # A restore has lost what came of some of their messages.
    retraced_to: float  # During a restore: when they were last sent anything.
    floods: tuple[int, float]  # How many times they have been answered too often, and when last.
    unprompted: int  # Replies that timers have sent since their last text.
    timers: tuple[int, int]  # An hour, and how many turns timers have taken in it.
    admitted: tuple[str, int, float]  # Past the business's daily ceiling: a date, the texts acted on, and when last.


@dataclass
class Contact:
    id: str
    business: str
    address: str
    country: str | None
    name: str | None = None
    language: str | None = None
    opted_out: bool = False
    marketing: bool = False
    handoff_until: datetime | None = None
    wake_at: datetime | None = None  # The earliest timer of their runs or handoff. None: they have neither.
    unsent: int = 0
    entries: int = 0
    last_hash: str = ""
    profile: Profile = field(default_factory=lambda: Profile())
    tally: Tally = field(default_factory=lambda: Tally())
    channel: str = "sms"  # For a phone number, whichever of SMS and WhatsApp they last wrote on.
    zone: str | None = None
    needs_person: datetime | None = None  # Since when.


# Only Brazilian numbers and WhatsApp's user ids can be other addresses, so any other first text is spared a query.
_MAY_BE_ANOTHER = re.compile(r"\+55|[A-Z]{2}\.")
_FIXED = {"id", "business", "address", "country"}
_AT_ADDRESS = select(contacts).where(
    contacts.c.business == bindparam("business"), contacts.c.address == bindparam("address")
)
_FIND = Prepared(_AT_ADDRESS)
_LOCK_AT_ADDRESS = Prepared(_AT_ADDRESS.with_for_update(key_share=True))
_GET = Prepared(select(contacts).where(contacts.c.id == bindparam("id")))
_LOCK = Prepared(select(contacts).where(contacts.c.id == bindparam("id")).with_for_update(key_share=True))
_REACH = Prepared(select(contacts.c.address, contacts.c.opted_out).where(contacts.c.id == bindparam("id")))
_INSERT = Prepared(contacts.insert().returning(blocks.IS_BLOCKED))
_UPDATE = Prepared(contacts.update().where(contacts.c.id == bindparam("contact")))
_INSERT_CONSENT = Prepared(consents.insert())

_RUNS = Prepared(select(runs.c.id, runs.c.state).where(runs.c.contact == bindparam("contact")))
_THE_RUN = (runs.c.contact == bindparam("owner")) & (runs.c.id == bindparam("run"))
_INSERT_RUN = Prepared(runs.insert())
_UPDATE_RUN = Prepared(runs.update().where(_THE_RUN))
_DELETE_RUN = Prepared(runs.delete().where(_THE_RUN))


def find(db: Connection, business: str, address: str) -> Contact | None:
    row = _FIND.first(db, {"business": business, "address": address})
    if row is None and (owner := _owner_of(db, business, address)):
        return get(db, owner)
    return Contact(*row) if row else None


def _owner_of(db: Connection, business: str, address: str) -> str | None:
    """Gives the contact who has this as another address."""
    if not _MAY_BE_ANOTHER.match(address):
        return None
    theirs = (other_addresses.c.business == business) & (other_addresses.c.address == address)
    return db.execute(select(other_addresses.c.contact).where(theirs)).scalar()


def add_other_address(db: Connection, contact: Contact, address: str) -> None:
    if _owner_of(db, contact.business, address) is None:
        db.execute(other_addresses.insert(), {"business": contact.business, "address": address, "contact": contact.id})


def addresses_of(db: Connection, contact: Contact) -> list[str]:
    """Gives all of a contact's addresses, with their own first."""
    others = select(other_addresses.c.address).where(other_addresses.c.contact == contact.id)
    return list(dict.fromkeys([contact.address, *db.execute(others).scalars()]))


def change_address(db: Connection, contact: Contact, address: str, country: str | None) -> None:
    contact.address, contact.country = address, country
    db.execute(contacts.update().where(contacts.c.id == contact.id), {"address": address, "country": country})


def get(db: Connection, contact: str) -> Contact:
    [row] = _GET.rows(db, {"id": contact})
    return Contact(*row)


def address_and_opt_out(db: Connection, contact: str) -> tuple[str, bool]:
    """Gives all that a send needs, which is quicker to read than the whole contact."""
    [[address, opted_out]] = _REACH.rows(db, {"id": contact})
    return address, opted_out


def by_id(db: Connection, ids: Collection[str]) -> dict[str, Contact]:
    """Gives those that exist, even the erased and the business's own."""
    return {row.id: Contact(*row) for row in db.execute(select(contacts).where(contacts.c.id.in_(ids)))}


def each(db: Connection, business: str | None = None) -> Iterator[Contact]:
    query = select(contacts) if business is None else select(contacts).where(Unindexed(contacts.c.business) == business)
    return (Contact(*row) for row in db.execute(query.execution_options(yield_per=1000)))


def lock_at(db: Connection, business: str, address: str) -> Contact | None:
    row = _LOCK_AT_ADDRESS.first(db, {"business": business, "address": address})
    if row is None and (owner := _owner_of(db, business, address)):
        return lock(db, owner)
    return Contact(*row) if row else None


def lock(db: Connection, contact: str) -> Contact:
    [row] = _LOCK.rows(db, {"id": contact})
    return Contact(*row)


def add(db: Connection, contact: Contact) -> bool:
    """Says whether the address is blocked. Asking that in the insert saves a first text another query."""
    [[is_blocked]] = _INSERT.rows(db, vars(contact) | blocks.naming(db, contact.business, contact.address))
    return bool(is_blocked)


def save(db: Connection, contact: Contact) -> None:
    changing = {column: value for column, value in vars(contact).items() if column not in _FIXED}
    _UPDATE.run(db, changing | {"contact": contact.id})


def add_consent(
    db: Connection, contact: Contact, *, at: datetime, scope: str, granted: bool, source: str, wording: str | None
) -> None:
    row = {"at": at, "scope": scope, "granted": granted, "source": source, "wording": wording}
    _INSERT_CONSENT.run(db, row | {"business": contact.business, "contact": contact.id})


def load_runs(db: Connection, contact: Contact) -> dict[str, str]:
    return {run: state for run, state in _RUNS.rows(db, {"contact": contact.id})}  # noqa: C416


def save_runs(db: Connection, contact: Contact, before: Mapping[str, str], after: Mapping[str, str]) -> None:
    for run in before.keys() - after.keys():
        _DELETE_RUN.run(db, {"owner": contact.id, "run": run})
    for run, state in after.items():
        if run not in before:
            _INSERT_RUN.run(db, {"contact": contact.id, "id": run, "business": contact.business, "state": state})
        elif state != before[run]:
            _UPDATE_RUN.run(db, {"owner": contact.id, "run": run, "state": state})
