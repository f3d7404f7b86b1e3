"""What is shipped passes the checks that an owner's files must."""

from datetime import UTC, datetime

import pytest

from bot.workspace.checks.dialogue import check_dialogue
from bot.workspace.drafts import review
from bot.workspace.folder import SHIPPED_ROOT, extras, own_files
from bot.workspace.starting import write_workspace
from bot.workspace.wordings import catalog_wordings
from bot.workspace.workspace import Workspace

FLOWS = SHIPPED_ROOT / "flows"
BUSINESSES = [
    path.parent for path in sorted([*FLOWS.glob("starters/*/business.yaml"), *FLOWS.glob("chats/*/business.yaml")])
]
STARTERS = [(path.parent.name, "en") for path in sorted(FLOWS.glob("starters/*/business.yaml"))]
STARTERS += [(path.parents[1].name, path.name) for path in sorted(FLOWS.glob("starters/*/in/*"))]


@pytest.mark.parametrize("folder", BUSINESSES, ids=lambda folder: str(folder.relative_to(FLOWS)))
def test_the_shipped_flows_have_no_fault_on_any_path(folder):
    workspace = Workspace.read(folder)
    intents = workspace.understander.intents | workspace.dialogue.by_intent.keys()
    catalogs = [file for file in workspace.files if file.endswith(".po")]
    wordings = [each for file in catalogs for each in catalog_wordings(file, workspace.files[file])]
    check_dialogue(workspace.files, intents, workspace.business.questions, wordings, shipped_too=True)


def test_every_extra_is_checked_by_the_test_above():
    assert set(extras()) <= {name for folder in BUSINESSES for name in Workspace.read(folder).business.extras_in_force}


@pytest.mark.parametrize(("starter", "language"), STARTERS)
def test_a_new_workspace_has_no_fault_and_no_warning(tmp_path, starter, language):
    write_workspace(tmp_path, starter, language)
    found = review(own_files(tmp_path), datetime(2027, 3, 10, 15, tzinfo=UTC))
    assert [str(each) for each in found.faults + found.warnings] == []
