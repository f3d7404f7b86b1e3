"""A script line for an owner's edit."""

from bot.refusal import Refusal
from bot.rehearsal.script import script_line
from bot.rehearsal.stage import Stage
from bot.workspace import editing
from bot.workspace.faults import WorkspaceError


@script_line(r'edit (\S+) "([^"]+)" to "([^"]*)"')
def edit(stage: Stage, file: str, old: str, new: str) -> None:
    """Publish the workspace with that text replaced, confirming whatever it does to bookings."""
    files = editing.files_of(stage.runtime, stage.tenant.business.id, stage.tenant.version)
    if old not in files.get(file, ""):
        raise Refusal(f"{file} does not have '{old}' in it")
    try:
        stage.republish(editing.draft(files | {file: files[file].replace(old, new)}))
    except WorkspaceError as error:
        raise Refusal(f"that edit leaves a fault: {error}") from None
