"""Where a measured server keeps its data, and what runs its jobs."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import create_engine, make_url

from bench.provider import stand_in
from bench.servers import Server, running, scratch_folder, serve

# Gives the settings of a server on a new database, which lasts as long as the context.
Backend = Callable[[], AbstractContextManager[dict[str, str]]]

POSTGRES, REDIS = "TEXTDESK_TEST_POSTGRES_URL", "TEXTDESK_TEST_REDIS_URL"
_KEY = {"TEXTDESK_SECRET_KEY": secrets.token_hex()}  # For the benchmark's process and the server alike.


@contextmanager
def sqlite() -> Iterator[dict[str, str]]:
    with scratch_folder() as folder:
        yield {"TEXTDESK_DATABASE_URL": f"sqlite:///{folder / 'textdesk.db'}"} | _KEY


def has_postgres_and_redis() -> bool:
    return bool(os.environ.get(POSTGRES) and os.environ.get(REDIS))


@contextmanager
def postgres_with_rq() -> Iterator[dict[str, str]]:
    address, name = make_url(os.environ[POSTGRES]), f"textdesk_bench_{secrets.token_hex(4)}"
    engine = create_engine(address.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with engine.connect() as db:
        db.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            url = address.set(database=name).render_as_string(hide_password=False)
            yield {"TEXTDESK_DATABASE_URL": url, "TEXTDESK_REDIS_URL": os.environ[REDIS]} | _KEY
        finally:
            db.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@contextmanager
def serving(backend: Backend, write_workspace: Callable[[Path], Path]) -> Iterator[Server]:
    with (
        scratch_folder() as folder,
        backend() as settings,
        stand_in() as provider,
        running(serve(write_workspace(folder / "workspace")), provider, settings) as server,
    ):
        yield server
