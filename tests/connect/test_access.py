import re

from sqlalchemy import text

from bot.features.connect.keys import SCOPES
from bot.features.records.periodic_jobs import forget_old_answers
from bot.web.api.operations import operations
from bot.workspace.publishing import publish
from bot.workspace.workspace import Workspace
from storage import api_keys
from tests.connect.conftest import FLOWS, SETTINGS
from tests.support.api import refusal
from tests.support.waiting import at_once
from tests.support.workspaces import BUSINESS

YOGA = {"service": "yoga", "start": "2027-03-11T18:00:00-05:00"}
MARCH = {"from": "2027-03-01T00:00Z", "until": "2027-04-01T00:00Z"}


def test_every_operation_needs_a_key_with_its_scope(api):
    for each in operations():
        path, others = re.sub(r"\{\w+\}", "x", each.path), api.key(*set(SCOPES) - {each.scope})
        assert refusal(api.request(each.method, path, others)) == (403, "Authorization")
        assert refusal(api.app.test_client().open(f"/api/v1{path}", method=each.method)) == (401, "Authorization")


def test_a_key_is_stored_hashed_and_stops_when_revoked(api):
    _, id, secret = api.token.split("_")
    with api.runtime.database.read() as db:
        assert secret not in str(db.execute(text("SELECT * FROM api_keys")).all())
    assert api.get("/services", f"tdk_{id}_{'0' * 48}").status_code == 401
    assert api.get("/services").status_code == 200
    api.runtime.database.write(lambda db: api_keys.revoke(db, id, api.stage.now))
    assert api.get("/services").status_code == 401


def test_a_key_sees_one_business_only(api_on_each_database, workspace):
    api = api_on_each_database
    folder = workspace(files=FLOWS | {"business.yaml": BUSINESS.replace("0100", "0199") + SETTINGS})
    tenant = publish(api.runtime.database, Workspace.read(folder), api.stage.now, "")
    api.runtime.tenants[tenant.business.id] = tenant
    stranger = api.key("all", business=tenant.business.id)
    booking = api.post("/bookings", contact=api.number("ana"), **YOGA).json
    api.post("/contacts", contact=booking["contact"], groups=["regulars"])
    ana, reference = f"/contacts/{booking['contact']}", f"/bookings/{booking['reference']}"
    for path in (ana, f"/contacts/{api.number('ana')}", f"{ana}/consent", f"{ana}/transcript", reference):
        assert (api.get(path).status_code, api.get(path, stranger).status_code) == (200, 404)
    for path, query in (("/contacts", {}), ("/messages", {}), ("/bookings", MARCH)):
        assert api.get(path, **query).json["items"]
        assert not api.get(path, stranger, **query).json["items"]
    rain = {"event": "rain.expected", "data": {"reason": "x"}}
    for path, body in [
        (f"{reference}/cancel", {}),
        (f"{reference}/move", {"start": YOGA["start"]}),
        (f"{ana}/consent", {"scope": "all", "granted": False, "source": "x"}),
        ("/contacts", {"contact": booking["contact"]}),
        ("/messages", {"contact": booking["contact"], "text": "Hi", "kind": "service"}),
        ("/events", rain | {"to": {"booking": booking["reference"]}}),
    ]:
        assert api.post(path, stranger, **body).status_code == 404
    assert api.post("/events", stranger, **rain, to={"bookings": MARCH}).json == {"reached": 0}
    assert api.post("/events", stranger, event="sale.begun", to={"group": "regulars"}).json == {"reached": 0}


def test_a_key_over_its_rate_waits_and_holds_up_no_other(api):
    slow = api.key("all", per_second=3)
    answers = [api.get("/services", slow) for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert api.get("/services").status_code == 200
    api.skip(seconds=int(answers[-1].headers["Retry-After"]))
    assert api.get("/services", slow).status_code == 200


def test_a_repeat_gets_the_first_answer_for_a_day(api):
    def book(**changes):
        return api.post("/bookings", once="k", **{"contact": api.number("ana")} | YOGA | changes)

    first, second = book(), book()
    assert (second.status_code, second.json, second.headers["Idempotent-Replayed"]) == (201, first.json, "true")
    assert refusal(book(seats=2)) == (422, "Idempotency-Key")
    assert book(token=api.key("all"), contact=api.number("ben")).status_code == 201
    for hours, status in ((23, 201), (2, 409)):
        api.skip(hours=hours)
        forget_old_answers(api.runtime, api.tenant)
        assert book().status_code == status


def test_requests_alike_at_once_have_one_effect(api_on_each_database):
    api = api_on_each_database
    api.app.wsgi_app = api._answer  # Not one at a time.
    number = api.number("ana")
    for path, body in [
        ("/events", {"event": "parcel.sent", "to": {"contact": number}, "data": {"eta": "soon"}}),
        ("/messages", {"contact": number, "text": "Hello", "kind": "service"}),
    ]:
        answers = at_once(lambda _: api.post(path, once=path, **body), range(5))  # noqa: B023
        assert {answer.status_code for answer in answers} == {202}
        assert sum("Idempotent-Replayed" not in answer.headers for answer in answers) == 1
    api.play("wait 1 second")
    assert len(api.sent("ana")) == 2


def test_an_effect_and_its_idempotency_key_commit_together_or_not_at_all(api, monkeypatch):
    def book(**changes):
        return api.post("/bookings", once="k", contact=api.number("ana"), **YOGA | changes)

    assert book(start="2027-03-11T03:00Z").status_code == 409
    with monkeypatch.context() as patch:
        patch.setattr(api_keys, "keep_answer", lambda db, answer: db.execute(text("SELECT * FROM lost")))
        assert refusal(book()) == (503, "server")
    assert api.contact("ana") is None
    assert book().status_code == 201


def test_what_is_not_a_request_at_all_is_refused_as_json(api):
    for answer, expected in [
        (api.request("POST", "/events", data=b"{"), (400, "body")),
        (api.request("POST", "/events", data=b'{"event": "\xff"}'), (400, "body")),
        (api.request("POST", "/events", data=b"[" * 100_000), (400, "body")),
        (api.request("POST", "/events", data=b"[]"), (422, "body")),
        (api.request("POST", "/events", data=b" " * 1_000_001), (413, "body")),
        (api.request("DELETE", "/events"), (405, "method")),
        (api.request("GET", "/contacts?limit=1&limit=2"), (422, "limit")),
        (api.get("/event"), (404, "path")),
        (api.get("/contacts/a%00"), (422, "contact")),
        (api.get("/contacts", limit=0, colour="red"), (422, "limit", "colour")),
        (api.get("/messages", cursor="OTk5OTk5OTk5OTk5OTk5OTk5OTk5OQ"), (422, "cursor")),
        (api.post("/contacts", once="x" * 256), (422, "Idempotency-Key")),
    ]:
        assert refusal(answer) == expected
