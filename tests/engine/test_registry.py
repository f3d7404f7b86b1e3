import subprocess
import sys
from pathlib import Path

import pytest

from bot import registry
from bot.engine.actions import Action, EventKind, OptOutHandler, TextClaim
from bot.engine.inputs import JobKind
from bot.engine.run import StoredType
from bot.messaging.ledger_events import LedgerEvent

PLUGIN = "from bot.engine.actions import Outcome, action\n@action('done')\ndef {}(turn):\n    return Outcome('done')\n"


@pytest.mark.parametrize("kind", [Action, EventKind, JobKind, LedgerEvent, OptOutHandler, StoredType, TextClaim])
def test_nothing_is_declared_in_a_package_that_is_not_listed(kind):
    assert registry.declared(kind, ("bot",)).keys() == registry.declared(kind).keys()


def test_a_plugin_cannot_replace_a_shipped_action(tmp_path, workspace):
    (tmp_path / "extras.py").write_text(PLUGIN.format("hold_seat"))
    (installed := tmp_path / "extras-1.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: extras\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[textdesk.actions]\nseats = extras\n")

    command = [Path(sys.executable).with_name("textdesk"), "check", workspace()]
    done = subprocess.run(command, env={"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True, timeout=120)

    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert "bot.features.booking.holding and extras both declare the Action 'hold_seat'" in done.stderr
