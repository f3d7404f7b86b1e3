"""The simulator in Chromium."""

import re
from contextlib import closing

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from bot.web.demo.serving import Demo, listen, url_of
from bot.workspace.folder import SHIPPED_ROOT
from tests.support.browser import chromium, click_through, faults_on_a_small_phone, watched_page
from tests.support.console import served


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    with (
        listen(0) as listener,
        closing(Demo(SHIPPED_ROOT / "flows/starters/studio", [], url_of(listener), plays_week=False)) as demo,
        served(demo, listener),
        watched_page(browser, url_of(listener)) as page,
    ):
        page.goto("/")
        yield page


def send(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def replies(page):
    return page.locator(".business .bubble")


def test_a_client_books_and_follows_the_link_to_the_calendar_file(page):
    send(page, "yoga tmrw 6pm")
    expect(replies(page).last).to_contain_text("Reply Y")
    expect(page.get_by_role("log")).to_contain_text("Understood: book")
    send(page, "Y")
    expect(replies(page).last).to_contain_text("You're booked")

    with page.expect_popup() as opened:
        replies(page).last.get_by_role("link").click()
    opened.value.wait_for_load_state()
    expect(opened.value.get_by_role("heading", name="Yoga")).to_be_visible()
    with opened.value.expect_download() as download:
        opened.value.get_by_role("link", name="Add to calendar").click()
    [event] = Calendar.from_ical(download.value.path().read_bytes()).walk("VEVENT")
    assert event["summary"] == "Yoga - Juniper Studio"


def test_moving_the_clock_lets_another_clients_hold_run_out(page):
    page.get_by_role("button", name="yoga tmrw 6pm").click()
    expect(replies(page).last).to_contain_text("Reply Y")
    expect(page.get_by_role("textbox")).to_be_focused()

    click_through(page.get_by_role("link", name="Ben"))
    expect(page.get_by_text("on Ben's phone")).to_be_visible()
    send(page, "parking?")
    expect(replies(page)).to_have_text([re.compile("free parking")])
    page.get_by_role("button", name="+1 hour").click()
    click_through(page.get_by_role("link", name=re.compile(r"Ana .* \d new")))

    expect(page.get_by_role("log")).to_contain_text("Hold released")
    expect(page.locator(".badge")).to_have_count(0)


def test_a_timed_message_arrives_by_itself_and_spares_a_half_typed_text(page):
    send(page, "yoga tmrw 6pm")
    expect(replies(page)).to_have_count(1)
    page.get_by_role("textbox").fill("let me th")

    for _ in range(2):
        page.request.post("/clock", form={"wait": "5 min"})

    expect(replies(page).last).to_contain_text("released")
    expect(page.get_by_role("textbox")).to_have_value("let me th")


def test_markup_stays_text_and_a_long_word_fits_a_phone(page):
    page.set_viewport_size({"width": 320, "height": 640})
    typed = f"<img src=x onerror=alert(1)> {'w' * 200}"
    send(page, typed)

    expect(page.locator(".client .bubble")).to_have_text(typed)
    expect(page.locator("#thread img")).to_have_count(0)
    expect(page.locator("html")).to_have_js_property("scrollWidth", 320)
    assert page.get_by_role("log").evaluate("box => box.scrollWidth") <= 320
    assert faults_on_a_small_phone(page) == []


def test_the_demo_opens_signed_in_on_a_simulated_week_and_offers_every_starter(browser, start_demo):
    process, url = start_demo("--no-browser", "--port", "0")
    with watched_page(browser, url) as page:
        page.goto(process.stdout.readline().split()[-1])
        expect(page.get_by_label("About this demo")).to_contain_text("simulated")
        click_through(page.get_by_role("link", name="Asked for a person").first)
        name = page.get_by_role("heading", level=1).inner_text()
        page.get_by_label("Reply").fill("We found it")
        click_through(page.get_by_role("button", name="Send", exact=True))
        expect(page.locator(".staff .bubble").last).to_have_text("We found it")

        click_through(page.get_by_role("link", name="Phone simulator"))
        expect(page.get_by_text(f"on {name}'s phone")).to_be_visible()
        expect(replies(page).last).to_contain_text("We found it")
        click_through(page.get_by_role("link", name="Open the console"))
        for starter, business in {"Groomer": "Muddy Paws", "Team": "Larkspur Labs"}.items():
            page.get_by_role("button", name="Switch").click()
            click_through(page.get_by_role("button", name=starter))
            expect(page.get_by_role("navigation", name="Console")).to_contain_text(business)
            expect(page.get_by_label("Needs a person")).to_contain_text("Asked for a person")

        click_through(page.get_by_role("link", name="Phone simulator"))
        page.get_by_role("button", name="30 min with @Ben @Cleo next week").click()
        expect(replies(page).last).to_contain_text("Put it to a vote?")
