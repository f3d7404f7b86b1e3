import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.environment import Environment
from bot.features.records.secret import unlock
from storage import contacts
from storage.database import Database
from tests.support.talking import Talk


class Office(Talk):
    """The test studio, with the commands pointed at its database."""

    def __init__(self, folder, database, now):
        super().__init__(folder, database, now)
        self.database, self.business = database, self.stage.tenant.business

    def run(self, *arguments, exits=0):
        result = CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result.stderr if exits else result.stdout_bytes.decode()

    def rows(self, *options):
        return [json.loads(line) for line in self.run("export", *options).split("\n") if line]

    def number(self, name):
        return self.stage.address_of(name)

    def contact(self, name):
        with self.database.read() as db:
            return contacts.find(db, self.business.id, self.number(name))


@pytest.fixture
def opening(workspace, monkeypatch):
    opened = []

    def start(url, settings="", now="2026-03-11 09:30", files=None):
        monkeypatch.setenv("TEXTDESK_DATABASE_URL", url)
        monkeypatch.setenv("TEXTDESK_SECRET_KEY", "a secret for tests only")
        opened.append(database := Database(url, durable=False))
        database.migrate()
        unlock(database, Environment())
        return Office(workspace(settings, files), database, now)

    yield start
    for database in opened:
        database.close()


@pytest.fixture
def on_each(each_database, database_url, opening):
    """On each kind of database. It starts on a Wednesday that has passed, since the commands use the real clock."""
    return lambda *settings, **options: opening(database_url, *settings, **options)


@pytest.fixture
def on_sqlite(opening, tmp_path):
    return lambda *settings, **options: opening(f"sqlite:///{tmp_path / 'textdesk.db'}", *settings, **options)
