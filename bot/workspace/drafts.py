"""One person's unpublished edits, laid over whatever is published now. No edit ever silently replaces another."""

import hashlib
import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import PurePosixPath

from bot.engine.tenant import Tenant
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.workspace import editing, folder
from bot.workspace.catalog_files import merge_catalogs
from bot.workspace.checks.warnings import warnings_in
from bot.workspace.checks.wording_warnings import wording_warnings
from bot.workspace.dialogue_files import shipped_file_of
from bot.workspace.faults import Fault, WorkspaceError, capped_by_file
from bot.workspace.merging import merge
from bot.workspace.publishing import Edit
from bot.workspace.starting import copy_of
from bot.workspace.versions import PublishingError, difference
from bot.workspace.workspace import Workspace
from storage import businesses, drafts
from storage.database import Connection
from storage.drafts import Change
from storage.users import User

log = logging.getLogger(__name__)

UNCHECKED = "the check itself failed on this draft, which is Textdesk's fault. Undo your last change"


class SavedElsewhere(Exception):
    """The same person has saved this file from another page since this one was opened."""


@dataclass(frozen=True)
class Pending:
    """A file of the draft. `text` includes what others have published since, unless the two clash."""

    file: str
    text: str | None
    based_on: int
    theirs: str  # What has been published in it since the edit began, as a diff.
    clashes: bool


@dataclass(frozen=True)
class Review:
    """All that `textdesk check` has to say about an owner's files."""

    workspace: Workspace | None  # None if there are faults.
    faults: list[Fault]
    warnings: list[Fault]


def review(own_files: Mapping[str, str], now: datetime) -> Review:
    try:
        workspace = Workspace.from_own(own_files)
    except WorkspaceError as error:
        return Review(None, error.faults, [])
    return Review(workspace, [], capped_by_file([*warnings_in(workspace, now), *wording_warnings(workspace)]))


def mark_of(content: object) -> str:
    """Stands in a form for what the page showed."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:20]


class Draft:
    def __init__(self, runtime: Runtime, tenant: Tenant, user: User) -> None:
        self._runtime, self._tenant, self._user = runtime, tenant, user
        self.shipped = folder.shipped_dialogue_files(tenant.business.extras_in_force)
        with runtime.database.read() as db:
            self.version = businesses.current_versions(db)[user.business]
            self._changes = {change.file: change for change in drafts.of(db, user)}
        self.published = editing.files_of(runtime, user.business, self.version)

    def as_shipped(self, file: str) -> str | None:
        shipped = shipped_file_of(self.shipped, PurePosixPath(file).stem) if file.startswith("flows/") else None
        return shipped and copy_of(self.shipped, self._tenant.business, shipped)

    def in_force(self, file: str) -> str | None:
        return self.published[file] if file in self.published else self.as_shipped(file)

    @cached_property
    def pending(self) -> dict[str, Pending]:
        laid_over = map(self._laid_over, self._changes.values())
        return {each.file: each for each in laid_over if self._is_an_edit(each.file, each.text)}

    def _is_an_edit(self, file: str, text: str | None) -> bool:
        return file in self.published if text is None else text != self.in_force(file)

    def _laid_over(self, change: Change) -> Pending:
        file, mine = change.file, change.text
        if change.based_on == self.version:
            return Pending(file, mine, self.version, "", clashes=False)
        then = editing.files_of(self._runtime, self._user.business, change.based_on)
        if then.get(file) == self.published.get(file):
            return Pending(file, mine, self.version, "", clashes=False)
        was, now = then[file] if file in then else self.as_shipped(file), self.in_force(file)
        base, own, published = ({} if text is None else {file: text} for text in (was, mine, now))
        theirs = difference(base, published, f"version {change.based_on}", f"version {self.version}")
        merged, clashes = merge(base, own, published)
        if clashes and file.endswith(".po") and mine and now and (both := merge_catalogs(was or "", mine, now)):
            merged, clashes = {file: both}, []
        if clashes:
            return Pending(file, mine, change.based_on, theirs, clashes=True)
        return Pending(file, merged.get(file), self.version, theirs, clashes=False)

    @cached_property
    def files(self) -> dict[str, str]:
        """All the owner's files, as publishing would leave them."""
        files = self.published | {file: each.text for file, each in self.pending.items()}
        return {file: text for file, text in files.items() if text is not None}

    def review(self, more: Mapping[str, str] | None = None) -> Review:
        this_hour = self._runtime.clock().replace(minute=0, second=0, microsecond=0)
        try:
            return _reviewed(tuple(sorted({**self.files, **(more or {})}.items())), this_hour)
        except Exception:
            # The text is saved already, so its author must still be able to open it, and change or discard it.
            log.exception("A draft could not be checked", extra={"business": self._user.business})
            return Review(None, [Fault(next(iter([*(more or ()), *self.pending]), editing.SETTINGS), 1, UNCHECKED)], [])

    def saved_text(self, file: str) -> str | None:
        return self._changes[file].text if file in self._changes else None

    def mark_of_saved(self, file: str) -> str:
        return _mark(self._changes.get(file))

    def save(self, change: Change, seen: str | None = None) -> None:
        """`seen`: the mark of what was saved when the page was opened."""
        if not 1 <= change.based_on <= self.version:
            raise Refusal("that page is from no version of this business. Reload it")
        is_no_edit = change.based_on == self.version and not self._is_an_edit(change.file, change.text)

        def store(db: Connection) -> None:
            businesses.lock(db, self._user.business)
            saved = next((each for each in drafts.of(db, self._user) if each.file == change.file), None)
            if seen is not None and saved and seen != _mark(saved) and saved.text != change.text:
                raise SavedElsewhere
            if is_no_edit:
                drafts.remove(db, self._user, change.file)
            else:
                drafts.save(db, self._user, change)

        self._runtime.database.write(store)

    def discard(self, file: str) -> None:
        self._runtime.database.write(lambda db: drafts.remove(db, self._user, file))

    def publish(self, note: str | None, confirmed: str | None) -> int:
        if clashing := [file for file, each in self.pending.items() if each.clashes]:
            raise PublishingError(f"Settle the conflict in {', '.join(clashing)} first")
        edit = Edit(based_on=self.version, author=self._user.name, note=note, confirmed=confirmed)
        version = editing.publish(self._runtime, self._user.business, self.files, edit).version

        def clear(db: Connection) -> None:
            # What another page has saved in the meantime is not published, so it stays.
            for change in set(drafts.of(db, self._user)) & set(self._changes.values()):
                drafts.remove(db, self._user, change.file)

        self._runtime.database.write(clear)
        return version


def _mark(change: Change | None) -> str:
    return mark_of(change.text) if change else ""


@lru_cache(maxsize=8)
def _reviewed(files: tuple[tuple[str, str], ...], now: datetime) -> Review:
    return review(dict(files), now)
