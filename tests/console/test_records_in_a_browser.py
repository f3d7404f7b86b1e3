import zipfile

from playwright.sync_api import expect

from bot.features.records.signed_zip import verify_bundle
from bot.features.records.signing import PublicKey
from tests.support.browser import PHONE, check_fit, click_through, press_through


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def test_compliance_staff_search_export_and_verify(site, browse):
    site.play("ana> yoga tomorrow 6pm\nana> y\nana> Ana Quill\nben> stop")
    page = browse(site, "compliance")
    page.goto("/console/compliance/")
    expect(page.locator("main")).to_contain_text("Opted out")
    expect(page.locator("main")).not_to_contain_text("Quill")

    page.get_by_label("Name or number").fill("415 555 0100")
    press_through(page)
    expect(page.get_by_role("alert")).to_contain_text("Nobody has")
    expect(page.get_by_label("Name or number")).to_have_value("415 555 0100")
    page.get_by_label("Name or number").fill(site.contact("ana").address[2:])
    page.get_by_label("Show personal details").check()
    click_through(page.get_by_role("button", name="Search"))
    expect(page.locator("main")).to_contain_text("Thanks, Ana Quill")
    assert [(each["by"], each["about"]) for each in site.events("transcript.viewed")] == [
        ("Cora", site.contact("ana").id)
    ]

    page.get_by_label("Format").select_option("zip")
    bundle = downloaded(page, page.get_by_role("button", name="Export"))
    key = PublicKey.from_pem(downloaded(page, page.get_by_role("link", name="Public key")).read_bytes())
    assert verify_bundle(bundle, key).broken is None
    with zipfile.ZipFile(bundle) as files:
        assert b"Quill" in files.read("transcript.html")
        assert site.contact("ben").address.encode() not in files.read("transcript.html")

    page.get_by_text("Evidence for a dispute").click()
    page.get_by_label("Booking reference").fill(site.bookings("ana")[0].reference.lower())
    assert "The terms shown" in downloaded(page, page.get_by_role("button", name="Get the packet")).read_text()
    assert [(each["by"], each["format"]) for each in site.events("export.made")] == [("Cora", "zip"), ("Cora", "html")]

    click_through(page.get_by_role("button", name="Verify the ledger"))
    expect(page.locator(".notice.good")).to_contain_text("adds up")
    site.runtime.database.write(lambda db: db.exec_driver_sql("DELETE FROM ledger WHERE id = 2"))
    click_through(page.get_by_role("button", name="Verify the ledger"))
    expect(page.get_by_role("alert")).to_contain_text("entry 2 is missing")


def test_an_export_is_what_the_form_shows_with_no_search_first(site, browse):
    site.play("ana> yoga tomorrow 6pm\nana> y\nana> Ana Quill\nben> parking?")
    ana, page = site.contact("ana").address, browse(site, "compliance", PHONE)

    def exported():
        with page.expect_download() as download:
            page.get_by_role("button", name="Export").click()
        return download.value.suggested_filename, download.value.path().read_text()

    page.goto("/console/compliance/?unmasked=yes")
    page.get_by_label("Name or number").fill(ana[2:])
    name, text = exported()
    assert name == f"records-ana-quill-ending-{ana[-4:]}-unmasked-2027-03-10.html"
    assert "Thanks, Ana Quill" in text and "Park in the yard" not in text

    page.get_by_label("Show personal details").uncheck()
    name, text = exported()
    assert name == f"records-ending-{ana[-4:]}-masked-2027-03-10.html"
    assert "Quill" not in text and ana not in text
    click_through(page.get_by_role("button", name="Search"))
    assert "csrf" not in page.url


def test_compliance_staff_find_a_client_by_name_hold_her_records_and_erase_her(site, browse):
    site.play("zoe> yoga tomorrow 6pm\nzoe> y\nzoe> Zoë Quill\nben> yoga friday 6pm for Zoe\nben> y\nben> Ben Okri")
    page = browse(site, "compliance", PHONE)
    page.goto("/console/compliance/people/")
    page.get_by_label("Find a person").fill("zoe q")
    press_through(page)
    click_through(page.get_by_role("link", name="Zoë Quill"))
    page.get_by_label("Reason").fill("Case 12")
    click_through(page.get_by_role("button", name="Place a hold"))
    expect(page.locator("main")).to_contain_text("cannot be erased while there is a legal hold")

    page.goto("/console/compliance/holds/")
    expect(page.locator(".item")).to_have_text("Zoë Quill Case 12 Placed Wed, Mar 10, 9:30 AM by Cora Lift")
    check_fit(page, "holds-listed")
    click_through(page.get_by_role("button", name="Lift"))
    expect(page.locator("main")).to_contain_text("There are no holds")

    page.goto(f"/console/compliance/people/{site.contact('zoe').id}")
    click_through(page.get_by_role("link", name="Erase this person"))
    expect(page.locator("main")).to_contain_text("Bookings cancelled: 1")
    check_fit(page, "erasure-planned")
    assert len(site.bookings("zoe")) == 1
    page.get_by_label("Ben Okri booked for Zoe").check()
    page.get_by_label("I understand").check()
    click_through(page.get_by_role("button", name="Erase for good"))
    expect(page.locator("main")).to_contain_text("their name or number is removed: 1")
    check_fit(page, "erasure-made")
    assert site.contact("zoe") is None and site.bookings("ben")[0].attendees == []


def test_the_owner_reads_the_charts_and_turns_a_missed_word_into_a_keyword(site, browse):
    site.play("ana> yoga tomorrow 6pm\nana> y\nben> zenflex??\ncal> zenflex")
    page = browse(site, "owner", PHONE)
    page.goto("/console/insights/")
    expect(page.locator(".tile").first).to_contain_text("100% of 1 request")

    click_through(page.get_by_role("link", name="Missed"))
    page.get_by_label("Means").select_option(label="Booking Yoga")
    click_through(page.get_by_role("button", name="Make it a keyword"))
    expect(page.locator("main")).to_contain_text("No text was missed")
    site.play("dee> zenflex tomorrow 6pm\ndee< Yoga")

    click_through(page.get_by_role("link", name="Posters"))
    page.get_by_label("Keyword").select_option("zenflex")
    click_through(page.get_by_role("button", name="Show"))
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_text("Harbor Studio ZENFLEX → (212) 555-0100", use_inner_text=True)
