"""Email, through a real mail server."""

import pytest

from bot.channels.email import EmailChannel
from bot.environment import Environment, SettingError
from tests.support.deployment import PUBLIC_URL, Client
from tests.support.mail import MailServer
from tests.support.twilio import Refuse

NUMBER = "+16465550142"


@pytest.fixture
def mail():
    with MailServer() as server:
        yield server


def booked(desk, *, agrees=True):
    ana = Client(desk, NUMBER)
    for text in ("email", "it's Ana@Example.org thanks", "y" if agrees else "n", "boxing friday", "y"):
        ana.ask(text)
    return ana


def link_in(email):
    return email["List-Unsubscribe"].strip("<>").removeprefix(PUBLIC_URL)


def test_texts_that_cannot_be_delivered_go_by_email_until_they_unsubscribe(live, mail):
    desk = live(**mail.settings())
    ana = booked(desk)
    ana.report(ana.messages[-1], "undelivered", ErrorCode="30006")
    desk.play("now 2027-03-11 19:01")

    receipt, reminder = mail.received
    assert (receipt["To"], receipt["From"]) == ("ana@example.org", "Harbor Studio <desk@harbor.example>")
    assert "You're booked" in receipt.get_content()
    assert "Still coming" in reminder.get_content()
    assert link_in(reminder) in reminder.get_content()
    assert "ana@example.org" in desk.events("consent.granted")[0]["wording"]

    assert b"Stop emails from Harbor Studio?" in desk.request("GET", link_in(reminder)).data
    assert desk.request("POST", link_in(reminder)[:-1] + "x").status == 404
    assert desk.events("consent.revoked") == []
    assert b"no more emails" in desk.request("POST", link_in(reminder), "List-Unsubscribe=One-Click").data
    desk.play("wait 1 day")
    assert (len(mail.received), desk.events("consent.revoked")[0]["scope"]) == (2, "email")


@pytest.mark.parametrize(
    ("code", "agrees", "emails"), [(21614, True, 1), (21614, False, 0), (21610, True, 0), (30004, True, 0)]
)
def test_only_with_consent_and_never_round_a_block(live, mail, code, agrees, emails):
    desk = live(**mail.settings())
    ana = booked(desk, agrees=agrees)
    desk.twilio.script(NUMBER, Refuse(400, code))
    ana.text("my bookings")
    assert len(mail.received) == emails


def test_it_is_no_way_round_stop(live, mail):
    desk = live(**mail.settings())
    ana = booked(desk)
    mail.refusals.append("451 Try later")
    ana.report(ana.messages[-1], "undelivered", ErrorCode="30006")
    ana.text("STOP")
    ana.report(ana.messages[-2], "undelivered", ErrorCode="30006")
    desk.play("wait 3 days")
    assert mail.received == []


def test_staff_are_alerted_and_can_stop_and_resume_it(live, mail):
    desk = live("alerts: kim@harbor.example\n", **mail.settings())
    mail.refusals.append("451 Try later")
    Client(desk, NUMBER).ask("person")
    desk.play("wait 10 seconds")
    [alert] = mail.received
    assert alert["Subject"] == "Harbor Studio: a conversation needs a person"
    assert "...0142 needs a person: asked for a person" in alert.get_content()

    desk.request("POST", link_in(alert))
    Client(desk, "+16465550143").ask("person")
    desk.play("wait 1 hour")
    assert len(mail.received) == 1
    desk.request("POST", link_in(alert), {"resume": "yes"})
    Client(desk, "+16465550144").ask("person")
    assert "...0144" in mail.received[-1].get_content()


def test_a_wrong_password_is_named_and_causes_no_storm_of_alerts(live, mail):
    desk = live("alerts: [kim@harbor.example, lou@harbor.example]\n", **mail.settings(password="wrong"))
    Client(desk, NUMBER).ask("running late")
    desk.play("wait 1 day")
    assert {entry["reason"] for entry in desk.events("message.failed")} == {
        "mail error 535: the server refused the sign-in: check TEXTDESK_SMTP_URL"
    }
    assert len(desk.events("message.failed")) <= 4


@pytest.mark.parametrize(
    ("url", "sender", "named"),
    [("mail.example", "a@b.example", "URL"), ("smtp://host:x", "a@b.example", "URL"), ("smtp://host", "", "FROM")],
)
def test_a_wrong_setting_is_named(url, sender, named):
    with pytest.raises(SettingError, match=named):
        EmailChannel(Environment({"TEXTDESK_SMTP_URL": url, "TEXTDESK_EMAIL_FROM": sender}), "harbor")
