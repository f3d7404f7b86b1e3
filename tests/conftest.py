import os
import secrets

import pytest
from sqlalchemy import create_engine, make_url, text

from storage.database import Database
from tests.support.talking import Talk
from tests.support.workspaces import write_workspace


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'textdesk.db'}"
        return
    server = os.environ.get("TEXTDESK_TEST_POSTGRES_URL") or pytest.skip("TEXTDESK_TEST_POSTGRES_URL is not set")
    url, name = make_url(server).set(drivername="postgresql+psycopg"), f"test_{secrets.token_hex(6)}"
    admin = create_engine(url, isolation_level="AUTOCOMMIT")
    with admin.connect() as connection:
        connection.execute(text(f"CREATE DATABASE {name}"))
    yield url.set(database=name).render_as_string(hide_password=False)
    with admin.connect() as connection:
        connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
    admin.dispose()


@pytest.fixture
def database(database_url):
    opened = Database(database_url, durable=False)
    opened.migrate()
    yield opened
    opened.close()


@pytest.fixture
def workspace(tmp_path):
    """Writes the test studio, with any settings added and files replaced, and gives its folder."""

    def write(settings="", files=None):
        return write_workspace(tmp_path / f"workspace-{secrets.token_hex(3)}", settings, files)

    return write


@pytest.fixture
def talk(workspace, database):
    """Starts a conversation with the test studio, on each kind of database."""

    def start(settings="", files=None, **options):
        return Talk(workspace(settings, files), database, **options)

    return start
