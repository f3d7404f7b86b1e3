import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, chromium, click_through, watched_page
from tests.support.console import words_of

ASKS = "ana> spin friday\nana> y"


def test_a_client_pays_from_the_link_in_a_browser(shop, stripe):
    shop.play(ASKS)
    with chromium() as browser, shop.served() as url, watched_page(browser, url, PHONE) as page:
        shop.tenant.public_url = url
        page.goto(shop.pay_link("ana"))
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"^\d:\d\d$"))
        expect(page.locator("html")).to_have_js_property("scrollWidth", PHONE["width"])
        page.get_by_label("Save my card").check()
        click_through(page.get_by_role("button", name="Pay $9"))
        click_through(page.get_by_role("button", name="Pay with a test card"))

        expect(page.get_by_role("status")).to_contain_text("Confirming")
        assert shop.bookings("ana") == []
        shop.post_events()
        page.get_by_role("link", name="See your booking").click()
        expect(page.locator("main")).to_contain_text("No-show fee: $9")

    assert stripe.charges == [900]
    assert shop.events("card.saved")[0]["consent"].startswith("Save my card")


def test_the_page_is_in_the_clients_language_and_looking_changes_nothing(shop, stripe):
    before = len(shop.play("ana> español\nana> spin el viernes\nana> sí"))
    answer = shop.web.get(shop.pay_link("ana"))

    assert "Tiempo para pagar 10:00" in words_of(answer) and "de anticipo" in words_of(answer)
    assert answer.headers["Cache-Control"] == "no-store"
    assert (before and shop.play("wait 0"), stripe.calls) == ([], [])


def test_an_expired_or_altered_link_shows_nothing_personal_and_offers_a_fresh_one(shop, stripe):
    shop.play(ASKS)
    link = shop.pay_link("ana")
    altered = [shop.web.get(path) for path in (link[:-1], link + "x", link + "/x", "/pay/", "/pay/%00", "/pay/é")]
    shop.play("wait 10 minutes")
    expired = [shop.web.get(link), shop.web.post(link, follow_redirects=True)]

    assert {(answer.status_code, answer.text) for answer in (*altered, *expired)} == {(404, expired[0].text)}
    assert "Spin" not in expired[0].text and "sms:+12125550150?body=LINK" in expired[0].text
    assert "body=ENLACE" in shop.web.get(link, headers={"Accept-Language": "es-MX,es;q=0.9,en;q=0.5"}).text
    assert stripe.calls == []
    shop.play("ana> LINK\nana> y")
    assert shop.web.get(shop.pay_link("ana")).status_code == 200


def test_the_page_says_how_many_places_are_paid_for(shop):
    shop.play("ana> yoga friday for 2\nana> y")
    assert "Number of places: 2 To pay now $20" in words_of(shop.web.get(shop.pay_link("ana")))


def test_the_practice_checkout_is_labelled_and_exists_only_in_practice(open_shop):
    shop = open_shop(practice=True)
    shop.play(ASKS)
    checkout = shop.web.post(shop.pay_link("ana"), follow_redirects=True)
    receipt = shop.web.post(checkout.request.path, follow_redirects=True)
    assert all("no money moves" in words_of(answer) for answer in (checkout, receipt))
    assert len(shop.bookings("ana")) == 1

    real = open_shop()
    real.play(ASKS)
    assert real.web.post(real.pay_link("ana") + "/practice").status_code == 404


def test_staff_see_and_change_passes_and_fees_in_the_console(shop, stripe):
    shop.play("ana> yoga today\nana> y")
    shop.pay("ana")
    [booking], staff = shop.bookings("ana"), shop.client("staff")
    client, page = f"/console/clients/{booking.contact}", f"/console/schedule/bookings/{booking.id}"
    assert "Paid ahead $10 At the door $10 Terms accepted $10 deposit" in staff.read(page)

    shop.play("ana> cancel my class\nana> y")
    assert "Late cancellation" in staff.read("/console/payments/")
    assert [staff.submit(f"{page}/waive").status_code for _ in range(2)] == [200, 422]
    assert stripe.refunded == [500, 500]

    answer = staff.submit(f"{client}/passes", pass_kind="three")
    id = answer.text.partition('name="pass_id" value="')[2].partition('"')[0]
    changes = [
        staff.submit(f"{client}/passes/adjust", pass_id=id, **{f"change_{id}": n}) for n in ("-4", "x", "1.5", "+2")
    ]
    assert [answer.status_code for answer in changes] == [422, 422, 422, 200]
    assert "3-class pass : 5 left" in staff.read(client)
    staff.submit(f"{client}/passes/end", pass_id=id)
    shop.play("ana> balance\nana< no pass")


def test_staff_put_a_booking_on_a_pass_once(open_shop):
    shop = open_shop(edit=("- deposit: 50%", "- at the door"))
    shop.play("ana> yoga friday\nana> y\nstaff grant ana three")
    staff, path = shop.client("staff"), f"/console/schedule/bookings/{shop.bookings('ana')[0].id}/pass"
    assert [staff.submit(path).status_code for _ in range(2)] == [200, 422]
    shop.play("ana> cancel my class\nana> y\nana< 1 credit is back")


def test_an_evidence_packet_has_the_payment_the_refund_the_fee_and_the_credits(shop):
    cancels = "ana> cancel my class\nana> y\nwait 1 minute"
    shop.play("ana> yoga today\nana> y")
    shop.pay("ana")
    shop.play(f"{cancels}\nstaff grant ana three\nana> yoga friday\nana> y\n{cancels}")
    officer = shop.client("compliance")
    paid, on_a_pass = (
        officer.submit("/console/compliance/evidence", reference=each["reference"], packet="html").text
        for each in shop.events("booking.confirmed")
    )
    assert re.search(
        r"(?s)>Payment<.*payment\.received.*10\.00 USD.*refund\.started.*fee\.kept.*refund\.sent.*>Attendance<", paid
    )
    assert re.search(r"(?s)>Payment<.*pass\.spent.*pass\.credited.*>Attendance<", on_a_pass)
