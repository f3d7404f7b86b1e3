"""No edit leaves a business's records behind, wherever its folder has got to."""

import shutil
from contextlib import closing

import pytest

from bot.environment import Environment
from bot.runtime.startup import open_runtime
from bot.workspace import editing
from bot.workspace.identity import LeftBehind
from bot.workspace.publishing import Edit
from bot.workspace.watching import Watcher
from bot.workspace.workspace import Workspace
from tests.publishing.test_folders import change
from tests.support.workspaces import BUSINESS, PHONE

ANOTHER_PHONE = ("555 0100", "555 0101")
# The line that it had, the edit, and the id that its records are under.
EDITS = {
    "the phone": ("", ANOTHER_PHONE, PHONE),
    "an id added": ("", ("currency:", "id: harbor\ncurrency:"), PHONE),
    "from texts to Slack": ("", ("phone: +1 212 555 0100", "id: harbor\nslack_team: T1"), PHONE),
    "the id": ("id: harbor\n", ("id: harbor", "id: quay"), "harbor"),
    "the id removed": ("id: harbor\n", ("id: harbor\n", ""), "harbor"),
}


def served(*folders):
    runtime = open_runtime(folders, Environment())
    with closing(runtime.database):
        return {id: tenant.version for id, tenant in runtime.tenants.items()}


def put_in(folder, line):
    kept = [each for each in (folder / "business.yaml").read_text().splitlines() if not each.startswith("id:")]
    (folder / "business.yaml").write_text("\n".join([*kept, line, "lead_time: 1 hour\n"]))


@pytest.mark.parametrize("place", ["where it was", "moved", "on a new host"])
@pytest.mark.parametrize(("had", "edit", "id"), EDITS.values(), ids=EDITS)
def test_it_is_stopped_until_the_line_is_put_in(
    textdesk, workspace, tmp_path, monkeypatch, caplog, had, edit, id, place
):
    folder, line = workspace(had), f'id: "{id}"'
    textdesk("publish", folder)
    change(folder, *edit)
    if place == "moved":
        folder = folder.rename(tmp_path / "elsewhere")
    elif place == "on a new host":
        monkeypatch.setattr("socket.gethostname", lambda: "a-new-container")

    assert textdesk("publish", folder, "--force", "--yes", fails=True).endswith(f"business.yaml: {line}\n")
    assert served(folder) == {id: 1}
    assert line in caplog.text
    put_in(folder, line)
    assert served(folder) == {id: 2}


def test_a_moved_folder_with_no_id_is_known_even_by_its_services_alone(textdesk, workspace):
    textdesk("publish", workspace())
    renamed = BUSINESS.replace(*ANOTHER_PHONE).replace("arbor", "aven").replace("Quay", "Road")
    assert served(workspace(files={"business.yaml": renamed})) == {PHONE: 1}


def test_a_save_and_the_console_are_stopped_too(workspace, textdesk, caplog):
    folder = workspace()
    watcher, runtime = Watcher([folder]), open_runtime([folder], Environment())
    with closing(runtime.database):
        change(folder, *ANOTHER_PHONE)
        watcher.look(runtime)
        watcher.look(runtime)
        with pytest.raises(LeftBehind) as refused:
            editing.publish(runtime, PHONE, {"business.yaml": BUSINESS.replace(*ANOTHER_PHONE)}, Edit())

        assert runtime.tenants[PHONE].version == 1
    assert all(f'add this line to business.yaml: id: "{PHONE}"' in said for said in (caplog.text, str(refused.value)))


def test_a_new_business_is_started_on_purpose_and_then_kept(textdesk, workspace):
    folder = workspace()
    textdesk("publish", folder)
    change(folder, *ANOTHER_PHONE)
    assert "Published version 1" in textdesk("publish", folder, "--new")
    assert served(folder) == {"+12125550101": 1}

    change(folder, *reversed(ANOTHER_PHONE))
    assert served(folder) == {"+12125550101": 1}


def test_a_second_branch_is_served_beside_the_first(textdesk, workspace, tmp_path):
    first = workspace()
    textdesk("publish", first)
    second = shutil.copytree(first, tmp_path / "second")
    change(second, *ANOTHER_PHONE)
    assert served(first, second) == {PHONE: 1, "+12125550101": 1}


def test_a_business_that_is_like_no_other_just_starts(textdesk, workspace, tmp_path):
    textdesk("publish", workspace())
    textdesk("init", tmp_path / "paws", "--starter", "groomer")
    assert "Published version 1 of Muddy Paws" in textdesk("publish", tmp_path / "paws")


@pytest.mark.parametrize("starter", ["studio", "groomer", "team"])
def test_each_new_workspace_has_its_own_id_and_may_change_its_phone(textdesk, tmp_path, starter):
    one, other = tmp_path / "one", tmp_path / "other"
    for folder in (one, other):
        textdesk("init", folder, "--starter", starter)
    id = Workspace.read(one).business.id
    assert id != Workspace.read(other).business.id

    textdesk("publish", one)
    change(one, " 555 01", " 555 02")
    assert served(one) == {id: 2}


def test_a_copy_that_was_made_into_another_business_does_not_replace_the_first(textdesk, workspace, tmp_path):
    first = workspace("id: harbor\n")
    textdesk("publish", first)
    second = shutil.copytree(first, tmp_path / "second")
    change(second, *ANOTHER_PHONE)
    assert "already published" in textdesk("publish", second, "--new", fails=True)

    change(second, "Harbor Studio", "Haven Studio")
    assert "'id:' of its own" in textdesk("publish", second, fails=True)
    assert served(second) == {"harbor": 1}
    change(second, "id: harbor", "id: haven")
    assert "Published version 1 of Haven Studio" in textdesk("publish", second, "--new")


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_business_may_change_its_name_and_its_phone_at_once(textdesk, workspace, tmp_path, has_moved):
    folder = workspace("id: harbor\n")
    textdesk("publish", folder)
    change(folder, *ANOTHER_PHONE)
    change(folder, "Harbor Studio", "Haven Studio")
    arguments = [folder.rename(tmp_path / "elsewhere"), "--force"] if has_moved else [folder]
    assert "Published version 2 of Haven Studio" in textdesk("publish", *arguments)
