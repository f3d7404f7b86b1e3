from contextlib import ExitStack

import pytest

from bot.jobs.calls import plan_chores
from tests.support.in_process import InProcess


@pytest.fixture
def live(workspace, database):
    """Opens the test studio behind its real routes and SDKs, on a virtual clock and on each kind of database."""
    with ExitStack() as stack:

        def start(settings="", files=None, **variables):
            desk = stack.enter_context(InProcess(workspace(settings, files), database, **variables))
            plan_chores(desk.stage.office)
            return desk

        yield start
