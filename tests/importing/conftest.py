import pytest

from storage.database import Database
from tests.support.talking import Talk
from tests.support.workspaces import write_workspace


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """For dry runs and refusals, which leave it as it was."""
    folder = tmp_path_factory.mktemp("studio")
    database = Database(f"sqlite:///{folder / 'textdesk.db'}", durable=False)
    yield Talk(write_workspace(folder), database)
    database.close()
