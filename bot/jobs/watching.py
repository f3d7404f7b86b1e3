"""Publishing the folders that a server was given: as it starts, and whenever one is saved."""

import logging
import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from bot.engine.desk import Desk
from bot.jobs import editing
from bot.jobs.office import Office
from bot.workspace import copies, publishing
from bot.workspace.faults import WorkspaceError
from bot.workspace.publishing import Edit
from bot.workspace.refusals import Stale, Unconfirmed
from bot.workspace.versions import ID_CHANGED, PublishingError, files_in, own_among
from bot.workspace.warnings import warnings_about
from bot.workspace.workspace import Workspace
from storage import businesses
from storage.database import UNAVAILABLE, Connection, Database

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LOOKS = 0.3
_WATCHED = ("business.yaml", "schedule.csv", "flows/*", "locales/*/*")
_BY_THE_SERVER = Edit(author="the server")

Look = frozenset[tuple[Path, int, int, int, int]]


def open_folder(database: Database, path: Path, workspace: Workspace, now: datetime, public_url: str) -> Desk:
    """Publish a folder as a server starts. If that is refused, serve what is published: a restart undoes nothing."""
    business = workspace.business.id

    def publish(db: Connection) -> int:
        current = businesses.lock(db, business)
        if current is None and copies.known_copy(db, path):
            log.warning("%s starts afresh, as a new business. %s", path, ID_CHANGED, extra={"business": business})
        like = copies.version_like(db, business, workspace.files)
        if like != current and like and copies.base_of(db, path, business, own_among(workspace.files)) == current:
            raise PublishingError(f"It is as version {like} was. To go back to that, run: textdesk publish {path}")
        return copies.publish_copy(db, path, workspace, now, _BY_THE_SERVER, force=False)

    try:
        return publishing.open_desk(workspace, database.write(publish), public_url)
    except PublishingError as refusal:
        report(path, business, refusal)
    return open_last_good(database, business, now, public_url)


def open_last_good(database: Database, business: str, now: datetime, public_url: str) -> Desk:
    """The owner's files as they are published, with this release's shipped ones."""

    def upgrade(db: Connection) -> Desk:
        workspace = editing.draft(files_in(db, business, businesses.lock(db, business) or 0))
        return publishing.open_desk(workspace, publishing.store(db, workspace, now, _BY_THE_SERVER), public_url)

    return database.write(upgrade)


def report(path: Path, business: str, refusal: Exception) -> None:
    reason = str(refusal)
    if isinstance(refusal, Stale):
        reason = (
            f"It began from version {refusal.based_on}, and version {refusal.current} is newer. "
            f"To bring in these changes, run: textdesk pull {path}\n{refusal.difference}"
        )
    elif isinstance(refusal, Unconfirmed):
        reason = f"{refusal}. To confirm that and tell the clients, run: textdesk publish {path}\n"
        reason += "\n".join(each.what for each in refusal.affected)
    level = logging.ERROR if isinstance(refusal, WorkspaceError) else logging.WARNING
    message = "%s was not published, and the last good version keeps running. %s"
    log.log(level, message, path, reason, extra={"business": business})


def _look_at(path: Path) -> Look:
    seen = set()
    for file in (file for pattern in _WATCHED for file in path.glob(pattern) if not file.name.startswith(".")):
        with suppress(OSError):  # An editor saves by replacing the file, so it may be gone for a moment.
            status = file.stat()
            seen.add((file, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return frozenset(seen)


class Watcher:
    """Polls, because notifications do not cross every network drive or container mount."""

    def __init__(self, folders: Sequence[Path]) -> None:
        """Make it before the folders are first read, so that no save falls between the two."""
        self._handled = {path: _look_at(path) for path in folders}
        self._last_seen = dict(self._handled)
        self._stopping = threading.Event()

    def start(self, office: Office) -> None:
        threading.Thread(target=self._watch, args=[office], name="watcher", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _watch(self, office: Office) -> None:
        while not self._stopping.wait(_SECONDS_BETWEEN_LOOKS):
            self.look(office)

    def look(self, office: Office) -> None:
        """Publish each folder that has changed and has since been still for one look, so that no save is half done."""
        # The office has its businesses in the order of their folders.
        for path, business in zip(self._handled, office.desks, strict=True):
            before, self._last_seen[path] = self._last_seen[path], _look_at(path)
            if before != self._last_seen[path] or before == self._handled[path]:
                continue
            try:
                _publish_save(office, path, business)
            except UNAVAILABLE:
                continue
            except (WorkspaceError, PublishingError) as refusal:
                report(path, business, refusal)
            except Exception:
                log.exception("%s could not be published", path, extra={"business": business})
            self._handled[path] = before


def _publish_save(office: Office, path: Path, business: str) -> None:
    workspace, now, was = Workspace.read(path), office.clock(), office.desks[business]
    editing.refuse_unfit(office, business, workspace)
    version = office.database.write(
        lambda db: copies.publish_copy(db, path, workspace, now, _BY_THE_SERVER, force=False)
    )
    if version != was.version:
        office.desks[business] = publishing.open_desk(workspace, version, was.public_url)
        log.info("Published %s as version %d", path, version, extra={"business": business})
        for warning in warnings_about(path, workspace, now):
            log.warning("%s", warning, extra={"business": business})
        workspace.understander.warm_up()
