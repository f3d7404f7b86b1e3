import pytest

from tests.support.deployment import write_studio
from tests.support.twilio import ACCOUNT, TOKEN
from tests.support.workspaces import PHONE


def test_a_client_books(either):
    ana = either.client()
    answer = ana.post(ana.form("yoga tmrw 6pm"))
    assert (answer.status, answer.headers["Content-Type"]) == (200, "text/xml; charset=utf-8")
    assert answer.data.endswith(b"<Response/>")
    assert "Reply Y" in ana.hear()
    assert "You're booked" in ana.ask("Y")
    assert "Ana" in ana.ask("Ana")

    assert len(ana.everything_heard()) == 3
    assert [entry["source"] for entry in ana.events("message.sent")] == [message.sid for message in ana.messages]
    assert [entry["service"] for entry in ana.events("booking.confirmed")] == ["yoga"]
    assert ana.messages[0].validity <= 10 * 60


@pytest.mark.parametrize(
    ("body", "fields"),
    [
        pytest.param("", {}, id="empty"),
        pytest.param(" \r\n\t", {}, id="blank"),
        pytest.param("", {"NumMedia": "1", "MediaUrl0": "https://media.example/1"}, id="a photo alone"),
        pytest.param("🧘‍♀️🙏🏽", {}, id="emoji"),
        pytest.param("la " * 533 + "!", {}, id="1,600 characters"),
        pytest.param("😀" * 1600, {}, id="1,600 emoji"),
        pytest.param("he\0llo\0", {"NumMedia": "\0", "MediaUrl0": "\0", "OptOutType": "\0"}, id="NUL"),
        pytest.param("{{ 7 * 7 }} %s '; --", {}, id="syntax"),
    ],
)
def test_an_odd_text_is_recorded_and_the_next_one_works(either, body, fields):
    ana = either.client()
    ana.text(body, **fields)
    assert [entry.get("text", "") for entry in ana.events("message.received")] == [body.replace("\0", "")]
    ana.text("where can I park?")
    assert "Park in the yard" in ana.everything_heard()[-1]
    assert not ana.events("turn.failed")


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"To": "+12125550199"}, 404, "No business"),
        ({"To": "\0"}, 404, "No business"),
        ({"From": ""}, 400, "From"),
        ({"From": "rcs:"}, 400, "From"),
        ({"From": "+1646\0"}, 400, "From"),
        ({"MessageSid": ""}, 400, "MessageSid"),
        ({"MessageSid": "SM\0"}, 400, "MessageSid"),
        ({"MessageSid": "S" * 5000}, 400, "MessageSid"),
        ({"Body": "a" * 4001}, 413, "4,000 characters"),
        ({"Body": "a" * 1_000_001}, 413, "1 MB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_webhook_that_cannot_be_a_turn_is_refused_with_the_reason(either, fields, status, reason):
    ana = either.client()
    answer = ana.post(ana.form("yoga tomorrow 6pm") | fields)
    assert answer.status == status
    assert reason in answer.data.decode()
    assert not ana.events("message.received")


def test_an_oversized_body_of_unstated_length_is_refused(small):
    chunks = iter([b"Body=", *[b"a" * 100_000] * 10])
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert small.server.request("POST", "/twilio/messages", body=chunks, headers=headers).status == 413


@pytest.mark.parametrize("sender", ["22395", "Anonymous", "+999"])
def test_a_sender_that_is_no_local_number_gets_no_text(either, sender):
    stranger = either.client(sender)
    stranger.text("hello")
    assert len(stranger.events("message.received")) == 1
    assert stranger.everything_heard() == []


def test_both_spellings_of_a_mexican_mobile_are_one_contact(either):
    with_one, without = either.client("+5215512345678"), either.client("+525512345678")
    with_one.text("hello")
    without.text("STOP")
    received = without.events("message.received")
    assert [entry["text"] for entry in received] == ["hello", "STOP"]
    assert len({entry["contact_id"] for entry in received}) == 1


def test_two_businesses_share_a_server_and_nothing_else(own):
    other_phone, other_account = "+12125550177", "AC" + "2" * 32
    own.twilio.accounts[other_account] = "the-other-token"
    other = write_studio(own.folder / "other", f"id: {own.id} two\n", phone=other_phone)
    credentials = {"TWILIO_ACCOUNT_SID__HARBOR_TWO": other_account, "TWILIO_AUTH_TOKEN__HARBOR_TWO": "the-other-token"}
    own.serve(own.studio, other, **credentials)
    here = own.client()
    there = own.client(here.number, to=other_phone, secret="the-other-token")

    assert own.server.post("/twilio/messages", there.form("hello"), secret=TOKEN).status == 403
    assert "Reply Y" in here.ask("boxing tomorrow")
    assert "Reply Y" in there.ask("boxing tomorrow")
    here.text("STOP")
    assert "You're booked" in there.ask("Y")
    assert {(message.sender, message.account) for message in own.twilio.accepted[here.number]} == {
        (PHONE, ACCOUNT),
        (other_phone, other_account),
    }
