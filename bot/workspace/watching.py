"""Publishing the folders that a server was given: as it starts, and whenever one is saved."""

import logging
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from math import ceil
from pathlib import Path

from bot.engine.tenant import Tenant
from bot.runtime.runtime import Runtime
from bot.workspace import copies, editing, publishing
from bot.workspace.checks.warnings import warnings_about
from bot.workspace.faults import WorkspaceError
from bot.workspace.folder import OWN_FILES, own_files
from bot.workspace.identity import LeftBehind
from bot.workspace.publishing import Edit
from bot.workspace.refusals import Stale, Unconfirmed
from bot.workspace.versions import PublishingError, digest_of, files_in, own_among
from bot.workspace.workspace import Workspace
from storage import businesses
from storage.database import UNAVAILABLE, Connection, Database

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LOOKS = 0.3
_FOLDERS_IN_A_LOOK = 100
_LONGEST_ROUND = 5  # In looks. Any longer, and a save would take over 3 seconds to publish.
_FOLDERS = ("flows", "locales", "locales/*")
_BY_THE_SERVER = Edit(author="the server")

Stamps = dict[Path, tuple[int, int, int, int] | None]


def open_folder(database: Database, path: Path, workspace: Workspace, now: datetime, public_url: str) -> Tenant:
    """Publish a folder as a server starts. If that is refused, serve what is published: a restart undoes nothing."""
    business = workspace.business.id

    def publish(db: Connection) -> Tenant:
        current = businesses.lock(db, business)
        like = copies.version_like(db, business, workspace.files)
        if like != current and like and copies.base_of(db, path, business, own_among(workspace.files)) == current:
            raise PublishingError(f"It is as version {like} was. To go back to that, run: textdesk publish {path}")
        return _publish(db, path, workspace, now, public_url)

    try:
        return database.write(publish)
    except PublishingError as refusal:
        report(path, business, refusal)
    return open_last_good(database, business, now, public_url)


def _publish(db: Connection, path: Path, workspace: Workspace, now: datetime, public_url: str) -> Tenant:
    version = copies.publish_copy(db, path, workspace, now, _BY_THE_SERVER, force=False)
    return publishing.open_stored(db, workspace, version, public_url)


def open_unchanged(database: Database, folders: Sequence[Path], public_url: str) -> dict[Path, Tenant]:
    """Open the folders that this release has already published as they are. They need no check or new version."""
    tenants = {}
    with database.read() as db:
        published = businesses.current_digests(db)
        for path in folders:
            with suppress(WorkspaceError):
                if found := published.get(digest_of(own_files(path))):
                    workspace = Workspace.from_files(businesses.files_of(db, *found))
                    if workspace.is_of_this_release:
                        tenants[path] = publishing.open_stored(db, workspace, found[1], public_url)

    return tenants


def remember_folders(database: Database, tenants: Mapping[Path, Tenant]) -> None:
    def remember(db: Connection) -> None:
        for path, tenant in tenants.items():
            copies.remember(db, path, tenant.business.id, tenant.version)

    database.write(remember)


def open_last_good(database: Database, business: str, now: datetime, public_url: str) -> Tenant:
    """The owner's files as they are published, with this release's shipped ones."""

    def upgrade(db: Connection) -> Tenant:
        workspace = Workspace.upgraded(files_in(db, business, businesses.lock(db, business) or 0))
        return publishing.open_stored(db, workspace, publishing.store(db, workspace, now, _BY_THE_SERVER), public_url)

    return database.write(upgrade)


def report(path: Path, business: str, refusal: Exception) -> None:
    reason = str(refusal)
    if isinstance(refusal, Stale):
        reason = (
            f"It began from version {refusal.based_on}, and version {refusal.current} is newer. "
            f"To bring in these changes, run: textdesk pull {path}\n{refusal.difference}"
        )
    elif isinstance(refusal, Unconfirmed):
        reason = f"{refusal}. To confirm that and tell any clients, run: textdesk publish {path}\n"
        reason += "\n".join([*refusal.concerns, *(each.what for each in refusal.affected)])
    level = logging.ERROR if isinstance(refusal, WorkspaceError | LeftBehind) else logging.WARNING
    message = "%s was not published, and the last good version keeps running. %s"
    log.log(level, message, path, reason, extra={"business": business})


def _stamp(path: Path) -> tuple[int, int, int, int] | None:
    try:
        status = path.stat()
    except OSError:  # An editor saves by replacing the file, so it may be gone for a moment.
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _stamps(folder: Path, patterns: Sequence[str]) -> Stamps:
    paths = (path for pattern in patterns for path in folder.glob(pattern) if not path.name.startswith("."))
    return {path: _stamp(path) for path in paths}


class _Watched:
    """Listing a folder costs far more than asking after a file, so it is listed only once something has changed."""

    def __init__(self, path: Path) -> None:
        self.path, self.is_saved = path, False  # Whether it has a save that is not yet dealt with.
        self._list()

    def _list(self) -> None:
        self._folders = {self.path: _stamp(self.path)} | _stamps(self.path, _FOLDERS)
        self._files = _stamps(self.path, OWN_FILES)

    def is_still(self) -> bool:
        """Whether its files are as they were at the last look."""
        before = self._files
        if any(_stamp(path) != stamp for stamps in (self._folders, before) for path, stamp in stamps.items()):
            self._list()
        self.is_saved |= self._files != before
        return self._files == before


class Watcher:
    """Polls, because notifications do not cross every network drive or container mount."""

    def __init__(self, folders: Sequence[Path]) -> None:
        """Make it before the folders are first read, or a save made in between would be missed."""
        self._folders = [_Watched(path) for path in folders]
        self._looks_in_a_round = min(_LONGEST_ROUND, ceil(len(folders) / _FOLDERS_IN_A_LOOK))
        self._looks = 0
        self._stopping = threading.Event()

    def start(self, runtime: Runtime) -> None:
        threading.Thread(target=self._watch, args=[runtime], name="watcher", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _watch(self, runtime: Runtime) -> None:
        while not self._stopping.wait(_SECONDS_BETWEEN_LOOKS):
            self.look(runtime)

    def look(self, runtime: Runtime) -> None:
        """Publish each folder that has changed and has since been still for one look, so that no save is half done."""
        self._looks += 1
        is_everyones_turn = self._looks % self._looks_in_a_round == 0
        # The runtime keeps its businesses in the order of their folders.
        for folder, business in zip(self._folders, runtime.tenants, strict=True):
            if (is_everyones_turn or folder.is_saved) and folder.is_still() and folder.is_saved:
                try:
                    _publish_save(runtime, folder.path, business)
                except UNAVAILABLE:
                    continue  # It is tried again at the next look.
                except (WorkspaceError, PublishingError) as refusal:
                    report(folder.path, business, refusal)
                except Exception:
                    log.exception("%s could not be published", folder.path, extra={"business": business})
                folder.is_saved = False


def _publish_save(runtime: Runtime, path: Path, business: str) -> None:
    workspace, now, was = Workspace.read(path), runtime.clock(), runtime.tenants[business]
    if workspace.business.id != business:
        raise LeftBehind(business, workspace.business, path)
    editing.refuse_unfit(runtime, business, workspace)
    tenant = runtime.database.write(lambda db: _publish(db, path, workspace, now, was.public_url))
    if tenant.version != was.version:
        runtime.tenants[business] = tenant
        log.info("Published %s as version %d", path, tenant.version, extra={"business": business})
        for warning in warnings_about(path, workspace, now):
            log.warning("%s", warning, extra={"business": business})
        workspace.understander.warm_up()
