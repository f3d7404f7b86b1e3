from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.engine.inputs import JobKind
from bot.registry import declared
from bot.runtime.job_kinds import plan_periodic_jobs
from tests.support.in_process import InProcess


@pytest.fixture
def live(workspace, database, monkeypatch):
    """Opens the test studio behind its real routes and SDKs, on a virtual clock."""
    kinds = declared(JobKind)
    for name, kind in list(kinds.items()):  # At their own pace, days of periodic jobs would take most of a test's time.
        monkeypatch.setitem(kinds, name, replace(kind, every=kind.every and max(kind.every, timedelta(hours=6))))
    with ExitStack() as stack:

        def start(settings="", files=None, **variables):
            desk = stack.enter_context(InProcess(workspace(settings, files), database, **variables))
            plan_periodic_jobs(desk.stage.runtime)
            return desk

        yield start
