"""Refunds by staff, and every other way in which the same money could go back again."""

import pytest

from bot.features.payments import refunding
from bot.features.records import erasure
from bot.refusal import Refusal
from bot.runtime.staff_turns import in_turn
from tests.console.test_schedule import booking_path, slot
from tests.support.console import words_of
from tests.support.databases import on_each_database
from tests.support.waiting import at_once

CANCELS = "ana> cancel my class\nana> y"
BUYS_A_PASS = "ana> buy pass\nana> 1\nana> y"
GIVES_A_PASS = "person leo is +1 212 555 0188\nana> gift a pass\nana> 2125550188\nana> 1\nana> y"


def books(shop, request="yoga friday"):
    shop.play(f"ana> {request}\nana> y")
    shop.pay("ana")
    shop.play("ana> Ana Diaz")
    return shop.client("staff")


def erase(shop, name):
    erasure.erase(shop.runtime.database, shop.tenant, shop.contact(name).id, by="Cora", now=shop.stage.now)


def test_a_payment_is_refunded_in_parts_up_to_its_whole(open_shop, stripe, database):
    shop = open_shop(database=database)
    staff = books(shop)
    assert "Paid $10 Refunded $4 Net $6" in words_of(shop.refund(staff, "4"))
    assert "We're refunding $4 for Yoga to your card." in shop.sent("ana")[-1]
    assert "Only 6.00 USD" in words_of(shop.refund(staff, "6.01"))
    assert "Nothing is left to refund" in words_of(shop.refund(staff, "$6.00"))

    assert (stripe.refunded, len(shop.bookings("ana"))) == ([400, 600], 1)
    assert [each["by"] for each in shop.events("refund.started")] == ["Sam", "Sam"]


@pytest.mark.parametrize("typed", ["", "0", "free", "-4", "4.001", "€4", "1e3", "٤x", "9" * 30])
def test_an_unclear_amount_refunds_nothing_and_stays_in_its_field(shop, stripe, typed):
    answer = shop.refund(books(shop), typed)
    assert (answer.status_code, stripe.refunded) == (422, [])
    assert f'value="{typed}"' in answer.text


def test_a_form_that_is_sent_twice_refunds_once(shop, stripe):
    staff, path = books(shop), f"/console/payments/{shop.payment().id}/refund"
    answers = [staff.submit(path, amount="4", refunds_seen="0") for _ in range(2)]
    assert ([answer.status_code for answer in answers], stripe.refunded) == ([200, 422], [400])


@on_each_database
def test_of_two_staff_at_once_one_refunds(open_shop, stripe, database):
    shop = open_shop(database=database)
    books(shop)
    paid = shop.payment()

    def refund(_):
        def work(turn):
            return refunding.refund(turn, paid.id, 400, refunds_seen=0, end_pass=True, by="Sam")

        try:
            return bool(in_turn(shop.runtime, shop.tenant, paid.contact, work))
        except Refusal:
            return False

    assert sorted(at_once(refund, range(2))) == [False, True]
    shop.play("wait 1 minute")
    assert stripe.refunded == [400]


@pytest.mark.parametrize(
    ("day", "refund", "quote", "said", "later"),
    [
        ("friday", "4", "refunded $4 of what you paid. There's no fee", "$6 is on its way", [600]),
        ("today", "4", "we keep $5", "Fee kept: $5. $1 is on its way", [100]),
        ("today", "7", "we keep $3", "Fee kept: $3.", []),
        ("today", "10", "refunded $10 of what you paid. There's no fee", "Cancelled", []),
    ],
)
def test_a_later_cancellation_returns_what_it_quoted(shop, stripe, day, refund, quote, said, later):
    shop.refund(books(shop, f"yoga {day}"), refund)
    shop.play(f"ana> cancel my class\nana< {quote}\nana> y\nana< {said}\nwait 1 minute")
    assert stripe.refunded[1:] == later
    assert ("on its way" in shop.sent("ana")[-1]) == bool(later)


def test_one_refund_is_not_set_against_two_dates(shop, stripe):
    shop.refund(books(shop, "yoga today and tomorrow"), "15")
    shop.play("ana> cancel all my bookings\nana< refunded $15 ... we keep $5\nana> y\nwait 1 minute")
    assert stripe.refunded == [1500]
    assert sum(each["amount"] for each in shop.events("fee.kept")) == 500


def test_a_refund_lifts_the_fee_so_a_waiver_returns_only_the_rest(shop, stripe):
    staff = books(shop, "yoga today")
    page = f"/console/schedule/bookings/{shop.bookings('ana')[0].id}"
    shop.play(CANCELS)
    shop.refund(staff, "2")
    assert "Fee kept $3" in staff.read(page)
    staff.submit(f"{page}/waive")
    assert stripe.refunded == [500, 200, 300]
    assert shop.refund(staff, "1").status_code == 422


def test_a_no_show_fee_is_no_more_than_is_left(shop):
    shop.refund(books(shop, "yoga today"), "4")
    shop.play("wait 9 hours\nstaff mark ana absent\nwait 1 minute")
    assert "Fee kept: $6." in shop.sent("ana")[-1]


def test_money_that_became_credit_is_refunded_in_exchange_for_it(shop, stripe):
    staff = books(shop, "pilates friday")
    shop.play(f"{CANCELS}\nana< $30 is now credit\nana> yoga friday\nana> y")
    assert "Only 20.00 USD" in words_of(shop.refund(staff, "30"))
    shop.refund(staff, "15")
    shop.play("ana> balance\nana< $5")
    assert stripe.refunded == [1500] and "That replaces $15 of your credit" in shop.sent("ana")[-2]

    stripe.refund_in_dashboard(500)
    shop.post_events()
    assert "On account : $0" in staff.read(f"/console/clients/{shop.contact('ana').id}")


def test_a_dashboard_refund_whose_event_is_lost_is_found_before_staff_repeat_it(shop, stripe):
    staff = books(shop)
    stripe.refund_in_dashboard(400)
    answer = shop.refund(staff, "4")
    assert (answer.status_code, stripe.refunded) == (422, [400])
    assert "Paid $10 Refunded $4 Net $6" in words_of(answer) and "made in Stripe" in staff.read("/console/payments/")


def test_nothing_is_refunded_while_stripe_cannot_be_asked(shop, stripe):
    staff = books(shop)
    stripe.mishaps.append("busy")
    assert "Stripe could not be asked" in words_of(shop.refund(staff, "4"))
    assert shop.events("refund.started") == []


@pytest.mark.parametrize(("in_dashboard", "owed"), [(1000, []), (400, [600])])
def test_a_dashboard_refund_that_is_heard_of_after_a_cancellation_counts_once(shop, stripe, in_dashboard, owed):
    staff = books(shop)
    stripe.refund_in_dashboard(in_dashboard)
    shop.play(f"{CANCELS}\nwait 1 minute")
    shop.post_events()
    assert [each.amount for each in shop.refunds_owed()] == owed
    assert f"Paid $10 Refunded ${in_dashboard // 100} " in staff.read("/console/payments/")


def test_a_disputed_payment_is_neither_refunded_nor_given_as_credit(shop, stripe):
    staff = books(shop)
    stripe.dispute()
    shop.post_events()
    assert "The payment is disputed" in words_of(shop.refund(staff, "4"))
    shop.play(CANCELS)
    [held] = shop.refunds_owed()
    assert staff.submit(f"/console/payments/refunds/{held.id}", how="credit").status_code == 422
    assert (stripe.refunded, shop.events("pass.credited")) == ([], [])


@pytest.mark.parametrize(
    ("how", "said", "totals"),
    [
        ("credit", "couldn't go to your card, so it's now credit", "Refunded $0 Net $10"),
        ("again", "We're refunding $10 for Yoga to your card", "Refunded $10 Net $0"),
        ("by hand", "has repaid your $10 for Yoga directly", "Refunded $10 Net $0"),
    ],
)
def test_the_client_hears_that_a_refund_failed_and_how_it_was_made_good(shop, stripe, how, said, totals):
    staff = books(shop)
    shop.play(f"{CANCELS}\nwait 1 minute")
    stripe.settle_refund(stripe.all("refund")[0], "failed")
    shop.post_events()
    assert "your $10 refund for Yoga couldn't go to your card" in shop.sent("ana")[-1]
    assert shop.refund(staff, "10").status_code == 422

    [failed] = shop.refunds_owed()
    answers = [staff.submit(f"/console/payments/refunds/{failed.id}", how=how) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 422]
    assert said in shop.sent("ana")[-1] and totals in words_of(answers[0])


@pytest.mark.parametrize(("refund", "left"), [("50", "no pass"), ("30", "3-class pass: 1 left")])
def test_a_refunded_pass_ends_and_gets_a_credit_back_only_if_that_is_still_paid_for(shop, stripe, refund, left):
    shop.play(BUYS_A_PASS)
    shop.pay("ana")
    shop.play("ana> yoga friday\nana> y")
    shop.refund(shop.client("staff"), refund, end_pass="yes")
    assert "The pass has ended." in shop.sent("ana")[-1]
    shop.play(f"ana> balance\nana< no pass\n{CANCELS}\nana> balance\nana< {left}")
    assert stripe.refunded == [int(refund) * 100]


def test_a_pass_can_be_kept_after_a_part_is_refunded(shop):
    shop.play(BUYS_A_PASS)
    shop.pay("ana")
    shop.refund(shop.client("staff"), "5")
    shop.play("ana> balance\nana< 3 left")


def test_a_pass_that_ends_during_a_checkout_covers_nothing(shop, stripe):
    shop.play(BUYS_A_PASS)
    shop.pay("ana")
    shop.play("ana> yoga friday for 4\nana> y\nstaff refund ana")
    shop.pay("ana")
    shop.play("wait 1 minute")
    assert (shop.bookings("ana"), sorted(stripe.refunded)) == ([], [1000, 5000])


def test_an_ended_pass_comes_back_with_the_returned_credit_alone(shop):
    shop.play("staff grant ana three\nana> yoga friday\nana> y")
    staff, client = shop.client("staff"), f"/console/clients/{shop.contact('ana').id}"
    id = staff.get(client).text.partition('name="pass_id" value="')[2].partition('"')[0]
    staff.submit(f"{client}/passes/end", pass_id=id)
    shop.play(f"{CANCELS}\nana< 1 credit is back\nana> balance\nana< 3-class pass: 1 left")


@pytest.mark.parametrize("erased", ["before it is paid", "while it is on its way"])
def test_a_gift_for_someone_who_was_erased_is_refunded(shop, stripe, erased):
    shop.play(GIVES_A_PASS)
    stripe.pay(shop.open_checkout("ana"))
    if erased == "while it is on its way":
        shop.app.wsgi_app = shop._answer  # No job runs after the event.
        shop.post_events()
    erase(shop, "leo")
    shop.post_events()
    shop.play("wait 3 minutes")
    assert (stripe.refunded, shop.events("pass.granted")) == ([5000], [])
    assert "$50 is on its way back to your card" in shop.sent("ana")[-1]


def test_an_erased_clients_payment_opens_and_is_refunded_no_further_than_its_whole(shop, stripe):
    staff = books(shop, "yoga today")
    shop.play(f"{CANCELS}\nwait 1 minute")
    erase(shop, "ana")
    links = {each.partition('"')[0] for each in staff.get("/console/payments/").text.split('class="item" href="')[1:]}
    assert links and {staff.get(link).status_code for link in links} == {200}
    assert [shop.refund(staff, amount).status_code for amount in ("6", "5")] == [422, 200]
    assert stripe.refunded == [500, 500] and not shop.events("turn.failed")


MISSED = "now 2027-03-10 18:20\nstaff mark ana absent\nwait 1 minute\nexpect ana fee.kept"


@pytest.mark.parametrize("whole_class", [True, False])
def test_a_no_show_fee_goes_back_when_the_business_cancels(shop, stripe, whole_class):
    staff = books(shop, "yoga today")
    shop.play(MISSED)
    roster = f"/console/schedule/classes/{shop.class_at('2027-03-10 18:00').id}"
    staff.submit(f"{roster if whole_class else booking_path(shop)}/cancel")
    shop.play("wait 1 minute\nexpect ana fee.waived amount=1000")
    assert stripe.refunded == [1000]
    assert "cancel" in (said := " ".join(shop.sent("ana")[-2:])) and "$10 is on its way back" in said


def test_a_fee_stays_with_the_day_that_was_missed_and_the_new_day_shows_what_is_due(shop):
    staff = books(shop, "yoga today")
    shop.play(MISSED)
    path = booking_path(shop)
    staff.submit(f"{path}/move", slot=slot(shop, "2027-03-12 18:00"))
    assert "At the door $20" in staff.read(path)
    assert "To pay at the door $20" in words_of(shop.web.get(f"/b/{shop.bookings('ana')[0].id}"))

    shop.play("now 2027-03-12 18:05\nstaff mark ana absent\nstaff mark ana present\nexpect ana no fee.waived")
    assert "Fee kept $10" in staff.read(path)


def test_a_client_hears_that_a_no_show_fee_was_a_mistake(shop):
    books(shop, "yoga today")
    shop.play(f"{MISSED}\nstaff mark ana present\nwait 1 minute")
    assert "taken back the no-show fee for Yoga" in shop.sent("ana")[-1]
