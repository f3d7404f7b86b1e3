import pytest

from tests.connect.conftest import FLOWS
from tests.support.receiver import Answer

SECRET = "whsec_" + "c2VjcmV0" * 4
YES = {"outcome": "yes", "values": {"visits": 3, "ends": "2027-03-12T23:00:00Z"}}
ASKS = "ana> member\nana> [photo]"


def test_a_chat_script_gives_each_outcome(api):
    api.play(f"""
        {ASKS}
        ana< nothing
        endpoint front_door answers yes visits=3 ends=2027-03-12T23:00:00Z
        ana< Visits left 3, until Fri ... 6:00 PM
        {ASKS}
        endpoint front_door answers no text="it has run out"
        ana< Sorry: it has run out.
        {ASKS}
        endpoint front_door fails
        ana< The door is down
        wait 1 hour
        {ASKS}
        wait 15 seconds
        ana< No word yet
    """)
    with pytest.raises(AssertionError, match="no flow is waiting"):
        api.play("endpoint front_door answers yes")


def test_the_call_is_signed_and_its_answer_reaches_the_flow(api_on_each_database, receiver):
    api, url = api_on_each_database, receiver.script("/door", Answer(body=YES))
    name = "TEXTDESK_ENDPOINT_FRONT_DOOR"
    api.with_settings(**{f"{name}_URL": url, f"{name}_SECRET": SECRET, f"{name}_TOKEN": "open-up"})
    api.play(f"{ASKS}\nana< Welcome. Visits left 3\nexpect ana endpoint.called outcome=yes step=check")
    [call] = receiver.received
    sent = call.json
    assert call.is_signed_with(SECRET)
    assert sent["values"] == {"card": "photo", "client.marketing": False}
    assert (sent["contact_id"], call.headers["authorization"]) == (api.contact("ana").id, "Bearer open-up")


def test_whatever_goes_wrong_takes_a_branch_and_names_its_cause(api, receiver):
    api.with_settings(TEXTDESK_ENDPOINT_FRONT_DOOR_URL=receiver.url + "/door")
    for answer, cause in [
        (Answer(500), "HTTP 500"),
        (Answer(307, headers={"Location": receiver.url + "/elsewhere"}), "HTTP 307"),
        (Answer(body=b"<html>"), "body is wrong"),
        (Answer(body={"outcome": "maybe"}), "outcome is wrong"),
        (Answer(body={"outcome": "yes", "values": {"a": {"b": 1}}}), "values is wrong"),
        (Answer(body=b" " * 1_000_001), "1 MB"),
    ]:
        receiver.script("/door", answer)
        api.play(f"wait 1 hour\n{ASKS}\nana< The door is down")
        assert cause in api.events("endpoint.called")[-1]["reason"]
    assert {each.path for each in receiver.received} == {"/door"}


def test_an_endpoint_that_hangs_times_out(open_api, receiver):
    api = open_api(files={"flows/member.yaml": FLOWS["flows/member.yaml"].replace("15 seconds", "1 second")})
    api.with_settings(TEXTDESK_ENDPOINT_FRONT_DOOR_URL=receiver.script("/door", Answer(hangs=True)))
    api.play(f"{ASKS}\nana< No word yet")


def test_a_wrong_setting_is_named_and_nothing_is_called(api, receiver):
    name = "TEXTDESK_ENDPOINT_FRONT_DOOR"
    for settings, cause in [
        ({}, f"{name}_URL is not set"),
        ({f"{name}_URL": "door"}, f"{name}_URL is wrong"),
        ({f"{name}_URL__ELSEWHERE": receiver.url}, f"{name}_URL is not set"),
        ({f"{name}_URL": receiver.url, f"{name}_SECRET": "whsec_"}, f"{name}_SECRET"),
    ]:
        api.with_settings(**settings)
        api.play(f"wait 1 hour\n{ASKS}\nana< The door is down")
        assert cause in api.events("endpoint.called")[-1]["reason"]
    assert not receiver.received


def test_an_answer_after_stop_sends_nothing(api):
    api.play(f"{ASKS}\nana> STOP")
    before = api.sent("ana")
    api.play("endpoint front_door answers no text=late")
    assert api.sent("ana") == before
