"""Businesses and their published versions."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from storage.tables.core import businesses
from storage.tables.publishing import versions


def publish(db: Connection, business: str, files: Mapping[str, str], now: datetime) -> int:
    """Make `files` the current version, unless they already are, and give its number. Locks the business."""
    current = lock(db, business)
    if current is None:
        number = 1
        db.execute(businesses.insert(), {"id": business, "version": number})
    elif files_of(db, business, current) == files:
        return current
    else:
        number = current + 1
        db.execute(businesses.update().where(businesses.c.id == business), {"version": number})
    db.execute(versions.insert(), {"business": business, "number": number, "published": now, "files": dict(files)})
    return number


def lock(db: Connection, business: str) -> int | None:
    """Gives the current version's number."""
    query = select(businesses.c.version).where(businesses.c.id == business).with_for_update(key_share=True)
    version: int | None = db.execute(query).scalar()
    return version


def files_of(db: Connection, business: str, version: int) -> dict[str, str]:
    query = select(versions.c.files).where(versions.c.business == business, versions.c.number == version)
    files: dict[str, str] = db.execute(query).scalar_one()
    return files


def first_published(db: Connection) -> dict[str, datetime]:
    query = select(versions.c.business, versions.c.published).where(versions.c.number == 1)
    return {row.business: row.published for row in db.execute(query)}


def current_versions(db: Connection) -> dict[str, int]:
    return {row.id: row.version for row in db.execute(select(businesses))}


def reserve_send(db: Connection, business: str, earliest: datetime, gap: timedelta, *, urgent: bool) -> datetime:
    """Take the business's next turn at its sender, and say when that is. What is urgent has a line of its own."""
    this, line = businesses.c.id == business, businesses.c["next_urgent_send" if urgent else "next_send"]
    free: datetime | None = db.execute(select(line).where(this).with_for_update(key_share=True)).scalar_one()
    turn = max(free or earliest, earliest)
    db.execute(businesses.update().where(this), {line.name: turn + gap})
    return turn
