"""What is called masked holds nothing that a person wrote, and still shows what happened."""

import json
import re
import zipfile
from io import BytesIO

import pytest

from bot.engine import consent
from bot.engine.inputs import Act
from bot.engine.texts import Text
from bot.features.clients import staff_threads
from tests.records.test_exports import page_text, write_to
from tests.support.console import Site

GOSSIP = "Please tell the teacher I have leukaemia like Zebulon Prakash of Larchmont Row"
PRIVATE = ("zebulon", "prakash", "larchmont", "leukaemia")
BOOKS = "ana> yoga friday 6pm\nana> y\nana> Ana Quill"


def private_words_in(text):
    return [word for word in PRIVATE if word in text.lower()]


def unzipped(content):
    with zipfile.ZipFile(BytesIO(content)) as bundle:
        return "".join(bundle.read(name).decode(errors="replace") for name in bundle.namelist())


def every_format(office, *command):
    office.run(*command, "--out", office.folder / "bundle.zip")
    others = [office.run(*command, "--format", each) for each in ("jsonl", "csv", "html")]
    return [*others, unzipped((office.folder / "bundle.zip").read_bytes())]


def act_for(office, name, act):
    office.stage.runtime.turn_at(office.stage.tenant, office.number(name), Act(act))


def test_a_text_about_someone_else_is_in_no_format_unless_it_is_asked_for(on_each):
    office = on_each()
    office.play(f"{BOOKS}\nana> {GOSSIP}")
    [booked], [_] = office.events("booking.confirmed"), office.events("note.saved")

    for command in (["export"], ["evidence", booked["reference"]]):
        assert list(map(private_words_in, every_format(office, *command))) == [[]] * 4
        assert all(GOSSIP in each and "Quill" not in each for each in every_format(office, *command, "--with-texts"))
        assert all(GOSSIP in each and "Quill" in each for each in every_format(office, *command, "--unmasked"))


def test_an_export_with_texts_is_never_called_masked(on_sqlite):
    office = on_sqlite()
    office.play(f"ana> {GOSSIP}")
    *_, page, bundle = every_format(office, "export", "--with-texts")

    assert "may say anything about anyone" in page and "Masked" not in page
    assert '"masked": false' in bundle
    assert {(row["masked"], row["with_texts"]) for row in office.rows("--event", "export.made")} == {(False, True)}


def as_a_location(office):
    text = Text(id="SM1", body="", attached="location", location=GOSSIP)
    office.stage.runtime.turn_at(office.stage.tenant, office.number("ana"), text)


def in_an_opt_out(office):
    office.play(f"ana> stop texting me. {GOSSIP}")


def in_a_reply_by_staff(office):
    write_to(office, "ana", GOSSIP)


def in_a_reply_that_is_withheld(office):
    office.play("ana> STOP")
    write_to(office, "ana", GOSSIP)


def in_a_note_by_staff(office):
    staff_threads.add_note(office.stage.runtime, office.stage.tenant, office.contact("ana").id, GOSSIP, by="Sam")


def read_back_from_twilio(office):
    facts = {"sender": "unknown", "channel": "sms", "kind": "service", "restored": True}
    act_for(office, "ana", lambda turn: turn.record("message.sent", source="SM2", personal={"text": GOSSIP}, **facts))


def in_a_consent_from_the_api(office):
    given = {"scope": "marketing", "granted": True, "source": f"crm, {GOSSIP}", "wording": GOSSIP}
    act_for(office, "ana", lambda turn: consent.note(turn, **given))
    write_to(office, "ana", "A sale", kind="service")


def in_an_imported_consent(office):
    file = office.folder.parent / "contacts.csv"
    header = "phone,marketing,consent date,consent source,consent wording"
    file.write_text(f"{header}\n{office.number('ana')},yes,2026-01-05,{GOSSIP},{GOSSIP}\n")
    office.run("import", office.folder, file)
    write_to(office, "ana", "A sale", kind="marketing")


def quoted_by_a_flow(office):
    office.play(f"ana> echo\nana> {GOSSIP}\nana< You wrote")


def in_the_title_of_a_meeting(office):
    office.play("slack sam\nslack tia\nsam> 30 min with @tia tomorrow about Zebulon's leukaemia\nsam> y")
    assert any("leukaemia" in each for each in office.sent("tia"))


ECHO = """\
flow: echo
starts: {keyword: echo}
steps:
  ask: {ask: What is it?, expect: text, say: "You wrote this: {{ reply }}. Thank you."}
"""


@pytest.fixture
def office(on_sqlite):
    office = on_sqlite("extras: [team]\n", files={"flows/echo.yaml": ECHO})
    office.play("ana> hi")
    return office


@pytest.mark.parametrize(
    "write",
    [
        as_a_location,
        in_an_opt_out,
        in_a_reply_by_staff,
        in_a_reply_that_is_withheld,
        in_a_note_by_staff,
        read_back_from_twilio,
        in_a_consent_from_the_api,
        in_an_imported_consent,
        quoted_by_a_flow,
        in_the_title_of_a_meeting,
    ],
)
def test_free_text_is_left_out_wherever_it_went(office, write):
    write(office)
    assert private_words_in(office.run("export", "--unmasked"))
    assert list(map(private_words_in, every_format(office, "export"))) == [[]] * 4


@pytest.mark.parametrize(
    "typed",
    ["biopsy with Omar on Friday", "Yoga for the baby 🤰", "14 Example Quay, New York", "I owe $500", "4242", "李明"],
)
def test_words_that_the_business_also_uses_do_not_show_through_a_quotation(office, typed):
    office.play(f"ana> echo\nana> {typed}")
    *_, said = office.rows("--event", "message.sent")
    assert re.fullmatch(r"You wrote this: (for )?\*\*\*\. Thank you\.", said["text"])


def test_a_client_who_shares_a_teachers_name_is_still_hidden(on_sqlite):
    office = on_sqlite()
    office.play("ana> yoga friday 6pm\nana> y\nana> Omar\nana< Thanks, Omar!\nben> yoga friday 7am")
    assert "Omar" not in office.run("export", "--contact", office.number("ana"))
    assert "Yoga with Omar" in office.run("export", "--contact", office.number("ben"))


def test_an_answer_to_the_owners_question_is_left_out_even_if_it_is_a_yes(on_each):
    office = on_each("questions:\n  expecting:\n    ask: Are you pregnant?\n    choices: ['Yes', 'No']\n")
    office.play(f"{BOOKS}\nana> yes\nexpect ana answer.saved")

    heard = office.rows("--event", "message.received")
    assert [(row["text"], row.get("answer")) for row in heard[1::2]] == [("y", "yes"), ("***", None)]
    assert "pregnant" not in office.run("export")


def test_a_masked_transcript_shows_keywords_what_was_understood_and_the_bots_own_words(on_sqlite):
    office = on_sqlite()
    office.play("ana> yoga friday 6pm for Zebulon\nana> Y\nana> Ana Quill\nana> offers\nana> yes\nana> Stop.")
    page = page_text(office.run("export", "--format", "html"))

    for shown in (
        "*** Understood as: book",
        "Fri, Mar 13, 6:00 PM, Loft, $20. Reply Y to book, N to let it go, or C to change. Held until 9:40 AM.",
        "Y Understood as: yes",
        "Thanks, ***!",
        "wording: Would you like automated texts from Harbor Studio with offers and news",
        "Stop. Understood as: opt out",
        "unsubscribed from Harbor Studio and will get no more messages.",
    ):
        assert shown in page
    assert private_words_in(page) == []


def test_a_message_is_read_by_the_version_and_the_language_that_worded_it(on_sqlite):
    office = on_sqlite("languages: [en, es]\n")
    office.play("ana> parking?\nben> quiero reservar yoga el viernes a las 6 de la tarde")
    settings = office.folder / "business.yaml"
    settings.write_text(settings.read_text().replace("Park in the yard.", "Use the street."))
    office.run("publish", office.folder)

    masked, whole = (office.rows("--event", "message.sent", *options) for options in ([], ["--unmasked"]))
    assert "Park in the yard." in masked[0]["text"] and masked[1]["language"] == "es"
    assert [row["text"] for row in masked] == [row["text"] for row in whole]


def test_the_console_shows_and_exports_texts_only_when_asked_and_records_that(on_sqlite):
    site = Site(on_sqlite())
    site.play(f"{BOOKS}\nana> {GOSSIP}\nana> STOP")
    cora, reference = site.client("compliance"), site.bookings("ana")[0].reference

    def exported(path, **fields):
        response = cora.submit(f"/console/compliance/{path}", **fields)
        assert response.status_code == 200
        with response:
            return unzipped(response.data) if response.mimetype == "application/zip" else response.text

    page = cora.read("/console/compliance/")
    assert "STOP" in page and "Understood as: book" in page and private_words_in(page) == []
    assert "Nothing matches" in cora.read("/console/compliance/?words=leukaemia")
    for format in ("html", "zip", "csv", "jsonl"):
        assert private_words_in(exported("export", format=format)) == []
        assert GOSSIP in exported("export", format=format, texts="yes")
    assert private_words_in(exported("evidence", reference=reference, packet="zip")) == []
    assert site.events("transcript.viewed") == []

    page = cora.read("/console/compliance/?words=leukaemia&texts=yes")
    assert GOSSIP in page and "may name anyone" in page
    assert [each["by"] for each in site.events("transcript.viewed")] == ["Cora"]
    made = [json.loads(line) for line in exported("export", format="jsonl", event="export.made").splitlines()]
    assert [row["masked"] for row in made[:2]] == [True, False]
