"""Each job of the front desk, done in Chromium."""

import re

from playwright.sync_api import expect

from bot.features.users import access
from tests.support.browser import PHONE, check_fit, click_through, press_through

BOOKED = "ana> yoga today 6pm\nana> y\nana> Ana Quill\n"


def click(page, name, role="button"):
    click_through(page.get_by_role(role, name=name, exact=isinstance(name, str)))


def follow(page, name):
    click_through(page.get_by_role("link", name=name).first)


def notice(page):
    return expect(page.get_by_role("status"))


def tab_to(page, words):
    for _ in range(40):
        page.keyboard.press("Tab")
        if words in page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent"):
            return
    raise AssertionError(f"the keyboard never reaches {words!r}")


def test_a_handoff_appears_by_itself_and_is_answered_noted_assigned_and_handed_back(site, browse):
    site.link("owner")
    page = browse(site, "staff", PHONE)
    page.goto("/console/")
    site.play("ana> can I talk to a person")
    follow(page, "Asked for a person")

    page.get_by_label("Reply").fill("Hello, Sam h")
    site.play("ana> <b>hello?</b>")
    expect(page.locator(".client .bubble").last).to_have_text("<b>hello?</b>")
    page.get_by_label("Reply").press_sequentially("ere")
    click(page, "Send")
    expect(page.locator(".staff .bubble")).to_have_text("Hello, Sam here")

    page.get_by_label("Note for colleagues").fill("Wants a refund")
    click(page, "Add note")
    page.get_by_label("Assigned to").select_option(label="Olive")
    click(page, "Assign")
    expect(page.get_by_role("log")).to_contain_text(re.compile("Wants a refund.*Assigned to Olive", re.DOTALL))
    click(page, "Hand back")
    notice(page).to_contain_text("The bot has the thread")
    site.play("ana> parking?\nana< Park in the yard")


def test_a_thread_is_answered_and_a_client_booked_by_keyboard_alone(site, browse):
    site.play("ana> can I talk to a person")
    page = browse(site, "staff")
    page.goto("/console/inbox/")

    def press(words):
        tab_to(page, words)
        press_through(page)

    press("Asked for a person")
    tab_to(page, "Reply")
    page.keyboard.type("On it")
    press_through(page, "Control+Enter")
    expect(page.get_by_label("Reply")).to_be_focused()
    press("Book")
    tab_to(page, "Show times")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    press("Book")
    notice(page).to_have_text("Booked.")
    assert "We've booked you in: Yoga Thu, Mar 11, 6:00" in site.sent("ana")[-1]


def test_a_walk_in_is_added_and_booked_from_the_roster_then_moved_and_cancelled(site, browse):
    page = browse(site, "staff", PHONE)
    page.goto("/console/schedule/")
    follow(page, "Week")
    follow(page, "Spin")
    follow(page, "Book a client")
    page.get_by_text("Add a client").click()
    page.get_by_label("Mobile number").fill("(212) 555-0142")
    page.get_by_label("Name", exact=True).fill("Wally Inman")
    click(page, "Add")
    click(page, "Book Spin for 1")
    expect(page.locator(".top")).to_contain_text("Thu, Mar 11")

    follow(page, "Move to another time")
    with page.expect_navigation():
        page.get_by_label("From").fill("2027-03-15")
    page.get_by_role("radio", name="Mar 18").check()
    click(page, "Move")
    expect(page.locator(".top")).to_contain_text("Thu, Mar 18")
    click(page, "Cancel the booking")
    follow(page, "Wally Inman")
    expect(page.get_by_role("link", name="Spin")).to_contain_text("Cancelled")
    assert len(site.events("message.sent")) == 3


def test_an_absent_teachers_classes_are_covered_and_the_roster_is_texted_and_marked(site, browse):
    site.play(BOOKED + "ben> yoga today 6pm\nben> y\nben> Ben Stone\nben> STOP")
    page = browse(site, "staff")
    page.goto("/console/schedule/")
    follow(page, "Absences")
    page.get_by_label("Who").select_option("Ines")
    page.get_by_label("Last day").fill("2027-03-11")
    click(page, "Mark absent")
    page.get_by_label("Substitute").first.fill("Omar")
    click_through(page.get_by_role("button", name="Substitute").first)
    notice(page).to_contain_text("Omar takes Yoga")
    click(page, "Cancel the class")
    expect(page.get_by_text("Nothing is left to cover")).to_be_visible()

    follow(page, "Schedule")
    follow(page, "Yoga")
    follow(page, "Text this class")
    page.get_by_label("Message").fill("Use the side door")
    click(page, "See who it would reach")
    expect(page.locator("#outcome dl")).to_contain_text("Ben Stone")
    click(page, "Send to 1 client")
    notice(page).to_contain_text("on its way")

    site.play("now 2027-03-10 18:05")
    assert any("side door" in text for text in site.sent("ana"))
    click(page, re.compile("Check in.*Ana Quill"))
    click(page, re.compile("No-show.*Ben Stone"))
    expect(page.get_by_role("button", pressed=True)).to_have_text(["Came: Ana Quill", "No-show: Ben Stone"])


def test_an_owner_invites_someone_who_signs_in_and_loses_the_page_when_revoked(site, browse):
    page = browse(site, "owner", PHONE)
    page.goto("/console/")
    page.get_by_role("button", name="More", exact=True).click()
    follow(page, "Access")
    page.get_by_label("Name").fill("Nia")
    click(page, "Make their link")
    link = page.get_by_label("Sign-in link").input_value()
    page.reload()
    expect(page.get_by_label("Sign-in link")).to_have_value(link)

    theirs = browse(site, "compliance")
    theirs.goto(link[link.index("/console/") :])
    click(theirs, "Sign in")
    expect(theirs.get_by_role("heading", name="Inbox")).to_be_visible()
    expect(theirs.get_by_role("link", name="Access")).to_have_count(0)

    follow(page, "Back")
    page.locator("summary", has_text="Nia").click()
    click(page, "Revoke")
    expect(theirs.get_by_role("heading", name="You are signed out")).to_be_visible()
    with site.runtime.database.read() as db:
        assert "Nia" not in [user.name for user in access.with_access(db, site.tenant.business.id)]


def test_a_reply_that_is_being_typed_survives_a_note(site, browse):
    site.play("ana> can I talk to a person")
    page = browse(site, "staff", PHONE)
    page.goto(f"/console/inbox/{site.contact('ana').id}")
    page.get_by_label("Reply").fill("Let me look that up")
    page.get_by_label("Note for colleagues").fill("Asked Olive")
    click(page, "Add note")
    expect(page.get_by_label("Reply")).to_have_value("Let me look that up")
    expect(page.get_by_label("Note for colleagues")).to_have_value("")
    click(page, "Send")
    expect(page.get_by_label("Reply")).to_have_value("")


def test_times_cannot_be_booked_while_the_fields_above_them_say_something_else(site, browse):
    site.play("ana> hi")
    page = browse(site, "staff")
    page.goto(f"/console/clients/{site.contact('ana').id}/book")
    page.get_by_label("Names, if").fill("Mia, Leo")
    page.get_by_label("How many").press("ArrowUp")
    expect(page.locator("main form[method=post]")).to_have_js_property("inert", True)
    press_through(page)
    expect(page.get_by_role("button", name="Book Yoga for 2")).to_be_enabled()
    expect(page.get_by_label("Names, if")).to_have_value("Mia, Leo")


def test_back_after_a_broadcast_shows_its_page_and_a_doubtful_move_can_be_left(site, browse):
    site.play(BOOKED + "ben> yoga today 6pm\nben> y\nben> STOP")
    page = browse(site, "staff", PHONE)
    page.goto(roster := f"/console/schedule/classes/{site.class_at('2027-03-10 18:00').id}")
    follow(page, "Text this class")
    page.get_by_label("Message").fill("Bring a mat")
    click(page, "See who it would reach")
    click(page, "Send to 1 client")
    page.go_back()
    expect(page.get_by_role("heading", name="Text a class")).to_be_visible()

    page.goto(roster)
    for answer, role in (("Leave it as it is", "link"), ("Do it anyway", "button")):
        page.locator("details").evaluate("each => each.open = true")
        page.get_by_label("New time").fill("23:00")
        click(page, "Move")
        check_fit(page, "second-look")
        click(page, answer, role)
    expect(page.get_by_role("region", name="Who has been told")).to_contain_text(re.compile("Not reached.*Told", re.S))
    check_fit(page, "who-has-been-told")
    assert sum("has moved" in text for text in site.sent("ana")) == 1
