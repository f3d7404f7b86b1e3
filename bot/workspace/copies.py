"""A folder as a copy of a published business: which version it began from, publishing it, and bringing it up to date.

The database remembers each folder, so that nothing need be written in one that is only served.
"""

import socket
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from bot.business.settings import Business
from bot.workspace import folder
from bot.workspace.business_file import read_business
from bot.workspace.faults import WorkspaceError
from bot.workspace.merging import lines_apart, merge
from bot.workspace.publishing import Edit, store
from bot.workspace.versions import Files, PublishingError, changed_names, digest_of, files_in, own_among
from bot.workspace.workspace import Workspace
from storage import businesses
from storage.businesses import Copy
from storage.database import Connection

_VERSIONS_COMPARED = 20


def known_copy(db: Connection, path: Path) -> Copy | None:
    copies = businesses.copies_at(db, str(path.resolve()))
    return next((copy for copy in copies if copy.host == socket.gethostname()), None)


def remember(db: Connection, path: Path, business: str, version: int) -> None:
    copy = Copy(socket.gethostname(), str(path.resolve()), business, version)
    if known_copy(db, path) != copy:
        businesses.save_copy(db, copy)


def version_like(db: Connection, business: str, files: Files) -> int | None:
    """The latest version that has just these files."""
    digest = digest_of(files)
    return next((version.number for version in businesses.history(db, business) if version.digest == digest), None)


def settings_in(db: Connection, business: str, version: int) -> Business | None:
    """None if this release cannot read them. That must stop neither their replacement nor another business's start."""
    try:
        return read_business(businesses.files_of(db, business, version)["business.yaml"])
    except WorkspaceError:
        return None


def base_of(db: Connection, path: Path, business: str, files: Files) -> int | None:
    """The version that the folder's edits, if it has any, began from. None: the business is not published yet."""
    current = businesses.current_versions(db).get(business)
    like, known = version_like(db, business, files), known_copy(db, path)
    if current is None or like == current:
        return current
    if known is None or known.business != business:
        return like or _nearest(db, path, business, files)
    if like and like > known.version:
        return like
    # What was published since may have reached the folder some other way: by hand, or through version control.
    merged, clashes = merge(files_in(db, business, known.version), files, files_in(db, business, current))
    return known.version if clashes or lines_apart(merged, files) else current


def _nearest(db: Connection, path: Path, business: str, files: Files) -> int:
    """The version most like a folder never seen before. A tie goes to the older, so that no edit is undone.

    The exception is a version that came from this same path, since a container has a new host name at every start.
    """
    from_here = {copy.version for copy in businesses.copies_at(db, str(path.resolve())) if copy.business == business}
    history = businesses.history(db, business)[:_VERSIONS_COMPARED]
    numbers = {version.digest or version.number: version.number for version in reversed(history)}.values()

    def distance(number: int) -> tuple[int, int]:
        return lines_apart(files_in(db, business, number), files), -number if number in from_here else number

    return min(numbers, key=distance)


def publish_copy(db: Connection, path: Path, workspace: Workspace, now: datetime, edit: Edit, *, force: bool) -> int:
    """Publish a folder's workspace, and give the version. With `force`, even if it undoes a newer edit."""
    business = workspace.business.id
    current = businesses.lock(db, business)
    if current and not force:
        _refuse_another_business(db, path, workspace.business, current)
    based_on = None if force else base_of(db, path, business, own_among(workspace.files))
    version = store(db, workspace, now, replace(edit, based_on=based_on))
    remember(db, path, business, version)
    return version


def _refuse_another_business(db: Connection, path: Path, edited: Business, current: int) -> None:
    """A folder that was copied to start another business still has the first one's id."""
    if any(copy.business == edited.id for copy in businesses.copies_at(db, str(path.resolve()))):
        return
    if (published := settings_in(db, edited.id, current)) is None:
        return
    if edited.name != published.name and (edited.phone, edited.slack_team) != (published.phone, published.slack_team):
        raise PublishingError(
            f"This has the id of {published.name}, but another name and number, so it would replace that business and "
            "take over its clients. Give it an 'id:' of its own in business.yaml. "
            f"If it is the same business, run: textdesk publish {path} --force"
        )


@dataclass(frozen=True)
class Pulled:
    version: int
    changed: list[str]
    unpublished: list[str]  # Files in which the folder's own edits were kept.
    set_aside: list[str]  # Files whose edits clashed, and are now in NAME.mine.


def pull(db: Connection, path: Path, business: str, *, force: bool) -> Pulled:
    """Write the current version into a folder, keeping the edits that it has. `force` sets aside those that clash."""
    current = businesses.current_versions(db)[business]
    theirs = files_in(db, business, current)
    mine = folder.own_files(path) if (path / "business.yaml").exists() else {}
    base = files_in(db, business, base_of(db, path, business, mine) or current) if mine else {}
    merged, clashes = merge(base, mine, theirs)
    # With no business.yaml it is no copy, so whatever else it holds is not ours to replace.
    clashes += [name for name in theirs if not mine and (path / name).exists()]
    if clashes and not force:
        raise PublishingError(
            f"The folder and version {current} have both changed the same lines of {', '.join(clashes)}. "
            "With --force, the published file is taken and yours is kept beside it, ending in .mine"
        )
    changed = changed_names(mine, merged)
    try:
        for name in clashes:
            if (path / name).exists():
                (path / name).replace(path / f"{name}.mine")
        for name in changed:
            _write(path / name, merged.get(name))
    except OSError as error:
        raise PublishingError(f"{error.filename} cannot be written: {error.strerror}") from None
    remember(db, path, business, current)
    return Pulled(current, changed, changed_names(theirs, merged), clashes)


def _write(file: Path, text: str | None) -> None:
    if text is None:
        file.unlink(missing_ok=True)
    else:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
