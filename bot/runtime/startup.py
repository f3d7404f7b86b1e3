"""Opening the runtime of a real server or command: on the operator's database, with real providers."""

import gc
import logging
import threading
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from bot.business.settings import Business
from bot.channels.router import ChannelRouter
from bot.channels.settings import missing_settings
from bot.engine.tenant import Tenant
from bot.environment import Environment, SettingError
from bot.features.payments.gateways import refuse_unpayable
from bot.features.records.secret import unlock
from bot.messaging.problems import RESTORING
from bot.runtime.runtime import Runtime, real_time
from bot.runtime.workers.poller import Poller, Workers
from bot.runtime.workers.threads import ThreadWorkers
from bot.workspace.checks.warnings import warnings_about
from bot.workspace.copies import known_copy
from bot.workspace.editing import known_by
from bot.workspace.faults import WorkspaceError
from bot.workspace.identity import left_behind
from bot.workspace.publishing import open_published
from bot.workspace.tenants import CurrentTenants
from bot.workspace.versions import files_in
from bot.workspace.watching import open_folder, open_last_good, open_unchanged, remember_folders, report
from bot.workspace.workspace import Workspace
from storage import businesses, problems
from storage.database import UNUSABLE, Connection, Database

log = logging.getLogger(__name__)


def open_database(environment: Environment, *, create: bool = True, with_key: bool = True) -> Database:
    environment.check_lease()
    try:
        database = Database(environment.database_url)
        if not create and not database.exists():
            raise SettingError(
                f"there is no database at {database.location}. "
                "Start 'textdesk serve DIR' first, or set TEXTDESK_DATABASE_URL to the server's"
            )
        database.migrate()
    except ModuleNotFoundError:
        raise SettingError(
            "PostgreSQL needs its driver. Install Textdesk with the extra: pip install '.[postgres]'"
        ) from None
    except UNUSABLE as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise SettingError(f"the database cannot be opened ({cause}). Check TEXTDESK_DATABASE_URL") from None
    if with_key:
        unlock(database, environment)
    return database


def open_runtime(
    folders: Sequence[Path],
    environment: Environment,
    own_url: str = "",
    *,
    with_key: bool = True,
    is_restoring: bool = False,
) -> Runtime:
    """Publish the workspaces and serve them. With none, serve every business that the database has."""
    url = environment.public_url or own_url
    # Where there is no database yet, a folder with faults must not leave one behind.
    is_there = not folders or _has_database(environment)
    database = open_database(environment, create=False, with_key=with_key) if is_there else None
    if database and not is_restoring:
        _refuse_an_unfinished_restore(database)
    database, tenants = _open_folders(database, folders, environment, url)
    for tenant in tenants:
        refuse_unpayable(tenant.business, environment)
    by_id = CurrentTenants(database, tenants or open_published(database, url))
    if not by_id:
        raise SettingError("the database has no business yet. Name a workspace, or start 'textdesk serve' first")
    return Runtime(
        database,
        by_id,
        {id: ChannelRouter(environment, id) for id in by_id},
        environment=environment,
    )


def _open_folders(
    database: Database | None, folders: Sequence[Path], environment: Environment, url: str
) -> tuple[Database, list[Tenant]]:
    """Publish each folder that has changed. The database is made here, if need be, once all have been read."""
    unchanged = open_unchanged(database, folders, url) if database else {}
    read = {path: _read_or_last_good(path, database, environment) for path in folders if path not in unchanged}

    def businesses_by_folder() -> dict[Path, Business]:
        return {path: (read[path][0] if path in read else unchanged[path]).business for path in folders}

    if database:
        read |= _last_good_where_id_changed(database, businesses_by_folder())
    served = businesses_by_folder()
    _refuse_twins(folders, [served[path] for path in folders])
    database = database or open_database(environment)
    opened = {path: tenant for path, tenant in unchanged.items() if path not in read}
    remember_folders(database, opened)
    for path, (workspace, is_its_own) in read.items():
        if is_its_own:
            opened[path] = open_folder(database, path, workspace, real_time(), url)
        else:
            opened[path] = open_last_good(database, workspace.business.id, real_time(), url)
    return database, [opened[path] for path in folders]


def _refuse_an_unfinished_restore(database: Database) -> None:
    with database.read() as db:
        if problems.is_open_anywhere(db, RESTORING):
            raise SettingError("a restore has not finished, so nothing may be sent. Finish it with: textdesk restore")


def _has_database(environment: Environment) -> bool:
    with suppress(ModuleNotFoundError, *UNUSABLE), closing(Database(environment.database_url)) as database:
        return database.exists()
    return False  # Opening it will say why.


def _read_or_last_good(folder: Path, database: Database | None, environment: Environment) -> tuple[Workspace, bool]:
    """The folder's workspace, and True. If it has faults but was published before, what is published, and False."""
    try:
        workspace = Workspace.read(folder)
        refuse_unpayable(workspace.business, environment)
    except (WorkspaceError, SettingError) as faults:
        if database is None:
            raise
        with database.read() as db:
            if known := known_copy(db, folder):
                report(folder, known.business, faults)
                return _last_good(db, known.business), False
        raise
    for warning in warnings_about(folder, workspace, real_time()):
        log.warning("%s", warning, extra={"business": workspace.business.id})
    return workspace, True


def _last_good_where_id_changed(
    database: Database, stated: Mapping[Path, Business]
) -> dict[Path, tuple[Workspace, bool]]:
    with database.read() as db:
        refusals = left_behind(db, stated)
        for path, refusal in refusals.items():
            report(path, refusal.business, refusal)
        return {path: (_last_good(db, refusal.business), False) for path, refusal in refusals.items()}


def _last_good(db: Connection, business: str) -> Workspace:
    return Workspace.upgraded(files_in(db, business, businesses.current_versions(db)[business]))


def warm_up(runtime: Runtime) -> None:
    """Get ready for texts to come, without holding up the first. For the process that answers them."""

    def prepare() -> None:
        for tenant in runtime.tenants.values():
            tenant.understander.warm_up()
        gc.freeze()  # What is loaded lasts as long as the process, so the collector need not look through it again.
        gc.set_threshold(10_000)  # A turn makes more objects than the default, and frees nearly all by itself.

    threading.Thread(target=prepare, name="warm-up", daemon=True).start()


def with_workers(runtime: Runtime) -> tuple[Runtime, Poller]:
    """For a process that runs jobs, which it begins to do when the poller is started."""
    workers: Workers = ThreadWorkers()
    if url := runtime.environment.get("TEXTDESK_REDIS_URL"):
        # Only those who use RQ wait for it to load.
        from bot.runtime.workers.rq_listeners import RqWorkers
        from bot.runtime.workers.rq_queues import Queues

        workers = RqWorkers(Queues(runtime.database, runtime.tenants, url), url)
    runtime = replace(runtime, workers=workers)
    return runtime, Poller(runtime, workers)


def without_workers(runtime: Runtime) -> Runtime:
    """For a process that leaves jobs to others. Through Redis they hear at once, and otherwise their pollers look."""
    if url := runtime.environment.get("TEXTDESK_REDIS_URL"):
        from bot.runtime.workers.rq_queues import Queues

        return replace(runtime, workers=Queues(runtime.database, runtime.tenants, url))
    return runtime


def warn_of_missing_settings(runtime: Runtime, environment: Environment) -> None:
    for tenant in runtime.tenants.values():
        for missing in missing_settings(environment, tenant.business):
            log.warning("%s", missing)
    if not environment.public_url:
        log.warning("TEXTDESK_PUBLIC_URL is not set, so no delivery reports will come, and links may be wrong.")


def _refuse_twins(folders: Sequence[Path], served: Sequence[Business]) -> None:
    first: dict[tuple[str, str], int] = {}
    for index, business in enumerate(served):
        for key in known_by(business):
            if first.setdefault(key, index) != index:
                raise SettingError(
                    f"{folders[first[key]]} and {folders[index]} have the same {key[0]}. Give each its own"
                )
