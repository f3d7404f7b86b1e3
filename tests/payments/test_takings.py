"""Payments in the console and the API, and what clients' own pages say after a change."""

import csv
from io import StringIO

import pytest
from playwright.sync_api import expect

from bot.features.connect.keys import make_key
from bot.web.api.app import api_routes
from bot.workspace.publishing import publish
from bot.workspace.workspace import Workspace
from tests.support.api import refusal
from tests.support.browser import PHONE, check_fit, chromium, click_through, watched_page
from tests.support.console import words_of
from tests.support.databases import on_each_database
from tests.support.workspaces import BUSINESS


def books(shop, request="yoga friday", name="ana"):
    shop.play(f"{name}> {request}\n{name}> y")
    shop.pay(name)
    return f"/b/{shop.bookings(name)[0].id}"


def test_staff_refund_a_payment_and_give_credit_for_its_failure_on_a_phone(shop, stripe):
    books(shop)
    shop.play("ana> Ana Diaz")
    with chromium() as browser, shop.served() as url, watched_page(browser, url, PHONE) as page:
        page.request.post(shop.link("staff"), max_redirects=0)
        page.goto("/console/payments/")
        click_through(page.get_by_role("link", name="Ana Diaz"))
        page.get_by_label("Amount").fill("4")
        click_through(page.get_by_role("button", name="Refund"))
        expect(page.locator(".totals")).to_contain_text("Net$6")
        check_fit(page, "payment")

        stripe.settle_refund(stripe.all("refund")[0], "failed")
        shop.post_events()
        page.goto("/console/payments/")
        assert page.locator(".owed .grow").bounding_box()["width"] > 150
        check_fit(page, "takings")
        click_through(page.get_by_role("button", name="Give as credit"))

        page.get_by_label("From").fill("2027-03-02")
        with page.expect_download() as download:
            page.get_by_role("button", name="Export CSV").click()
        assert download.value.suggested_filename == "payments-2027-03-02-to-2027-03-10.csv"
    assert "it's now credit" in shop.sent("ana")[-1]


def test_the_totals_and_the_export_count_each_payment_and_refund_on_its_own_day(shop, stripe):
    books(shop)
    staff = shop.client("staff")
    shop.play("wait 1 day")
    shop.refund(staff, "4")
    books(shop, "spin saturday", "ben")
    stripe.refund_in_dashboard(150)
    shop.post_events()

    assert "Paid $19 Refunded $5.50 Net $13.50" in staff.read("/console/payments/")
    assert "Paid $10 Refunded $0 Net $10" in staff.read("/console/payments/?until=2027-03-10")
    assert "Paid $9 Refunded $5.50 Net $3.50" in staff.read("/console/payments/?from=2027-03-11")
    rows = list(csv.DictReader(StringIO(staff.get("/console/payments/export").data.decode("utf-8-sig"))))
    assert sorted((row["date"], row["kind"], row["for"], row["net"], row["note"]) for row in rows) == [
        ("2027-03-10", "payment", "Yoga", "10.00", ""),
        ("2027-03-11", "payment", "Spin", "9.00", ""),
        ("2027-03-11", "refund", "Spin", "-1.50", "made in Stripe"),
        ("2027-03-11", "refund", "Yoga", "-4.00", "by staff"),
    ]
    for wrong in ("from=x", "until=0001-01-01", "from=2027-03-12"):
        assert "Net" not in staff.read(f"/console/payments/?{wrong}")
        assert staff.get(f"/console/payments/export?{wrong}").status_code == 422


def test_money_typed_for_a_pass_is_not_taken_for_credits(shop):
    shop.play("staff grant ana three")
    staff, client = shop.client("staff"), f"/console/clients/{shop.contact('ana').id}"
    id = staff.get(client).text.partition('name="pass_id" value="')[2].partition('"')[0]
    for typed, status in {"$5": 422, "5 USD": 422, "5.00": 422, "free": 422, "--1": 422, "+2": 200, "-1": 200}.items():
        assert staff.submit(f"{client}/passes/adjust", pass_id=id, **{f"change_{id}": typed}).status_code == status
    assert "3-class pass : 4 left" in staff.read(client)


class Api:
    def __init__(self, shop):
        shop.app.register_blueprint(api_routes(shop.runtime))
        self.shop = shop
        self.token = self.key(shop.tenant)

    def key(self, tenant):
        business, now = tenant.business.id, self.shop.stage.now
        return self.shop.runtime.database.write(lambda db: make_key(db, business, "Books", ["all"], 99, now))[1]

    def __call__(self, path, body=None, *, once=None, token=None):
        headers = {"Authorization": f"Bearer {token or self.token}"} | ({"Idempotency-Key": once} if once else {})
        method = "GET" if body is None else "POST"
        return self.shop.web.open(f"/api/v1{path}", method=method, json=body, headers=headers)


@pytest.fixture
def api(shop):
    return Api(shop)


def test_the_api_refunds_once_however_it_is_retried(shop, stripe, api):
    books(shop)
    [paid] = api("/payments").json["items"]
    path = f"/payments/{paid['id']}/refunds"
    first, replayed = (api(path, {"amount": 400}, once="k") for _ in range(2))
    assert (first.status_code, replayed.json, first.json["net"]["amount"]) == (201, first.json, 600)
    assert refusal(api(path, {"amount": 400})) == (409, "payment")
    assert refusal(api(path, {"amount": 601, "refunds_seen": 1})) == (409, "payment")
    assert refusal(api(path, {"amount": 0, "refunds_seen": 1})) == (422, "amount")
    stripe.mishaps.append("busy")
    assert refusal(api(path, {"refunds_seen": 1})) == (503, "server")
    assert api(path, {"refunds_seen": 1}).json["refundable"]["amount"] == 0

    assert stripe.refunded == [400, 600] and "refunding $6" in shop.sent("ana")[-1]
    assert [each["state"] for each in api(f"/payments/{paid['id']}").json["refunds"]] == ["sent", "sent"]


@on_each_database
def test_the_api_lists_payments_in_pages_and_by_client(open_shop, database):
    shop = open_shop(database=database)
    call = Api(shop)
    books(shop)
    books(shop, "spin friday", "ben")
    first = call("/payments?limit=1").json
    second = call(f"/payments?limit=1&cursor={first['next']}").json
    assert {each["paid"]["amount"] for each in first["items"] + second["items"]} == {1000, 900}
    assert second["next"] is None and call("/payments?from=2027-03-11T00:00Z").json["items"] == []
    assert [each["net"]["amount"] for each in call(f"/payments?contact={shop.contact('ben').id}").json["items"]] == [
        900
    ]


def test_another_business_can_neither_see_nor_refund_a_payment(shop, stripe, api, workspace):
    books(shop)
    tenant = publish(
        shop.runtime.database, Workspace.read(workspace(files={"business.yaml": BUSINESS})), shop.stage.now, ""
    )
    shop.runtime.tenants[tenant.business.id] = tenant
    other, stranger, path = api.key(tenant), shop.client("owner", "Otto", tenant), f"/payments/{shop.payment().id}"
    answers = [api(path, token=other), api(f"{path}/refunds", {}, token=other)]
    answers += [stranger.get(f"/console{path}"), stranger.submit(f"/console{path}/refund", amount="4")]
    assert ([answer.status_code for answer in answers], stripe.refunded) == ([404] * 4, [])


@pytest.mark.parametrize(
    ("setup", "request_", "shown"),
    [
        ("", "yoga today", "Fee kept $5 Refunded $5 Reference"),
        ("", "pilates friday", "Given as credit $30 Reference"),
        ("staff grant ana three", "yoga friday", "Back on your pass 1 credit Reference"),
        ("staff grant ana three", "yoga today", "Fee kept 1 credit Reference"),
    ],
)
def test_a_cancelled_bookings_page_shows_what_was_kept_and_what_came_back(shop, setup, request_, shown):
    shop.play(f"{setup}\nana> {request_}\nana> y")
    if not setup:
        shop.pay("ana")
    page = f"/b/{shop.bookings('ana')[0].id}"
    shop.play("ana> cancel my class\nana> y")
    assert shown in words_of(shop.web.get(page))


def test_a_smaller_partys_page_shows_what_now_stands(shop):
    page = books(shop, "yoga friday for 2")
    assert "$20 deposit" in words_of(shop.web.get(page))
    shop.play("ana> skip\nana> change my booking to 1 person\nana> y")
    assert (
        "Price $20 Paid, after refunds $10 Refunded $10 To pay at the door $10 "
        "Cancellation fee $5 within 1 day of the start No-show fee $10 Reference"
    ) in words_of(shop.web.get(page))


def test_a_receipt_follows_its_booking_and_outlasts_the_new_date(shop):
    books(shop)
    receipt = shop.pay_link("ana")
    shop.play("ana> skip\nana> move my class to march 29\nana> y")
    assert "Mar 29" in (words := words_of(shop.web.get(receipt))) and "Mar 12" not in words
    shop.play("ana> cancel my class\nana> y\nwait 40 days")
    assert "This booking is cancelled Paid $10 Refunded $10" in words_of(shop.web.get(receipt))
