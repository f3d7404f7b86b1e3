import pytest

from bot.environment import Environment, SettingError
from bot.features.records.secret import unlock
from tests.support.databases import on_each_database


@pytest.fixture(autouse=True)
def key_file(tmp_path, monkeypatch):
    monkeypatch.setattr(Environment, "key_file", path := tmp_path / "data" / "secret.key")
    return path


@on_each_database
def test_a_key_is_made_once_and_no_other_will_do(database, key_file):
    unlock(database, Environment({}))
    made = key_file.read_text()
    unlock(database, Environment({}))
    assert (key_file.read_text(), key_file.stat().st_mode & 0o777) == (made, 0o600)

    with pytest.raises(SettingError, match="another secret key"):
        unlock(database, Environment({"TEXTDESK_SECRET_KEY": "something else entirely"}))
    with pytest.raises(SettingError, match="under 16"):
        unlock(database, Environment({"TEXTDESK_SECRET_KEY": "short"}))
    key_file.unlink()
    with pytest.raises(SettingError, match="not here"):
        unlock(database, Environment({}))
    assert not key_file.exists()
    unlock(database, Environment({"TEXTDESK_SECRET_KEY": made}))


def test_a_reader_needs_only_the_public_key(on_sqlite, tmp_path, monkeypatch):
    office = on_sqlite()
    office.play("ana> hi")
    office.run("seal")
    (tmp_path / "key.pem").write_text(office.run("public-key"))
    monkeypatch.delenv("TEXTDESK_SECRET_KEY")

    assert len(office.rows()) == 2
    assert "the database itself names" in office.run("verify")
    assert "the database itself names" not in office.run("verify", "--public-key", tmp_path / "key.pem")
    assert "not here" in office.run("erase", office.number("ana"), exits=1)
