"""A step that fails in a rehearsal is named in one line."""

import pytest
from typer.testing import CliRunner

from bot.cli.app import app

FILES = {
    "flows/gift.yaml": "flow: gift\nstarts: {keyword: gift}\nsteps:\n  share:\n    say: Each {{ 1 // 0 }}\n",
    "chats/gift.chat": "ana> gift\n",
}


@pytest.mark.parametrize(("command", "exit_code"), [("chat", 0), ("test", 1)])
def test_the_flow_the_step_and_the_cause(workspace, command, exit_code):
    result = CliRunner().invoke(app, [command, str(workspace(files=FILES))], input="gift\n")

    [line] = result.stderr.splitlines()
    assert "in gift: share (integer division or modulo by zero)" in line
    assert result.exit_code == exit_code
