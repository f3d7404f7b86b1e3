import sqlite3
from contextlib import closing

import pytest

from bot.environment import Environment, SettingError
from bot.runtime.startup import open_runtime, with_workers
from storage.database import Database
from tests.support.services import free_port


@pytest.fixture
def open_with(workspace, tmp_path):
    def open_(**variables):
        environment = Environment({"TEXTDESK_DATABASE_URL": f"sqlite:///{tmp_path / 'textdesk.db'}"} | variables)
        with_workers(open_runtime([workspace()], environment))

    return open_


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("TEXTDESK_DATABASE_URL", "mysql://user:secret@127.0.0.1/textdesk"),
        ("TEXTDESK_DATABASE_URL", "postgresql://user:secret@127.0.0.1:port/textdesk"),
        ("TEXTDESK_DATABASE_URL", "postgresql://user:secret@127.0.0.1:{closed}/textdesk"),
        ("TEXTDESK_DATABASE_URL", "sqlite:////no/such/folder/textdesk.db"),
        *(("TEXTDESK_LEASE_SECONDS", seconds) for seconds in ("3", "61", "4.5", "-5", "²", "20s")),
        ("TEXTDESK_REDIS_URL", "127.0.0.1:{closed}"),
        ("TEXTDESK_REDIS_URL", "redis://:secret@127.0.0.1:{closed}?colour=red"),
        ("TEXTDESK_PUBLIC_URL", "texts.example.com"),
        ("TEXTDESK_PUBLIC_URL", "https://my_texts.example.com"),
        ("TEXTDESK_PUBLIC_URL", "https://texts.example.com:port"),
        ("TEXTDESK_PUBLIC_URL", "https://texts.example.com#rc=3"),
        ("TEXTDESK_PUBLIC_URL", "https://[texts"),
        ("TWILIO_API_URL", "127.0.0.1:{closed}"),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(open_with, variable, value):
    with pytest.raises(SettingError, match=variable) as refusal:
        open_with(**{variable: value.format(closed=free_port())})
    assert "secret" not in str(refusal.value)


def test_a_file_that_is_no_database_is_refused(open_with, tmp_path):
    (tmp_path / "textdesk.db").write_text("Dear diary, " * 100)
    with pytest.raises(SettingError, match="not a database"):
        open_with()


def test_a_database_from_a_later_release_is_refused(open_with, tmp_path):
    Database(f"sqlite:///{tmp_path / 'textdesk.db'}").migrate()
    with closing(sqlite3.connect(tmp_path / "textdesk.db")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SettingError, match="a later release"):
        open_with()


@pytest.mark.parametrize("command", ["serve", "worker"])
def test_a_command_prints_a_wrong_setting_as_one_line(deploy, command):
    deployment = deploy(TEXTDESK_LOG_FORMAT="xml")
    result = deployment.command(command, deployment.studio)
    assert (result.returncode, result.stderr) == (1, "TEXTDESK_LOG_FORMAT is 'xml'. Set it to json or text\n")


def test_a_business_takes_its_own_value_or_else_the_common_one():
    environment = Environment({"TOKEN": "common", "TOKEN__12125550100": "by phone", "TOKEN__EAST_SIDE": "by id"})
    businesses = ("+12125550100", "east-side", "west-side", None)
    assert [environment.get("TOKEN", business) for business in businesses] == ["by phone", "by id", "common", "common"]
