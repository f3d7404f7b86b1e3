from datetime import timedelta

import pytest

from bot.runtime.run_job import run_job
from storage import jobs, listings
from tests.support.api import refusal

THURSDAY = {"from": "2027-03-11T00:00:00-05:00", "until": "2027-03-12T00:00:00-05:00"}
ETA = {"eta": "2027-03-10T20:00:00Z"}


def test_an_event_starts_a_flow_and_another_advances_it(api_on_each_database):
    api = api_on_each_database
    to = {"contact": api.number("ana")}
    answer = api.post("/events", event="parcel.sent", to=to, data=ETA)
    assert (answer.status_code, answer.json) == (202, {"reached": 1})
    api.post("/events", event="parcel.arrived", to={"contact": api.contact("ana").id}, data={"door": "{{ 7 * 7 }}"})
    api.play("""
        wait 1 second
        ana< Your mat comes Wed ... 3:00 PM
        ana< It is at the {{ 7 * 7 }} door
    """)


def test_an_event_reaches_a_booking_or_those_in_a_span(api_on_each_database):
    api = api_on_each_database
    for name, service, start in [
        ("ana", "massage", "11T09:00"),
        ("ben", "spin", "11T12:00"),
        ("cy", "massage", "12T09:00"),
        ("di", "massage", "11T14:00"),
    ]:
        api.post("/bookings", contact=api.number(name), service=service, start=f"2027-03-{start}-05:00", tell=False)
    references = {name: api.bookings(name)[0].reference for name in ("ana", "ben", "cy", "di")}
    api.post(f"/bookings/{references['di']}/cancel", tell=False)

    def reached(reason, **to):
        api.post("/events", event="rain.expected", to=to, data={"reason": reason})
        api.play("wait 1 second")
        return [name for name in references if any(f"{reason} is coming" in text for text in api.sent(name))]

    assert reached("Hail", booking=references["cy"].lower()) == ["cy"]
    assert references["cy"] in api.sent("cy")[0]
    assert reached("Snow", bookings=THURSDAY) == ["ana", "ben"]
    assert reached("Fog", bookings=THURSDAY | {"staff": "Kim"}) == ["ana"]
    assert reached("Sleet", bookings=THURSDAY | {"service": "spin"}) == ["ben"]
    assert reached("Wind", bookings={"from": "2027-03-11T09:30-05:00", "until": "2027-03-11T12:00-05:00"}) == ["ana"]
    cancelled = api.post("/events", event="rain.expected", to={"booking": references["di"]}, data={"reason": "x"})
    assert refusal(cancelled) == (409, "to.booking")


def test_an_event_for_a_group_is_marketing_only_to_those_who_agreed(api):
    grant = {"scope": "marketing", "granted": True, "source": "form", "wording": "Yes", "given_at": "2027-03-01T09:00Z"}
    for name in ("ana", "ben", "cy"):
        api.post("/contacts", contact=api.number(name), groups=["regulars"])
    for name in ("ana", "cy", "di"):
        api.post(f"/contacts/{api.number(name)}/consent", **grant)
    api.play("cy> STOP\nwait 1 hour")
    assert api.post("/events", event="sale.begun", to={"group": "regulars"}).json["reached"] >= 2
    api.play("wait 1 minute")
    assert [name for name in ("ana", "ben", "cy", "di") if "half price" in str(api.sent(name))] == ["ana"]


def test_a_bad_event_is_refused_by_field_before_anything_is_stored(api):
    to, rain = {"contact": api.number("ana")}, {"event": "rain.expected", "data": {"reason": "x"}}
    parcel = {"event": "parcel.sent", "to": to}
    for body, expected in [
        (parcel, (422, "data.eta")),
        (parcel | {"data": {"eta": None}}, (422, "data.eta")),
        (parcel | {"data": {"eta": "2027-03-10T15:00"}}, (422, "data.eta")),
        (parcel | {"data": {"eta": " "}}, (422, "data.eta")),
        (parcel | {"data": {"eta": {"at": 1}}}, (422, "data.eta")),
        (parcel | {"data": {"eta": "a\0"}}, (422, "data.eta")),
        (parcel | {"data": ETA | {"hold": "x", "client": "y"}}, (422, "data.client", "data.hold")),
        (parcel | {"event": "booking.confirmed"}, (422, "event")),
        (parcel | {"data": ETA, "to": {}}, (422, "to")),
        (parcel | {"data": ETA, "to": to | {"group": "regulars"}}, (422, "to")),
        (parcel | {"data": ETA, "to": {"contact": "12"}}, (422, "to.contact")),
        (parcel | {"data": ETA, "to": {"contact": "0123456789abcdef"}}, (404, "to.contact")),
        (parcel | {"data": ETA, "to": {"group": "regular"}}, (422, "to.group")),
        (rain | {"to": to}, (422, "to")),
        (rain | {"to": {"booking": "NOSUCH"}}, (404, "to.booking")),
        (rain | {"to": {"bookings": THURSDAY | {"service": "yogi"}}}, (422, "to.bookings.service")),
        (rain | {"to": {"bookings": THURSDAY | {"staff": "Kin"}}}, (422, "to.bookings.staff")),
        (rain | {"to": {"bookings": THURSDAY | {"from": "2027-03-11T00:00"}}}, (422, "to.bookings.from")),
        (rain | {"to": {"bookings": THURSDAY | {"from": THURSDAY["until"]}}}, (422, "to.bookings.until")),
    ]:
        assert refusal(api.post("/events", **body)) == expected, body
    assert api.contact("ana") is None
    assert not api.events("event.received")
    assert {"event": "parcel.sent", "needs": ["eta"]} in api.get("/event-types").json["items"]


def test_one_contacts_events_keep_their_order_whichever_worker_is_first(api_on_each_database, monkeypatch):
    api, runtime = api_on_each_database, api_on_each_database.runtime
    with monkeypatch.context() as patch:
        patch.setattr(api.stage, "wait", lambda length: None)
        for eta in ("soon", "sooner", "now"):
            api.post("/events", event="parcel.sent", to={"contact": api.number("ana")}, data={"eta": eta})
    tickets = runtime.database.write(lambda db: jobs.claim_due(db, runtime.tenants, api.stage.now, 100))
    for ticket in sorted(tickets, reverse=True):
        run_job(runtime, ticket)
    api.stage.wait(timedelta(seconds=1))
    assert [entry["data"]["eta"] for entry in api.events("event.received")] == ["soon", "sooner", "now"]


@pytest.mark.parametrize("find", ["by reference", "by span"])
def test_finding_bookings_reads_an_index(api, find):
    plans, now = [], api.stage.now
    with api.runtime.database.read() as db:
        driver = db.connection.driver_connection
        driver.set_trace_callback(plans.append)
        listings.booking(db, "a", "B") if find == "by reference" else listings.bookings_during(db, "a", now, now, {})
        driver.set_trace_callback(None)
        assert "SCAN bookings" not in str(driver.execute(f"EXPLAIN QUERY PLAN {plans[-1]}").fetchall())


def test_data_that_a_flow_could_not_use_is_refused_by_field(open_api):
    steps = "steps: {a: {wait: until due, do: give_up_at, with: {time: '{{ ends }}'}}}"
    api = open_api(
        "extras: [shift_request, reschedule_offer, standby_queue, approval]\n"
        "people: {Kim: +1 212 555 0177}\nqueues: {door: {name: Door, keywords: walkin}}\n",
        {"flows/own.yaml": "flow: own\noutside_events: {own.due: [due, ends]}\nstarts: {event: own.due}\n" + steps},
    )
    api.post("/bookings", contact=api.number("ana"), service="massage", start="2027-03-11T09:00-05:00", tell=False)
    to, time = {"booking": api.bookings("ana")[0].reference}, ETA["eta"]
    for event, good, bad in [
        ("route.eta", {"eta": time}, {"eta": "soonish", "as_of": 3, "booking": "K7QX2M"}),
        ("route.gap", {}, {"earliest": True}),
        ("weather.rain", {"note": 3}, {"until": "3pm"}),
        ("schedule.overrun", {}, {"until": [time]}),
        ("staff.absent", {}, {"until": "2027-03-12"}),
        ("queue.next", {"queue": "door"}, {"queue": ["door"]}),
        ("approval.requested", {"role": "Kim", "what": "A mat", "event": "x"}, {"role": "Kin", "until": "soon"}),
        ("own.due", {"due": time, "ends": time}, {"due": "later", "ends": 5}),
    ]:
        for name, value in bad.items():
            assert refusal(api.post("/events", event=event, to=to, data=good | {name: value})) == (422, f"data.{name}")
        assert api.post("/events", event=event, to=to, data=good).status_code == 202
    assert len(api.events("event.received")) == 8


def test_rain_over_a_span_takes_all_of_it_off_the_schedule(open_api):
    api = open_api("extras: [reschedule_offer]\n")
    for name, hour in (("ana", 11), ("ben", 13)):
        api.post("/bookings", contact=api.number(name), service="massage", start=f"2027-03-11T{hour}:00-05:00")
    span = THURSDAY | {"until": "2027-03-11T15:00-05:00", "service": "massage"}
    assert api.post("/events", event="weather.rain", to={"bookings": span}).json == {"reached": 2}
    api.play("wait 1 second")
    slots = api.get("/schedule", service="massage", **THURSDAY).json["items"]
    assert min(slot["start"] for slot in slots if slot["free"]) == "2027-03-11T15:00:00-05:00"
    late = api.post("/bookings", contact=api.number("cy"), service="massage", start="2027-03-11T09:00-05:00")
    assert late.status_code == 409


@pytest.mark.parametrize(
    ("event", "named"),
    [
        ("staff.absent", {"staff": "Kim"}),
        ("schedule.overrun", {"staff": "Kim"}),
        ("weather.rain", {"service": "massage"}),
    ],
)
def test_a_span_with_no_booking_in_it_is_closed_all_the_same(open_api, event, named):
    api = open_api("extras: [reschedule_offer]\n")
    data = {"until": "2027-03-11T15:00-05:00"}
    assert api.post("/events", event=event, to={"bookings": THURSDAY | named}, data=data).json == {"reached": 0}

    slots = api.get("/schedule", service="massage", **THURSDAY).json["items"]
    assert min(slot["start"] for slot in slots if slot["free"]) == "2027-03-11T15:00:00-05:00"
    api.play("ana> spin thursday\nexpect ana hold.placed start=2027-03-11T12:00")
