"""Where a measured server keeps its data, and what runs its jobs."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import create_engine, make_url

from bench.businesses import studio
from bench.conversations import class_bookings, from_new_clients, play
from bench.provider import stand_in
from bench.servers import Server, database_in, running, scratch_folder, serve
from bot.environment import Environment
from bot.runtime.startup import open_runtime
from storage.database import Connection

T = TypeVar("T")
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
def serving(backend: Backend = sqlite, write_workspace: Callable[[Path], Path] = studio) -> Iterator[Server]:
    with scratch_folder() as folder, backend() as settings, stand_in() as provider:
        workspace = write_workspace(folder / "workspace")
        with running(serve(workspace), provider, settings) as server:
            yield server


@contextmanager
def serving_rows(
    backend: Backend, fill: Callable[[Connection], T], delay: float = 0, **settings: Any
) -> Iterator[tuple[Server, T]]:
    """Fills a studio's database, and then starts its server and warms it up. Also gives what `fill` gave."""
    with scratch_folder() as folder, backend() as environment, stand_in(delay) as provider:
        workspace = studio(folder / "studio", **settings)
        open_runtime([workspace], Environment(environment)).database.close()
        with closing(database_in(environment)) as database:
            filled = database.write(fill)
        with running(serve(workspace), provider, environment) as server:
            play(server, from_new_clients(class_bookings(), 8))
            yield server, filled
