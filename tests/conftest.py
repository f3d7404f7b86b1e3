import gc
import os
import random
import secrets
from contextlib import closing

import pytest

from storage.database import Database
from tests.support import once
from tests.support.services import empty_postgres_database
from tests.support.talking import Talk
from tests.support.workspaces import write_workspace

# What waits or takes long begins first, so that the quick tests fill the gaps and no process is left working alone.
_FIRST = ("server/test_faults", "flows/test_chats", "_browser", "every_page", "server/", "simulation/", "running/")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("slow")
    items.sort(key=lambda item: [part in item.location[0] for part in _FIRST], reverse=True)


def pytest_configure():
    gc.set_threshold(10_000, 20, 20)  # At Python's own pace, collecting is a tenth of the tests' time.


def _without_skips_in_ci(report):
    """CI installs everything, so a skip there is a test that has silently stopped running."""
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"A skip fails in CI. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _without_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _without_skips_in_ci((yield))


@pytest.fixture(autouse=True)
def _same_waits():
    """The waits between a message's tries are partly random."""
    random.seed(0)


@pytest.fixture(autouse=True, scope="session")
def _own_data_folder(tmp_path_factory):
    """So that no test makes a database or a secret key in the home folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(autouse=True, scope="session")
def _shared_work(tmp_path_factory):
    gc.freeze()  # The modules and the tests last to the end, so the collector need not look through them again.
    with pytest.MonkeyPatch.context() as patch:
        once.share_compiled_sql(patch)
        once.share_compiled_pages(patch)
        once.share_built_commands(patch)
        once.copy_new_sqlite_files(patch, tmp_path_factory.mktemp("sqlite"))
        yield


@pytest.fixture(scope="session")
def postgres_with_tables():
    """Copying this takes less time than making them."""
    with empty_postgres_database() as url:
        with closing(Database(url)) as database:
            database.migrate()
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def each_database(request):
    """A test or a fixture that uses this has `database_url`, and all that is built on it, of each kind in turn."""
    return request.param


@pytest.fixture
def database_url(request, tmp_path):
    """An empty database: SQLite, unless the test has a mark from tests/support/databases.py."""
    is_on_each = "each_database" in request.fixturenames
    kind = request.getfixturevalue("each_database") if is_on_each else getattr(request, "param", "sqlite")
    if kind == "sqlite":
        yield f"sqlite:///{tmp_path / 'textdesk.db'}"
        return
    like = request.getfixturevalue("postgres_with_tables") if "database" in request.fixturenames else None
    with empty_postgres_database(like) as url:
        yield url


@pytest.fixture
def database(database_url):
    opened = Database(database_url, durable=False)
    opened.migrate()
    yield opened
    opened.close()


@pytest.fixture
def workspace(tmp_path):
    """Writes the test studio, with any settings added and files replaced, and gives its folder."""

    def write(settings="", files=None):
        return write_workspace(tmp_path / f"workspace-{secrets.token_hex(3)}", settings, files)

    return write


@pytest.fixture
def talk(workspace, database):
    """Starts a conversation with the test studio."""

    def start(settings="", files=None, **options):
        return Talk(workspace(settings, files), database, **options)

    return start
