"""All that `textdesk check` has to say about an owner's files, wherever they are kept."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from bot.workspace.checks.warnings import warnings_in
from bot.workspace.checks.wording_warnings import wording_warnings
from bot.workspace.faults import Fault, WorkspaceError, capped_by_file
from bot.workspace.workspace import Workspace


@dataclass(frozen=True)
class Review:
    workspace: Workspace | None  # None if there are faults.
    faults: list[Fault]
    warnings: list[Fault]


def review(own_files: Mapping[str, str], now: datetime) -> Review:
    try:
        workspace = Workspace.from_own(own_files)
    except WorkspaceError as error:
        return Review(None, error.faults, [])
    return Review(workspace, [], capped_by_file([*warnings_in(workspace, now), *wording_warnings(workspace)]))
