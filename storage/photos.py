"""Copies of the photos that clients send."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from storage.tables.api import photos


@dataclass
class Photo:
    id: str
    business: str
    contact: str
    at: datetime
    media_type: str
    content: bytes


def id_of(contact: str, url: str) -> str:
    """Gives the id that a photo has once it is stored. The ledger and flows know it by the provider's URL."""
    return hashlib.sha256(f"{contact} {url}".encode()).hexdigest()[:32]


def add(db: Connection, photo: Photo) -> None:
    db.execute(photos.insert(), vars(photo))


def get(db: Connection, business: str, photo: str) -> Photo | None:
    row = db.execute(select(photos).where(photos.c.business == business, photos.c.id == photo)).first()
    return Photo(*row) if row else None


def stored_among(db: Connection, ids: Collection[str]) -> dict[str, str]:
    """Gives the media type of each of those photos that is stored."""
    rows = db.execute(select(photos.c.id, photos.c.media_type).where(photos.c.id.in_(ids)))
    return {row.id: row.media_type for row in rows}
