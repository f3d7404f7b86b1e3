import pytest


@pytest.fixture
def database_url(tmp_path):
    """Wording does not depend on the kind of database, so one will do."""
    return f"sqlite:///{tmp_path / 'textdesk.db'}"
