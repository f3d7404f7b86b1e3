"""Each team flow, through the real Slack SDK, our real routes and a real feed server."""

import json
import re

import pytest
from icalendar import Calendar

from storage.tables.columns import metadata
from tests.support.twilio import ACCOUNT, new_sid
from tests.team.test_feeds import feed


@pytest.fixture
def crew(team):
    zones = {"Ana Silva": "America/New_York", "Ben May": "Europe/Berlin", "Dev Rao": "Asia/Kolkata"}
    return [team.member(name, zone) for name, zone in zones.items()]


def set_preference(member, button, text):
    member.press(member.ask("prefs"), button)
    return member.ask(text).words


def agree(organiser, others, when):
    offer = organiser.ask(f"30 min with {' '.join(each.mention for each in others)} {when}")
    organiser.press(offer, "Put it to a vote")
    for each in others:
        ballot = each.hear()
        each.send(each.press_of(ballot, ballot.labels[0][:3]))
    return [each.messages[-1] for each in (organiser, *others)]


def tables_holding(team, secret):
    with team.database.read() as db:
        return [name for name, table in metadata.tables.items() if secret in str(db.execute(table.select()).all())]


def calendar_entry(team, message):
    answer = team.request("GET", re.search(r"/m/\w+\.ics", message.words)[0])
    [event] = Calendar.from_ical(answer.data).walk("VEVENT")
    return event


@pytest.mark.parametrize(
    ("day", "clocks", "in_utc"),
    [
        ("March 16", ["9:00 AM", "2:00 PM", "6:30 PM"], "2027-03-16T13:00"),
        ("March 30", ["9:00 AM", "3:00 PM", "6:30 PM"], "2027-03-30T13:00"),
    ],
)
def test_new_york_berlin_and_kolkata_each_read_their_own_clock(team, crew, day, clocks, in_utc):
    ana, ben, dev = crew
    assert "11:00 AM-7:00 PM" in set_preference(dev, "Working hours", "11-7")

    confirmations = agree(ana, [ben, dev], f"on {day}")

    assert [re.search(r"\d+:\d\d .M", each.words)[0] for each in confirmations] == clocks
    assert calendar_entry(team, confirmations[0]).start.isoformat().startswith(in_utc)
    team.play("wait 30 days")
    for member, clock in zip(crew, clocks, strict=True):
        reminders = [each.words for each in member.messages if re.match("Coming up|Starting soon", each.words)]
        assert [clock in each and "https://meet.example.com/harbor" in each for each in reminders] == [True] * 3
    sent = [entry["at"][11:16] for entry in team.events("message.sent") if "Calendar: http" in entry["text"]]
    assert sent[3:] == ["09:00"] * 3 + ["08:00"] * 3 + ["08:50"] * 3


def test_a_vote_by_buttons_can_be_changed_and_a_late_one_changes_nothing(team, crew):
    ana, ben, _ = crew
    cy = team.member("Cy", "America/New_York")
    ana.press(ana.ask(f"1h with {ben.mention} {cy.mention} next week"), "Put it to a vote")
    ballot = ben.hear()
    assert [label[:3] for label in ballot.labels] == ["Mon", "Tue", "Wed", "All", "Non"]

    counted = ben.press(ben.press(ballot, "Mon"), "No other")
    changed = ben.press(ben.press(counted, "Wed"), "No other")
    assert "Confirmed: Ana Silva / Ben May / Cy, Wed, Mar 17" in cy.press(cy.hear(), "All").words

    assert "Confirmed" in ben.hear().words
    assert "nothing has changed" in ben.press(changed, "Mon").words
    assert len(team.events("meeting.confirmed")) == 1
    assert [card.labels for card in ben.messages if card.labels] == []


def test_a_swap_and_a_cancellation_keep_the_calendar_files_uid(team, crew):
    ana, ben, _ = crew
    confirmed, _ = agree(ana, [ben], 'on March 16 "&lt;!channel&gt;; a,b"')
    first = calendar_entry(team, confirmed)
    assert "<!channel>" not in json.dumps([vars(each) for each in ben.messages])
    assert (first["summary"], first["location"]) == ("<!channel>; a,b", "https://meet.example.com/harbor")

    ben.hear()
    ben.press(ben.ask("can't make it"), "Yes")
    ana.hear()
    moved = ana.press(ana.hear(), "Thu")
    assert re.search(r"Was: Tue, Mar 16, 3:00 PM\s+Now: Thu, Mar 18, 3:00 PM", ben.hear().words)
    second = calendar_entry(team, moved)

    ana.press(ana.ask("cancel"), "Yes")
    assert "Called off" in ben.hear().words
    third = calendar_entry(team, moved)
    assert first["uid"] == second["uid"] == third["uid"]
    assert first["sequence"] < second["sequence"] < third["sequence"]
    assert (second.start.day, third["status"]) == (18, "CANCELLED")
    team.play("wait 40 days")
    gone = [re.search(r"/m/\w+\.ics", moved.words)[0], "/m/nosuch.ics", "/m/%00.ics"]
    assert [team.request("GET", path).status for path in gone] == [404] * 3


def test_a_feed_is_read_afresh_reported_when_it_breaks_and_kept_secret(team, crew, site, caplog):
    ana, cy = crew[0], team.member("Cy", "America/New_York")
    focus = "DTSTART;TZID=America/New_York:20260105T090000 DURATION:PT5H RRULE:FREQ=DAILY SUMMARY:Dentist"
    site.pages["/k3y.ics"] = feed(focus)
    assert "Calendar feed: 127.0.0.1\n" in set_preference(cy, "Calendar feed", f"<http://{site.host}/k3y.ics>")

    offer = ana.ask(f"30 min with {cy.mention} next week").words
    assert re.findall(r"\d+:\d\d .M", offer) == ["2:30 PM"] * 3
    assert "Calendar not checked: Ana Silva." in offer
    assert len(site.asked) == 1

    site.pages["/k3y.ics"] = b"<html>Please sign in</html>"
    team.play("wait 6 minutes")
    offer = ana.ask(f"30 min with {cy.mention} next week").words
    assert "could not be read, so may be busy: Cy" in offer
    assert re.findall(r"\d+:\d\d .M", offer) == ["2:30 PM"] * 3
    assert "can't read your calendar feed" in cy.hear().words
    assert "k3y" not in caplog.text + json.dumps([vars(each) for each in cy.messages])
    assert [entry["text"] for entry in team.events("message.received")][2] == f"http://{site.host}/…"
    assert tables_holding(team, "k3y") == ["preferences"]


@pytest.mark.parametrize("first", ["stop", "PERSON"], ids=["muted", "with staff"])
@pytest.mark.parametrize(
    ("address", "kept"),
    [
        ("https://cal.example/calendar/ical/ana%40example.com/private-k3y/basic.ics", "https://cal.example/…"),
        ("webcal://ana:k3y@cal.example/k3y", "webcal://cal.example/…"),
    ],
)
def test_a_feeds_address_that_no_flow_reads_is_stored_nowhere(team, caplog, first, address, kept):
    ana = team.member("Ana Silva", "America/New_York")
    ana.ask(first)

    ana.write(f"From 3/12 use <{address}> and not <https://wiki.example/rota>")

    assert team.events("message.received")[-1]["text"] == f"From 3/12 use {kept} and not https://wiki.example/rota"
    assert (tables_holding(team, "k3y"), "k3y" in caplog.text) == ([], False)


def test_a_feed_with_an_unreadable_event_is_used_and_the_organiser_is_warned(team, crew, site):
    ana, cy = crew[0], team.member("Cy", "America/New_York")
    focus = "DTSTART;TZID=America/New_York:20260105T090000 DURATION:PT5H RRULE:FREQ=DAILY"
    site.pages["/k3y.ics"] = feed(focus, "DTSTART:20270315T150000Z DURATION:long")
    assert "Calendar feed: 127.0.0.1\n" in set_preference(cy, "Calendar feed", f"<http://{site.host}/k3y.ics>")

    offer = ana.ask(f"30 min with {cy.mention} next week").words
    assert re.findall(r"\d+:\d\d .M", offer) == ["2:30 PM"] * 3
    assert "Mar 15" not in offer and "may be busy: Cy" in offer

    site.pages["/k3y.ics"] = feed(focus)
    team.play("wait 6 minutes")
    assert "may be busy" not in ana.ask(f"30 min with {cy.mention} next week").words


@pytest.mark.parametrize(
    ("address", "answer"),
    [("http://{host}/gone", "Nothing could be fetched"), ("http://localhost:{port}/", "only read calendars at public")],
)
def test_a_feed_that_cannot_be_used_is_reported_at_once(crew, site, address, answer):
    assert answer in set_preference(crew[0], "Calendar feed", address.format(host=site.host, port=site.server_port))
    assert [path for _, path in site.asked if path == "/"] == []


def test_people_with_one_name_are_told_apart_by_their_mentions(team, crew):
    ana, twin, other = crew[0], team.member("Sam Lee"), team.member("Sam Lee")
    ana.press(ana.ask(f"30 min with {twin.mention} and {other.mention} optional, tomorrow"), "Put it to a vote")
    assert "Confirmed" in twin.press(twin.hear(), "All").words
    assert "can't tell who is meant by Sam" in [ana.hear(), ana.ask("30 min with Sam")][1].words


def test_a_guest_joins_and_votes_through_twilio(team, crew):
    ana, guest = crew[0], "+12125550199"

    def text(body):
        form = {"From": guest, "To": "+12125550100", "Body": body, "MessageSid": new_sid(), "AccountSid": ACCOUNT}
        assert team.post("/twilio/messages", form).status in (200, 204)

    request = f"30 min with <tel:{guest}|{guest}> friday at 11"
    assert "until they agree" in ana.ask(request).words
    assert team.twilio.texts_to(guest) == []
    for body in ("join", "yes", "Gus"):
        text(body)
    ana.press(ana.ask(request), "Put it to a vote")
    text("yes")
    assert "Confirmed: Ana Silva / Gus, Fri, Mar 12, 11:00 AM" in ana.hear().words
    assert "Calendar: http" in team.twilio.texts_to(guest)[-1]


def test_the_silent_are_nudged_once_and_a_lost_round_brings_three_more_times(team, crew):
    ana, cy = crew[0], team.member("Cy", "America/New_York")
    ana.press(ana.ask(f"30 min with {cy.mention} next week"), "Put it to a vote")
    first = cy.hear()
    team.play("wait 8 hours")
    nudge = cy.hear()
    assert "still waiting" in nudge.words and nudge.labels == first.labels and len(cy.messages) == 2
    assert "no answer yet from Cy" in ana.hear().words
    assert "nothing has changed" in cy.press(first, "All").words

    cy.press(nudge, "None")
    again = cy.messages[-1]
    assert "with new times" in again.words and not set(again.labels[:3]) & set(first.labels)
    assert "None of those times works" in ana.hear().words
    cy.send(cy.press_of(again, again.labels[1][:3]))
    assert "Confirmed" in ana.hear().words
    assert [card.labels for card in (*ana.messages, *cy.messages) if card.labels] == []
