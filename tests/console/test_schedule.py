import re
from datetime import datetime

import pytest

from bot.web.console.bookings import slot_value
from bot.workspace.folder import SHIPPED_ROOT
from tests.console.test_flows import publish_files
from tests.support.console import hidden_fields, words_of
from tests.support.workspaces import BUSINESS


def booked(name, what="yoga tomorrow 6pm"):
    return f"{name}> {what}\n{name}> y\n{name}> {name.title()} Quill\n"


def slot(site, start, is_class=True):
    moment = datetime.fromisoformat(start).replace(tzinfo=site.tenant.business.timezone)
    return slot_value(moment, site.class_at(start).id if is_class else None)


def booking_path(site, name="ana"):
    return f"/console/schedule/bookings/{site.bookings(name)[0].id}"


def test_the_day_the_week_and_a_roster_show_bookings_holds_and_the_waitlist(site_on_each_database):
    site = site_on_each_database
    site.play(booked("ana", "boxing friday") + booked("ben", "massage friday 10am"))
    site.play("cleo> boxing friday\ncleo> w\ndev> yoga friday 7am")
    sam = site.client("staff")

    for page in ("/console/schedule/?day=2027-03-12", "/console/schedule/week"):
        words = sam.read(page)
        assert "0/12 booked 1 held" in words and "Ben Quill Massage" in words and "1/1 booked 1 waiting" in words
    roster = sam.read(f"/console/schedule/classes/{site.class_at('2027-03-12 19:00').id}")
    assert roster.index("Ana Quill") < roster.index("Waitlist") < roster.index(site.stage.address_of("cleo")[-4:])

    site.play("wait 11 minutes")
    assert "held" not in sam.read("/console/schedule/?day=2027-03-12")


@pytest.mark.parametrize("day", ["tomorrow", "0001-01-01", "9999-12-31"])
def test_a_day_that_cannot_be_shown_is_refused(site, day):
    assert site.client().get(f"/console/schedule/week?day={day}").status_code == 400


def test_staff_cannot_oversell_or_jump_the_line_or_book_twice(site_on_each_database):
    site = site_on_each_database
    site.play(booked("ana", "boxing friday") + "ben> hi")
    sam = site.client("staff")

    def book(name, **fields):
        fields = {"offering": "boxing", "slot": slot(site, "2027-03-12 19:00")} | fields
        return words_of(sam.submit(f"/console/clients/{site.contact(name).id}/book", **fields))

    assert "is full" in book("ben")
    assert "already has boxing" in book("ana")
    assert "room for only 3" in book("ben", offering="spin", slot=slot(site, "2027-03-11 12:00"), seats=4)
    assert "Choose a time" in book("ben", slot="")
    site.play("cleo> boxing friday\ncleo> w\nnow 2027-03-10 22:00")
    sam.submit(f"{booking_path(site)}/cancel")
    assert "is full" in book("ben")
    assert site.bookings("ben") == [] and site.events("turn.failed") == []


def test_a_moved_booking_keeps_its_reference_and_only_its_new_time_is_reminded(site):
    site.play(booked("ana", "massage friday 10am"))
    [was], path = site.bookings("ana"), f"{booking_path(site)}/move"
    sam = site.client("staff")

    assert "There is no massage" in words_of(sam.submit(path, slot=slot(site, "2027-03-12 12:15", is_class=False)))
    sam.submit(path, slot=slot(site, "2027-03-12 10:30", is_class=False))
    site.play("ana< Thanks\nana< nothing\nnow 2027-03-11 10:31\nana< Still coming to Massage Fri, Mar 12, 10:30")
    assert [row.reference for row in site.bookings("ana")] == [was.reference]


def test_cancelling_for_a_client_offers_the_seat_down_the_line(site):
    site.play(booked("ana", "boxing friday") + "ben> boxing friday\nben> w")
    path, sam = f"{booking_path(site)}/cancel", site.client("staff")
    sam.submit(path, tell="yes")

    site.play("wait 1 minute\nexpect ben offer.made")
    assert "We've cancelled Boxing" in site.sent("ana")[-1]
    assert "is cancelled" in words_of(sam.submit(path, tell="yes"))
    assert [entry["by"] for entry in site.events("booking.arranged")] == ["Sam"]


def test_attendance_is_marked_once_can_be_corrected_and_starts_flows(open_site):
    flow = "flow: missed\nstarts: {event: booking.no_show}\nsends: service\n"
    flow += "steps:\n  say:\n    say: Missed you at {{ booking.title }}"
    site = open_site(files={"flows/missed.yaml": flow})
    site.play(booked("ana", "yoga today 6pm"))
    path, sam, [booking] = f"{booking_path(site)}/attendance", site.client("staff"), site.bookings("ana")

    assert "too early" in words_of(sam.submit(path, came="yes"))
    site.play("now 2027-03-10 18:10")
    for mark in ("no", "no", "yes"):
        sam.submit(path, came=mark)

    [missed], [came] = site.events("booking.no_show"), site.events("booking.attended")
    assert (missed["reference"], missed["by"], came["corrects"]) == (booking.reference, "Sam", True)
    assert "Missed you at Yoga" in site.sent("ana")[-1]


def test_each_class_of_an_absent_teacher_is_covered_or_cancelled(site_on_each_database):
    site = site_on_each_database
    site.play(booked("ana", "spin thursday") + booked("ben", "yoga thursday 7:30pm"))
    site.play(booked("cleo", "spin thursday") + "cleo> STOP")
    sam, spin, yoga = site.client("staff"), site.class_at("2027-03-11 12:00"), site.class_at("2027-03-11 19:30")
    sam.submit("/console/schedule/absences/", staff="Ines", first="2027-03-11", last="2027-03-11")
    cover = sam.submit("/console/schedule/absences/", staff="Omar", first="2027-03-11", last="2027-03-11").request.path
    assert sam.read("/console/schedule/?day=2027-03-11").count("Needs cover") == 3

    def substitute(name):
        return words_of(sam.submit(f"{cover}/classes/{spin.id}/substitute", **{f"substitute-{spin.id}": name}))

    assert "Ines is marked absent then" in substitute("Ines")
    assert "Give the substitute's name" in substitute(" ")
    assert re.search(r"Cleo Quill [^.]* now with Zoe. Call .*: opted out. Not reached Ana .* Told", substitute("Zoe"))
    assert "Nothing is left to cover" in words_of(sam.submit(f"{cover}/classes/{yoga.id}/cancel"))
    site.play("wait 1 minute")
    assert "will be with Zoe" in site.sent("ana")[-1] and "had to cancel Yoga" in site.sent("ben")[-1]


def test_no_appointment_is_made_with_someone_who_is_absent(site):
    sam = site.client("staff")
    cover = sam.submit("/console/schedule/absences/", staff="Kim", first="2027-03-11", last="2027-03-11").request.path
    site.play("ana> massage thursday 10am\nexpect ana no hold.placed")
    sam.submit(f"{cover}/end")
    site.play("ben> massage thursday 10am\nexpect ben hold.placed")


def test_a_class_is_not_moved_into_the_past_and_the_form_keeps_what_was_typed(site):
    path = f"/console/schedule/classes/{site.class_at('2027-03-11 12:00').id}/move"
    refused = site.client().submit(path, new_day="2027-03-09", new_time="13:15")
    assert "That time has passed" in words_of(refused) and 'value="13:15"' in refused.text


def test_a_teams_confirmed_meetings_are_its_schedule(open_site):
    site = open_site(folder=SHIPPED_ROOT / "flows" / "starters" / "team")
    site.play("slack ana\nslack ben\nana> 30 min with @ben next week\nana> y")
    week, owner = "/console/schedule/week?day=2027-03-15", site.client()
    assert "Meeting" not in owner.read(week)
    site.play("ben> all")
    assert "Meeting Ana · 2 people · 30 min" in owner.read(week)


def test_an_absent_groomers_appointment_goes_to_a_colleague_at_the_same_time(open_site):
    site = open_site(folder=SHIPPED_ROOT / "flows" / "starters" / "groomer")
    site.play("staff for ana book bath 2027-03-12 10:00")
    sam, path, [was] = site.client("staff"), f"{booking_path(site)}/move", site.bookings("ana")
    cover = sam.submit("/console/schedule/absences/", staff=was.staff, first="2027-03-12", last="2027-03-12")
    assert path in cover.text and "tell" in hidden_fields(
        cover, f"{booking_path(site)}/cancel?covering={cover.request.path.rpartition('/')[2]}"
    )

    same_time = re.search(rf'value="({was.start.timestamp():.0f}-[^"]+)"', sam.get(path).text)[1]
    sam.submit(path, slot=same_time, tell="yes")
    assert [(row.start, row.staff) for row in site.bookings("ana")] == [(was.start, "Priya")]
    assert "with Priya" in site.sent("ana")[-1]


def test_what_an_event_called_off_is_shown_and_can_be_opened_again(open_site):
    site = open_site("extras: [reschedule_offer]\n")
    site.play(booked("ana", "spin thursday") + "event ana weather.rain\nben> spin thursday\nexpect ben no hold.placed")
    sam = site.client("staff")
    assert "is called off" in sam.read("/console/schedule/?day=2027-03-11")
    [link] = re.findall(r"/console/schedule/absences/\w+", sam.get("/console/schedule/absences/").text)
    assert "12:00" in sam.read(link)
    sam.submit(f"{link}/end")
    site.play("cy> spin thursday\nexpect cy hold.placed start=2027-03-11")


def test_an_absent_teachers_class_is_off_sale_until_it_is_covered(site_on_each_database):
    site = site_on_each_database
    sam, spin = site.client("staff"), site.class_at("2027-03-11 12:00")
    cover = sam.submit("/console/schedule/absences/", staff="Omar", first="2027-03-11", last="2027-03-11").request.path
    site.play("ben> spin thursday noon\nexpect ben no hold.placed")
    assert "Book a client" not in sam.read(f"/console/schedule/classes/{spin.id}")

    sam.submit(f"{cover}/classes/{spin.id}/substitute", **{f"substitute-{spin.id}": "Zoe"})
    site.play("cleo> spin thursday noon\nexpect cleo hold.placed")


def test_the_class_of_a_teacher_who_is_away_is_off_sale_until_it_is_covered(site):
    site.play(booked("ana", "spin thursday"))
    away = "staff:\n  Omar: {away: 2027-03-11}\n  Ines: {away: 2027-03-11}\n  Kim:"
    publish_files(site, {"business.yaml": BUSINESS.replace("staff:\n  Kim:", away)})
    sam, roster = site.client("staff"), f"/console/schedule/classes/{site.class_at('2027-03-11 12:00').id}"

    site.play("ben> spin thursday noon\nexpect ben no hold.placed\ndee> boxing friday\nexpect dee hold.placed")
    assert len(site.bookings("ana")) == 1
    assert sam.read("/console/schedule/?day=2027-03-11").count("Needs cover") == 3
    assert "Omar is absent, so this class takes no bookings" in sam.read(roster)

    assert "Ines is away that day" in words_of(sam.submit(f"{roster}/substitute", substitute="Ines"))
    sam.submit(f"{roster}/substitute", substitute="Zoe")
    site.play("cleo> spin thursday noon\nexpect cleo hold.placed")


def test_a_seat_freed_during_an_absence_is_offered_when_that_ends(site):
    site.play(booked("ana", "boxing friday") + "ben> boxing friday\nben> w")
    sam, teacher = site.client("staff"), site.bookings("ana")[0].staff
    cover = sam.submit("/console/schedule/absences/", staff=teacher, first="2027-03-12", last="2027-03-12").request.path
    sam.submit(f"{booking_path(site)}/cancel")
    site.play("wait 1 minute")
    assert len(site.sent("ben")) == 2

    sam.submit(f"{cover}/end")
    assert len(site.sent("ben")) == 3
