"""PostgreSQL and Redis for tests: a database on the shared server, or a server of one's own to break."""

import os
import secrets
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from redis import Redis, RedisError
from sqlalchemy import create_engine, make_url, text

from tests.support.waiting import until


def free_port():
    """From below the range of outgoing connections, so that none takes it while its server restarts."""
    while True:
        port = 15_000 + secrets.randbelow(15_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def _shared(variable):
    return os.environ.get(variable) or pytest.skip(f"{variable} is not set")


def shared_redis():
    return _shared("TEXTDESK_TEST_REDIS_URL")


@contextmanager
def empty_postgres_database(like=None):
    """With the tables of the one at the URL `like`, if that is given."""
    url = make_url(_shared("TEXTDESK_TEST_POSTGRES_URL")).set(drivername="postgresql+psycopg")
    admin, name = create_engine(url, isolation_level="AUTOCOMMIT"), f"test_{secrets.token_hex(6)}"
    with admin.connect() as connection:
        connection.execute(text(f"CREATE DATABASE {name} TEMPLATE {make_url(like).database if like else 'template1'}"))
    try:
        yield url.set(database=name).render_as_string(hide_password=False)
    finally:
        with admin.connect() as connection:
            connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
        admin.dispose()


def program(name):
    """Its path. A test that needs one which is not installed is skipped."""
    # Debian keeps servers' programs off the PATH.
    debian = [*Path("/usr/sbin").glob(name), *sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))]
    return shutil.which(name) or (debian and debian[-1]) or pytest.skip(f"{name} is not installed")


class PrivatePostgres:
    def __enter__(self):
        self._pg_ctl, self._port = program("pg_ctl"), free_port()
        self._folder = TemporaryDirectory(prefix="textdesk-postgres-")
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder.name, self._user)
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"
        self._control("initdb", "-o", "--auth=trust --username=postgres --encoding=UTF8 --no-locale --no-sync")
        self.start()
        return self

    def _control(self, *arguments, check=True):
        command = [self._pg_ctl, "--pgdata=data", "--silent", *arguments]
        subprocess.run(command, cwd=self._folder.name, user=self._user, check=check)

    def start(self):
        self._control("start", "--log=log", "-o", f"-h 127.0.0.1 -p {self._port} -k ''")

    def crash(self):
        self._control("stop", "--mode=immediate")

    def __exit__(self, *_):
        self._control("stop", "--mode=immediate", check=False)
        self._folder.cleanup()


class PrivateRedis:
    def __enter__(self):
        self._server, self._port = program("redis-server"), free_port()
        self._folder = TemporaryDirectory(prefix="textdesk-redis-")
        self.url = f"redis://127.0.0.1:{self._port}"
        self.client = Redis.from_url(self.url)
        self.start()
        return self

    def start(self):
        command = [self._server, "--bind", "127.0.0.1", "--port", str(self._port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self._folder.name, stdout=subprocess.DEVNULL)
        until(self._answers, "Redis to start")

    def _answers(self):
        with suppress(RedisError):
            return self.client.ping()

    def crash(self):
        self.process.kill()
        self.process.wait()

    def __exit__(self, *_):
        self.crash()
        self.client.close()
        self._folder.cleanup()
