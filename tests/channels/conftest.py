from contextlib import ExitStack

import pytest

from storage.database import Database
from tests.support.in_process import InProcess


@pytest.fixture
def live(workspace, tmp_path):
    """Opens the test studio behind its real routes and SDKs, on a virtual clock."""
    database = Database(f"sqlite:///{tmp_path / 'live.db'}", durable=False)
    with ExitStack() as stack:
        stack.callback(database.close)
        yield lambda settings="", files=None, **variables: stack.enter_context(
            InProcess(workspace(settings, files), database, **variables)
        )
