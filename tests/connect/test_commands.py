import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.environment import Environment
from bot.features.connect.keys import key_for
from bot.runtime.startup import open_runtime


@pytest.fixture
def runtime(workspace, each_database, database_url, monkeypatch):
    monkeypatch.setenv("TEXTDESK_DATABASE_URL", database_url)
    opened = open_runtime([workspace()], Environment())
    yield opened
    opened.database.close()


def run(*arguments):
    return CliRunner().invoke(app, arguments)


def test_a_key_is_shown_once_listed_and_revoked(runtime):
    assert "Did you mean 'events:write'" in run("keys", "create", "Door", "--scope", "event:write").output
    assert "needs a --scope" in run("keys", "create", "Door").output
    token = run("keys", "create", "Door", "--scope", "events:write, bookings:read", "--per-second", "5").stdout.strip()
    listed = run("keys", "list").stdout
    assert "Door: events:write, bookings:read; 5 a second" in listed
    assert token.rpartition("_")[2] not in listed
    assert run("keys", "revoke", "Door").exit_code == 1
    assert run("keys", "revoke", listed.split()[0]).exit_code == 0
    with runtime.database.read() as db:
        assert key_for(db, token) is None


def test_a_webhook_is_added_listed_and_removed(runtime):
    url = "https://crm.example/hook"
    assert "Did you mean 'booking.moved'" in run("webhooks", "add", url, "--event", "booking.move").output
    assert run("webhooks", "add", url, "--event", "booking.*", "--unmasked").stdout.startswith("whsec_")
    listed = run("webhooks", "list").stdout
    assert f"{url} (booking.*, unmasked): 0 waiting, 0 given up" in listed
    assert run("webhooks", "remove", listed.split()[0]).exit_code == 0
    assert "no webhooks" in run("webhooks", "list").stdout
