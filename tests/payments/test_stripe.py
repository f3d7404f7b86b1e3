"""Whatever Stripe repeats, reorders or loses, a client is charged once and has the seat or the money back."""

from copy import deepcopy
from datetime import timedelta

import pytest

from bot.features.records import erasure
from storage import payments
from storage.tables.columns import metadata
from tests.support.databases import on_each_database
from tests.support.stripe import CARD_NEEDING_AUTHENTICATION, DECLINED_CARD, MISHAPS

ASKS = "ana> spin friday\nana> y\nana< Pay $9"
BY_CARD = "ana> yoga friday\nana< $10 deposit on your card ending"
AS_CREDIT = ("cancellation:\n", "cancellation:\n  give_back: credit\n")


@pytest.fixture
def paid(shop, stripe):
    """Ana has paid, and Stripe has not said so yet."""
    shop.play(ASKS)
    assert stripe.pay(shop.open_checkout("ana"))


def with_a_card(shop, *card):
    shop.play(ASKS)
    shop.pay("ana", *card, save_card="on")
    shop.play("wait 0\nexpect ana card.saved\nana> skip")


@on_each_database
def test_paying_from_the_link_books_the_seat_once(open_shop, stripe, database):
    shop = open_shop(database=database)
    shop.play(ASKS + "\nana> y\nana> y\nexpect ana no booking.confirmed")
    assert shop.open_checkout("ana") == shop.open_checkout("ana")
    stripe.pay(shop.open_checkout("ana"))

    for event in [*reversed(stripe.events), *stripe.events, stripe.events[-1] | {"id": "evt_again"}]:
        assert shop.post_event(event).status_code == 200

    shop.play(
        "wait 0\nexpect ana payment.received\nana< You're booked: Spin ... Paid $9. Receipt\nwait 1 hour\nana< nothing"
    )
    assert (len(shop.bookings("ana")), stripe.charges, stripe.refunded) == (1, [900], [])
    assert (shop.events("card.saved"), shop.problems()) == ([], [])
    [session] = stripe.all("checkout.session")
    assert session["asked"]["allowed_payment_method_types"] == ["card"]
    assert "customer_creation" not in session["asked"]


def test_only_stripes_word_about_our_own_checkout_counts(shop, stripe, paid):
    completed = stripe.events[-1]
    unpaid, anothers = deepcopy(completed), deepcopy(completed)
    unpaid["data"]["object"]["payment_status"] = "unpaid"
    anothers["data"]["object"]["id"] = "cs_made_elsewhere"

    assert shop.post_event(completed, secret="whsec_other").status_code == 400
    assert shop.post_event(completed, age=400).status_code == 400
    assert shop.web.post("/stripe/events", json=completed).status_code == 400
    for event in (unpaid, anothers, {"object": "event", "type": "ping"}, completed | {"data": {"object": 5}}):
        assert shop.post_event(event).status_code == 200
    assert "Confirming" in shop.web.get(shop.pay_link("ana") + "?returned").text
    assert (shop.bookings("ana"), len(shop.problems())) == ([], 1)


def test_a_thin_event_is_acknowledged_if_it_is_signed(shop):
    thin = {"object": "v2.core.event", "type": "v2.core.event_destination.ping", "related_object": {"id": "ed_1"}}
    assert [shop.post_event(thin, **signing).status_code for signing in ({}, {"secret": "whsec_other"})] == [200, 400]


def test_an_event_that_is_lost_is_made_up_for_by_asking(shop, stripe, paid):
    shop.play("wait 3 minutes\nana< You're booked")
    shop.post_events()
    assert (len(shop.events("booking.confirmed")), stripe.refunded) == (1, [])


def test_a_checkout_holds_the_seat_for_30_minutes_in_all_and_is_then_closed(shop, stripe):
    shop.play("ana> spin friday\nwait 6 minutes\nana> y\nana< Held until 9:41")
    url = shop.open_checkout("ana")
    shop.play("wait 23 minutes\nana< Still want Spin ... until 10:00\nben> spin friday\nben< is full")
    assert shop.open_checkout("ana") == url

    shop.play("wait 1 minute\nana< has been released\nwait 31 minutes\nana< Still want to book?")
    assert not stripe.pay(url)


def test_a_receipt_goes_at_night_and_while_staff_have_the_thread(shop):
    shop.play("ben> yoga friday\nben> y\nben> PERSON\nben< asked the team")
    shop.pay("ben")
    shop.play(f"wait 0\nben< Paid $10\nnow 2027-03-10 23:00\n{ASKS}")
    shop.pay("ana")
    shop.play("wait 0\nana< You're booked ... Paid $9")


def outage(shop, stripe):
    """Ana's hold runs out while Stripe cannot be asked about it."""
    stripe.mishaps.extend(["busy"] * 100)
    shop.play("wait 31 minutes\nexpect ana hold.released")
    stripe.mishaps.clear()


def test_late_news_takes_the_seat_again_if_it_is_free(shop, stripe, paid):
    outage(shop, stripe)
    shop.post_events()
    shop.play("wait 0\nexpect ana payment.received\nana< Paid $9 ... You're booked: Spin\nwait 2 hours\nana< nothing")
    assert (len(shop.bookings("ana")), stripe.refunded) == (1, [])


def test_late_news_is_refunded_if_the_seat_has_gone(shop, stripe, paid):
    outage(shop, stripe)
    shop.play("ben> spin friday")
    shop.post_events()
    shop.play("wait 0\nexpect ana payment.received\nana< could no longer be used ... $9 is on its way back")
    assert (shop.bookings("ana"), stripe.refunded) == ([], [900])


def test_a_second_link_takes_nothing_from_a_client_who_has_paid_the_first(shop, stripe, paid):
    outage(shop, stripe)
    shop.play("ana> y\nana> y\nana< Pay $9")
    assert shop.web.post(shop.pay_link("ana")).location.startswith("/pay/")
    assert (len(shop.bookings("ana")), stripe.charges, stripe.refunded) == (1, [900], [])


@pytest.mark.parametrize(
    "meanwhile",
    ["ana> STOP", "ana> no", "ana> start over", "ana> yoga sunday", "staff cancel spin 2027-03-12 17:00"],
)
def test_money_for_a_seat_that_was_given_up_goes_back(shop, stripe, paid, meanwhile):
    shop.play(f"{meanwhile}\nwait 3 minutes")
    shop.post_events()
    assert (shop.bookings("ana"), stripe.charges, stripe.refunded) == ([], [900], [900])


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_checkout_that_fails_to_open_can_be_tried_again(shop, stripe, mishap):
    shop.play(ASKS)
    stripe.mishaps.append(mishap)
    answer = shop.web.post(shop.pay_link("ana"))
    assert (answer.status_code, "nothing was charged" in answer.text) == (503, True)
    shop.pay("ana")
    assert (len(shop.bookings("ana")), stripe.charges) == (1, [900])


@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("call", range(2))
def test_a_saved_card_is_charged_at_most_once(shop, stripe, mishap, call):
    with_a_card(shop)
    stripe.mishaps.extend([None] * call + [mishap])
    shop.play(f"{BY_CARD}\nana> y\nana> y\nwait 4 minutes")
    shop.post_events()
    assert (len(shop.bookings("ana")), stripe.charges, stripe.refunded, shop.problems()) == (2, [900, 1000], [], [])


@pytest.mark.parametrize("before", [[], [None]], ids=["preparing", "confirming"])
def test_a_charge_that_gets_an_error_is_tried_afresh_within_seconds(shop, stripe, before):
    with_a_card(shop)
    stripe.mishaps.extend([*before, "error before"])
    shop.play(f"{BY_CARD}\nana> y\nwait 5 seconds\nana< You're booked: Yoga")
    stripe.finish_failed_calls()
    assert stripe.charges == [900, 1000] and not [text for text in shop.sent("ana") if "taking longer" in text]


def test_a_charge_that_keeps_failing_is_called_off_for_a_link(shop, stripe):
    with_a_card(shop)
    stripe.mishaps.extend([None, *["error before", None] * 4])
    shop.play(f"now 2027-03-10 23:00\n{BY_CARD}\nana> y\nwait 5 seconds\nana< $10 is taking longer")
    shop.play("wait 40 seconds\nana< couldn't be charged ... Pay $10 here")
    stripe.finish_failed_calls()
    shop.pay("ana")
    assert (len(shop.bookings("ana")), stripe.charges) == (2, [900, 1000])


@pytest.mark.parametrize(
    ("first", "ending", "charges"), [("error after", "You're booked", [900, 1000]), ("error before", "Pay $10", [900])]
)
def test_a_charge_in_an_outage_is_settled_as_soon_as_stripe_answers(shop, stripe, first, ending, charges):
    with_a_card(shop)
    stripe.mishaps.extend([None, first, *["error before"] * 100])
    shop.play(f"{BY_CARD}\nana> y\nwait 5 seconds\nana< taking longer\nwait 4 minutes\nana< nothing")
    stripe.mishaps.clear()
    shop.play(f"wait 20 seconds\nana< {ending}")
    stripe.finish_failed_calls()
    assert (len(shop.bookings("ana")), stripe.charges) == (len(charges), charges)


@pytest.mark.parametrize("card", [DECLINED_CARD, CARD_NEEDING_AUTHENTICATION])
def test_a_card_that_cannot_be_charged_gives_way_to_the_link(shop, stripe, card):
    with_a_card(shop, card)
    shop.play(f"{BY_CARD} {card}\nana> y\nana< couldn't be charged ... Pay $10 here")
    shop.pay("ana")
    assert (len(shop.bookings("ana")), stripe.charges, shop.problems()) == (2, [900, 1000], [])


def test_a_forgotten_card_is_detached_at_stripe(shop, stripe):
    with_a_card(shop)
    shop.play("ana> forget my card\nana> yoga friday\nana> y\nana< Pay $10 here")
    assert [method["customer"] for method in stripe.all("payment_method")] == [None]


def cancel_late(shop, stripe, mishaps):
    shop.post_events()
    shop.play("wait 1 day\nwait 8 hours\nana> cancel my spin\nana< we keep $4.50")
    stripe.mishaps.extend(mishaps)
    shop.play("ana> y")


@pytest.mark.parametrize("mishap", ["busy", "error after", "hang up"])
def test_a_refund_is_sent_once_however_its_call_ends(shop, stripe, paid, mishap):
    cancel_late(shop, stripe, [None, mishap])
    shop.play("wait 45 minutes\nexpect ana refund.sent\nwait 2 days")
    assert (stripe.refunded, len(shop.events("refund.sent")), shop.events("staff.told")) == ([450], 1, [])


def test_a_refund_outlasts_an_outage_of_which_staff_are_told(shop, stripe, paid):
    cancel_late(shop, stripe, ["error before"] * 40 + [None, "error after"])
    shop.play("ana> where's my refund\nana< $4.50 is being sent\nwait 2 days\nexpect ana staff.told")
    assert (stripe.refunded, len(shop.events("refund.sent"))) == ([450], 1)


@pytest.mark.parametrize("hours", [3, 30])
def test_a_part_refund_that_stripe_finishes_late_goes_once(shop, stripe, paid, hours):
    cancel_late(shop, stripe, [None, "error before"])
    shop.play(f"wait {hours} hours")
    stripe.finish_failed_calls()
    shop.play("wait 2 hours\nexpect ana refund.sent")
    assert stripe.refunded == [450]


def test_a_part_refund_that_stripe_never_confirms_is_left_to_staff(shop, stripe, paid):
    cancel_late(shop, stripe, [None, "error before"])
    shop.play("wait 26 hours\nexpect ana refund.unknown")
    assert "never confirmed" in shop.events("staff.told")[-1]["reason"] and stripe.refunded == []

    with shop.stage.runtime.database.read() as db:
        [refund] = payments.refunds_outstanding(db, shop.stage.tenant.business.id)
    shop.client("staff").submit(f"/console/payments/refunds/{refund.id}", how="again")
    shop.play("wait 2 hours\nexpect ana refund.sent")
    assert stripe.refunded == [450]


def test_a_whole_refund_is_asked_for_afresh_since_it_cannot_go_twice(shop, stripe, paid):
    shop.post_events()
    stripe.mishaps.extend([None, "error before"])
    shop.play("ana> cancel my spin\nana> y\nwait 45 minutes\nexpect ana refund.sent")
    stripe.finish_failed_calls()
    assert stripe.refunded == [900]


def test_a_refund_that_fails_later_reaches_staff_who_make_it_good(shop, stripe, paid):
    shop.post_events()
    stripe.refunds_begin = "pending"
    shop.play("ana> cancel my spin\nana> y\nwait 2 hours\nexpect ana no refund.sent")
    [refund] = stripe.all("refund")
    stripe.settle_refund(refund, "succeeded")
    stripe.settle_refund(refund, "failed")
    stripe.events.reverse()
    shop.post_events()
    shop.play("wait 2 hours\nexpect ana refund.failed\nexpect ana staff.told\nexpect ana no refund.sent")

    staff, path = shop.client("staff"), f"/console/payments/refunds/{refund['metadata']['refund']}"
    assert "Failed" in staff.read("/console/payments/")
    assert [staff.submit(path, how=how).status_code for how in ("credit", "again")] == [200, 422]
    shop.play("ana> balance\nana< Credit for your next booking: $9")


@pytest.mark.parametrize(("by_hand", "refunded"), [(400, [400, 500]), (900, [900])])
def test_a_refund_made_in_stripes_dashboard_is_not_made_again(shop, stripe, by_hand, refunded):
    shop.play(ASKS)
    shop.pay("ana")
    stripe.settle_refund(stripe.refund_in_dashboard(by_hand), "succeeded")
    shop.post_events()
    [told] = shop.events("staff.told")
    assert "was refunded in Stripe" in told["reason"] and len(shop.bookings("ana")) == 1

    shop.play("ana> cancel my class\nana> y\nwait 1 minute\nexpect ana no refund.failed")
    assert stripe.refunded == refunded
    assert sum(each["amount"] for each in shop.events("refund.sent")) == 900


def test_a_refund_from_the_dashboard_that_fails_is_owed_until_another_is_made_there(shop, stripe):
    def owed():
        with shop.runtime.database.read() as db:
            return [each.amount for each in payments.refunds_outstanding(db, shop.tenant.business.id)]

    shop.play(ASKS)
    shop.pay("ana")
    stripe.settle_refund(stripe.refund_in_dashboard(400), "failed")
    stripe.events.reverse()
    shop.post_events()
    assert owed() == [400]

    stripe.refund_in_dashboard(400)
    shop.post_events()
    shop.play("ana> cancel my class\nana> y\nwait 1 minute")
    assert (owed(), stripe.refunded) == ([], [400, 500])


def credited(shop):
    return [each["amount"] for each in shop.events("pass.credited")]


@pytest.mark.parametrize(
    ("by_hand", "credit", "said"),
    [(400, [500], "book again. $5 is now credit"), (900, [], "Cancelled")],
)
def test_a_refund_made_in_stripes_dashboard_is_not_given_as_credit_too(open_shop, stripe, by_hand, credit, said):
    shop = open_shop(edit=AS_CREDIT)
    shop.play(ASKS)
    shop.pay("ana")
    stripe.refund_in_dashboard(by_hand)
    shop.post_events()

    shop.play(f"ana> cancel my class\nana> y\nana< {said}\nwait 1 minute")
    assert (stripe.refunded, credited(shop)) == ([by_hand], credit)


@on_each_database
def test_a_dispute_reaches_staff_once_on_the_clients_thread(open_shop, stripe, database):
    shop = open_shop(database=database)
    shop.play(ASKS)
    shop.pay("ana")
    dispute, [event] = stripe.dispute(), stripe.events
    anothers = deepcopy(event)
    anothers["data"]["object"].update(id="du_other", payment_intent="pi_of_another_program")

    assert [shop.post_event(each).status_code for each in (event, anothers, event)] == [200] * 3
    shop.play("wait 0\nexpect ana payment.disputed")
    [told], [booking] = shop.events("staff.told"), shop.bookings("ana")
    assert f"9.00 USD for {booking.reference} is disputed" in told["reason"] and dispute["id"] in told["reason"]
    assert shop.contact("ana").needs_person and shop.problems() == []


@pytest.mark.parametrize("edit", [("", ""), AS_CREDIT], ids=["refund", "credit"])
def test_a_disputed_payment_goes_back_only_when_staff_say_so(open_shop, stripe, edit):
    shop = open_shop(edit=edit)
    shop.play(ASKS)
    shop.pay("ana")
    dispute = stripe.dispute()
    shop.post_events()
    dispute["status"] = "won"

    shop.play("ana> cancel my class\nana> y\nwait 2 hours\nexpect ana refund.held")
    assert (shop.bookings("ana"), stripe.refunded, credited(shop)) == ([], [], [])
    assert "not given back, because the payment is disputed" in shop.events("staff.told")[-1]["reason"]
    assert not [text for text in shop.sent("ana") if "on its way" in text or "is now credit" in text]

    with shop.runtime.database.read() as db:
        [held] = payments.refunds_outstanding(db, shop.tenant.business.id)
    shop.client("staff").submit(f"/console/payments/refunds/{held.id}", how="again")
    shop.play("wait 1 minute")
    assert stripe.refunded == [900]


def erase_after_the_class(shop):
    shop.play("wait 3 days")
    contact = shop.contact("ana").id
    erasure.erase(shop.runtime.database, shop.tenant, contact, by="Cora", now=shop.stage.now)


def test_a_dispute_by_someone_who_was_erased_is_shown_to_staff_as_a_problem(shop, stripe, paid):
    shop.post_events()
    erase_after_the_class(shop)
    dispute = stripe.dispute()
    shop.post_events()
    [problem] = shop.problems()
    assert "9.00 USD" in problem and dispute["id"] in problem


@on_each_database
@pytest.mark.parametrize("card", ["saved", "being saved", "being forgotten"])
def test_erasure_detaches_the_card_at_stripe_even_after_an_outage(open_shop, stripe, database, card):
    def detaching():
        with shop.runtime.database.read() as db:
            return [job for job in db.execute(metadata.tables["jobs"].select()) if job.kind == "call detach_card"]

    shop = open_shop(database=database)
    shop.play(ASKS)
    stripe.pay(shop.open_checkout("ana", save_card="on"))
    stripe.mishaps.extend(["busy"] * 1000 if card == "being saved" else [])
    shop.post_events()
    shop.play("wait 0\nana> skip")
    stripe.mishaps.extend(["busy"] * 1000)
    if card == "being forgotten":
        shop.play("ana> forget my card")
    erase_after_the_class(shop)

    [job], [method] = detaching(), stripe.all("payment_method")
    [kept] = job.payload.values()
    assert job.contact is None and kept in stripe.objects
    shop.stage.wait(timedelta(minutes=1))
    assert method["customer"]
    stripe.mishaps.clear()
    shop.stage.wait(timedelta(minutes=5))
    assert (method["customer"], detaching()) == (None, [])
