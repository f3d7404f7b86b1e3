"""Moving in from another system."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from io import BytesIO
from types import SimpleNamespace

import pytest
from openpyxl import Workbook

from bot.business.phones import from_person, from_provider
from bot.engine.texts import Text
from bot.features.importing import layout, moving_in, sheets
from bot.features.importing.cells import parse_phone
from bot.workspace import editing
from bot.workspace.faults import WorkspaceError
from bot.workspace.refusals import Unconfirmed
from bot.workspace.schedule_file import parse_times
from storage import jobs, parts, rosters
from storage.database import Database
from tests.support.databases import on_each_database
from tests.support.importing import bring, contact, faults_of
from tests.support.talking import Talk
from tests.support.workspaces import BUSINESS, PHONE, write_workspace

ANA, BEN = "+12125550142", "+12125550143"
NAMED = f"person ana is {ANA}\nperson ben is {BEN}\n"
CONTACTS = """\
phone,name,marketing,consent date,consent source,consent wording,opted out
+12125550142,Inès Roy,yes,2026-11-20,paper form,Text me offers,no
+12125550143,Ben Li,no,,,,yes
"""
BOOKINGS = """\
phone,name,service,date,start,seats
+12125550142,Inès Roy,spin,2027-03-18,12:00,2
+12125550143,Ben Li,massage,2027-03-18,14:30,1
"""


def workbook(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def understood(chat, content, **options):
    """What a file means, without the rows that it was read from."""
    file = sheets.Spreadsheet("old", content if isinstance(content, bytes) else content.encode())
    kind = layout.kind_of(file, {})
    table, report = file.table(layout.COLUMNS[kind]), moving_in.Report(kind)
    arrivals = moving_in.read_arrivals(table, chat.stage.tenant, chat.stage.now, options.get("dates"), report)
    return arrivals.people, [replace(each, row=None) for each in arrivals.bookings]


@pytest.mark.parametrize("clean", [CONTACTS, BOOKINGS], ids=["contacts", "bookings"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1252"),
        lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        lambda text: ("sep=;\n" + text.replace(",", ";")).encode("utf-8-sig"),
        lambda text: "Phone\nExported today,,\n\n" + text.replace("\n", "\n,,\n"),
        lambda text: text.replace("phone,name", "Mobile_Phone , FULL NAME").replace("spin", "SPIN").replace("yes", "Y"),
        lambda text: "State," + text.replace("\n+", "\nNY,+"),
        lambda text: text.replace(ANA, "(212) 555-0142").replace(BEN, "'1-212-555-0143"),
        lambda text: text.replace("2026-11-20", "11/20/26").replace("2027-03-18", "Thu 18 Mar 2027"),
        lambda text: text.replace("14:30", "2:30 PM").replace("12:00,2", "12:00:00,2.0"),
        lambda text: text.replace("date,start", "start time").replace("18,12:00", "18T16:00:00Z").replace("18,", "18 "),
        lambda text: workbook([["Notes"]], [["Our clients"], [], *(row.split(",") for row in text.splitlines())]),
    ],
)
def test_a_file_as_people_save_it_means_what_a_clean_one_does(studio, clean, saved):
    assert understood(studio, saved(clean)) == understood(studio, clean)
    assert [person.name for person in understood(studio, clean)[0]] == ["Inès Roy", "Ben Li"]


def test_a_workbooks_own_dates_times_and_numbers(studio):
    rows = [
        ["Phone", "Name", "Service", "Date", "Time", "Seats"],
        [2125550142, "Inès Roy", "Spin", datetime(2027, 3, 18, 11, 59, 59, 999000), None, 2.0],
        [12125550143.0, "Ben Li", "Massage", date(2027, 3, 18), time(14, 30), 1],
    ]
    assert understood(studio, workbook(rows)) == understood(studio, BOOKINGS)
    assert "several sheets" in faults_of(studio, workbook(rows, rows))
    assert bring(studio, workbook(rows, rows[:2]), sheet="Sheet2", dry_run=True).counts["Bookings added"] == 1


@pytest.mark.parametrize(
    ("clean", "old", "new", "fault"),
    [
        (CONTACTS, BEN, "555-0143", "3: cell A3: '555-0143' is not one whole phone"),
        (CONTACTS, BEN, "2.12556E+09", "cell A3: '2.12556E+09' is a number that a spreadsheet has rounded"),
        (CONTACTS, BEN, "212 555 0143 x12", "cell A3"),
        (CONTACTS, "2026-11-20", "11/12/2026", "cell D2: '11/12/2026' could be more than one date"),
        (CONTACTS, "2026-11-20", "2028-11-20", "cell D2: '2028-11-20' is in the future"),
        (CONTACTS, "paper form", "", "cell E2: consent to marketing needs its 'consent source'"),
        (CONTACTS, ",,yes", ",,maybe", "cell G3: 'maybe' is neither yes nor no"),
        (CONTACTS, "opted out", "SMS unsubscribe flag", "may hold opt-outs"),
        (CONTACTS, "opted out", "client", "two columns are both 'name'"),
        (CONTACTS, "Inès", '"Inès', "2: this row cannot be read (a quote is never closed)"),
        (BOOKINGS, "spin", "spinn", "cell C2: 'spinn' is not a service"),
        (BOOKINGS, "12:00", "12:15", "cell E2: there is no spin class on Thu 2027-03-18 at 12:15"),
        (BOOKINGS, "12:00,2", "12:00,4", "cell E2: this class has 3 seats"),
        (BOOKINGS, "12:00,2", "12:00,0", "cell F2"),
        (BOOKINGS, "14:30", "2:30", "cell E3: Kim is not working then"),
        (BOOKINGS, "spin,2027-03-18,12:00,2", "massage,2027-03-18,14:00,1", "cell E3: Kim has another booking then"),
        (BOOKINGS, "14:30,1\n", "14:30,1\n" + BOOKINGS.splitlines()[1], "4: this repeats the booking on line 2"),
    ],
    ids=range(17),
)
def test_a_fault_names_its_cell_and_nothing_is_imported(studio, clean, old, new, fault):
    assert fault in faults_of(studio, clean.replace(old, new))
    assert contact(studio, ANA) is None


def test_an_ambiguous_date_is_read_as_told(studio):
    ambiguous = CONTACTS.replace("2026-11-20", "11/12/2026")
    read = [understood(studio, ambiguous, dates=order)[0][0].consent.at.month for order in ("day-first", "month-first")]
    assert read == [12, 11]


def test_files_that_are_not_tables(studio):
    assert "limit of 50 MB" in faults_of(studio, b"x" * (sheets.LARGEST + 1))
    assert "old or locked" in faults_of(studio, b"\xd0\xcf\x11\xe0\xa1\xb1")
    assert "not a workbook" in faults_of(studio, workbook([["phone"]])[:200])
    assert "no header" in faults_of(studio, "")


def test_no_mangling_gives_a_traceback(studio):
    chance, scraps = random.Random(6), ["", '"', ",", "\n", "0", "99999", "-", ":", "/", "T", "+", "Z", "é", "\0"]
    for _ in range(300):
        text = chance.choice([CONTACTS, BOOKINGS])
        for at in chance.sample(range(len(text)), 2):
            text = text[:at] + chance.choice(scraps) + text[at + chance.randrange(4) :]
        with suppress(WorkspaceError):
            bring(studio, text, dry_run=True)
    assert contact(studio, ANA) is None


def test_contacts_come_with_their_evidence_and_hear_nothing(talk):
    chat = talk()
    chat.play(NAMED)
    tried = bring(chat, CONTACTS, dry_run=True)
    assert contact(chat, ANA) is None
    assert bring(chat, CONTACTS) == tried
    [granted] = chat.events("consent.granted")
    assert (granted["given"][:10], granted["reason"], granted["wording"]) == (
        "2026-11-20",
        "paper form",
        "Text me offers",
    )
    assert (contact(chat, ANA).marketing, contact(chat, BEN).opted_out) == (True, True)
    assert chat.events("message.sent") == []
    assert bring(chat, CONTACTS).counts == {"Contacts already known": 2}


@on_each_database
@pytest.mark.parametrize("texts", [["STOP"], ["STOP", "START"]])
def test_an_import_never_undoes_an_opt_out(talk, texts):
    chat = talk()
    chat.play(NAMED + "\n".join(f"ana> {text}" for text in texts))
    bring(chat, CONTACTS)
    assert (contact(chat, ANA).marketing, contact(chat, ANA).opted_out) == (False, texts == ["STOP"])


def test_of_two_rows_for_one_number_the_opt_out_wins(talk):
    bring(chat := talk(), CONTACTS.replace(BEN, "(212) 555-0142"))
    assert (contact(chat, ANA).marketing, contact(chat, ANA).opted_out) == (False, True)


@pytest.mark.parametrize(
    ("imported", "texts_from"),
    [("(212) 555-0142", ANA), ("+52 1 55 1234 5678", "+525512345678"), ("+52 55 1234 5678", "+5215512345678")],
)
def test_two_spellings_of_a_number_are_one_person(talk, imported, texts_from):
    chat = talk(files={"business.yaml": BUSINESS + "text_countries: [MX]\n"})
    bring(chat, f"phone,service,date,time\n{imported},spin,2027-03-18,12:00\n")
    chat.stage.runtime.turn_at(chat.stage.tenant, from_provider(texts_from), Text(id="1", body="STOP"))
    entries = chat.play("wait 9 days")
    assert len({entry["contact"] for entry in entries}) == 1
    assert [entry for entry in entries if entry["event"] == "message.sent" and entry["kind"] != "farewell"] == []


def test_bookings_take_their_seats_send_no_receipt_and_get_reminders(talk):
    chat = talk()
    chat.play(NAMED)
    bring(chat, BOOKINGS)
    chat.play("""
        wait 1 day
        ana< nothing
        cy> spin march 18 for 2
        cy< has room for only 1 more
        dee> massage march 18 2pm
        dee< fully booked
        wait 7 days
        ana< Still coming
        ben< Still coming
    """)


def test_importing_again_neither_doubles_a_booking_nor_brings_one_back(talk):
    chat = talk()
    chat.play(NAMED)
    bring(chat, BOOKINGS)
    chat.play("ana> cancel my spin\nana> y\nexpect ana booking.cancelled")
    chat.play("ben> move my massage to friday the 12th at 10am\nben> y\nexpect ben booking.moved")
    assert bring(chat, BOOKINGS).counts == {"Contacts already known": 2, "Bookings already here": 2}


def test_rows_that_do_not_stand_are_counted_and_a_far_date_is_kept(talk):
    chat = talk("book_within: 7 days\n")
    rows = ["spin,2027-03-04 12:00,attended", "spin,2027-03-18 12:00,Late Cancel", "spin,2027-09-02 12:00,Booked"]
    report = bring(chat, "phone,class,when,status\n" + "".join(f"{ANA},{row}\n" for row in rows))
    assert sorted(report.lines) == [
        "Bookings added: 1",
        "Contacts added: 1",
        "Rows left out as cancelled or only waiting: 1",
        "Rows left out as past: 1",
    ]
    chat.play("wait 2 days")
    assert chat.events("booking.cancelled") == []


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A studio on SQLite whose server is running, and the turns to take in an import's pauses. Any file is long."""
    database, meanwhile = Database(f"sqlite:///{tmp_path / 'textdesk.db'}", durable=False), []
    chat = Talk(write_workspace(tmp_path / "studio"), database)
    database.write(lambda db: jobs.report_alive(db, "worker", [PHONE], chat.stage.now))
    monkeypatch.setattr(parts, "AT_A_TIME", 1)
    monkeypatch.setattr(parts, "time", SimpleNamespace(sleep=lambda _: meanwhile and chat.play(meanwhile.pop(0))))
    yield chat, meanwhile
    database.close()


def test_clients_are_answered_during_a_long_import(served, tmp_path):
    chat, meanwhile = served
    expected = bring(chat, BOOKINGS, dry_run=True).counts
    assert contact(chat, ANA) is None
    meanwhile += ["cy> yoga tomorrow 6pm\ncy< Reply Y", "cy> y\nexpect cy booking.confirmed"]
    assert bring(chat, BOOKINGS).counts == expected == {"Contacts added": 2, "Bookings added": 2}
    assert meanwhile == []
    assert bring(chat, BOOKINGS).counts == {"Contacts already known": 2, "Bookings already here": 2}
    assert list(tmp_path.glob("textdesk-copy-*")) == []


def test_a_long_import_that_loses_a_seat_to_a_client_keeps_nothing(served):
    chat, meanwhile = served
    rows = f"phone,name,service,start\n{ANA},Ana,massage,2027-03-18 10:00\n{BEN},Ben,massage,2027-03-18 14:00\n"
    meanwhile.append("cy> massage march 18 at 2pm\ncy> y\nexpect cy booking.confirmed start=2027-03-18T14:00")
    assert "cell D3" in faults_of(chat, rows)
    assert len(chat.events("booking.confirmed")) == 1
    assert chat.events("contact.imported") == []
    chat.play("di> massage march 18 at 10am\nexpect di hold.placed start=2027-03-18T10:00")


@pytest.mark.parametrize(
    ("heading", "cell"), [("Canceled", "true"), ("Date Cancelled", "3/1/2027"), ("Booking Status", "Late Cancel")]
)
def test_a_cancelled_booking_is_not_brought_back(studio, heading, cell):
    rows = f"Phone,Event Type Name,Start Date & Time,{heading}\n{ANA},spin,2027-03-18 12:00 pm,{cell}\n"
    assert bring(studio, rows, dry_run=True).counts == {"Rows left out as cancelled or only waiting": 1}
    assert "may hold cancellations" in faults_of(studio, rows.replace(heading, "Client cancelled"))


@pytest.mark.parametrize(
    ("heading", "cell"), [("Allow SMS", "No"), ("SMS Status", "Unsubscribed"), ("DNC", "May 2020")]
)
def test_an_opt_out_under_another_heading_is_not_lost(studio, heading, cell):
    rows = f"Name,Phone (mobile),{heading}\nAna,{ANA},{cell}\n"
    assert bring(studio, rows, dry_run=True).counts["Opt-outs recorded"] == 1
    assert "may hold opt-outs" in faults_of(studio, rows.replace(heading, "Text Reminders"))


def test_bookings_are_not_mistaken_for_contacts(studio):
    rows = f"Start Time,First Name,Phone,What\n2027-03-18 12:00,Ana,{ANA},Spin\n"
    assert "the column 'service' is missing" in faults_of(studio, rows)


def test_a_report_with_surnames_first_ranges_and_a_total(talk):
    chat = talk()
    bring(chat, f'Date,Time,Class,Client,Phone\n3/18/2027,2-2:45 PM,Massage,"Roy, Ine\u0300s",{ANA}\nTotal: 1,,,,\n')
    with chat.stage.runtime.database.read() as db:
        (booked,) = rosters.ever_booked_by(db, contact(chat, ANA).id)
    local = chat.stage.tenant.business.local
    assert (local(booked.start).time(), local(booked.finish).time()) == (time(14), time(14, 45))
    assert contact(chat, ANA).name == "Inès Roy"
    assert bring(chat, "name,phone\nBen,N/A\nCy,-\n").counts == {"Rows left out for having no phone": 2}


@pytest.mark.parametrize(
    ("text", "start"),
    [("7:30-8:30 PM", "19:30"), ("11:30 - 12:30pm", "11:30"), ("12 to 1 pm", "12:00"), ("9:00-10:00", "09:00")],
)
def test_the_start_of_a_range_of_times(text, start):
    assert parse_times(text)[0] == time.fromisoformat(start)


@pytest.mark.parametrize("country", ["US", "CA", "MX"])
def test_the_quick_reading_of_a_number_agrees_with_the_general_one(country):
    for text in ("(212) 555-0142", "+1 212.555.0142", "2125550142", "3105550142"):
        assert parse_phone(text, country) == from_person(text, country)


def test_a_schedule_is_published_like_any_edit(talk):
    chat, schedule = talk(), "Class;Day;Time;Spots\nBoxing;thu;7:30 PM;8\n"
    chat.play("ana> spin thursday\nana> y")
    assert bring(chat, schedule).counts == {"Classes added": 1}
    chat.play("ben> boxing thursday\nexpect ben hold.placed start=2027-03-11T19:30")
    assert [each.service for each in bring(chat, schedule, replace=True, dry_run=True).affected] == ["spin"]
    with pytest.raises(Unconfirmed):
        bring(chat, schedule, replace=True)
    assert chat.stage.tenant.version == 2
    assert "formula" in faults_of(chat, "class,day,time,spots,room\nboxing,mon,7pm,8,=A1\n")


def test_a_schedule_keeps_the_owners_title_comments_and_columns(talk):
    top = "Spring term\nClass;Day;Time;Spots;Pay\n# Evenings\n"
    chat = talk(files={"schedule.csv": f"{top}Yoga;Mon-Wed;6pm;12;$40\nSpin;Thu;12pm;3;$30\n"})
    file = "class,day,time,spots,room\nyoga,tue,6pm,9,\nspin,thu,12pm,3,\nboxing,fri,7pm,8,Ring\n"

    def published():
        return editing.latest(chat.stage.runtime, chat.stage.tenant.business.id)[1]["schedule.csv"]

    assert bring(chat, file).counts == {"Classes changed": 1, "Classes already there": 1, "Classes added": 1}
    merged = published()
    assert merged.splitlines() == [
        *top.replace("Pay", "Pay;location").splitlines(),
        "yoga;Mon/Wed;18:00;12;$40;",
        "yoga;Tue;18:00;9;$40;",
        "Spin;Thu;12pm;3;$30",
        "boxing;Fri;19:00;8;;Ring",
    ]
    assert bring(chat, file).counts == {"Classes already there": 3}
    assert published() == merged
