"""Several copies of one workspace, the commands that keep them in step, and a server that is given one."""

import shutil
from contextlib import closing
from datetime import timedelta

import pytest

from bot.environment import Environment
from bot.features.importing.importer import import_file
from bot.runtime.startup import open_runtime
from bot.workspace import editing
from bot.workspace import folder as folders
from bot.workspace.faults import WorkspaceError
from bot.workspace.merging import merge
from bot.workspace.publishing import Edit
from bot.workspace.refusals import Stale
from bot.workspace.watching import Watcher
from tests.support.workspaces import BUSINESS, PHONE


def change(folder, old, new, file="business.yaml"):
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new))


def started(folder):
    """The version that a server would start on, and its price for yoga."""
    runtime = open_runtime([folder], Environment())
    with closing(runtime.database):
        return runtime.tenants[PHONE].version, runtime.tenants[PHONE].business.services["yoga"].price


@pytest.fixture
def mine(workspace, textdesk):
    folder = workspace()
    assert "Published version 1" in textdesk("publish", folder)
    return folder


@pytest.fixture
def theirs(mine, textdesk, tmp_path):
    """Another copy, from which a higher price has been published."""
    folder = shutil.copytree(mine, tmp_path / "theirs")
    change(folder, "price: 20", "price: 22")
    assert "Published version 2" in textdesk("publish", folder, "-m", "Spring prices")
    return folder


def test_versions_diff_and_rollback(textdesk, mine, theirs):
    assert "Nothing is new" in textdesk("publish", theirs)
    newest, first = textdesk("versions").splitlines()
    assert (newest[:5], newest.endswith("Spring prices"), first[:5]) == ("*   2", True, "    1")
    assert "-    price: 20\n+    price: 22" in textdesk("diff") == textdesk("diff", 1, 2)
    assert "-    price: 22\n+    price: 20" in textdesk("diff", mine)
    assert "are the same" in textdesk("diff", theirs)

    assert "version 3, as version 1 was" in textdesk("rollback")
    assert started(theirs) == (3, 20)
    assert "no version 9" in textdesk("rollback", 9, fails=True)
    textdesk("rollback", mine, 2)
    assert started(mine) == (4, 22)


@pytest.mark.parametrize("edit", [("price: 25", "price: 26"), ("price: 20", "price: 21")], ids=["apart", "same line"])
@pytest.mark.parametrize("seen_before", [True, False])
def test_a_stale_copy_is_refused_with_the_difference(textdesk, mine, theirs, tmp_path, caplog, edit, seen_before):
    stale = mine if seen_before else shutil.copytree(mine, tmp_path / "another")
    change(stale, *edit)
    assert "+    price: 22" in textdesk("publish", stale, fails=True)
    assert started(stale) == (2, 22)
    assert "+    price: 22" in caplog.text
    assert "Published version 3" in textdesk("publish", stale, "--force")


def test_a_copy_that_has_the_newer_edit_some_other_way_is_not_stale(textdesk, mine, theirs):
    change(mine, "price: 20", "price: 22")
    change(mine, "price: 25", "price: 26")
    assert "Published version 3" in textdesk("publish", mine)


def test_pull_keeps_the_folders_own_edits(textdesk, mine, theirs):
    change(mine, "price: 25", "price: 26")
    assert "not yet published, in: business.yaml" in textdesk("pull", mine)
    assert (mine / "business.yaml").read_text() == BUSINESS.replace("e: 20", "e: 22").replace("e: 25", "e: 26")
    assert "Published version 3" in textdesk("publish", mine)


def test_pull_loses_no_edit_that_clashes(textdesk, mine, theirs):
    change(mine, "price: 20", "price: 21")
    assert "both changed the same lines" in textdesk("pull", mine, fails=True)
    assert "price: 21" in (mine / "business.yaml").read_text()
    textdesk("pull", mine, "--force")
    assert "price: 22" in (mine / "business.yaml").read_text()
    assert "price: 21" in (mine / "business.yaml.mine").read_text()


def test_pull_makes_a_new_copy(textdesk, theirs, tmp_path):
    textdesk("pull", tmp_path / "new")
    assert folders.own_files(tmp_path / "new") == folders.own_files(theirs)


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("A\nb\nc\n", "a\nB\nc\n", "A\nB\nc\n"),
        ("A\nb\nc\nd\n", "A\nb\n", "A\nb\nd\n"),
        ("a\nb\nc\nd\n", "a\nb\nc\ne\n", "clash"),
        (None, "a\nB\nc\n", "clash"),
        (None, "a\nb\nc\n", None),
    ],
)
def test_merging(mine, theirs, merged):
    files, clashes = merge({"f": "a\nb\nc\n"}, {"f": mine} if mine else {}, {"f": theirs})
    assert ("clash" if clashes else files.get("f")) == merged


def test_a_restart_never_goes_back_but_the_command_does(textdesk, mine):
    change(mine, "price: 20", "price: 22")
    assert started(mine) == (2, 22)
    change(mine, "price: 22", "price: 20")
    assert started(mine) == (2, 22)
    assert "Published version 3" in textdesk("publish", mine)


def test_a_restart_does_not_check_again_what_is_published(mine, monkeypatch):
    for work in ("bot.workspace.workspace.check_dialogue", "bot.workspace.publishing.update_classes"):
        monkeypatch.setattr(work, lambda *_, work=work: pytest.fail(work))
    assert started(mine) == (1, 20)


def test_a_copy_that_was_only_served_is_remembered(mine, tmp_path):
    copy = shutil.copytree(mine, tmp_path / "copy")
    assert started(copy) == (1, 20)
    change(copy, "price: 20", "prize: 20")
    assert started(copy) == (1, 20)


def test_a_container_publishes_each_new_image_and_writes_nothing_in_it(mine, monkeypatch):
    for version, (old, new) in enumerate([(20, 21), (21, 22), (22, 23)], start=2):
        monkeypatch.setattr("socket.gethostname", lambda new=new: f"container-{new}")
        change(mine, f"price: {old}", f"price: {new}")
        assert started(mine) == (version, new)
    assert sorted(path.name for path in mine.iterdir()) == ["business.yaml", "schedule.csv"]


def test_an_upgrade_is_published_even_from_a_stale_folder(textdesk, mine, theirs, monkeypatch):
    shipped = folders.shipped_dialogue_files
    more = {"shipped/flows/more.yaml": "flow: more\nstarts:\n  keyword: zork\nsteps:\n  tell:\n    say: Hello.\n"}
    monkeypatch.setattr(folders, "shipped_dialogue_files", lambda *extras: shipped(*extras) | more)
    assert started(mine) == (3, 22)
    assert "shipped flows were upgraded" in textdesk("versions")
    change(theirs, "price: 22", "price: 23")
    assert started(theirs) == (4, 23)


def test_a_broken_folder_starts_on_its_last_good_version(mine, workspace, caplog):
    change(mine, "price: 20", "prize: 20")
    assert started(mine) == (1, 20)
    assert "Did you mean 'price'?" in caplog.text
    with pytest.raises(WorkspaceError):
        started(workspace("prize: 20\n"))


def test_a_published_flow_that_is_over_the_wording_budget_stops_no_start(textdesk, mine, monkeypatch, caplog):
    (mine / "flows").mkdir()
    say = f"A {{{{ '{'x' * 999}' | join('{'y' * 999}') }}}}"
    (mine / "flows/big.yaml").write_text(f"flow: big\nstarts: {{keyword: big}}\nsteps:\n  tell:\n    say: {say}\n")
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("bot.workspace.workspace.budget_faults", lambda *_: [])
        textdesk("publish", mine)
    change(mine, "price: 20", "price: 22")
    assert started(mine) == (2, 20)
    assert "limit of 100,000 characters" in caplog.text


@pytest.fixture
def watched(mine):
    """An office that serves the folder, and a function that lets its watcher notice a save."""
    watcher, runtime = Watcher([mine]), open_runtime([mine], Environment())

    def settle():
        watcher.look(runtime)
        watcher.look(runtime)
        return runtime.tenants[PHONE].version

    with closing(runtime.database):
        yield runtime, settle


def test_a_save_is_published_and_so_is_undoing_it(mine, watched, caplog):
    _, settle = watched
    for old, new, version in [("e: 20", "e: 22", 2), ("e: 22", "e: lots", 2), ("e: lots", "e: 20", 3)]:
        change(mine, old, new)
        assert settle() == version
    assert caplog.text.count("'lots' is not a clear price") == 1


def test_files_that_come_and_go_in_new_folders_are_noticed(mine, watched):
    _, settle = watched
    tone = mine / "locales" / "en" / "tone.po"
    for folder in (tone.parent.parent, tone.parent):
        folder.mkdir()
        assert settle() == 1
    tone.write_text('msgid "You\'re welcome!"\nmsgstr "Any time."\n')
    assert settle() == 2
    change(tone.parent, "Any time", "Gladly", tone.name)
    assert settle() == 3
    tone.unlink()
    assert settle() == 4


def test_an_edit_that_needs_stripe_waits_for_its_settings(textdesk, mine, watched, caplog):
    _, settle = watched
    change(mine, "currency:", "payment: in advance\ncurrency:")
    assert (settle(), started(mine)) == (1, (1, 20))
    assert "STRIPE_SECRET_KEY" in caplog.text
    assert "STRIPE_SECRET_KEY" in textdesk("publish", mine, fails=True)


def test_a_watched_folder_does_not_fight_the_console(textdesk, mine, watched):
    runtime, settle = watched
    files = editing.files_of(runtime, PHONE, 1)
    edited = files | {"business.yaml": BUSINESS.replace("price: 20", "price: 22").replace("\n", "\r\n")}
    editing.publish(runtime, PHONE, edited, Edit(based_on=1, author="Kim"))
    (mine / "business.yaml").touch()
    assert settle() == 2
    textdesk("pull", mine)
    assert settle() == 2
    change(mine, "price: 25", "price: 26")
    assert settle() == 3
    with pytest.raises(Stale):
        editing.publish(runtime, PHONE, edited, Edit(based_on=2))


def test_a_save_that_affects_a_booking_waits_for_the_command(textdesk, mine, watched, caplog):
    runtime, settle = watched
    day = (runtime.clock() + timedelta(days=5)).date()
    import_file(runtime, PHONE, "old.csv", f"phone,class,when\n+12125550142,yoga,{day} 18:00".encode(), author="Kim")
    change(mine, "daily,18:00", "daily,17:00", "schedule.csv")
    assert settle() == 1
    assert "moved (to 17:00)" in caplog.text
    assert "5550142" not in caplog.text
    assert "+12125550142, yoga" in textdesk("publish", mine, fails=True)
    assert "Published version 2" in textdesk("publish", mine, "--yes")


@pytest.mark.parametrize(
    "name", ["../business.yaml", "flows/../../x.yaml", "shipped/flows/help.yaml", "locales/../a.po"]
)
def test_an_edit_holds_only_a_workspaces_files(name):
    with pytest.raises(WorkspaceError, match="no such file"):
        editing.draft({"business.yaml": BUSINESS, name: ""})
