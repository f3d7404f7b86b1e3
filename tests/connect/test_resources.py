import json

from bot.features.records import business_chain
from tests.support.api import refusal

YOGA = {"service": "yoga", "start": "2027-03-11T18:00:00-05:00"}
THURSDAY = {"from": "2027-03-11T00:00-05:00", "until": "2027-03-12T00:00-05:00"}
GRANT = {"scope": "marketing", "granted": True, "source": "form", "wording": "Offers?", "given_at": "2027-03-01T09:00Z"}


def test_a_contact_is_one_however_its_number_is_spelt(api_on_each_database):
    api = api_on_each_database
    made = api.post("/contacts", contact="(646) 555-0142", name="Ana Lee", groups=["regulars"]).json
    again = api.post("/contacts", contact="+16465550142", language="en").json
    assert again == made | {"language": "en"} == api.get("/contacts/646-555-0142").json
    assert api.get("/contacts").json["items"] == [again]
    assert api.post("/contacts", contact=made["id"], groups=[]).json["groups"] == []
    assert refusal(api.post("/contacts", contact="646 555 0143", language="xx")) == (422, "language")
    assert refusal(api.post("/contacts", contact="646 555 0143", groups=["vip"])) == (422, "groups")
    assert api.get("/contacts/6465550143").status_code == 404


def test_paging_gives_each_item_once(api_on_each_database):
    api, names = api_on_each_database, ["ana", "ben", "cy", "di", "ed"]
    for name in names:
        api.post("/bookings", contact=api.number(name), **YOGA)
    api.play("wait 1 second\nfay> yoga tomorrow 6pm")
    api.runtime.database.write(
        lambda db: business_chain.record(db, api.tenant.business, api.stage.now, business_chain.VIEWED)
    )
    assert api.get("/contacts/none:business").status_code == 404
    for path, query, count in [
        ("/contacts", {}, 6),
        ("/bookings", THURSDAY, 5),
        ("/messages", {}, 7),
        ("/messages", {"from": "2027-03-10T00:00:00Z"}, 7),
        ("/schedule", THURSDAY, 25),
        (f"/contacts/{api.number('fay')}/transcript", {}, 3),
    ]:
        whole = api.get(path, **query).json
        assert (len(whole["items"]), whole["next"]) == (count, None), path
        assert api.every_page(path, limit=2, **query) == whole["items"]


def test_booking_moving_and_cancelling_keep_to_the_schedule(api):
    boxing = {"service": "boxing", "start": "2027-03-12T19:00:00-05:00"}
    friday = {"from": boxing["start"], "until": "2027-03-13T00:00-05:00", "service": "boxing"}
    made = api.post("/bookings", contact=api.number("ana"), **boxing).json
    assert (made["start"], made["price"]) == (boxing["start"], {"amount": 2500, "currency": "USD"})
    assert [slot["free"] for slot in api.get("/schedule", **friday).json["items"]] == [0]
    assert refusal(api.post("/bookings", contact=api.number("ben"), **boxing)) == (409, "start")
    assert refusal(api.post("/bookings", contact=api.number("ben"), **boxing, seats=99)) == (422, "seats")
    assert refusal(api.post("/bookings", contact=api.number("ben"), **boxing, variant="x")) == (422, "variant")
    path = f"/bookings/{made['reference']}"
    assert api.post(f"{path}/move", start="2027-03-19T23:00Z").json == made | {"start": "2027-03-19T19:00:00-04:00"} | {
        "finish": "2027-03-19T20:00:00-04:00"
    }
    assert api.post(f"{path}/cancel").json["status"] == api.get(path).json["status"] == "cancelled"
    assert refusal(api.post(f"{path}/cancel")) == (409, "reference")
    api.play("wait 1 second")
    assert len(api.sent("ana")) == 3


def test_nothing_opts_back_in_someone_who_said_stop(api_on_each_database):
    api = api_on_each_database
    api.play("ana> STOP\nwait 1 hour")
    number, heard, now = api.number("ana"), api.sent("ana"), api.stage.now.isoformat()
    consent = f"/contacts/{number}/consent"
    assert refusal(api.post(consent, **GRANT | {"scope": "all"})) == (422, "granted")
    assert refusal(api.post(consent, **GRANT | {"given_at": now})) == (409, "contact")
    assert refusal(api.post("/contacts", contact=number, opted_out=False)) == (422, "opted_out")
    assert api.post("/messages", contact=number, text="Hello", kind="service").json["reason"] == "opted out"
    api.post("/events", event="parcel.sent", to={"contact": number}, data={"eta": "soon"})
    api.post("/bookings", contact=number, **YOGA)
    api.play("wait 2 days")
    assert api.sent("ana") == heard
    assert api.post("/contacts", contact=number).json["opted_out"]


def test_marketing_consent_needs_its_evidence_and_never_outranks_a_later_no(api):
    consent = f"/contacts/{api.number('ana')}/consent"
    assert refusal(api.post(consent, **GRANT | {"wording": None})) == (422, "wording")
    assert refusal(api.post(consent, **GRANT | {"given_at": "2028-01-01T00:00Z"})) == (422, "given_at")
    assert api.post(consent, **GRANT).json["marketing"]
    assert not api.post(consent, scope="marketing", granted=False, source="form").json["marketing"]
    assert refusal(api.post(consent, **GRANT)) == (409, "given_at")
    assert api.post(consent, scope="all", granted=False, source="phone call").json["opted_out"]
    history = [(each["scope"], each["granted"], each["wording"]) for each in api.every_page(consent, limit=1)]
    assert history == [("marketing", True, "Offers?"), ("marketing", False, None), ("all", False, None)]
    assert not api.sent("ana")


def test_a_message_meets_every_rule_of_the_gate(open_api):
    api = open_api("daily_messages: 1\n")

    def send(name, kind="service", text="Your mat is here."):
        return api.post("/messages", contact=api.number(name) if name.isalpha() else name, text=text, kind=kind)

    assert send("ana").json["status"] == "queued"
    assert "Harbor Studio" in api.sent("ana")[0] and "STOP" in api.sent("ana")[0]
    assert send("ana").json["reason"] == "daily cap"
    assert send("ben", "marketing").json["reason"] == "no marketing consent"
    assert "text_countries" in send("+44 7400 123456").json["reason"]
    assert refusal(send("ben", text="Reply CANCEL to cancel your class.")) == (422, "text")
    api.play("now 2027-03-10 22:00")
    assert [send(name).json["until"] for name in ("ben", "cy")] == ["2027-03-11T08:00:00-05:00"] * 2
    api.post(f"/contacts/{api.number('cy')}/consent", scope="all", granted=False, source="phone call")
    api.play("now 2027-03-11 08:01")
    assert (len(api.sent("ben")), api.sent("cy")) == (1, [])


def test_a_transcript_is_masked_unless_a_key_may_see_more_and_that_is_recorded(api):
    api.play("ana> yoga tomorrow 6pm\nana> y\nana> call me on 646 555 0199")
    path, reader = f"/contacts/{api.number('ana')}/transcript", api.key("messages:read")
    secrets = [api.bookings("ana")[0].id, "555 0199", api.number("ana")]
    assert not [secret for secret in secrets if secret in api.get(path, reader).text]
    assert refusal(api.get(path, reader, unmasked="true")) == (403, "Authorization")
    assert not api.events("transcript.viewed")
    whole = api.get(path, unmasked="true").text
    assert all(secret in whole for secret in secrets)
    assert [entry["by"] for entry in api.events("transcript.viewed")] == ["API: Planner"]
    assert not api.get(path, from_="2027-03-10T09:31-05:00").json["items"]


def test_a_body_may_have_a_byte_order_mark_or_be_left_out_if_nothing_in_it_is_required(api):
    saved_by_windows = json.dumps({"contact": api.number("ana"), **YOGA}).encode("utf-8-sig")
    reference = api.request("POST", "/bookings", data=saved_by_windows).json["reference"]
    assert refusal(api.request("POST", f"/bookings/{reference}/move")) == (422, "start")
    assert api.request("POST", f"/bookings/{reference}/cancel").json["status"] == "cancelled"
