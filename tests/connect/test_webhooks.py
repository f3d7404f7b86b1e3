import pytest

from bot.features.connect.webhooks import add_webhook, check_url, secret_of
from bot.messaging.transaction import ContactTransaction
from storage import jobs, problems, webhooks
from storage.database import Database
from tests.support.receiver import Answer
from tests.support.services import empty_postgres_database


def subscribe(api, url, *events, masked=True):
    api.with_settings()
    business, now = api.tenant.business.id, api.stage.now
    return api.runtime.database.write(lambda db: add_webhook(db, business, url, events, now, masked=masked))


def state_of(api, webhook):
    with api.runtime.database.read() as db:
        now = webhooks.get(db, webhook.id)
        return webhooks.count_waiting(db, webhook.id), now.given_up, now.last_fault


def test_what_is_asked_for_comes_signed_in_order_and_masked_by_default(api_on_each_database, receiver):
    api = api_on_each_database
    api.play("ben> hello")
    masked = subscribe(api, f"{receiver.url}/masked", "hold.*", "booking.confirmed")
    subscribe(api, f"{receiver.url}/whole", "message.received", masked=False)
    api.play("ana> yoga tomorrow 6pm\nana> y\nwait 2 seconds")
    with api.runtime.database.read() as db:
        secret = secret_of(db, masked)
    heard = [each.json for each in receiver.received if each.is_signed_with(secret)]
    assert [each["type"] for each in heard] == ["hold.placed", "booking.confirmed"]
    assert heard[1]["data"]["reference"] == api.bookings("ana")[0].reference
    assert api.number("ana") not in str(heard)
    whole = [each.json["data"] for each in receiver.received if each.path == "/whole"]
    assert [(each["contact"], each["text"]) for each in whole] == [
        (api.number("ana"), "yoga tomorrow 6pm"),
        (api.number("ana"), "y"),
    ]


def test_a_failure_is_tried_for_24_hours_under_one_id_and_holds_up_nothing(api, receiver):
    webhook, began = (
        subscribe(api, receiver.script("/hook", Answer(500)), "message.received", masked=False),
        api.stage.now,
    )
    api.play("ana> one\nana> two\nwait 2 seconds")
    assert [each.json["data"]["text"] for each in receiver.received] == ["one", "two"]
    receiver.usual = Answer(302, headers={"Location": f"{receiver.url}/moved"})
    while state_of(api, webhook)[0]:
        api.skip(minutes=15)
    tries = [each for each in receiver.received if each.json["data"]["text"] == "one"]
    assert len({(each.headers["webhook-id"], each.path) for each in tries}) == 1
    assert 24 <= (int(tries[-1].headers["webhook-timestamp"]) - began.timestamp()) / 3600 <= 26
    assert state_of(api, webhook) == (0, 1, "HTTP 302")


def test_staff_are_told_once_of_a_webhook_whose_entries_are_given_up_and_how_to_catch_up(api, receiver, caplog):
    def open_problems():
        with api.runtime.database.read() as db:
            return [each.description for each in problems.open_for(db, [api.tenant.business.id], api.stage.now)]

    receiver.usual = Answer(500)
    webhook = subscribe(api, f"{receiver.url}/s3cret", "message.received")
    for text in ("one", "two"):
        api.play(f"ana> {text}\nwait 2 seconds")
        assert len(open_problems()) == state_of(api, webhook)[1]
        while state_of(api, webhook)[0]:
            api.skip(hours=1)

    [problem] = open_problems()
    assert f"Webhook {webhook.id}" in problem and "from 2027-03-10 on" in problem and "s3cret" not in problem
    assert (state_of(api, webhook)[1], caplog.text.count("For staff: Webhook")) == (2, 1)
    assert "GET /api/v1/contacts/{contact}/transcript" in problem
    assert api.get(f"/contacts/{api.contact('ana').id}/transcript").text.count("message.received") == 2


def test_a_receiver_that_comes_back_gets_everything_once(api_on_each_database, receiver):
    api, receiver.usual = api_on_each_database, Answer(503)
    webhook = subscribe(api, receiver.url, "contact.saved")
    for number in range(20):
        api.post("/contacts", contact=api.number(f"client{number}"))
    api.play("wait 2 seconds")
    assert state_of(api, webhook) == (20, 0, "HTTP 503")
    receiver.usual, receiver.received = Answer(204), []
    api.play("wait 10 seconds")
    assert len({each.headers["webhook-id"] for each in receiver.received}) == len(receiver.received) == 20
    assert state_of(api, webhook) == (0, 0, None)


def test_an_entry_that_commits_after_a_later_one_is_not_passed_over(open_api, receiver):
    with empty_postgres_database() as url:
        api = open_api(database=(database := Database(url)))
        subscribe(api, receiver.url, "message.received", masked=False)

        def slowly(db):
            transaction = ContactTransaction.at_address(db, api.tenant.business, api.number("ana"), api.stage.now)
            transaction.record("message.received", personal={"text": "slow"})
            transaction.save()
            api.stage.text("ben", "quick")
            assert not api.get("/messages").json["items"]

        database.write(slowly)
        api.play("wait 2 seconds")
        database.close()
    assert sorted(each.json["data"]["text"] for each in receiver.received) == ["quick", "slow"]


def test_a_removed_webhook_leaves_no_work_behind(api, receiver):
    receiver.usual = Answer(500)
    webhook = subscribe(api, receiver.url)
    api.play("ana> hello\nwait 1 second")
    api.runtime.database.write(lambda db: webhooks.remove(db, webhook.id))
    receiver.received.clear()
    api.play("wait 1 minute")
    with api.runtime.database.read() as db:
        assert (jobs.count_of_kind(db, "call feed_webhook"), webhooks.count_waiting(db, webhook.id)) == (0, 0)
    assert not receiver.received


@pytest.mark.parametrize(
    "url", ["example.com/hook", "http://example.com/", "https://a:b@example.com/", "https://", "https://a.example:x/"]
)
def test_an_address_that_is_malformed_or_would_travel_in_the_clear_is_refused(url):
    with pytest.raises(ValueError, match="write it like"):
        check_url(url)


def test_a_family_of_events_can_be_named_alone(api, receiver):
    subscribe(api, receiver.url, "booking")
    api.play("ana> yoga tomorrow 6pm\nana> y\nwait 2 seconds")
    assert [each.json["type"] for each in receiver.received] == ["booking.confirmed"]
