"""Importing a file into a chat's business, and looking at what came of it."""

import pytest

from bot.features.importing import importer
from bot.workspace.faults import WorkspaceError
from storage import contacts, rosters


def bring(chat, content, **options):
    content = content if isinstance(content, bytes) else content.encode()
    business = chat.stage.tenant.business.id
    return importer.import_file(chat.stage.runtime, business, "old.csv", content, author="Kim", **options)


def faults_of(chat, content, **options):
    with pytest.raises(WorkspaceError) as refused:
        bring(chat, content, **options)
    return str(refused.value)


def contact(chat, address):
    with chat.stage.runtime.database.read() as db:
        return contacts.find(db, chat.stage.tenant.business.id, address)


def booked_by(chat, address):
    with chat.stage.runtime.database.read() as db:
        found = rosters.ever_booked_by(db, contact(chat, address).id)
    return sorted(found, key=lambda row: (row.start, row.attendees))
