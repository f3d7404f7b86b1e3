"""Erasing a client whom others have booked for, and whose name the bot has shortened."""

import re
from dataclasses import replace
from functools import partial

import pytest

from bot.features.clients import staff_clients
from bot.features.records import business_chain, holds
from bot.runtime.staff_turns import in_turn
from storage import bookings
from tests.records.test_erasure import erase_now, every_row, write_to
from tests.support.console import Site

BEN = "ben> y\nben> Ben Okri"
SHARED_PASS = "passes:\n  three: {name: Three, credits: 3, price: 50, share_with: 1}\n"


def add(office, name, called):
    return staff_clients.add_client(office.stage.runtime, office.stage.tenant, office.number(name), called)


def attendees(office, name):
    return [row.attendees for row in Site(office).bookings(name)]


def book_for(office, *names):
    """Ben's booking, with the names kept whole, as they are from staff, an import or the API."""
    office.play(f"ben> yoga saturday 6pm\n{BEN}")
    site = Site(office)
    [row], known = site.bookings("ben"), dict.fromkeys(names)
    office.database.write(lambda db: bookings.save(db, replace(row, attendees=list(names), seats=len(names))))
    site.runtime.in_transaction(
        site.tenant, row.contact, lambda transaction: transaction.contact.profile.update(attendees=known)
    )
    return site


def test_a_first_name_goes_from_rosters_pages_calendar_files_and_new_texts(on_each):
    office = on_each()
    add(office, "zelda", "Zelda Quill")
    office.play(f"ben> yoga friday 6pm for Zelda Quill\n{BEN}\nben> zelda has a bad knee")
    site = Site(office)
    [row], sam, web = site.bookings("ben"), site.client("staff"), site.app.test_client()

    def shown():
        roster, client = f"/console/schedule/classes/{row.class_id}", f"/console/clients/{row.contact}"
        return [sam.read(roster), sam.read(client), web.get(f"/b/{row.id}").text, web.get(f"/b/{row.id}.ics").text]

    assert all("Zelda" in each for each in shown())
    erased = erase_now(office, "zelda")

    assert (erased.other_threads, erased.left) == (1, [])
    assert not any("Zelda" in each for each in shown()) and f"SEQUENCE:{row.revision + 1}" in shown()[-1]
    assert "zelda" not in every_row(office).lower()
    heard = len(office.sent("ben"))
    office.play("wait 34 hours\nben> y\nben> my bookings\nben> yoga saturday 6pm\nben> y")
    assert len(office.sent("ben")) == heard + 5
    assert not re.search(r"Zelda|\*", " ".join(office.sent("ben")[heard:]))
    assert attendees(office, "ben") == [[], []]
    office.run("verify")


@pytest.mark.parametrize(
    ("before", "after", "left"),
    [
        ("ben> yoga friday 6pm for Zelda Quill", "ben> y", (1, [])),
        ("ben> yoga friday 6pm for Mia and Zelda Quill", "ben> y", (2, ["Mia"])),
        ("ben> yoga friday for Mia and Zelda Quill", "ben> 1\nben> y", (2, ["Mia"])),
        (
            "cal> boxing friday\ncal> y\ncal> Cal\nben> boxing friday for Zelda Quill\nben> w",
            "cal> cancel boxing\ncal> y\nwait 1 minute\nben> y",
            (1, []),
        ),
        (
            f"ben> yoga friday 6pm for Mia and Zelda Quill\n{BEN}\nben> cancel Zelda",
            "ben> y",
            (1, ["Mia"]),
        ),
    ],
    ids=["a held seat", "one of two", "a choice of times", "the waitlist", "a cancellation"],
)
def test_a_flow_that_is_under_way_goes_on_without_the_name(on_sqlite, before, after, left):
    office = on_sqlite()
    add(office, "zelda", "Zelda Quill")
    office.play(before)
    heard = len(office.sent("ben"))
    erase_now(office, "zelda")
    office.play(after)

    assert [(row.seats, row.attendees) for row in Site(office).bookings("ben")] == [left]
    assert "Zelda" not in every_row(office) + " ".join(office.sent("ben")[heard:])


def test_a_message_that_waits_for_the_morning_loses_the_name(on_sqlite):
    office = on_sqlite(now="2026-03-11 22:30")
    add(office, "zelda", "Zelda Quill")
    office.play(f"ben> yoga friday 6pm for Zelda Quill\n{BEN}\nben> offers\nben> yes\nwait 2 hours")
    write_to(office, "ben", "Zelda left her mat here", kind="marketing")
    assert office.events("message.deferred", "ben")
    erase_now(office, "zelda")
    office.play("wait 12 hours")

    assert "*** left her mat here" in office.sent("ben")[-1]


@pytest.mark.parametrize(
    ("called", "typed", "short"),
    [
        ("Zoë O'Neil", "zoe o’neil", "zoe"),
        ("Zoe Quill", "Zoë Quill", "zoë"),
        ("Mary-Jo Quill", "Mary-Jo Quill", "mary"),
        ("Zelda Ann Quill", "Zelda Quill", "zelda"),
        ("Quill, Zelda", "Zelda Quill", "zelda"),
        ("Dr. Zelda Quill", "Dr. Zelda Quill", "zelda"),
    ],
)
def test_a_name_is_found_however_it_was_spelled(on_sqlite, called, typed, short):
    office = on_sqlite()
    add(office, "zelda", called)
    office.play(f"ben> yoga friday 6pm for {short.title()}\n{BEN}\nben> her full name is {typed}")
    assert attendees(office, "ben") == [[short.title()]]
    erase_now(office, "zelda")

    assert attendees(office, "ben") == [[]]
    assert not re.search(rf"(?i)\b{short}\b|quill|neil", every_row(office))


def test_a_whole_name_is_taken_off_a_booking_and_another_with_that_first_name_stays(on_sqlite):
    office = on_sqlite()
    add(office, "zelda", "Zelda Quill")
    book_for(office, "Zelda Quill", "Zelda Brown")
    erase_now(office, "zelda")

    assert attendees(office, "ben") == [["Zelda Brown"]]
    assert list(office.contact("ben").profile["attendees"]) == ["Zelda Brown"]


def test_a_name_that_is_only_digits_spoils_nobody_elses_dates(on_sqlite):
    office = on_sqlite()
    add(office, "zelda", "2026-03")
    office.play("ben> yoga friday 6pm")
    erase_now(office, "zelda")

    office.play("ben> y\nben< You're booked")


def test_a_name_that_has_since_been_corrected_is_found_too(on_sqlite):
    office = on_sqlite()
    zelda = add(office, "zelda", "Zelda Quill")
    office.play(f"ben> yoga friday 6pm for Zelda Quill\n{BEN}")
    rename = partial(staff_clients.correct_details, name="Griselda Fox", language="en", by="Kim")
    in_turn(office.stage.runtime, office.stage.tenant, zelda.id, rename)
    erase_now(office, "zelda")

    assert "Zelda" not in every_row(office)


def test_a_first_name_alone_is_left_and_reported_unless_it_is_said_to_be_theirs(on_sqlite):
    office = on_sqlite()
    add(office, "zelda", "Zelda Quill")
    office.play(f"ben> yoga friday 6pm for Zelda\n{BEN}\ncal> yoga friday 6pm for Zelda\ncal> y\ncal> Cal")
    ben = office.contact("ben").id

    said = office.run("erase", office.number("zelda"), "--dry-run")
    assert f"has booked for Zelda. If that is them, add: --also-in {ben}" in said and "someone else's: 2" in said
    said = office.run("erase", office.number("zelda"), "--also-in", ben)

    assert "is removed: 1" in said and "someone else's: 1" in said
    assert (attendees(office, "ben"), attendees(office, "cal")) == ([[]], [["Zelda"]])


def test_the_booker_keeps_her_own_name_when_it_begins_the_same(on_sqlite):
    office = on_sqlite()
    add(office, "zelda", "Zelda Quill")
    office.play("ben> yoga friday 6pm for Zelda Quill\nben> y\nben> Zelda Okri")
    erase_now(office, "zelda")

    assert set(re.findall(r"Zelda ?\w*", every_row(office))) == {"Zelda Okri"}
    assert "Thanks, Zelda Okri" in office.run("export", "--unmasked")


def test_a_first_name_that_is_also_a_month_leaves_dates_alone(on_sqlite):
    office = on_sqlite(now="2026-06-03 09:30")
    add(office, "jun", "Jun Quill")
    office.play("ben> yoga saturday 6pm\n" + BEN)
    write_to(office, "ben", "We have Jun Quill down too")
    write_to(office, "ben", "A mat is ready for Jun, as you asked")
    erase_now(office, "jun")

    left = office.run("export", "--unmasked")
    assert "Sat, Jun 6" in left and "for Jun" not in left


def test_a_first_name_that_is_also_a_teachers_goes_from_bookings_and_is_reported_in_texts(on_sqlite):
    office = on_sqlite()
    add(office, "ines", "Ines Quill")
    site = book_for(office, "Ines")
    write_to(office, "ben", "Ines Quill is on your booking")

    assert erase_now(office, "ines").unsure_threads == 1
    assert [(row.attendees, row.staff) for row in site.bookings("ben")] == [([], "Ines")]
    assert "Yoga with Ines" in office.run("export", "--unmasked")


def test_what_staff_were_told_of_the_booker_loses_the_name_and_another_zelda_keeps_hers(on_sqlite):
    office = on_sqlite("alerts: +1 212 555 0177\n")
    add(office, "zelda", "Zelda Quill")
    office.play(f"person lee is +1 212 555 0177\nben> yoga friday 6pm for Zelda Quill\n{BEN}")
    for words in ("From Ben Okri: the waiver (Zelda)", "Zelda Quill rang", "Zelda Brown rang"):
        write_to(office, "lee", words)
    erase_now(office, "zelda")

    assert set(re.findall(r"Zelda ?\w*", every_row(office))) == {"Zelda Brown"}


def test_the_name_under_which_a_pass_was_shared_with_them_goes(on_sqlite):
    office = on_sqlite(SHARED_PASS)
    office.play("person zelda is +1 212 555 0188\nben> hi")
    office.play("staff grant ben three\nben> share my pass\nben> Zizi\nben> 2125550188")
    assert office.events("pass.shared")
    erase_now(office, "zelda")

    assert "Zizi" not in every_row(office)


def test_a_booker_under_a_legal_hold_keeps_the_name_and_that_is_reported(on_sqlite):
    office = on_sqlite()
    add(office, "zelda", "Zelda Quill")
    office.play(f"ben> yoga friday 6pm for Zelda Quill\n{BEN}")
    office.run("hold", "place", office.number("ben"), "--reason", "Case 12")

    assert erase_now(office, "zelda").left == ["Threads under a legal hold that still name them: 1."]
    assert attendees(office, "ben") == [["Zelda"]]


def test_who_placed_a_hold_stays_on_record_when_its_reason_or_their_own_thread_is_erased(on_sqlite):
    office = on_sqlite()
    zelda, business, now = add(office, "zelda", "Zelda Quill"), office.business, office.stage.now
    add(office, "cora", "Cora Vance")

    def hold_and_release(db):
        holds.place(db, business, zelda.id, reason="Claim by Zelda Quill", by="Cora Vance", now=now)
        holds.release(db, business, zelda.id, by="Cora Vance", now=now)
        as_first_released = {"by": "Cora Vance", "matter": "Appeal by Zelda Quill"}
        business_chain.record(db, business, now, holds.PLACED, as_first_released, about=zelda.id)
        business_chain.record(db, business, now, holds.RELEASED, {"by": "Cora Vance"}, about=zelda.id)

    office.database.write(hold_and_release)
    erase_now(office, "zelda")
    erase_now(office, "cora")

    rows = office.rows("--unmasked", "--event", "legal_hold", "--event", "details.erased")
    assert [row.get("by") or row.get("made_by") for row in rows] == [
        *("Cora Vance", "Cora Vance", None, "Cora Vance"),
        ["#3 Cora Vance"],
    ]
    assert "Quill" not in every_row(office)
    office.run("verify")
