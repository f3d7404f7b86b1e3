"""A backup is put back, and Stripe has gone on without it."""

import shutil
import sqlite3
from contextlib import closing
from copy import deepcopy
from dataclasses import replace

import pytest

from bot.channels.gateway import Unanswered
from bot.environment import Environment
from bot.features.restore.payment_reconciling import reconcile_payments
from bot.workspace.publishing import publish
from bot.workspace.workspace import Workspace
from storage import payments
from storage.database import Database
from tests.payments.test_stripe import ASKS, BY_CARD, with_a_card

CANCELS = "ana> cancel my spin\nana> y"
LATE = "wait 1 day\nwait 8 hours"  # Cancelling then costs half of the $9.


class Backup:
    def __init__(self, shop, folder):
        self.shop, self.live, self.copy = shop, folder / "textdesk.db", folder / "backup.db"

    def take(self):
        self.since = self.shop.stage.now
        with closing(sqlite3.connect(self.live)) as live, closing(sqlite3.connect(self.copy)) as copy:
            live.backup(copy)

    def put_back(self):
        self.shop.runtime.database.close()
        for log in self.live.parent.glob("textdesk.db-*"):
            log.unlink()
        shutil.copy(self.copy, self.live)
        self.shop.runtime.database = Database(f"sqlite:///{self.live}", durable=False)
        self.shop.stage._seen = 0
        self.shop.stage.new_entries()
        self.shop.talk.entries.clear()

    def reconcile(self):
        return reconcile_payments(replace(self.shop.runtime, workers=None), self.shop.tenant, self.since)

    def restore(self):
        """It is reconciled twice, which must do no more than once."""
        self.put_back()
        sentences, problems = self.reconcile(), self.shop.problems()
        assert set(self.reconcile()) <= set(sentences) and self.shop.problems() == problems
        return sentences


@pytest.fixture
def shop(open_shop, tmp_path):
    return open_shop(database=Database(f"sqlite:///{tmp_path / 'textdesk.db'}", durable=False))


@pytest.fixture
def backup(shop, tmp_path):
    yield Backup(shop, tmp_path)
    shop.runtime.database.close()


def booked(shop):
    shop.play(ASKS)
    shop.pay("ana")


@pytest.mark.parametrize("checkout_was_open", [False, True])
@pytest.mark.parametrize("later", ["1 minute", "30 hours"])
def test_a_link_paid_after_the_backup_gives_the_seat(shop, stripe, backup, checkout_was_open, later):
    shop.play(ASKS)
    if checkout_was_open:
        shop.open_checkout("ana")
    backup.take()
    shop.pay("ana")
    shop.play(f"wait {later}")

    assert backup.restore() == []
    shop.play("wait 1 hour")
    assert (len(shop.bookings("ana")), stripe.charges, stripe.refunded) == (1, [900], [])


def test_it_is_refunded_if_the_class_has_begun_and_staff_are_told(shop, stripe, backup):
    shop.play(ASKS)
    backup.take()
    shop.pay("ana")
    shop.play("wait 3 days")

    [sentence] = backup.restore()
    shop.play("wait 1 minute")
    assert "9.00 USD" in sentence and "has begun" in sentence
    assert (shop.bookings("ana"), stripe.refunded) == ([], [900])


def test_a_payment_that_was_made_and_refunded_since_gives_no_seat(shop, stripe, backup):
    shop.play(ASKS)
    backup.take()
    shop.pay("ana")
    shop.play(CANCELS)

    assert backup.restore() == []
    shop.post_events()
    shop.play("wait 1 hour")
    assert (shop.bookings("ana"), stripe.refunded, shop.problems(), shop.sent("ana")) == ([], [900], [], [])


@pytest.mark.parametrize("before", [[], [None, "busy"]], ids=["not prepared", "not confirmed"])
@pytest.mark.parametrize("later", ["10 seconds", "30 hours"])
def test_a_card_that_was_charged_after_the_backup_is_not_charged_again(shop, stripe, backup, before, later):
    with_a_card(shop)
    stripe.mishaps.extend(before or ["busy"])
    shop.play(f"{BY_CARD}\nana> y")
    backup.take()
    shop.play(f"wait {later}")

    assert backup.restore() == []
    shop.play("wait 1 hour")
    assert (len(shop.bookings("ana")), stripe.charges, stripe.refunded) == (2, [900, 1000], [])


def test_a_pending_charge_is_dropped_since_the_client_may_have_paid_another_way(shop, stripe, backup):
    with_a_card(shop)
    stripe.mishaps.append("busy")
    shop.play(f"{BY_CARD}\nana> y")
    backup.take()
    shop.play(f"ana> start over\n{BY_CARD}\nana> y\nana< You're booked")

    [sentence] = backup.restore()
    shop.play("wait 1 hour")
    assert "10.00 USD" in sentence and stripe.charges == [900, 1000]


def test_no_checkout_can_be_paid_afterwards(shop, stripe, backup):
    shop.play(ASKS)
    known = shop.open_checkout("ana")
    backup.take()
    shop.play("ben> yoga friday\nben> y")
    lost = shop.open_checkout("ben")

    assert backup.restore() == []
    shop.post_events()
    assert (stripe.pay(known), stripe.pay(lost), shop.problems()) == (False, False, [])


def test_a_payment_that_the_backup_lacks_is_listed_for_a_person(shop, stripe, backup):
    backup.take()
    booked(shop)
    [paid] = stripe.all("payment_intent")
    for _ in range(120):  # Those of some other program, which fill the first page.
        stripe._new("pi", "payment_intent", status="succeeded", amount=5, currency="usd", metadata={"payment": "7"})

    [sentence] = backup.restore()
    assert f"9.00 USD on 2027-03-10 at 09:30 ({paid['id']})" in sentence and shop.problems() == [sentence]


def test_another_business_on_the_same_account_is_left_alone(shop, stripe, backup, workspace):
    other = publish(shop.runtime.database, Workspace.read(workspace()), shop.stage.now, shop.tenant.public_url)
    backup.take()
    booked(shop)
    shop.play(f"{LATE}\n{CANCELS}\nben> yoga friday\nben> y")
    checkout = shop.open_checkout("ben")
    backup.put_back()

    assert reconcile_payments(shop.runtime, other, backup.since) == []
    assert stripe.pay(checkout)


@pytest.mark.parametrize("backup_has_the_link", [False, True])
def test_an_event_for_money_that_nothing_accounts_for_reaches_staff_once(shop, stripe, backup, backup_has_the_link):
    backup.take()
    shop.play(ASKS)
    if backup_has_the_link:
        backup.take()
    stripe.pay(shop.open_checkout("ana"))
    backup.put_back()

    shop.post_events()
    [problem], [paid] = shop.problems(), stripe.all("payment_intent")
    assert "9.00 USD" in problem and paid["id"] in problem


def test_an_event_for_a_lost_refund_reaches_staff_and_another_programs_does_not(shop, stripe, backup):
    booked(shop)
    backup.take()
    shop.play(CANCELS)
    backup.put_back()
    [event] = stripe.events
    anothers = deepcopy(event)
    anothers["data"]["object"].update(id="re_other", metadata={"refund": "41"})

    assert [shop.post_event(each).status_code for each in (event, anothers)] == [200, 200]
    [problem] = shop.problems()
    assert "9.00 USD" in problem and event["data"]["object"]["id"] in problem


def test_a_refund_that_was_due_and_has_gone_is_not_sent_again(shop, stripe, backup):
    booked(shop)
    stripe.mishaps.append("busy")
    shop.play(f"{LATE}\n{CANCELS}")
    backup.take()
    shop.play("wait 30 hours")

    assert backup.restore() == []
    shop.play("wait 2 hours")
    assert (stripe.refunded, len(shop.events("refund.sent"))) == ([450], 1)


def test_a_part_refund_that_stripe_may_yet_finish_is_not_asked_for_under_a_lapsed_key(shop, stripe, backup):
    booked(shop)
    stripe.mishaps.extend(["busy", None, "error before"])
    shop.play(f"{LATE}\n{CANCELS}")
    backup.take()
    shop.play("wait 25 hours")

    backup.restore()
    shop.play("wait 1 minute\nexpect ana refund.unknown")
    stripe.finish_failed_calls()
    assert stripe.refunded == [450]


def test_a_cancellation_that_was_lost_and_is_made_again_returns_nothing_more(shop, stripe, backup):
    booked(shop)
    shop.play(LATE)
    backup.take()
    shop.play(CANCELS)

    [sentence] = backup.restore()
    shop.play(f"{CANCELS}\nwait 1 hour")
    assert "4.50 USD" in sentence and stripe.all("refund")[0]["id"] in sentence
    assert (shop.bookings("ana"), stripe.refunded) == ([], [450])
    shop.play("staff waive ana\nwait 1 minute")
    assert stripe.refunded == [450, 450]


@pytest.mark.parametrize("backup_has_the_payment", [False, True])
def test_a_refund_made_in_stripes_dashboard_since_is_listed_and_counted(shop, stripe, backup, backup_has_the_payment):
    shop.play(ASKS)
    backup.take()
    shop.pay("ana")
    if backup_has_the_payment:
        backup.take()
    refund = stripe.refund_in_dashboard(400)
    shop.post_events()

    [sentence] = backup.restore()
    shop.play(f"{CANCELS}\nwait 1 hour")
    assert "4.00 USD" in sentence and refund["id"] in sentence
    assert (stripe.refunded, shop.events("refund.failed")) == ([400, 500], [])


def test_a_refund_from_the_dashboard_that_the_backup_has_is_not_counted_again(shop, stripe, backup):
    booked(shop)
    stripe.refund_in_dashboard(400)
    shop.post_events()
    backup.take()

    assert backup.restore() == []
    shop.play(f"{CANCELS}\nwait 1 hour")
    assert stripe.refunded == [400, 500]


def test_a_payment_that_was_made_since_and_all_refunded_in_the_dashboard_gives_no_seat(shop, stripe, backup):
    shop.play(ASKS)
    backup.take()
    shop.pay("ana")
    stripe.refund_in_dashboard(900)

    assert backup.restore() == []
    shop.play("wait 1 hour")
    assert (shop.bookings("ana"), stripe.refunded, shop.events("staff.told")) == ([], [900], [])


def test_a_no_show_fee_that_is_due_again_returns_the_rest_only_once(open_shop, stripe, tmp_path):
    database = Database(f"sqlite:///{tmp_path / 'textdesk.db'}", durable=False)
    shop = open_shop(edit=("cancellation:\n", "cancellation:\n  no_show: 25%\n"), database=database)
    backup = Backup(shop, tmp_path)
    booked(shop)
    shop.play("now 2027-03-12 17:05\nstaff mark ana absent")
    backup.take()
    shop.play("wait 30 hours")
    once = stripe.refunded

    backup.restore()
    shop.play("wait 1 hour\nexpect ana fee.kept")
    shop.runtime.database.close()
    assert stripe.refunded == once == [450]


@pytest.mark.parametrize("was_sent_again", [False, True])
def test_a_refund_that_failed_after_the_backup_is_owed_unless_it_was_sent_again(shop, stripe, backup, was_sent_again):
    booked(shop)
    shop.play(f"{LATE}\n{CANCELS}\nwait 2 hours")
    backup.take()
    [refund] = stripe.all("refund")
    stripe.settle_refund(refund, "failed")
    shop.post_events()
    if was_sent_again:
        shop.client("staff").submit(f"/console/payments/refunds/{refund['metadata']['refund']}", how="again")

    [sentence] = backup.restore()
    with shop.runtime.database.read() as db:
        owed = payments.refunds_outstanding(db, shop.tenant.business.id)
    assert (len(owed), "failed" in sentence) == ((0, False) if was_sent_again else (1, True))


def test_it_raises_if_stripe_cannot_be_asked_and_can_then_be_run_again(shop, stripe, backup):
    shop.play(ASKS)
    backup.take()
    shop.pay("ana")
    backup.put_back()
    stripe.mishaps.extend([None, None, "hang up"])
    with pytest.raises(Unanswered):
        backup.reconcile()
    assert (backup.reconcile(), len(shop.bookings("ana"))) == ([], 1)


def test_a_business_without_stripe_has_nothing_to_reconcile(talk):
    stage = talk().stage
    assert reconcile_payments(replace(stage.runtime, environment=Environment({})), stage.tenant, stage.now) == []
