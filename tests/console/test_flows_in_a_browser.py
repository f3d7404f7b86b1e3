"""An owner's jobs in the Flows section, in a browser."""

from playwright.sync_api import expect

from tests.console.test_flows import THANKS, publish_files
from tests.support.browser import PHONE, check_fit, click_through, press_through
from tests.support.workspaces import SCHEDULE

GOODBYE = "OK, nothing is booked. Message us any time."


def look_at(page, name):
    nothing_hidden = "[...document.querySelectorAll('.code textarea')].every(t => t.scrollHeight <= t.clientHeight + 1)"
    check_fit(page, f"flows-{name}", also=nothing_hidden)


def change(page, old, new):
    start = page.locator("#text").input_value().index(old)
    page.evaluate("([start, end]) => { text.focus(); text.setSelectionRange(start, end) }", [start, start + len(old)])
    page.keyboard.insert_text(new)


def say(page, words):
    page.get_by_label("A client's text").fill(words)
    page.keyboard.press("Enter")


def test_edit_check_try_replay_publish_and_roll_back(site, browse):
    site.play("ana> yoga tomorrow 6pm\nana> n")
    page = browse(site)
    page.goto("/console/flows/")
    look_at(page, "list")
    click_through(page.get_by_role("link", name="booking Finds a time"))
    expect(page.locator("#state")).to_have_text("As shipped")

    change(page, GOODBYE, "Shame about {{ ")
    expect(page.locator("#findings")).to_contain_text("this cannot be read")
    expect(page.locator("#lines .faulty")).to_contain_text("Shame about")
    page.keyboard.insert_text("wanted.title }}!")
    expect(page.locator("#findings")).to_contain_text("on this path no step has set it")
    expect(page.locator("#findings pre")).to_contain_text("client> no")
    expect(page.locator("#lines .faulty")).to_contain_text("Shame about")
    page.locator("#findings a").first.click()
    expect(page.locator("#text")).to_be_focused()
    assert page.evaluate("text.value.slice(text.selectionStart).trim()").startswith("say: Shame")
    expect(page.locator("#lines .faulty")).to_be_in_viewport()
    look_at(page, "fault")

    change(page, "Shame about {{ wanted.title }}!", "Come back soon!")
    say(page, "yoga tomorrow 6pm")
    expect(page.locator(".diagram .now .name")).to_have_text("confirm")
    say(page, "n")
    expect(page.locator("#talk .reply").last).to_contain_text("Come back soon!")
    change(page, "back soon", "again")
    expect(page.locator("#talk .reply").last).to_contain_text("Come again!")
    expect(page.locator(".diagram .now")).to_be_in_viewport()
    look_at(page, "editor")
    assert len(site.events("hold.placed")) == 1

    click_through(page.get_by_role("link", name="Review and publish"))
    click_through(page.get_by_role("button", name="Replay"))
    expect(page.locator("#outcome")).to_contain_text("1 would differ")
    expect(page.locator(".replayed .pair")).to_contain_text("Come again!")
    look_at(page, "review")
    page.get_by_label("A note for the history").fill("A warmer goodbye")
    press_through(page)
    expect(page.get_by_role("link", name="Version 2 A warmer goodbye")).to_contain_text("by Olive")
    site.play("ben> yoga tomorrow 6pm\nben> n\nben< Come again!")
    look_at(page, "history")

    click_through(page.get_by_role("link", name="Version 1"))
    look_at(page, "version")
    click_through(page.get_by_role("button", name="Roll back to version 1"))
    expect(page.get_by_text("Version 3 is live")).to_be_visible()
    site.play(f"cy> yoga tomorrow 6pm\ncy> n\ncy< {GOODBYE}")


def test_a_new_flow_by_keyboard_and_its_translation(open_site, browse):
    site = open_site("languages: [en, es]\n")
    page = browse(site, viewport=PHONE)
    page.goto("/console/flows/")
    page.get_by_label("A new flow").fill("Gift card")
    press_through(page)
    page.locator("#text").focus()
    page.keyboard.press("Control+End")
    page.keyboard.type("  spare:\nsay: Unused")
    expect(page.locator("#findings")).to_contain_text("nothing goes to 'spare'")
    page.keyboard.type(" words")
    click_through(page.get_by_role("link", name="Translations"))

    expect(page.get_by_text("Unused words")).to_be_visible()
    page.get_by_label("pass_on in Spanish").fill("¡Gracias! Te llamaremos próximamente.")
    click_through(page.get_by_role("button", name="Save in your draft"))
    expect(page.locator(".pair", has_text="pass_on")).to_contain_text("1 SMS, 70 characters each")
    look_at(page, "translations")
    click_through(page.get_by_role("link", name="Review and publish"))
    click_through(page.get_by_role("button", name="Publish"))
    expect(page.get_by_text("Version 2 is live")).to_be_visible()
    site.play("ana> español\nana> gift card\nana> sí\nana< Te llamaremos")


def test_the_second_to_edit_sees_the_conflict_and_loses_nothing(open_site, browse):
    site = open_site(files={"flows/thanks.yaml": THANKS})
    page = browse(site)
    page.goto("/console/flows/edit/thanks")
    publish_files(site, {"flows/thanks.yaml": THANKS.replace("You're welcome!", "Any time!")})

    change(page, "You're welcome!", "A pleasure.")
    expect(page.locator(".clash ins")).to_contain_text("Any time!")
    look_at(page, "conflict")
    change(page, "A pleasure.", "A pleasure. Any time!")
    click_through(page.get_by_role("button", name="Use my text as it now stands"))
    expect(page.locator(".clash")).to_have_count(0)
    click_through(page.get_by_role("link", name="Review and publish"))
    click_through(page.get_by_role("button", name="Publish"))
    expect(page.get_by_text("Version 3 is live")).to_be_visible()
    site.play("ana> thanks\nana< A pleasure. Any time!")


def test_a_rollback_lists_whose_bookings_it_affects_and_then_tells_them(site, browse):
    publish_files(site, {"schedule.csv": SCHEDULE + "spin,Saturday,10:00,3,Omar,Cellar\n"})
    site.play("ana> spin saturday\nana> y\nana> Ana Quill")
    page = browse(site)
    page.goto("/console/flows/history/1")
    click_through(page.get_by_role("button", name="Roll back"))

    expect(page.get_by_role("list", name="Bookings affected")).to_contain_text("Ana Quill")
    look_at(page, "affected")
    assert len(site.bookings("ana")) == 1
    click_through(page.get_by_role("button", name="Go on, and tell them"))
    expect(page.get_by_text("Version 3 is live")).to_be_visible()
    assert site.bookings("ana") == []
    assert "had to cancel Spin" in site.sent("ana")[-1]
