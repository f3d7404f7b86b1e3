"""Opening what a command acts on: a workspace, the server's database, or one business on it."""

import gc
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import fail, faults_reported
from bot.environment import Environment
from bot.refusal import Refusal

if TYPE_CHECKING:
    from bot.engine.tenant import Tenant
    from bot.runtime.runtime import Runtime
    from bot.workspace.workspace import Workspace
    from storage.database import Connection, Database

Which = Annotated[str | None, typer.Option(metavar="ID", help="The business's id or phone, if there are several.")]


def workspace_in(folder: Path) -> "Workspace":
    from bot.workspace.workspace import Workspace

    with faults_reported():
        workspace = Workspace.read(folder)
    gc.freeze()  # What is loaded by now lasts to the end, where taking it apart would be a sixth of the command's time.
    return workspace


@contextmanager
def _refusals_reported() -> Iterator[None]:
    from bot.features.records.errors import RecordsError
    from bot.workspace.versions import PublishingError
    from storage.secret_key import KeyNotHeld

    try:
        with faults_reported():
            yield
    except PublishingError as refusal:
        fail(f"Nothing was changed. {refusal}.")
    except (RecordsError, KeyNotHeld) as error:
        fail(f"{str(error)[0].upper()}{str(error)[1:]}")


@contextmanager
def opened(*, create: bool = False, with_key: bool = True) -> Iterator["Database"]:
    from bot.runtime.startup import open_database

    with _refusals_reported(), closing(open_database(Environment(), create=create, with_key=with_key)) as database:
        yield database


def business_meant(db: "Connection", path: Path | None, named: str | None) -> str:
    """Gives the id of the business that is named, or else of the folder's, or else of the only one."""
    from bot.workspace import copies, folder
    from bot.workspace.business_file import read_business
    from storage import businesses

    published = businesses.current_versions(db)
    if path and not named and (path / "business.yaml").exists():
        known = copies.known_copy(db, path)
        named = known.business if known else read_business(folder.own_files(path)["business.yaml"]).id
        if named not in published:
            fail(f"{path} has not been published. Run: textdesk publish {path}")
    if not published:
        fail("Nothing has been published yet. Run: textdesk publish DIR")
    if named in published:
        return named

    def phone_of(id: str) -> str:
        return read_business(businesses.files_of(db, id, published[id])["business.yaml"]).phone

    meant = [id for id in published if named is None or named == phone_of(id)]
    if len(meant) != 1:
        fail(f"Say which business, with --business and one of: {', '.join(published)}")
    return meant[0]


@contextmanager
def opened_business(
    named: str | None, folder: Path | None = None, *, with_key: bool = True
) -> Iterator[tuple["Runtime", "Tenant"]]:
    """Nothing is sent from here: the server's worker does whatever follows."""
    from bot.runtime.startup import open_runtime

    with faults_reported():
        runtime = open_runtime([], Environment(), with_key=with_key)
    with _refusals_reported(), closing(runtime.database):
        with runtime.database.read() as db:
            business = business_meant(db, folder, named)
        try:
            yield runtime, runtime.tenants[business]
        except Refusal as error:
            fail(f"Nothing was changed: {error}")


@contextmanager
def opened_for_client(
    named: str | None, typed: str, *, with_key: bool = True
) -> Iterator[tuple["Runtime", "Tenant", str]]:
    """Also gives the address that was typed, as it is stored."""
    from bot.business.addresses import from_person

    with opened_business(named, with_key=with_key) as (runtime, tenant):
        yield runtime, tenant, from_person(typed, tenant.business.country)
