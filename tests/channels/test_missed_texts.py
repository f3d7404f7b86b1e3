"""Texts that Twilio took in, but whose webhooks never came."""

from bot.features.records.erasure import erase
from bot.runtime.job_kinds import plan_periodic_jobs
from tests.support.deployment import Client


def test_they_are_fetched_once_and_a_stop_among_them_is_obeyed(live):
    tenant = live()
    before, ana, ben, cy = (Client(tenant, f"+1646555014{number}") for number in range(4))
    tenant.twilio.take_in(before.form("sent before this business was served"))
    tenant.play("wait 1 minute")
    plan_periodic_jobs(tenant.stage.runtime)
    ana.ask("boxing friday")
    ana.ask("y")
    tenant.play("wait 6 minutes")
    ben.ask("spin tomorrow")

    tenant.twilio.take_in(ana.form("please stop texting me"))
    tenant.twilio.take_in(ben.form("y"))
    tenant.twilio.take_in(delivered := cy.form("hello"))
    cy.post(delivered)
    tenant.play("wait 20 minutes")

    assert [entry["text"] for entry in tenant.events("message.received")][3:] == [
        "hello",
        "please stop texting me",
        "y",
    ]
    assert [len(client.messages) for client in (before, ana, cy)] == [0, 3, 1]
    assert "unsubscribed" in ana.messages[-1].body
    assert any("reached us late" in message.body for message in ben.messages)
    assert [entry["service"] for entry in tenant.events("booking.confirmed")] == ["boxing"]
    assert any("not acted on" in entry["reason"] for entry in tenant.events("staff.told"))


def test_an_erased_persons_text_does_not_come_back(live):
    tenant = live()
    runtime, ana = tenant.stage.runtime, Client(tenant, "+16465550142")
    plan_periodic_jobs(runtime)
    tenant.play("wait 6 minutes")
    tenant.twilio.take_in(form := ana.form("hello"))
    ana.post(form)
    [contact] = ana._contacts()
    erase(runtime.database, tenant.stage.tenant, contact.id, by="a test", now=tenant.stage.now, compacting=False)
    tenant.play("wait 20 minutes")
    assert (ana._contacts(), len(ana.messages)) == ([], 1)
