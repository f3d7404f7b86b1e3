"""What other systems and the log learn of clients' notes, and of a pause."""

import logging

from tests.connect.test_webhooks import subscribe

NAMED = "Please tell the teacher I have a bad knee like Ana Quill"
MASKED = "***"


def test_clauses_and_notes_go_only_where_the_text_goes_and_masked_alike(api, receiver, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    api.play("ana> yoga tomorrow 6pm\nana> y\nana> Ana Quill")
    subscribe(api, receiver.url, "message.received", "note.saved")
    api.play(f"ana> {NAMED}\nwait 2 seconds")
    number = api.number("ana")

    def words(entries):
        *_, heard, saved = (each for each in entries if each["event"] in ("message.received", "note.saved"))
        return {heard["text"], heard["clauses"][0]["text"], saved["note"]}

    assert words(each.json["data"] for each in receiver.received) == {MASKED}
    assert words(api.every_page(f"/contacts/{number}/transcript")) == {MASKED}
    assert words(api.every_page(f"/contacts/{number}/transcript", unmasked="true")) == {NAMED}
    for path in (f"/bookings/{api.bookings('ana')[0].reference}", f"/contacts/{number}"):
        response = api.get(path)
        assert response.status_code == 200 and "knee" not in response.text, path
    assert "left a note" in caplog.text and "knee" not in caplog.text


def test_a_paused_contact_is_shown_as_such_and_is_sent_nothing(api):
    api.play("ana> all these texts are a nuisance")
    number = api.number("ana")
    assert api.get(f"/contacts/{number}").json["paused"]
    assert api.post("/messages", contact=number, text="Hello", kind="service").json["status"] == "withheld"
    api.play("ana> START")
    assert not api.get(f"/contacts/{number}").json["paused"]
