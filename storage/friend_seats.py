"""The codes that lead a friend to the seat that is held for them."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, select

from storage.tables.field_service import friend_seats


@dataclass
class FriendSeat:
    business: str
    code: str
    contact: str  # The inviter.
    beside: str  # Their own booking.
    hold: str


def add(db: Connection, seat: FriendSeat) -> None:
    remove(db, seat.business, seat.code)
    db.execute(friend_seats.insert(), vars(seat))


def find(db: Connection, business: str, codes: Collection[str]) -> FriendSeat | None:
    query = select(friend_seats).where(friend_seats.c.business == business, friend_seats.c.code.in_(codes))
    row = db.execute(query).first()
    return FriendSeat(*row) if row else None


def of_inviter(db: Connection, contact: str) -> list[FriendSeat]:
    return [FriendSeat(*row) for row in db.execute(select(friend_seats).where(friend_seats.c.contact == contact))]


def remove(db: Connection, business: str, code: str) -> None:
    db.execute(friend_seats.delete().filter_by(business=business, code=code))
