"""Businesses and their published versions."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from storage.tables.core import businesses
from storage.tables.publishing import copies, versions


@dataclass(frozen=True)
class Version:
    number: int
    published: datetime
    digest: str | None  # Of the owner's files, so versions that differ only in the shipped ones share it.
    author: str | None
    note: str | None


@dataclass(frozen=True)
class Copy:
    """A folder, and the version that it was last published as or pulled from."""

    host: str
    path: str
    business: str
    version: int


def add_version(db: Connection, business: str, version: Version, files: Mapping[str, str]) -> None:
    """Make it the current one. The caller has locked the business."""
    if version.number == 1:
        db.execute(businesses.insert(), {"id": business, "version": version.number})
    else:
        db.execute(businesses.update().where(businesses.c.id == business), {"version": version.number})
    db.execute(versions.insert(), vars(version) | {"business": business, "files": dict(files)})


def former_services(db: Connection, business: str, version: int) -> dict[str, dict[str, str]]:
    query = select(versions.c.former_services).where(versions.c.business == business, versions.c.number == version)
    return db.execute(query).scalar() or {}


def save_former_services(db: Connection, business: str, version: int, names: dict[str, dict[str, str]]) -> None:
    this = versions.update().where(versions.c.business == business, versions.c.number == version)
    db.execute(this, {"former_services": names})


def current_digests(db: Connection) -> dict[str, tuple[str, int]]:
    """Gives each business and its current version, by the digest of that version's files."""
    is_current = (businesses.c.id == versions.c.business) & (businesses.c.version == versions.c.number)
    rows = db.execute(select(*versions.c["digest", "business", "number"]).join(businesses, is_current))
    return {row.digest: (row.business, row.number) for row in rows}


def history(db: Connection, business: str) -> list[Version]:
    """Gives the versions, with the newest first."""
    query = select(*versions.c["number", "published", "digest", "author", "note"])
    rows = db.execute(query.where(versions.c.business == business).order_by(versions.c.number.desc()))
    return [Version(*row) for row in rows]


def copies_at(db: Connection, path: str) -> list[Copy]:
    return [Copy(*row) for row in db.execute(select(copies).where(copies.c.path == path))]


def save_copy(db: Connection, copy: Copy) -> None:
    db.execute(copies.delete().where(copies.c.host == copy.host, copies.c.path == copy.path))
    db.execute(copies.insert(), vars(copy))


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
    """Reserves the business's next time to send, and gives it. Urgent messages are paced apart from the rest."""
    this, line = businesses.c.id == business, businesses.c["next_urgent_send" if urgent else "next_send"]
    free: datetime | None = db.execute(select(line).where(this).with_for_update(key_share=True)).scalar_one()
    turn = max(free or earliest, earliest)
    db.execute(businesses.update().where(this), {line.name: turn + gap})
    return turn
