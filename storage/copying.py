"""Backups. Each is one SQLite file, whichever kind of database it was taken from or is loaded into."""

import hashlib
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Column, Connection, MetaData, NullPool, Table, Text, create_engine, func, inspect, select
from sqlalchemy.exc import DataError, DBAPIError

from storage import schema
from storage.database import Database
from storage.tables.columns import Instant
from storage.tables.core import businesses, workers
from storage.tables.records import ledger
from storage.whole_tables import copy_tables, empty_tables

_MARK = Table(schema.BACKUP_TABLE, MetaData(), Column("taken", Instant), Column("checksum", Text))


class BackupError(ValueError):
    """Nothing was changed."""


def write_backup(database: Database, path: Path, now: datetime) -> None:
    """The database is not migrated, so a backup can be taken before an upgrade, while the earlier release runs."""
    taken_name = BackupError(f"{path} exists already, and a backup never replaces a file. Name a new one")
    if os.path.lexists(path):
        raise taken_name
    try:
        with TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.", suffix=".partial") as folder:
            partial = Path(folder, "backup")
            partial.touch(mode=0o600)
            with _snapshot(database) as source, _opened(partial) as target:
                _fill(target, source, now)
            with partial.open("rb") as file:
                os.fsync(file.fileno())
            os.link(partial, path)
    except FileExistsError:
        raise taken_name from None
    except OSError as error:
        raise BackupError(f"{path} cannot be written: {error.strerror}") from None


@contextmanager
def _snapshot(database: Database) -> Iterator[Connection]:
    with database.read() as db:
        is_sqlite = db.dialect.name == "sqlite"
        db.exec_driver_sql("BEGIN" if is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield db


def _opened(file: Path) -> Connection:
    return create_engine(URL.create("sqlite", database=str(file)), poolclass=NullPool, hide_parameters=True).connect()


def _fill(target: Connection, source: Connection, now: datetime) -> None:
    revision = schema.revision_of(source)
    if revision is None:
        raise BackupError("the database is not Textdesk's, or is still empty. Check TEXTDESK_DATABASE_URL")
    if revision > schema.latest_revision():
        raise BackupError("a later release of Textdesk has used the database. Take the backup with that release")
    target.exec_driver_sql("PRAGMA synchronous = OFF")
    schema.run_migrations(target, revision)
    (made := MetaData()).reflect(target, only=lambda name, _: name not in ("alembic_version", workers.name))
    copy_tables(source, target, made.sorted_tables)
    checksum = _checksum(target)
    _MARK.create(target)
    target.execute(_MARK.insert(), {"taken": now, "checksum": checksum})
    target.commit()
    target.exec_driver_sql("PRAGMA journal_mode = WAL")  # Or opening it by mistake would change the file to that.


def _checksum(db: Connection) -> str:
    """SQLite's own check finds a damaged page or index, but not a changed value."""
    checksum = hashlib.sha256()
    for name in inspect(db).get_table_names():
        for row in db.exec_driver_sql(f"SELECT * FROM {db.dialect.identifier_preparer.quote(name)} NOT INDEXED"):
            checksum.update(ascii(tuple(row)).encode())
    return checksum.hexdigest()


def load_backup(
    path: Path, database: Database, *, then: Callable[[Connection, datetime], None] | None = None, replace: bool = False
) -> datetime:
    """Fill the database from a backup, or from a plain copy of a SQLite database, and give the time that it was taken.

    It is one transaction, which ends with `then`. With `replace`, all that the database had is dropped.
    """
    tables = schema.all_tables()[::-1]
    with _checked_copy(path) as (source, taken):

        def load(db: Connection) -> None:
            schema.bring_up_to_date(db)
            if not replace and (there := db.execute(select(businesses.c.id)).scalars().all()):
                raise BackupError(
                    f"the database is not empty: it has {', '.join(sorted(there))}. To drop all of that, add --replace"
                )
            empty_tables(db, tables)
            try:
                copy_tables(source, db, [each for each in tables if each is not workers])
            except DataError as error:
                raise BackupError(f"{path} holds a value that this database refuses ({_cause(error)})") from None
            if then:
                then(db, taken)

        database.write(load)
    return taken


@contextmanager
def _checked_copy(path: Path) -> Iterator[tuple[Connection, datetime]]:
    """Gives a temporary copy at this release's schema, and when the backup was taken."""
    if not path.is_file():
        raise BackupError(f"there is no file at {path}")
    with TemporaryDirectory(prefix="textdesk-") as folder, _opened(file := Path(folder, "backup")) as copy:
        try:
            _copy_file(path, file)
            taken = _check(copy, path)
        except (sqlite3.Error, DBAPIError) as error:
            raise BackupError(f"{path} is damaged, is no backup, or cannot be read ({_cause(error)})") from None
        yield copy, taken


def _copy_file(path: Path, to: Path) -> None:
    """Opened as immutable, it needs no files beside it. But a log that is beside it holds its newest rows."""
    address = path.resolve().as_uri() + ("?mode=ro" if Path(f"{path.resolve()}-wal").exists() else "?immutable=1")
    with closing(sqlite3.connect(address, uri=True)) as source, closing(sqlite3.connect(to)) as target:
        source.backup(target)


def _check(copy: Connection, path: Path) -> datetime:
    if copy.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
        raise BackupError(f"{path} is damaged. Use another backup")
    taken: datetime | None = None
    if inspect(copy).has_table(_MARK.name):
        taken, checksum = copy.execute(select(_MARK)).first() or (None, None)
        _MARK.drop(copy)
        if checksum != _checksum(copy):
            raise BackupError(f"{path} is damaged, or was changed after it was taken. Use another backup")
    if schema.revision_of(copy) is None:
        raise BackupError(f"{path} is not a backup of Textdesk's")
    try:
        schema.bring_up_to_date(copy)
    except schema.LaterSchema:
        raise BackupError(f"{path} was taken by a later release of Textdesk. Restore it with that release") from None
    if taken := taken or last_sign_of_use(copy):
        return taken
    raise BackupError(f"{path} is a copy of a database that was never used, so there is nothing to restore")


def last_sign_of_use(db: Connection) -> datetime | None:
    times = (db.execute(select(func.max(column))).scalar() for column in (ledger.c.at, workers.c.seen))
    return max(filter(None, times), default=None)


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).splitlines()[0]
