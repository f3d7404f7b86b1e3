import pytest
from typer.testing import CliRunner

from bot.cli.app import app


@pytest.fixture
def textdesk(tmp_path, monkeypatch):
    """Runs a command on this test's own database, and gives what it printed."""
    monkeypatch.setenv("TEXTDESK_DATABASE_URL", f"sqlite:///{tmp_path / 'commands.db'}")
    monkeypatch.setenv("TEXTDESK_SECRET_KEY", "a key for these tests alone")

    def run(*arguments, fails=False):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == int(fails), result.output
        return result.output

    return run
