import shutil

import pytest

from bot.workspace.folder import SHIPPED_ROOT
from storage.database import Database
from tests.support.talking import Talk

CENTRE = SHIPPED_ROOT / "flows" / "chats" / "field_service"


@pytest.fixture
def centre(tmp_path):
    """Starts a conversation with the business that has every field-service extra, with any texts in it replaced."""
    opened = []

    def start(edits=None, database=None, **options):
        folder = shutil.copytree(CENTRE, tmp_path / f"centre-{len(opened)}", ignore=shutil.ignore_patterns("*.txt"))
        settings = (folder / "business.yaml").read_text(encoding="utf-8")
        for old, new in (edits or {}).items():
            assert old in settings
            settings = settings.replace(old, new)
        (folder / "business.yaml").write_text(settings, encoding="utf-8")
        opened.append(Database(f"sqlite:///{folder / 'textdesk.db'}", durable=False))
        return Talk(folder, database or opened[-1], **options)

    yield start
    for database in opened:
        database.close()
