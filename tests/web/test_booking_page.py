"""A booking's page and its calendar file."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar
from markupsafe import Markup

from bot.environment import Environment
from bot.web.app import create_app
from storage import bookings
from tests.support.databases import on_each_database
from tests.support.workspaces import BUSINESS

BOOK_YOGA = "ana> yoga tomorrow 6pm\nana> Y"


class Link:
    """The link in the confirmation that a script ends with."""

    def __init__(self, talk, script=BOOK_YOGA):
        talk.play(script)
        self.talk, self.database = talk, talk.stage.runtime.database
        self.id = re.search(r"/b/(\w+)", talk.sent("ana")[-1])[1]
        self.web = create_app(talk.stage.runtime, Environment()).test_client()

    def get(self, ending=""):
        return self.web.get(f"/b/{self.id}{ending}")

    def words(self):
        return " ".join(Markup(self.get().text).striptags().split())

    def events(self):
        return Calendar.from_ical(self.get(".ics").data).walk("VEVENT")

    def row(self):
        with self.database.read() as db:
            return bookings.get(db, self.id)

    def change(self, **columns):
        changed = replace(self.row(), **columns)
        self.database.write(lambda db: bookings.save(db, changed))


def test_the_page_gives_the_details_and_how_to_text(talk):
    link = Link(talk(), "ana> yoga tomorrow 6pm for 2 people\nana> Y")
    page = link.words()
    for detail in (
        "You're booked Yoga",
        "Thursday, March 11, 2027",
        "6:00 PM – 7:00 PM",
        "With Ines",
        "Loft 3 Example Quay, New York",
        "Number of places 2",
        "Price $40",
        link.row().reference,
        "text Harbor Studio at +1 212-555-0100",
    ):
        assert detail.replace(" ", "") in page.replace(" ", "")
    assert 'href="sms:+12125550100"' in link.get().text


def test_the_calendar_file_is_in_utc(talk):
    link = Link(talk())
    response, [event] = link.get(".ics"), link.events()
    assert response.mimetype == "text/calendar"
    assert b"DTSTART:20270311T230000Z\r\n" in response.data
    assert event.end - event.start == timedelta(hours=1)
    assert (event["summary"], event["status"]) == ("Yoga - Harbor Studio", "CONFIRMED")
    assert event["location"] == "Loft, 3 Example Quay, New York"
    assert link.row().reference in event["description"]


def test_a_move_updates_the_same_calendar_entry(talk):
    link = Link(talk())
    [before] = link.events()
    link.talk.play("ana> move my yoga to monday 6pm\nana> Y\nexpect ana booking.moved")
    [after] = link.events()
    assert (after["uid"], after["sequence"]) == (before["uid"], before["sequence"] + 1)
    assert after.start == datetime(2027, 3, 15, 22, tzinfo=UTC)  # The clocks went forward in between.
    assert "Monday, March 15" in link.words()


def test_a_cancelled_booking_says_so(talk):
    link = Link(talk())
    link.talk.play("ana> cancel my yoga\nana> Y\nexpect ana booking.cancelled")
    [event] = link.events()
    assert (event["status"], event["sequence"]) == ("CANCELLED", 1)
    assert "This booking is cancelled" in link.words()
    assert "Add to calendar" not in link.words()


def test_a_standing_booking_has_its_other_dates_and_no_other_bookings(talk):
    link = Link(talk(), "ana> spin thursday\nana> Y\nana> yoga every monday 6pm\nana> Y")
    events = link.events()
    assert {event["summary"] for event in events} == {"Yoga - Harbor Studio"}
    assert len({event["uid"] for event in events}) == len(events) > 1
    next_week = re.search(r'href="(\w+)">Mon, Mar 22', link.get().text)[1]
    assert "Monday, March 22" in link.web.get(f"/b/{next_week}").text


def test_an_appointment_gives_the_address_once(talk):
    link = Link(talk(), "ana> massage tomorrow 10am\nana> Y")
    assert link.words().count("3 Example Quay") == 1


def test_a_visit_at_home_leaves_out_the_business_address(talk):
    at_home = BUSINESS.replace("    price: 80\n", "    price: 80\n    postcodes: [10001]\n")
    link = Link(talk(files={"business.yaml": at_home}), "ana> massage tomorrow 10am\nana> 5 Sample St 10001\nana> Y")
    assert link.events()[0]["location"] == "5 Sample St 10001"
    assert "Example Quay" not in link.words()


def test_the_page_is_in_the_clients_language(talk):
    catalog = 'msgid "Add to calendar"\nmsgstr "Apúntalo en tu agenda"\n'
    link = Link(talk("languages: [en, es]\n", {"locales/es/messages.po": catalog}))
    link.talk.play("ana> español")
    assert '<html lang="es">' in link.get().text
    assert "jueves, 11 de marzo de 2027" in link.words()
    assert "Apúntalo en tu agenda" in link.words()


@on_each_database
def test_what_a_client_typed_stays_text(talk):
    link = Link(talk())
    link.change(attendees=["<b>Rex</b> {{ 7 * 7 }}"], place="Flat 1;\r\nEND:VEVENT")
    assert "&lt;b&gt;Rex&lt;/b&gt; {{ 7 * 7 }}" in link.get().text
    [event] = link.events()
    assert event["location"].startswith("Flat 1;\nEND:VEVENT")


@pytest.mark.parametrize("ending", ["", ".ics"])
def test_it_only_shows_and_is_kept_by_nobody(talk, ending):
    link = Link(talk())
    before, headers = link.row(), link.get(ending).headers
    assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "no-referrer")
    assert "noindex" in headers["X-Robots-Tag"]
    assert link.web.post(f"/b/{link.id}{ending}").status_code == 405
    assert link.row() == before
    assert link.talk.play("wait 0") == []


@pytest.mark.parametrize("ending", ["", ".ics"])
def test_holds_old_bookings_and_unknown_ids_get_the_same_404(talk, ending):
    link = Link(talk())
    refusals = [link.web.get(f"/b/{id}{ending}") for id in ("UNKNOWN", "%00", link.row().reference)]
    link.change(status="held")
    refusals.append(link.get(ending))
    link.change(status="confirmed")

    link.talk.play("wait 31 days")
    assert "in the past" in link.words()
    link.talk.play("wait 1 day")
    refusals.append(link.get(ending))

    assert {(each.status_code, each.text, each.headers["Cache-Control"]) for each in refusals} == {
        (404, "There is no booking at this link. It may have expired.\n", "no-store")
    }
