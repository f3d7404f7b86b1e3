"""What clients write for staff, and clients who may have asked not to be texted."""

import pytest
from playwright.sync_api import expect

from bot.web.console.notes import clauses_of
from nlu.acts import ACTS
from tests.support.browser import PHONE, check_fit, click_through
from tests.support.console import hidden_fields, words_of

KNEE = "Please tell the teacher I have a bad knee"
DOUBTFUL = "ana> all these texts are a nuisance\n"


def booked(name="ana", what="yoga tomorrow 6pm"):
    return f"{name}> {what}\n{name}> y\n{name}> {name.title()} Quill\n"


def transaction(site):
    return f"/console/inbox/{site.contact('ana').id}"


def client_page(site):
    return f"/console/clients/{site.contact('ana').id}"


def roster(site, start="2027-03-11 18:00"):
    return f"/console/schedule/classes/{site.class_at(start).id}"


def booking(site):
    return f"/console/schedule/bookings/{site.bookings('ana')[0].id}"


DAY = "/console/schedule/?day=2027-03-11"


def test_a_note_is_shown_with_its_own_booking_to_the_front_desk(site_on_each_database):
    site = site_on_each_database
    site.play(f"{booked()}{booked('ben')}ana> {KNEE}")
    sam, cora = site.client("staff"), site.client("compliance")

    day = sam.read(DAY)
    assert day.count(KNEE) == 1 and day.index("6:00") < day.index(f"Ana Quill : {KNEE}") < day.index("7:30")
    listed = sam.read(roster(site))
    assert listed.count(KNEE) == 1 and listed.index("Ana Quill") < listed.index(KNEE) < listed.index("Ben Quill")
    assert KNEE in sam.read(booking(site))
    assert KNEE not in sam.read(roster(site, "2027-03-11 19:30"))
    assert {cora.get(page).status_code for page in (DAY, roster(site), booking(site))} == {403}

    sam.submit(f"{booking(site)}/cancel")
    assert KNEE not in sam.read(DAY)


def test_a_note_written_before_booking_is_shown_on_the_appointment(site):
    site.play(f"ana> {KNEE}\n{booked(what='massage tomorrow 10am')}")
    assert KNEE in site.client("staff").read(DAY)


def test_a_note_is_never_markup(site):
    site.play(f"{booked()}ana> Hi! {KNEE} <br>")
    sam = site.client("staff")
    for page in (DAY, roster(site), booking(site), transaction(site)):
        html = sam.get(page).text
        assert "knee &lt;br&gt;" in html and "knee <br>" not in html, page


def test_a_thread_says_how_each_clause_was_read_and_where_the_note_went(site):
    site.play(f"{booked()}ana> {KNEE}. How much is spin?")
    page = site.client("staff").read(transaction(site))
    assert f"{KNEE}. leaves a note · passed to staff How much is spin? asks the price or length · answered" in page
    assert f"Note kept for staff on booking {site.bookings('ana')[0].reference}" in page


def test_every_act_is_put_in_plain_words():
    shown = clauses_of({"clauses": [{"text": "", "act": act, "outcome": "acted on"} for act in ACTS]})
    assert [act for act, clause in zip(ACTS, shown, strict=True) if clause.act == act.replace("_", " ")] == []


def test_a_pause_is_shown_wherever_an_opt_out_would_be(site):
    site.play(booked() + booked("ben") + DOUBTFUL)
    sam = site.client("staff")
    for page in (transaction(site), client_page(site), "/console/inbox/", "/console/clients/", roster(site)):
        assert "texts paused" in sam.read(page).lower(), page
    assert "Their texts are paused, so they will not be texted" in sam.read(booking(site))
    cancelled = words_of(sam.submit(f"{roster(site)}/cancel"))
    assert "asked not to be texted. Not reached Ben Quill" in cancelled and cancelled.count("Told") == 1


def test_a_message_to_a_paused_client_stays_in_the_form_and_goes_once_staff_end_the_pause(site_on_each_database):
    site = site_on_each_database
    site.play(f"{DOUBTFUL}wait 1 hour")
    sam = site.client("staff")

    refused = sam.submit(f"{transaction(site)}/reply", text="Come <back>")
    assert "It was not sent: paused, since they may have asked not to be texted" in words_of(refused)
    assert "Come &lt;back&gt;</textarea>" in refused.text

    path = f"{client_page(site)}/end-pause"
    settled = sam.submit(path, **hidden_fields(refused, path))
    assert settled.request.path == transaction(site) and "They want texts" not in words_of(settled)
    assert "Texts resumed they told staff that they want texts · by Sam" in words_of(settled)
    assert [entry["by"] for entry in site.events("consent.resumed")] == ["Sam"]

    sam.submit(f"{transaction(site)}/reply", text="Come <back>")
    assert len([text for text in site.sent("ana") if "Come <back>" in text]) == 1


def test_once_staff_have_ended_a_pause_a_yes_is_no_opt_out(site):
    site.play(DOUBTFUL)
    site.client("staff").submit(f"{client_page(site)}/end-pause")
    site.play("wait 1 day\nana> yes")
    assert not site.contact("ana").opted_out


def test_staff_settle_a_pause_by_recording_the_opt_out(site):
    site.play(DOUBTFUL)
    sam, path = site.client("staff"), f"{client_page(site)}/opt-out"
    settled = sam.submit(path, **hidden_fields(sam.get(transaction(site)), path))
    assert settled.request.path == transaction(site) and "They want texts" not in words_of(settled)
    assert site.contact("ana").opted_out


@pytest.mark.parametrize(("since", "reason"), [("STOP", "They have opted out"), ("START", "They are not paused")])
def test_a_pause_that_the_client_has_settled_meanwhile_is_left_as_they_settled_it(site, since, reason):
    site.play(f"{DOUBTFUL}ana> {since}")
    refused = site.client("staff").submit(f"{client_page(site)}/end-pause")
    assert refused.status_code == 422 and reason in words_of(refused)
    assert site.contact("ana").opted_out == (since == "STOP")
    assert not [entry for entry in site.events("consent.resumed") if "by" in entry]


def test_on_a_phone_notes_fit_and_a_pause_appears_by_itself_and_is_ended(site, browse):
    site.play(f"{booked(what='yoga today 6pm')}ana> {KNEE} {'o' * 80}\nnow 2027-03-10 18:05")
    page = browse(site, "staff", PHONE)
    paths = {"day": "/console/schedule/", "roster": roster(site, "2027-03-10 18:00"), "booking": booking(site)}
    for name, path in paths.items():
        page.goto(path)
        expect(page.locator(".client-note")).to_contain_text(KNEE)
        assert page.locator(".client-note").evaluate("note => note.scrollWidth <= note.clientWidth")
        check_fit(page, f"noted-{name}")

    page.goto(transaction(site))
    site.play(DOUBTFUL)
    click_through(page.get_by_role("button", name="They want texts"))
    expect(page.get_by_role("status")).to_contain_text("reminders and updates again")
