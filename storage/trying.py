"""Dry runs."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from storage.database import Connection, Database

T = TypeVar("T")


class _RollBack(Exception):
    pass


def try_out(database: Database, work: Callable[[Connection], T]) -> T:
    """Gives what a transaction would give, with none of its writes kept."""
    results = []

    def work_and_undo(db: Connection) -> None:
        results.append(work(db))
        raise _RollBack

    with suppress(_RollBack):
        database.write(work_and_undo)
    return results[-1]


@contextmanager
def copy_of(database: Database) -> Iterator[Database]:
    """Copies a SQLite database, for a long dry run that holds up no writer. The copy is beside it, and as private."""
    with database.read() as db:
        beside, options = Path(db.engine.url.database or "").parent, db.engine.get_execution_options()
    with TemporaryDirectory(prefix="textdesk-copy-", dir=beside) as folder:
        file = str(Path(folder, "copy.db"))
        with database.read() as db:
            db.exec_driver_sql("VACUUM INTO ?", (file,))
        with closing(Database(f"sqlite:///{file}", durable=False)) as copy:
            with copy.read() as db:
                db.engine.update_execution_options(**options)  # The secret key is among them.
            yield copy
