"""The same rules hold for a class however it comes onto the schedule, and a mark stays with its occasion."""

from dataclasses import replace

import pytest

from bot.features.booking.attendance import has_attended
from bot.workspace import editing
from bot.workspace.publishing import Edit, extend_timetable
from bot.workspace.refusals import Unconfirmed
from tests.console.test_schedule import booked, booking_path, slot
from tests.console.test_telling_clients import roster_path
from tests.support.console import hidden_fields, words_of
from tests.support.workspaces import BUSINESS, SCHEDULE


def test_an_absent_teacher_is_known_however_their_name_is_typed(site):
    sam, path = site.client("staff"), roster_path(site)
    sam.submit("/console/schedule/absences/", staff="Omar", first="2027-03-11", last="2027-03-11")
    assert "Omar is marked absent" in words_of(sam.submit(f"{path}/substitute", substitute="omar"))
    sam.submit(f"{path}/substitute", substitute=" KIM ")
    assert site.class_at("2027-03-11 18:00").staff == "Kim"


def test_a_class_cannot_be_moved_into_its_teachers_absence(site):
    sam = site.client("staff")
    sam.submit("/console/schedule/absences/", staff="Ines", first="2027-03-13", last="2027-03-13")
    refused = sam.submit(f"{roster_path(site)}/move", new_day="2027-03-13", new_time="10:00")
    assert "Ines is marked absent" in words_of(refused)


@pytest.mark.parametrize(
    ("day", "time", "concern"),
    [
        ("2027-03-11", "19:00", "is in Loft, and so is Yoga on Thu 2027-03-11 at 19:30"),
        ("2027-03-12", "03:00", "is outside the opening hours"),
        ("2027-03-12", "18:00", "would be on the schedule twice"),
    ],
)
def test_a_move_that_looks_wrong_is_made_only_after_a_warning(site, day, time, concern):
    site.play(booked("ana"))
    sam, path, before = site.client("staff"), f"{roster_path(site)}/move", site.sent("ana")
    warned = sam.submit(path, new_day=day, new_time=time)
    assert concern in words_of(warned) and site.sent("ana") == before
    sam.submit(path, anyway="", **hidden_fields(warned, f"{path}?"))
    assert "has moved" in site.sent("ana")[-1]


def test_a_teacher_who_has_an_appointment_then_is_warned_of(site):
    site.play(booked("ana", "massage tomorrow 11am"))
    sam, path = site.client("staff"), roster_path(site, "2027-03-11 12:00")
    sam.submit(f"{path}/move", new_day="2027-03-11", new_time="11:30")
    assert "is with Kim, who has Massage on Thu" in words_of(sam.submit(f"{path}/substitute", substitute="Kim"))


def add_class(site, **fields):
    usual = {"service": "spin", "start": "18:30", "capacity": "5", "days": [] if "date" in fields else ["Monday"]}
    return words_of(site.client().submit("/console/settings/class", **usual | fields))


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"staff": "ines"}, "is with Ines, who has Yoga on Mon 2027-03-15 at 18:00"),
        ({"location": "loft"}, "is in Loft"),
        ({"start": "03:00"}, "outside the opening hours"),
        ({"service": "yoga", "start": "18:00"}, "on the schedule twice"),
        (
            {"service": "yoga", "start": "18:00", "capacity": "12", "staff": "Ines", "location": "Loft"},
            "repeats the class",
        ),
        ({"date": "2026-03-11"}, "has passed"),
    ],
)
def test_the_timetable_has_the_same_rules(site, fields, said):
    assert add_class(site, **fields).count(said) == 1
    assert site.tenant.version == 1


def test_and_so_has_a_published_file_but_an_old_clash_is_not_asked_about_again(site):
    def publish(schedule, confirmed=None):
        files = {"business.yaml": BUSINESS, "schedule.csv": schedule}
        editing.publish(site.runtime, site.tenant.business.id, files, Edit(confirmed=confirmed))

    clashing = SCHEDULE + "spin,Monday,18:30,5,Ines,Cellar\n"
    with pytest.raises(Unconfirmed) as doubt:
        publish(clashing)
    assert doubt.value.concerns == [
        "Spin on Mon 2027-03-15 at 18:30 is with Ines, who has Yoga on Mon 2027-03-15 at 18:00"
    ]
    publish(clashing, doubt.value.token)
    site.play("wait 8 days")
    publish(clashing.replace("Ines,Cellar", "Ines,Ring"))
    assert site.tenant.version == 3


def test_a_home_visit_outside_the_postcodes_is_booked_only_after_a_warning(open_site):
    site = open_site(files={"business.yaml": BUSINESS.replace("price: 80", "price: 80\n    postcodes: [10001]")})
    site.play("ana> hi")
    sam, path = site.client("staff"), f"/console/clients/{site.contact('ana').id}/book"
    fields = {"offering": "massage", "slot": slot(site, "2027-03-11 10:00", False), "address": "4 Elm Road 99501"}
    assert "outside the postcodes of Massage" in words_of(sam.submit(path, **fields)) and not site.bookings("ana")
    sam.submit(path, anyway="", **fields)
    assert len(site.bookings("ana")) == 1


def test_the_hours_page_says_what_still_runs_on_a_day_that_is_emptied(site):
    owner = site.client()
    assert "can still be booked" not in owner.read("/console/settings/hours")
    days = dict.fromkeys(("Monday", "Tuesday", "Thursday", "Friday", "Saturday", "Sunday"), "06:00-21:00")
    shown = words_of(owner.submit("/console/settings/hours", **days))
    assert "can still be booked" in shown and "Yoga on Wednesday at 6:00" in shown
    assert "Appointments with Kim on Wednesday" in shown and "on Thursday" not in shown


@pytest.fixture
def marked(site):
    site.play(booked("ana", "massage tomorrow 9am") + "now 2027-03-11 09:20")
    sam, path = site.client("staff"), booking_path(site)
    sam.submit(f"{path}/attendance", came="no")
    return sam, path


def test_a_mark_does_not_follow_a_move(site, marked):
    sam, path = marked
    assert "No-show" not in words_of(sam.submit(f"{path}/move", slot=slot(site, "2027-03-15 10:00", False)))
    assert has_attended(site.bookings("ana")[0]) is None


def test_a_mark_hides_no_cancellation(marked):
    sam, path = marked
    assert "Cancelled" in words_of(sam.submit(f"{path}/cancel")).replace("Cancelled.", "")
    assert "Ana Quill" not in sam.read("/console/schedule/")


def test_a_no_shows_own_page_does_not_say_that_they_are_booked(site, marked):
    assert "in the past" in marked[0].get(f"/b/{site.bookings('ana')[0].id}").text


def test_a_mark_can_be_cleared(site, marked):
    sam, path = marked
    assert "Clear the mark" in sam.read(path)
    assert "Clear the mark" not in words_of(sam.submit(f"{path}/attendance", came="unmarked"))
    assert has_attended(site.bookings("ana")[0]) is None and site.events("booking.unmarked")[0]["by"] == "Sam"


def test_a_release_that_reads_the_timetable_differently_cancels_no_booking_unasked(site):
    site.play(booked("ana"))
    without_yoga = replace(site.tenant, timetable=[row for row in site.tenant.timetable if row.service != "yoga"])
    site.runtime.database.write(lambda db: extend_timetable(db, without_yoga, site.stage.now))
    site.play("wait 1 minute")
    assert len(site.bookings("ana")) == 1
    assert "Yoga" not in site.client().read("/console/schedule/?day=2027-03-13")
