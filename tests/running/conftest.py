from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.jobs.calls import CHORES, plan_chores
from tests.support.in_process import InProcess


@pytest.fixture
def live(workspace, database, monkeypatch):
    """Opens the test studio behind its real routes and SDKs, on a virtual clock and on each kind of database."""
    for kind, chore in list(CHORES.items()):  # At their own pace, days of chores would take most of a test's time.
        monkeypatch.setitem(CHORES, kind, replace(chore, every=max(chore.every, timedelta(hours=6))))
    with ExitStack() as stack:

        def start(settings="", files=None, **variables):
            desk = stack.enter_context(InProcess(workspace(settings, files), database, **variables))
            plan_chores(desk.stage.office)
            return desk

        yield start
