"""Who has been invited in each campaign, in which wave, and the seat that they took."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, exists, func, select

from storage.bookings import TAKES_ITS_PLACE
from storage.groups import Selection
from storage.tables.core import bookings, contacts
from storage.tables.field_service import invited_clients


def next_to_invite(db: Connection, group: Selection, campaign: str, after: str, most: int) -> list[str]:
    """Gives members who have agreed to marketing and have had no invitation, in order of id from `after`."""
    invited = exists().where(invited_clients.c.contact == contacts.c.id, invited_clients.c.campaign == campaign)
    query = group.query().where(contacts.c.marketing, ~contacts.c.opted_out, ~invited, contacts.c.id > after)
    return list(db.execute(query.order_by(contacts.c.id).limit(most)).scalars())


def add(db: Connection, business: str, campaign: str, wave: int, invited: Sequence[str]) -> None:
    if invited:
        rows = [{"contact": contact, "campaign": campaign, "business": business, "wave": wave} for contact in invited]
        db.execute(invited_clients.insert(), rows)


def remove(db: Connection, contact: str, campaign: str) -> None:
    db.execute(invited_clients.delete().filter_by(contact=contact, campaign=campaign))


def count(db: Connection, business: str, campaign: str, wave: int) -> int:
    query = select(func.count()).select_from(invited_clients).filter_by(business=business, campaign=campaign, wave=wave)
    return db.execute(query).scalar_one()


def seats_taken(db: Connection, business: str, campaign: str, wave: int, now: datetime) -> int:
    in_wave = select(invited_clients.c.booking).filter_by(business=business, campaign=campaign, wave=wave)
    taken = in_wave.where(invited_clients.c.booking > "")
    query = select(func.coalesce(func.sum(bookings.c.seats), 0)).where(bookings.c.id.in_(taken), TAKES_ITS_PLACE)
    return int(db.execute(query, {"now": now}).scalar_one())


def note_seat(db: Connection, contact: str, campaign: str, booking: str) -> None:
    db.execute(invited_clients.update().filter_by(contact=contact, campaign=campaign), {"booking": booking})
