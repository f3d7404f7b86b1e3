"""Opening a database, and running a transaction on it."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from sqlalchemy import Connection, create_engine, event, make_url, text
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from storage import postgres, schema
from storage.json_text import decode, encode
from storage.kept_connections import MOST_CONNECTIONS, KeptConnections
from storage.prepared import Prepared

__all__ = [
    "UNAVAILABLE",
    "UNUSABLE",
    "Connection",
    "Database",
    "cause_of",
    "is_locked",
    "is_transient",
    "scratch_database",
]

T = TypeVar("T")

UNAVAILABLE = (OperationalError, InterfaceError, PoolTimeout)
# At the start, also a malformed URL, a file that is no database, or a schema from a later release.
UNUSABLE = (DBAPIError, PoolTimeout, ValueError)

# PostgreSQL's codes for a deadlock, a serialization failure, and two transactions creating one row.
_LOST_A_RACE = {"40P01", "40001", "23505"}
_LOCKED = "55P03"
_DISK_IS_FULL = {"53100", "SQLITE_FULL"}
_FOR_BOTH: dict[str, Any] = {"hide_parameters": True, "json_serializer": encode, "json_deserializer": decode}
_TRIES = 5
_ABORTED = 3  # libpq's PQTRANS_INERROR.
_FAILURE_STANDS_FOR_SECONDS = 20

_BEGIN, _BEGIN_WRITING, _COMMIT = (Prepared(text(sql)) for sql in ("BEGIN", "BEGIN IMMEDIATE", "COMMIT"))
# A wait for a lock holds a thread and a connection, which other contacts need.
_BEGIN_PATIENTLY, _BEGIN_IMPATIENTLY = (
    Prepared(text(f"BEGIN; SET LOCAL lock_timeout = '{wait}'")) for wait in ("4s", "500ms")
)
_FLUSH_AT_COMMIT, _FLUSH_LATER = (Prepared(text(f"PRAGMA synchronous = {mode}")) for mode in ("FULL", "NORMAL"))


def is_transient(error: Exception) -> bool:
    """Whether the fault is the database's own, so that the same work may succeed later."""
    return isinstance(error, UNAVAILABLE) or _lost_a_race(error)


def is_locked(error: Exception) -> bool:
    """Whether it gave up waiting for rows that another transaction holds."""
    return _code_of(error) == _LOCKED


def cause_of(error: Exception) -> str:
    """For a log or a page. A driver's own words could name a host or quote a value, so they are left out."""
    code = _code_of(error)
    if code in _DISK_IS_FULL:
        return "its disk is full"
    if code.startswith("SQLITE_IOERR"):
        return f"its disk is full or failing ({code})"
    if code in (_LOCKED, "SQLITE_BUSY"):
        return "another process has held a lock for too long"
    return " ".join(filter(None, (type(error).__name__, code)))


def _code_of(error: Exception) -> str:
    original = getattr(error, "orig", None)
    return getattr(original, "sqlstate", None) or getattr(original, "sqlite_errorname", "")


def _lost_a_race(error: Exception) -> bool:
    return _code_of(error) in _LOST_A_RACE


class Database:
    def __init__(self, url: str, *, durable: bool = True) -> None:
        address = make_url(url.replace("postgres://", "postgresql://", 1))
        self._is_sqlite = address.get_backend_name() == "sqlite"
        self._durable = durable
        if self._is_sqlite:
            self._engine = create_engine(
                address,
                connect_args={"isolation_level": None, "timeout": 10},
                max_overflow=-1,
                pool_use_lifo=True,
                **_FOR_BOTH,
            )
            event.listen(self._engine, "connect", self._set_pragmas)
        else:
            self._engine = create_engine(
                address.set(drivername="postgresql+psycopg"),
                connect_args=postgres.CONNECTION_OPTIONS,
                isolation_level="AUTOCOMMIT",
                pool_size=MOST_CONNECTIONS,
                **_FOR_BOTH,
            )
            event.listen(self._engine, "connect", postgres.allow_for_a_pooler, insert=True)
        self._disk_fault: tuple[float, str] | None = None
        self._kept = KeptConnections(self._engine)
        # SQLite has one writer, and makes the others sleep and poll, where a lock hands over at once.
        self._writing = threading.Lock()

    def _set_pragmas(self, connection: Any, _record: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA synchronous = {'FULL' if self._durable else 'OFF'}")
        connection.execute("PRAGMA foreign_keys = ON")
        # Turns rewrite the same few pages, so a longer log has less to copy back.
        connection.execute("PRAGMA wal_autocheckpoint = 4000")

    @property
    def location(self) -> str:
        return self._engine.url.render_as_string(hide_password=True)

    def exists(self) -> bool:
        """False of a SQLite file that is not there, which any other call would create."""
        return not self._is_sqlite or Path(self._engine.url.database or "").is_file()

    def read(self) -> AbstractContextManager[Connection]:
        return self._engine.connect() if self._is_sqlite else self._postgres_transaction(_BEGIN)

    def autocommit(self) -> AbstractContextManager[Connection]:
        """For a statement that stands alone and streams no rows. It saves PostgreSQL two round trips."""
        return self._kept.borrowed()

    def write(self, work: Callable[[Connection], T], *, recoverable: bool = False, patient: bool = True) -> T:
        """Run `work` in one transaction, again from the start if it loses a race.

        What is `recoverable` would be found out again after a power cut, so SQLite leaves it for the next flush.
        On PostgreSQL it waits 20 seconds in all for a lock, or half a second if it is not `patient`.
        """
        for _ in range(_TRIES - 1):
            try:
                return self._transact(work, recoverable, patient)
            except DBAPIError as error:
                if not (_lost_a_race(error) or (patient and is_locked(error))):
                    raise
        return self._transact(work, recoverable, patient)

    def _transact(self, work: Callable[[Connection], T], recoverable: bool, patient: bool) -> T:
        begin = _BEGIN_PATIENTLY if patient else _BEGIN_IMPATIENTLY
        try:
            with self._sqlite_transaction(recoverable) if self._is_sqlite else self._postgres_transaction(begin) as db:
                return work(db)
        except OperationalError as error:
            if (code := _code_of(error)) in _DISK_IS_FULL or code.startswith("SQLITE_IOERR"):
                self._disk_fault = time.monotonic(), cause_of(error)
            raise

    @property
    def disk_fault(self) -> str | None:
        """What the disk has lately refused this process for. A smaller write may have got through since."""
        at, cause = self._disk_fault or (0, None)
        return cause if time.monotonic() - at < _FAILURE_STANDS_FOR_SECONDS else None

    def end_frozen_transactions(self) -> int:
        """Gives how many there were. SQLite cannot take a lock from another process."""
        if self._is_sqlite:
            return 0
        with self.autocommit() as db:
            return postgres.end_frozen_transactions(db)

    @contextmanager
    def _sqlite_transaction(self, recoverable: bool) -> Iterator[Connection]:
        with self._writing, self._kept.borrowed() as db:
            if self._durable and db.info.get("flushes_later", False) != recoverable:
                (_FLUSH_LATER if recoverable else _FLUSH_AT_COMMIT).run(db, {})
                db.info["flushes_later"] = recoverable
            _BEGIN_WRITING.run(db, {})
            yield db
            _COMMIT.run(db, {})

    @contextmanager
    def _postgres_transaction(self, begin: Prepared) -> Iterator[Connection]:
        with self._kept.borrowed() as db:
            begin.run(db, {})
            yield db
            # COMMIT would roll back, and report no error.
            if db.invalidated or db.connection.pgconn.transaction_status == _ABORTED:
                raise OperationalError(None, None, RuntimeError("a statement in the transaction had failed"))
            _COMMIT.run(db, {})

    def migrate(self) -> None:
        self.write(schema.bring_up_to_date)

    def close(self) -> None:
        """Drop the open connections, as a process must before it forks. Later work opens new ones."""
        self._kept.close()
        self._engine.dispose()


@contextmanager
def scratch_database() -> Iterator[Database]:
    with (
        TemporaryDirectory(prefix="textdesk-") as folder,
        closing(Database(f"sqlite:///{Path(folder, 'scratch.db')}", durable=False)) as database,
    ):
        database.migrate()
        yield database
