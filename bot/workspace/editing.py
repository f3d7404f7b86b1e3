"""Changing a business that a server is running. An edit is the owner's files as text, by their paths in the workspace.

Each function raises WorkspaceError for files with faults, and PublishingError (or its kinds, Stale and Unconfirmed)
for an edit that is refused. Either way nothing has changed.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from bot.business.settings import Business
from bot.engine.tenant import Tenant
from bot.environment import SettingError
from bot.features.payments.gateways import refuse_unpayable
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.workspace import folder, publishing, versions
from bot.workspace.faults import Fault, WorkspaceError, refuse
from bot.workspace.identity import LeftBehind
from bot.workspace.publishing import Edit
from bot.workspace.refusals import Affected, Stale, Unconfirmed
from bot.workspace.versions import Files, PublishingError
from bot.workspace.workspace import Workspace
from storage import businesses
from storage.businesses import Version
from storage.trying import try_out

SETTINGS = "business.yaml"

_NAME = r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*"
_OWN_FILE = re.compile(
    rf"(business|wording)\.yaml|schedule\.csv|flows/{_NAME}\.ya?ml|locales/{_NAME}/{_NAME}\.(yaml|po)"
)


def history(runtime: Runtime, business: str) -> list[Version]:
    """The newest first."""
    with runtime.database.read() as db:
        return businesses.history(db, business)


def files_of(runtime: Runtime, business: str, version: int) -> dict[str, str]:
    with runtime.database.read() as db:
        return versions.files_in(db, business, version)


def draft(files: Files) -> Workspace:
    """The files, checked and ready to try out or publish."""
    faults = [] if "business.yaml" in files else [Fault("business.yaml", 1, "this file is missing")]
    for name, text in files.items():
        if not _OWN_FILE.fullmatch(name):
            faults.append(Fault(name, 1, "a workspace has no such file. A flow's is named like flows/gift_card.yaml"))
        if len(text.encode(errors="replace")) > folder.LARGEST:
            faults.append(Fault(name, 1, folder.TOO_LARGE))
    refuse(faults)
    return Workspace.from_own({name: folder.tidied(text) for name, text in files.items()})


def publish(runtime: Runtime, business: str, files: Files, edit: Edit) -> Tenant:
    """Publish all the owner's files, changed or not. This process uses them at once, and others within a second."""
    workspace = draft(files)
    refuse_unfit(runtime, business, workspace)
    tenant = publishing.publish(
        runtime.database, workspace, runtime.clock(), runtime.tenants[business].public_url, edit
    )
    runtime.tenants[business] = tenant
    return tenant


def latest(runtime: Runtime, business: str) -> tuple[int, dict[str, str]]:
    """The current version and its files, even if another process has only just published it."""
    with runtime.database.read() as db:
        version = businesses.current_versions(db)[business]
        return version, versions.files_in(db, business, version)


def amend(runtime: Runtime, business: str, change: Callable[[int, Files], Files], edit: Edit) -> Tenant | None:
    """Publish what `change` makes of the current version, retrying if it is outdated. None if nothing changes."""
    while True:
        version, files = latest(runtime, business)
        if (changed := change(version, files)) == files:
            return None
        with suppress(Stale):
            return publish(runtime, business, changed, replace(edit, based_on=version))


@contextmanager
def reasons_as_value_errors() -> Iterator[None]:
    """Raise Refusal without file, line or cell, since these mean nothing to someone who filled in a form."""
    try:
        yield
    except WorkspaceError as error:
        reasons = (re.sub(r"^cell \w+: ", "", fault.message) for fault in error.faults)
        raise Refusal("\n".join(dict.fromkeys(reasons))) from None
    except PublishingError as refusal:
        raise Refusal(str(refusal)) from None


def affected_by(runtime: Runtime, business: str, files: Files) -> Sequence[Affected]:
    """The bookings that publishing these files would cancel or change."""
    workspace = draft(files)
    refuse_unfit(runtime, business, workspace)
    try:
        try_out(runtime.database, lambda db: publishing.store(db, workspace, runtime.clock(), Edit()))
    except Unconfirmed as refusal:
        return refusal.affected
    return ()


def roll_back(runtime: Runtime, business: str, to: int, edit: Edit) -> Tenant:
    """Publish an earlier version's files again, as a new version."""
    note = edit.note or f"Rolled back to version {to}"
    return publish(runtime, business, files_of(runtime, business, to), replace(edit, note=note))


def refuse_unfit(runtime: Runtime, business: str, workspace: Workspace) -> None:
    """Refuse a sound workspace that this server could not serve as that business."""
    edited = workspace.business
    if edited.id != business:
        raise LeftBehind(business, edited)
    taken = {key for id, tenant in runtime.tenants.items() if id != business for key in known_by(tenant.business)}
    for setting, _ in taken.intersection(known_by(edited)):
        raise PublishingError(f"Another business here has that {setting}. Give each its own")
    try:
        if not runtime.is_practice:
            refuse_unpayable(edited, runtime.environment)
    except SettingError as error:
        raise PublishingError(error) from None


def known_by(business: Business) -> list[tuple[str, str]]:
    """The settings that tell one business from another, with their values."""
    return [(key, value) for key in ("phone", "whatsapp", "slack_team", "id") if (value := getattr(business, key))]
