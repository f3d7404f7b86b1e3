"""Moving in, as an owner would at the terminal."""

from datetime import date, timedelta

from bot.workspace.workspace import Workspace


def test_a_schedule_goes_into_the_folder_and_bookings_into_the_database(textdesk, workspace, tmp_path):
    folder, file, day = workspace(), tmp_path / "old.csv", date.today() + timedelta(days=5)
    before = Workspace.read(folder).timetable
    file.write_text(f"Class,Date,Time,Spots,Colour\nBoxing,{day},7:30 PM,8,red\n")
    assert "Classes added: 1\n  Columns not read: Colour" in textdesk("import", folder, file, "--dry-run")
    assert Workspace.read(folder).timetable == before
    textdesk("import", folder, file)
    assert Workspace.read(folder).timetable[:-1] == before

    file.write_text(f"Mobile,Class,Date,Time\n(212) 555-0142,Boxing,{day},7:30 PM\n")
    assert "no database" in textdesk("import", folder, file, fails=True)
    textdesk("publish", folder)
    assert "Bookings added: 1" in textdesk("import", file, "--dry-run")
    assert "Bookings added: 1" in textdesk("import", folder, file)
    assert "no file or folder" in textdesk("import", tmp_path / "missing.csv", fails=True)


def test_an_opt_out_is_not_recorded_for_a_number_with_a_digit_missing(textdesk, workspace):
    textdesk("publish", workspace())
    assert "too short or too long" in textdesk("staff", "opt-out", "212 555 014", fails=True)
    assert "+12125550142 will get no more" in textdesk("staff", "opt-out", "212 555 0142")


def test_a_mistyped_folder_and_a_timetable_drawn_as_a_grid_are_each_named(textdesk, workspace, tmp_path):
    grid = tmp_path / "grid.csv"
    grid.write_text(",Monday,Tuesday\n9am,Yoga,Spin\n")
    assert "no file or folder mien" in textdesk("import", "mien", grid, fails=True)
    assert "service,day,start,capacity for classes" in textdesk("import", workspace(), grid, fails=True)
