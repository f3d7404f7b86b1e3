"""Moving in, as an owner would at the terminal."""

from datetime import date, timedelta

from bot.workspace.workspace import Workspace


def test_a_schedule_goes_into_the_folder_and_bookings_into_the_database(textdesk, workspace, tmp_path):
    folder, file, day = workspace(), tmp_path / "old.csv", date.today() + timedelta(days=5)
    before = Workspace.read(folder).timetable
    file.write_text(f"Class,Date,Time,Spots,Colour\nBoxing,{day},7:30 PM,8,red\n")
    tried = textdesk("import", folder, file, "--dry-run")
    assert "  Spots  as capacity\nColumns not read: Colour\n" in tried
    assert "Classes added: 1" in tried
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


def test_a_fault_names_the_option_that_settles_it(textdesk, workspace, tmp_path):
    textdesk("publish", workspace())
    file = tmp_path / "old.csv"
    file.write_text("Phone,Service,When,Seen By,Total\n2125550142,Massage,03/04/2098 10:00,Kim,75\n")
    asked = textdesk("import", file, fails=True)
    assert "'Seen By' may hold the staff" in asked and "'Total' may hold the price" in asked
    assert "Add --column" in asked
    chosen = "--column", "seen by=Staff", "--column", "Total=ignore"
    assert "Add --dates day-first" in textdesk("import", file, *chosen, fails=True)
    done = textdesk("import", file, *chosen, "--dates", "month-first")
    assert "Seen By  as staff\nColumns not read: Total\n" in done and "Bookings added: 1" in done
    assert "Did you mean 'Total'?" in textdesk("import", file, "--column", "Totl=price", fails=True)
    assert "Did you mean 'price'?" in textdesk("import", file, "--column", "Total=prise", fails=True)
    assert "like 'Seen By=staff'" in textdesk("import", file, "--column", "Total", fails=True)


def test_passes_come_under_any_headings(textdesk, workspace, tmp_path):
    textdesk("publish", workspace("passes:\n  ten: {name: Ten classes, credits: 10}\n"))
    file = tmp_path / "old.csv"
    file.write_text("Home Phone,Mobile Phone,Pricing Option,Unused\n2125550141,2125550142,Ten classes,4\n")
    assert "Passes added: 1" in textdesk("passes", "import", file, "--column", "Unused=credits")
    assert "Ten classes" in textdesk("passes", "list", "2125550142")
