"""The owner's files in each published version, and the difference between two sets of them."""

import hashlib
import json
from collections.abc import Mapping
from difflib import unified_diff

from bot.workspace.folder import SHIPPED
from storage import businesses
from storage.database import Connection

Files = Mapping[str, str]


class PublishingError(Exception):
    """Nothing was changed. The message says why, and what to do."""


def own_among(files: Files) -> dict[str, str]:
    return {name: text for name, text in files.items() if not name.startswith(SHIPPED)}


def digest_of(files: Files) -> str:
    return hashlib.sha256(json.dumps(own_among(files), sort_keys=True).encode()).hexdigest()


def files_in(db: Connection, business: str, version: int) -> dict[str, str]:
    """The owner's files, without the shipped ones that the version also froze."""
    latest = businesses.current_versions(db).get(business, 0)
    if not 1 <= version <= latest:
        raise PublishingError(f"There is no version {version}. They go from 1 to {latest}")
    return own_among(businesses.files_of(db, business, version))


def changed_names(old: Files, new: Files) -> list[str]:
    return sorted(name for name in {*old, *new} if old.get(name) != new.get(name))


def difference(old: Files, new: Files, old_label: str, new_label: str) -> str:
    """As a unified diff. Empty if there is none."""
    lines: list[str] = []
    for name in changed_names(old, new):
        sides = old.get(name, "").splitlines(), new.get(name, "").splitlines()
        lines += unified_diff(*sides, name, name, f"({old_label})", f"({new_label})", n=2, lineterm="")
    return "\n".join(lines)


def before_last_edit(db: Connection, business: str) -> int:
    """The latest version in which the owner's files were not as they are now."""
    current, *earlier = businesses.history(db, business)
    for version in earlier:
        if version.digest != current.digest:
            return version.number
    raise PublishingError("Nothing has been edited yet, so there is no version to go back to")
