import pytest

from tests.simulation.crashes import CrashingDatabase


@pytest.fixture
def database(database_url):
    opened = CrashingDatabase(database_url)
    yield opened
    opened.close()
