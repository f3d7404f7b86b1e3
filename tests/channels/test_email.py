"""Email, through a real mail server."""

import ssl
from dataclasses import replace
from datetime import timedelta

import pytest
import trustme

from bot.channels.channel import Letter, Undelivered
from bot.channels.email import EmailChannel
from bot.environment import Environment, SettingError
from tests.support.deployment import PUBLIC_URL, Client
from tests.support.mail import MailServer
from tests.support.twilio import Refuse

NUMBER = "+16465550142"
LETTER = Letter(
    job="1" * 24, channel="email", sender="Harbor", to="ana@example.org", text="Hello", valid_for=timedelta(hours=1)
)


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
    assert alert["Subject"] == "Harbor Studio: something needs a person"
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


def send(mail, letter=LETTER, **settings):
    return EmailChannel(Environment(mail.settings() | settings), "harbor").send(letter)


def trouble_with(mail, letter=LETTER):
    with pytest.raises(Undelivered) as raised:
        send(mail, letter)
    return raised.value.trouble


def test_long_lines_are_folded_but_the_link_to_unsubscribe_is_not(mail):
    words, link = "Réservation confirmée à l'école. " * 14, f"https://texts.harbor.example/u/{'k' * 90}"
    send(mail, replace(LETTER, sender=words[:50], subject=words, text=f"{words}\n.\n{link}", unsubscribe=link))
    [email] = mail.received
    assert (email["Subject"], email.get_content().splitlines()) == (words.strip(), [words, ".", link])
    assert dict(email.raw_items())["List-Unsubscribe"] == f"<{link}>"


def test_a_server_that_pauses_is_waited_for(mail):
    mail.delays["DATA"].append(5)
    assert send(mail) == mail.received[0]["Message-ID"]


@pytest.mark.parametrize("delay", [60, "hang up"])
@pytest.mark.parametrize(
    ("command", "limit", "trouble", "taken"), [("RCPT", "_TO_WRITE", "busy", 0), ("DATA", "_TO_ACCEPT", "unknown", 1)]
)
def test_it_may_have_gone_only_once_its_end_was_written(mail, monkeypatch, delay, command, limit, trouble, taken):
    monkeypatch.setattr(f"bot.channels.email.{limit}", timedelta(seconds=0.5))
    mail.delays[command].append(delay)
    assert (trouble_with(mail), len(mail.received)) == (trouble, taken)


@pytest.mark.parametrize(("reply", "trouble"), [("421 Closing", "busy"), ("554 Spam", "refused"), ("What?", "unknown")])
def test_the_reply_to_its_end_decides(mail, reply, trouble):
    mail.refusals.append(reply)
    assert trouble_with(mail) == trouble


def test_an_unknown_address_is_not_worth_retrying(mail):
    assert trouble_with(mail, replace(LETTER, to="ana@nowhere.invalid")) == "refused"


def test_an_email_that_was_cut_off_before_its_end_goes_again_once(live, mail):
    desk = live("alerts: kim@harbor.example\n", **mail.settings())
    mail.delays["RCPT"].append("hang up")
    Client(desk, NUMBER).ask("person")
    desk.play("wait 2 minutes")
    assert (len(mail.received), desk.events("message.failed")) == (1, [])


@pytest.mark.parametrize(("scheme", "option"), [("smtps", "ssl_context"), ("smtp", "tls_context")])
def test_it_is_encrypted_from_the_start_or_by_starttls(monkeypatch, scheme, option):
    authority, client = trustme.CA(), ssl.create_default_context()
    server = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.configure_trust(client)
    authority.issue_cert("127.0.0.1").configure_cert(server)
    monkeypatch.setattr("bot.channels.email.tls", lambda: client)
    with MailServer(**{option: server}, require_starttls=True) as mail:
        send(mail, TEXTDESK_SMTP_URL=mail.settings()["TEXTDESK_SMTP_URL"].replace("smtp", scheme))
    assert len(mail.received) == 1
