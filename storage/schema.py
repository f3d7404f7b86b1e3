"""Bringing a database to this release's schema.

Alembic is loaded only for a database that an earlier release made, since it adds a fifth of a second to every start.
"""

import importlib
import pkgutil
from functools import cache
from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, func, inspect, select

from storage import tables
from storage.tables.columns import metadata

_MIGRATIONS = Path(__file__).parent / "migrations"
_LOCK = 0x7E87DE5C
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
BACKUP_TABLE = "backup"  # Only a backup has it.


class LaterSchema(ValueError):
    def __init__(self) -> None:
        super().__init__("a later release of Textdesk has used it")


class IsABackup(ValueError):
    def __init__(self) -> None:
        super().__init__("it is a backup, which must first be loaded into a database with 'textdesk restore'")


@cache
def all_tables() -> list[Table]:
    """Gives each table before the tables that it refers to."""
    for module in pkgutil.iter_modules(tables.__path__):
        importlib.import_module(f"{tables.__name__}.{module.name}")
    return metadata.sorted_tables[::-1]


@cache
def latest_revision() -> str:
    return max(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(db: Connection) -> str | None:
    """Gives None for a database that is still empty."""
    if db.dialect.name == "sqlite" and inspect(db).has_table(BACKUP_TABLE):
        raise IsABackup
    return db.execute(select(_VERSION)).scalar() if inspect(db).has_table(_VERSION.name) else None


def bring_up_to_date(db: Connection) -> None:
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL lock_timeout = 0")  # Another process's migration may take long.
        db.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    revision = revision_of(db)
    if revision is None:
        metadata.create_all(db, all_tables(), checkfirst=False)
        _VERSION.create(db)
        db.execute(_VERSION.insert(), {"version_num": latest_revision()})
    elif revision > latest_revision():
        raise LaterSchema
    elif revision < latest_revision():
        run_migrations(db)


def run_migrations(db: Connection, up_to: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, up_to)
