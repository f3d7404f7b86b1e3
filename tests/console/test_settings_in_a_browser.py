"""Each daily change, made in Chromium."""

from playwright.sync_api import expect

from bot.workspace.folder import SHIPPED_ROOT
from tests.support.browser import PHONE, check_fit, click_through, press_through


def press(page, name, role="button"):
    click_through(page.get_by_role(role, name=name).first)


def fill(page, **by_label):
    for label, text in by_label.items():
        page.get_by_label(label.replace("_", " ")).first.fill(text)


def test_a_new_service_is_put_on_the_timetable_and_booked(site, browse):
    page = browse(site, "owner", PHONE)
    page.goto("/console/settings/")
    press(page, "Add a service", "link")
    fill(page, Name="Barre: core #1", Price="lots", Length="50 min", Other_words="ballet")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("not a clear price")
    check_fit(page, "settings-mistake")
    fill(page, Price="24")
    press_through(page)
    expect(page.get_by_role("status")).to_contain_text("Added Barre: core #1")

    press(page, "Timetable", "link")
    press(page, "Add a class", "link")
    page.get_by_label("Service").select_option(label="Barre: core #1")
    page.get_by_label("Tue").check()
    page.get_by_label("Thu").check()
    fill(page, Start="10:15", Seats="8", Teacher="Noor")
    check_fit(page, "settings-class")
    press(page, "Save")
    expect(page.get_by_role("link", name="Tue/Thu, 10:15 AM")).to_be_visible()
    check_fit(page, "settings-timetable")
    site.play("ana> ballet thursday\nana< Barre: core #1 with Noor, Thu, Mar 11, 10:15 AM ... $24")


def test_closing_a_day_lists_its_bookings_and_then_tells_them(site, browse):
    site.play("ana> spin thursday\nana> y\nana> Ana Quill\nben> massage thursday 2pm\nben> y\nwait 1 hour")
    page = browse(site)
    page.goto("/console/settings/hours")
    fill(page, First_day="2027-03-11")
    press(page, "Close these days")
    expect(page.get_by_role("list", name="Bookings affected")).to_contain_text("Ana Quill")
    check_fit(page, "settings-confirm")
    assert site.events("booking.cancelled") == []
    press(page, "Save, and tell these clients")
    expect(page.get_by_role("status")).to_contain_text("Closed 2027-03-11")
    page.goto("/console/settings/hours")
    check_fit(page, "settings-hours")
    site.play("wait 1 hour")
    assert all("had to cancel" in site.sent(name)[-1] for name in ("ana", "ben"))
    press(page, "Remove 2027-03-11")
    expect(page.get_by_role("status")).to_contain_text("Reopened")
    site.play("cy> spin thursday\nexpect cy hold.placed start=2027-03-11")


def test_a_price_that_two_people_change_and_someones_hours(open_site, browse):
    site = open_site(folder=SHIPPED_ROOT / "flows/starters/groomer")
    page = browse(site)
    page.goto("/console/settings/")
    check_fit(page, "settings-services")
    press(page, "Full groom", "link")
    check_fit(page, "settings-service")
    other = page.context.new_page()
    other.goto(page.url)
    for each, price in ((other, "58"), (page, "60")):
        fill(each, Price_for_small_dog=price)
        press(each, "Save")
    expect(page.get_by_role("heading", name="Someone else changed this too")).to_be_visible()
    check_fit(page, "settings-conflict")
    press(page, "Replace theirs with mine")
    expect(page.get_by_role("link", name="Full groom")).to_contain_text("$60 to $90")

    press(page, "Staff", "link")
    check_fit(page, "settings-staff")
    press(page, "Sam", "link")
    fill(page, Monday="10am-2pm")
    press(page, "Save hours")
    expect(page.get_by_label("Monday")).to_have_value("10:00-14:00")
    check_fit(page, "settings-person")
    site.play("ana> nail trim monday 11am\nana< with Sam, Mon, Mar 15, 11:00 AM")


def test_an_answer_in_two_languages(open_site, browse):
    site = open_site("languages: [en, es]\n")
    page = browse(site)
    page.goto("/console/settings/answer?keywords=showers")
    page.get_by_text("In other languages").click()
    fill(page, Answer_in_English="Yes: two.\nBring a towel.", Answer_in_Spanish="Sí, hay dos.")
    check_fit(page, "settings-answer")
    press(page, "Save")
    expect(page.get_by_role("link", name="Showers")).to_be_visible()
    check_fit(page, "settings-answers")
    site.play("ana> do you have showers?\nana< Yes: two. ... Bring a towel.")


def test_a_file_is_mended_tried_and_then_imported_without_choosing_it_again(site, browse):
    def choose(text):
        page.get_by_label("A CSV").set_input_files({"name": "old.csv", "mimeType": "text/csv", "buffer": text.encode()})
        page.get_by_role("button", name="Check the file").click()

    page = browse(site)
    page.goto("/console/settings/import")
    choose("Mobile,Name,Colour\n<b>555</b>,Ana,red\n")
    expect(page.get_by_role("list", name="Faults")).to_contain_text("Cell A2: '<b>555</b>'")
    check_fit(page, "settings-import-faults")
    choose("Mobile,Name,Colour\n(212) 555-0142,Ana,red\n")
    expect(page.get_by_role("status")).to_contain_text("Contacts added")
    check_fit(page, "settings-import-tried")
    assert site.events("contact.imported") == []
    page.get_by_role("button", name="Import").first.click()
    expect(page.get_by_role("status")).to_contain_text("Imported the contacts")
    assert [entry["by"] for entry in site.events("contact.imported")] == ["Olive"]


def test_the_owner_says_what_a_column_holds(site, browse):
    text = "Start Time,Client,Phone,Type,Seen By,Total,Label\n2027-03-18 14:00,Ana,2125550142,Massage,Kim,75.00,red\n"
    page = browse(site, "owner", PHONE)
    page.goto("/console/settings/import")
    page.get_by_label("A CSV").set_input_files({"name": "old.csv", "mimeType": "text/csv", "buffer": text.encode()})
    page.get_by_role("button", name="Check the file").click()
    faults, again = page.get_by_role("list", name="Faults"), page.get_by_role("button", name="Check again")
    expect(faults).to_contain_text("'Total' may hold the price")
    expect(page.get_by_role("combobox", name="Type")).to_have_value("service")
    check_fit(page, "settings-import-columns")

    page.get_by_role("combobox", name="Seen By").select_option("staff")
    again.click()
    expect(faults.get_by_role("listitem")).to_have_count(1)
    page.get_by_role("combobox", name="Total").select_option("ignore")
    again.click()
    importing = page.get_by_role("button", name="Import", exact=True)
    expect(importing).to_be_visible()

    page.get_by_text("2 not read").click()
    page.get_by_role("combobox", name="Total").select_option("price")
    expect(importing).to_be_hidden()
    again.click()
    expect(importing).to_be_visible()
    check_fit(page, "settings-import-chosen")
    importing.click()
    expect(page.get_by_role("status")).to_contain_text("Imported the bookings")
    assert [(entry["staff"], entry["price"]) for entry in site.events("booking.confirmed")] == [("Kim", 7500)]
