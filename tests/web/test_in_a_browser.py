"""The simulator in Chromium, against a real `textdesk demo`."""

import re
import shutil

import pytest
from icalendar import Calendar
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
expect.set_options(timeout=20_000)


@pytest.fixture
def page(start_demo):
    _, url = start_demo("--no-browser", "--port", "0")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE_FLAGS)
        context = browser.new_context(base_url=url)
        errors = []  # Whatever the content security policy blocks is among them.
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        context.on("weberror", lambda error: errors.append(error.error))
        page = context.new_page()
        page.goto("/")
        yield page
        browser.close()
    assert not errors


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
    expect(opened.value.get_by_role("heading", name="Yoga")).to_be_visible()
    with opened.value.expect_download() as download:
        opened.value.get_by_role("link", name="Add to calendar").click()
    [event] = Calendar.from_ical(download.value.path().read_bytes()).walk("VEVENT")
    assert event["summary"] == "Yoga - Juniper Studio"


def test_moving_the_clock_lets_another_clients_hold_run_out(page):
    page.get_by_role("button", name="yoga tmrw 6pm").click()
    expect(replies(page).last).to_contain_text("Reply Y")
    expect(page.get_by_role("textbox")).to_be_focused()

    page.get_by_role("link", name="Ben").click()
    expect(page.get_by_text("on Ben's phone")).to_be_visible()
    send(page, "parking?")
    expect(replies(page)).to_have_text([re.compile("free parking")])
    page.get_by_role("button", name="+1 hour").click()
    page.get_by_role("link", name=re.compile(r"Ana \d new")).click()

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
    for box in (page.locator("html"), page.get_by_role("log")):
        assert box.evaluate("box => box.scrollWidth") <= 320
