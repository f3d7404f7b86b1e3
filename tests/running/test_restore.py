"""A backup is put back, and clients have gone on without it."""

from dataclasses import replace
from datetime import datetime
from functools import partial

import pytest

from bot.channels.channel import Undelivered
from bot.features.booking import staff_classes
from bot.features.clients import staff_clients, staff_threads
from bot.features.records.erasure import erase
from bot.features.restore import restoring
from storage import chains
from storage.copying import load_backup, write_backup
from tests.support.console import Site
from tests.support.databases import on_each_database
from tests.support.deployment import Deployment
from tests.support.shop import STUDIO
from tests.support.stripe import StripeStandIn
from tests.support.twilio import Refuse


class Backup:
    def __init__(self, desk, folder):
        self.tenant, self.file = desk, folder / "backup.db"
        write_backup(desk.database, self.file, desk.stage.now)

    def load(self, *, over_the_old=False):
        with self.tenant.database.read() as db:
            refusals = restoring.refusals_in(db) if over_the_old else restoring.Refusals()
        begin = partial(restoring.begin, refusals, self.tenant.stage.now)
        self.taken = load_backup(self.file, self.tenant.database, then=begin, replace=True)
        self.tenant.be_down(60)

    def finish(self):
        to_settle = restoring.finish(
            replace(self.tenant.stage.runtime, workers=None), self.tenant.stage.tenant, self.taken
        )
        self.tenant.be_down(5)
        with self.tenant.database.read() as db:
            assert chains.first_break(db) is None
        return "\n".join(to_settle)

    def restore(self, **options):
        self.load(**options)
        return self.finish()


@pytest.fixture
def back_up(tmp_path):
    return lambda desk: Backup(desk, tmp_path)


def mark_as_dealt_with(desk):
    Site(desk).client().submit("/console/inbox/problems/dismiss", name="restored")
    for id in {entry["contact_id"] for entry in desk.ledger() if entry["event"] == "staff.told"}:
        staff_threads.finish_with(desk.stage.runtime, desk.stage.tenant, id, by="Sam")
    desk.play("wait 2 seconds")


@on_each_database
def test_a_class_of_one_is_not_sold_twice(live, back_up):
    desk = live()
    backup = back_up(desk)
    desk.play("wait 1 hour")
    ana, ben = desk.booked("boxing friday"), desk.client()

    assert f"Read the thread of {ana.number}" in backup.restore()
    desk.play("wait 1 hour")
    transaction = [entry["text"] for entry in desk.ledger() if entry["event"] in ("message.received", "message.sent")]
    assert transaction == ["boxing friday", ana.messages[0].body, "y", ana.messages[1].body]
    assert len(ana.messages) == 2
    assert "asked the team" in ben.ask("boxing friday")
    assert "Park in the yard" in ben.ask("where can I park?")
    assert not ben.events("hold.placed")

    mark_as_dealt_with(desk)
    assert "Reply Y" in ben.ask("yoga friday 6pm")


@on_each_database
def test_a_seat_that_was_offered_and_taken_is_not_offered_to_the_next_in_line(live, back_up):
    desk = live()
    ana, ben, cy = desk.booked("boxing friday"), desk.client(), desk.client()
    for each in (ben, cy):
        each.ask("boxing friday")
        each.ask("w")
    ana.ask("cancel my boxing")
    ana.ask("y")
    ben.hear()
    backup = back_up(desk)
    desk.play("wait 1 minute")
    assert "You're booked" in ben.ask("y")
    backup.restore()
    desk.play("wait 6 hours")
    assert (len(ben.messages), len(cy.messages)) == (4, 2)


def test_with_nothing_lost_the_bot_goes_on_booking(live, back_up):
    desk = live()
    desk.booked("boxing friday")
    desk.play("wait 1 hour")
    assert "Read the thread" not in back_up(desk).restore()
    assert "Reply Y" in desk.client().ask("yoga friday 6pm")


@on_each_database
def test_queued_messages_go_only_if_they_had_not(live, back_up):
    desk = live()
    ana, ben = desk.booked("yoga saturday 6pm"), desk.booked("yoga saturday 6pm")
    desk.play("wait 1 hour")
    desk.twilio.outage = Refuse(429, 20429)
    staff_classes.change_class(desk.stage.runtime, desk.stage.tenant, "yoga", datetime(2027, 3, 13, 18))
    desk.play("wait 1 minute")
    backup = back_up(desk)
    desk.twilio.outage = None
    desk.twilio.script(ben.number, *[Refuse(429, 20429, retry_after=600)])
    desk.play("wait 2 minutes")
    assert (len(ana.messages), len(ben.messages)) == (3, 2)

    backup.restore()
    desk.play("wait 5 minutes")
    assert (len(ana.messages), len(ben.messages)) == (3, 3)


@on_each_database
def test_reminders_are_not_repeated_and_an_open_one_can_still_be_answered(live, back_up):
    desk = live()
    clients = [desk.booked("yoga saturday 6pm") for _ in range(8)]
    backup = back_up(desk)
    desk.play("now 2027-03-12 18:10")
    assert all(each.hear().startswith("Still coming") for each in clients)
    assert "see you" in clients[0].ask("y")
    desk.play("now 2027-03-12 23:00")
    sent = [len(each.messages) for each in clients]

    backup.restore()
    desk.play("now 2027-03-13 08:30")
    assert [len(each.messages) for each in clients] == sent
    assert "see you" in clients[-1].ask("y")
    assert len(desk.booking_rows()) == 8


@on_each_database
def test_no_message_takes_the_id_of_one_that_was_lost(live, back_up):
    desk = live()
    (ana := desk.client()).ask("hello")
    backup = back_up(desk)
    ana.ask("where can I park?")
    backup.restore()
    ana.ask("thanks")
    assert len({message.callback for message in ana.messages}) == 3


def test_a_client_who_has_answered_since_is_not_asked_whether_they_still_want_to_book(live, back_up):
    desk = live()
    (ana := desk.client()).ask("yoga friday 6pm")
    desk.play("wait 11 minutes")
    backup = back_up(desk)
    ana.text("n")
    sent = len(ana.messages)
    backup.restore()
    desk.play("wait 2 hours")
    assert len(ana.messages) == sent


def test_a_late_report_of_failure_on_a_message_that_was_read_back_reaches_staff(live, back_up):
    desk = live()
    backup, ana = back_up(desk), desk.client()
    ana.ask("hello")
    backup.restore()
    assert ana.report(ana.messages[0], "undelivered", ErrorCode="30008").status == 204
    assert "not delivered" in ana.events("staff.told")[-1]["reason"]


def test_until_their_thread_is_settled_a_clients_texts_go_to_staff(live, back_up):
    desk = live("alerts: (212) 555-0177\n")
    backup, ana = back_up(desk), desk.booked("yoga friday 6pm")
    ana.ask("person")
    assert backup.restore().count("Read the thread") == 1
    Site(desk).client().submit("/console/inbox/problems/dismiss", name="restored")
    desk.play("wait 2 seconds")
    assert "the team is checking your bookings" in ana.ask("yoga friday 6pm")
    mark_as_dealt_with(desk)
    assert "Reply Y" in ana.ask("yoga friday 6pm")


@on_each_database
@pytest.mark.parametrize("is_in_the_backup", [True, False])
def test_replacing_the_database_keeps_an_erased_persons_opt_out(live, back_up, is_in_the_backup):
    desk = live()
    ana = desk.booked("yoga saturday 6pm") if is_in_the_backup else desk.client()
    backup, sent = back_up(desk), len(ana.messages)
    staff_clients.record_opt_out(desk.stage.runtime, desk.stage.tenant, ana.number)
    erase(desk.database, desk.stage.tenant, ana._contacts()[0].id, by="Cora", now=desk.stage.now, compacting=False)
    assert (ana.number in backup.restore(over_the_old=True)) == is_in_the_backup
    ana.text("my bookings")
    desk.play("wait 3 days")
    assert len(ana.messages) == sent


@on_each_database
def test_consent_is_as_each_client_last_left_it(live, back_up):
    desk = live()
    ana, ben, cy = (desk.booked("yoga saturday 6pm") for _ in range(3))
    backup = back_up(desk)
    for client, words in ((ana, "please stop texting me"), (ben, "STOP"), (ben, "START")):
        desk.play("wait 1 minute")
        client.text(words)
    staff_clients.record_opt_out(desk.stage.runtime, desk.stage.tenant, cy.number)
    desk.play("wait 1 minute")
    sent = [len(each.messages) for each in (ana, ben, cy)]

    backup.restore(over_the_old=True)
    desk.play("now 2027-03-12 18:10")
    assert [len(each.messages) - before for each, before in zip((ana, ben, cy), sent, strict=True)] == [0, 1, 0]


def test_a_text_that_came_while_the_server_was_down_gets_its_apology(live, back_up):
    desk = live()
    backup, ana = back_up(desk), desk.client()
    desk.be_down(600)
    desk.twilio.take_in(ana.form("yoga tomorrow"))
    backup.restore()
    desk.play("wait 20 minutes")
    assert ["reached us late" in message.body for message in ana.messages] == [True]


def test_a_restore_that_twilio_cuts_short_is_finished_later(live, back_up):
    desk = live()
    backup, ana = back_up(desk), desk.booked("boxing friday")
    backup.load()
    desk.twilio.list_outage = Refuse(503, 20503)
    with pytest.raises(Undelivered):
        backup.finish()
    with desk.database.read() as db:
        assert restoring.unfinished(db, desk.stage.now)
    desk.twilio.list_outage = None
    backup.finish()
    assert len(ana.events("message.received")) == 2


@pytest.fixture
def shop(live):
    with StripeStandIn() as stripe:
        files = {name: (STUDIO / name).read_text() for name in ("business.yaml", "schedule.csv")}
        desk = live(files=files, **stripe.environment)
        stripe.reset(lambda: desk.stage.now.timestamp())
        desk.stripe = stripe
        yield desk


def pay(shop, client, **form):
    path = "/pay/" + client.messages[-1].body.partition("/pay/")[2].split()[0].rstrip(".")
    assert shop.stripe.pay(shop._web.post(path, data=form).location)
    shop.play("wait 3 minutes")


@on_each_database
def test_a_repeated_yes_does_not_charge_a_saved_card_twice(shop, back_up):
    ana = shop.client()
    for text in ("spin friday", "y"):
        ana.text(text)
    pay(shop, ana, save_card="on")
    ana.text("skip")
    ana.text("yoga friday")
    assert "on your card ending" in ana.messages[-1].body
    backup = back_up(shop)
    shop.play("wait 5 seconds")
    ana.text("y")

    assert f"{ana.number} paid 10.00 USD" in backup.restore()
    mark_as_dealt_with(shop)
    for text in ("y", "yoga friday", "y"):
        ana.text(text)
    shop.play("wait 1 hour")
    assert (shop.stripe.charges, len(shop.booking_rows())) == ([900, 1000], 2)


@on_each_database
def test_a_payment_by_someone_new_since_the_backup_can_be_refunded(shop, back_up):
    backup, ana = back_up(shop), shop.client()
    for text in ("spin friday", "y"):
        ana.text(text)
    payment = ana.messages[-1].body.partition("/pay/")[2][:20]
    pay(shop, ana)
    backup.restore()
    refunded = Site(shop).client().submit(f"/console/payments/{payment}/refund", amount="9")
    shop.play("wait 1 minute")
    assert (refunded.status_code, shop.stripe.refunded) == (200, [900])


@on_each_database
def test_nor_does_one_that_twilios_log_does_not_show(live, back_up):
    desk = live()
    (ana := desk.client()).ask("yoga friday 6pm")
    back_up(desk).restore()
    mark_as_dealt_with(desk)
    assert "You're booked" not in ana.ask("y")


def test_a_link_that_was_paid_after_the_backup_gives_its_seat(shop, back_up):
    ana = shop.client()
    for text in ("spin friday", "y"):
        ana.text(text)
    backup = back_up(shop)
    pay(shop, ana)
    shop.play("wait 2 hours")
    backup.restore()
    shop.play("wait 1 hour")
    assert (len(shop.booking_rows()), shop.stripe.charges, shop.stripe.refunded) == (1, [900], [])


@on_each_database
def test_the_commands_as_an_operator_runs_them(tmp_path, database_url):
    with Deployment(tmp_path, database_url) as deployment:
        server, ana, file = deployment.serve(), deployment.client(), tmp_path / "backup.db"
        assert deployment.command("backup", file).returncode == 0
        ana.ask("please stop texting me")
        assert "Stop them all" in deployment.command("restore", file, "--replace").stderr
        server.stop()
        assert "add --replace" in deployment.command("restore", file).stderr
        refused = deployment.command("restore", file, "--replace", TEXTDESK_SECRET_KEY="another key, long enough")
        assert "Nothing was changed: the backup was taken with a secret key" in refused.stderr
        assert ana.events("consent.revoked")

        deployment.twilio.list_outage = Refuse(503, 20503)
        assert "finish with: textdesk restore" in deployment.command("restore", file, "--replace").stderr
        assert "a restore has not finished" in deployment.command("worker").stderr
        deployment.twilio.list_outage = None
        assert f"Read the thread of {ana.number}" in deployment.command("restore").stdout

        deployment.serve()
        ana.text("hello")
        assert (len(ana.everything_heard()), len(ana.events("message.received"))) == (1, 2)
        assert deployment.command("verify").returncode == 0
