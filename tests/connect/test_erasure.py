from sqlalchemy import text

from bot.features.records.erasure import erase
from tests.connect.test_photos import MEDIA, PNG, connect
from tests.connect.test_resources import GRANT
from tests.connect.test_webhooks import subscribe
from tests.support.api import refusal
from tests.support.receiver import Answer


def test_erasure_reaches_photos_kept_answers_and_waiting_webhooks_but_not_an_opt_out(api_on_each_database, receiver):
    api, number, receiver.usual = api_on_each_database, api_on_each_database.number("ana"), Answer(503)
    subscribe(api, f"{receiver.url}/hook", masked=False)
    connect(api, receiver)
    id = api.post("/contacts", once="k", contact=number, name="Ana Quill").json["id"]
    api.stage.text("ana", "", [receiver.script(MEDIA, Answer(body=PNG))])
    api.play("ana> STOP\nwait 2 seconds")
    photo = f"/photos/{api.events('photo.stored')[0]['photo']}"
    assert api.get(photo).status_code == 200

    erase(api.runtime.database, api.tenant, id, by="Cora", now=api.stage.now)
    receiver.usual, receiver.received = Answer(), []
    api.play("wait 10 seconds")
    heard = b"".join(each.body for each in receiver.received).decode()
    assert "contact.erased" in heard and "Quill" not in heard and number not in heard
    assert [api.get(path).status_code for path in (photo, f"/contacts/{id}")] == [404, 404]
    with api.runtime.database.read() as db:
        assert not db.execute(text("SELECT * FROM api_answers")).all()

    api.post("/events", event="parcel.sent", to={"contact": number}, data={"eta": "soon"})
    assert api.get(f"/contacts/{number}").json["opted_out"]
    assert refusal(api.post(f"/contacts/{number}/consent", **GRANT)) == (409, "contact")
