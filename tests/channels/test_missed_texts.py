"""Texts that Twilio took in, but whose webhooks never came."""

from bot.jobs.calls import plan_chores
from bot.records.erasure import erase
from tests.support.deployment import Client


def test_they_are_fetched_once_and_a_stop_among_them_is_obeyed(live):
    desk = live()
    before, ana, ben, cy = (Client(desk, f"+1646555014{number}") for number in range(4))
    desk.twilio.take_in(before.form("sent before this business was served"))
    desk.play("wait 1 minute")
    plan_chores(desk.stage.office)
    ana.ask("boxing friday")
    ana.ask("y")
    desk.play("wait 6 minutes")
    ben.ask("spin tomorrow")

    desk.twilio.take_in(ana.form("please stop texting me"))
    desk.twilio.take_in(ben.form("y"))
    desk.twilio.take_in(delivered := cy.form("hello"))
    cy.post(delivered)
    desk.play("wait 20 minutes")

    assert [entry["text"] for entry in desk.events("message.received")][3:] == ["hello", "please stop texting me", "y"]
    assert [len(client.messages) for client in (before, ana, cy)] == [0, 3, 1]
    assert "unsubscribed" in ana.messages[-1].body
    assert any("reached us late" in message.body for message in ben.messages)
    assert [entry["service"] for entry in desk.events("booking.confirmed")] == ["boxing"]
    assert any("not acted on" in entry["reason"] for entry in desk.events("staff.told"))


def test_an_erased_persons_text_does_not_come_back(live):
    desk = live()
    office, ana = desk.stage.office, Client(desk, "+16465550142")
    plan_chores(office)
    desk.play("wait 6 minutes")
    desk.twilio.take_in(form := ana.form("hello"))
    ana.post(form)
    [contact] = ana._contacts()
    erase(office.database, desk.stage.desk, contact.id, by="a test", now=desk.stage.now, compacting=False)
    desk.play("wait 20 minutes")
    assert (ana._contacts(), len(ana.messages)) == ([], 1)
