"""Imported classes beside those that already run, and classes that run for a term."""

from datetime import date

import pytest

from bot.workspace import editing
from bot.workspace.faults import WorkspaceError
from bot.workspace.workspace import Workspace
from tests.support.importing import booked_by, bring, faults_of
from tests.support.workspaces import BUSINESS, SCHEDULE

HEADER = "Class,Day,Time,Spots,Teacher,Room,From,Until\n"
TERMS = "service,day,start,capacity,staff,location,from,until\n"
THURSDAYS = [date(2027, 3, day) for day in (11, 18, 25)]


def spin_on_thursdays(chat):
    spin = [row for row in chat.stage.tenant.timetable if row.service == "spin"]
    return [[f"{row.staff} {row.place} {row.capacity}" for row in spin if row.runs_on(day)] for day in THURSDAYS]


@pytest.mark.parametrize("row", ["2027-03-18,12:00,3,Omar,Cellar", "2027-03-18,12:00,3", "Thu,12:00,3,omar,"])
def test_a_class_that_already_runs_is_known(talk, row):
    chat = talk()
    assert bring(chat, f"{HEADER}Spin,{row}\n").counts == {"Classes already there": 1}
    assert editing.latest(chat.stage.runtime, chat.stage.tenant.business.id)[1]["schedule.csv"] == SCHEDULE
    bring(chat, "Phone,Class,Start\n2125550142,Spin,2027-03-18 12:00\n")
    assert [each.place for each in booked_by(chat, "+12125550142")] == ["Cellar"]


USUAL, COVERED = ["Omar Cellar 3"], ["Zoe Cellar 3"]


@pytest.mark.parametrize(
    ("rows", "thursdays"),
    [
        (["Thu,12:00,9"], [["Omar Cellar 9"]] * 3),
        (["Thu,12:00,9,N/A,CELLAR,-,-"], [["Omar Cellar 9"]] * 3),
        (["2027-03-18,12:00,3,Zoe"], [USUAL, COVERED, USUAL]),
        (["2027-03-11,12:00,3,Omar", "2027-03-18,12:00,3,Zoe", "2027-03-25,12:00,3,Zoe"], [USUAL, COVERED, COVERED]),
        (["Thu,12:00,3,Omar", "2027-03-18,12:00,3,Zoe"], [USUAL, COVERED, USUAL]),
        (["Thu,12:00,3,Zoe,,2027-03-15"], [USUAL, COVERED, COVERED]),
        (["2027-03-18,12:00,3,Zoe,Roof"], [USUAL, [*USUAL, "Zoe Roof 3"], USUAL]),
        (["2027-03-04,12:00,3,Zoe", "Thu,12:00,3"], [USUAL] * 3),
    ],
    ids=["seats", "as typed", "one date", "dates", "weekly and a date", "a term", "another room", "past"],
)
def test_a_row_changes_the_class_on_its_own_dates_and_only_once(talk, rows, thursdays):
    chat, file = talk(), HEADER + "".join(f"Spin,{row}\n" for row in rows)
    bring(chat, file)
    assert spin_on_thursdays(chat) == thursdays
    assert not {"Classes added", "Classes changed"} & set(bring(chat, file).counts)
    assert spin_on_thursdays(chat) == thursdays


def test_a_row_that_could_be_either_of_two_classes_is_asked_about(talk):
    chat = talk(files={"schedule.csv": SCHEDULE + "spin,Thursday,12:00,3,Zoe,Roof\n"})
    assert "Cellar, Omar and Roof, Zoe" in faults_of(chat, f"{HEADER}Spin,Thu,12:00,9\n")
    bring(chat, f"{HEADER}Spin,Thu,12:00,9,Zoe\n")
    assert spin_on_thursdays(chat)[0] == ["Omar Cellar 3", "Zoe Roof 9"]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("#REF!,Thu,12:00,3", "spreadsheet's error"),
        ("Spin,Thu,12:00,3,#N/A", "spreadsheet's error"),
        ("Spin,2027-03-18,12:00,3,,,,2027-05-20", "Give its days of the week"),
        ("Spin,Thu,12:00,3,,,soon", "cell G2: 'soon' is not a date"),
        ("Spin,2026-03-18,12:00,3", "in the past"),
    ],
)
def test_a_row_that_cannot_be_meant_is_refused(studio, row, said):
    assert said in faults_of(studio, f"{HEADER}{row}\n")


def test_a_class_is_booked_only_in_its_term(talk):
    talk(files={"schedule.csv": TERMS + "spin,Thu,12:00,3,Omar,Cellar,2027-03-18,2027-03-25\n"}).play("""
        ana> spin march 11
        expect ana no hold.placed start=2027-03-11
        ben> spin march 18
        expect ben hold.placed start=2027-03-18
        cy> spin march 25
        expect cy hold.placed start=2027-03-25
        dee> spin april 1
        expect dee no hold.placed start=2027-04-01
    """)


def test_a_term_that_cannot_be_read_is_refused_unless_it_is_already_published():
    files = {"business.yaml": BUSINESS, "schedule.csv": TERMS + "spin,Thu,12:00,3,,,Easter,\n"}
    with pytest.raises(WorkspaceError, match="cell G2: 'Easter' is not a date"):
        Workspace.from_own(files)
    assert Workspace.upgraded(files).timetable[0].runs_on(THURSDAYS[0])
    hours = files | {"schedule.csv": TERMS + "spin,Thu,12:00,3,,,12:00,12:45\n"}
    assert Workspace.from_own(hours).timetable[0].runs_on(THURSDAYS[0])
