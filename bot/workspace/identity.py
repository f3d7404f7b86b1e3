"""Noticing that a folder is a published business under another id, which would leave that one's records behind."""

import json
from collections.abc import Mapping
from pathlib import Path

from bot.business.settings import Business
from bot.workspace.copies import known_copy, settings_in
from bot.workspace.versions import PublishingError
from storage import businesses
from storage.database import Connection

_TELLING = ("phone", "whatsapp", "slack_team", "name", "contact", "address")


class LeftBehind(PublishingError):
    """Publishing it would start on empty records, or on another business's."""

    def __init__(self, business: str, edited: Business, folder: Path | None = None) -> None:
        self.business = business
        how = "put this line in place of the 'id:' in" if edited.stated_id else "add this line to"
        anew = f"If it really is another business, run: textdesk publish {folder} --new\n" if folder else ""
        super().__init__(
            f"This would be stored as '{edited.id}', so the clients, bookings and opt-outs of '{business}' would be "
            f"left behind. {anew}To keep them, {how} business.yaml: id: {json.dumps(business, ensure_ascii=False)}"
        )


def left_behind(db: Connection, folders: Mapping[Path, Business]) -> dict[Path, LeftBehind]:
    """The refusal for each folder that has one. A business that another of the folders has is not left behind."""
    published = businesses.current_versions(db)
    unclaimed = published.keys() - {each.id for each in folders.values()}
    refusals = {}
    for path, edited in folders.items() if unclaimed else ():
        if (known := known_copy(db, path)) and known.business in unclaimed:
            refusals[path] = LeftBehind(known.business, edited, path)
            unclaimed.remove(known.business)
    # A folder that was also moved, or is on a new host, can be recognised only by its settings.
    new = {path: each for path, each in folders.items() if each.id not in published and path not in refusals}
    others = {id: settings_in(db, id, published[id]) for id in sorted(unclaimed)} if new else {}
    for path, edited in new.items():
        likeness = {id: _likeness(edited, other) for id, other in others.items() if other}
        if any(likeness.values()):
            likest = max(likeness, key=likeness.__getitem__)
            refusals[path] = LeftBehind(likest, edited, path)
            del others[likest]
    return refusals


def _likeness(edited: Business, other: Business) -> int:
    shared = sum(1 for key in _TELLING if getattr(edited, key) and getattr(edited, key) == getattr(other, key))
    # Two businesses that began from one starter have the same services, but each has an id of its own.
    return shared + bool(not edited.stated_id and edited.services and edited.services.keys() == other.services.keys())
