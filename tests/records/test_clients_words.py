"""Clauses and notes are a client's words, and are masked, exported and removed as their texts are."""

import zipfile
from functools import partial

import pytest

from bot.features.clients import staff_clients, staff_threads
from bot.features.records import retention
from bot.features.records.masking import Mask
from bot.runtime.staff_turns import in_turn
from storage.contacts import Contact
from tests.records.test_erasure import NEXT_WEEK, erase_now, every_row

BOOKED = "ana> yoga friday 6pm\nana> y\nana> Ana Quill\n"
KNEE = "Please tell the teacher I have a bad knee"
NAMED = "Please tell the teacher I have a bad knee like Ana Quill"


def words_kept(rows):
    clauses = [clause["text"] for row in rows for clause in row.get("clauses", ())]
    return clauses, [row["note"] for row in rows if "note" in row]


def test_an_export_has_them_masked_as_the_text_is_or_else_whole(on_each, tmp_path):
    office = on_each()
    office.play(f"{BOOKED}ana> {NAMED}")
    masked = NAMED.replace("Ana Quill", "*** ***")

    assert words_kept(office.rows()) == (["***"], ["***"])
    assert words_kept(office.rows("--with-texts")) == ([masked], [masked])
    assert words_kept(office.rows("--unmasked", "--contact", office.number("ana"))) == ([NAMED], [NAMED])
    assert office.rows("--event", "message.received")[-1]["clauses"][0]["outcome"] == "passed to staff"
    for format in ("csv", "html"):
        assert "Quill" not in office.run("export", "--format", format)
        assert NAMED in office.run("export", "--format", format, "--unmasked", "--event", "note.saved")
    office.run("export", "--out", tmp_path / "all.zip")
    with zipfile.ZipFile(tmp_path / "all.zip") as bundle:
        assert not [name for name in bundle.namelist() if b"Quill" in bundle.read(name)]


def test_a_note_by_staff_is_still_hidden_whole(on_sqlite):
    office = on_sqlite()
    office.play(f"ana> {KNEE}")
    staff_threads.add_note(office.stage.runtime, office.stage.tenant, office.contact("ana").id, "a bad knee", by="Sam")
    assert words_kept(office.rows("--with-texts"))[1] == [KNEE, "***"]


@pytest.mark.parametrize(
    ("text", "facts", "parts"),
    [
        ("I am at 12 Elm St, Dover", {}, {"I am at 12 Elm St,": "I am at *** *** ***,", "Dover": "***"}),
        ("ring 212.555.0177 soon", {}, {"ring 212.": "ring ***.", "555.0177 soon": "*** soon"}),
        ("see https://a.example/x?key", {}, {"see https://a.example/x?": "see https://a.example/***", "key": "***"}),
        ("asthma. And gout", {"answers": "text"}, {"asthma.": "***", "And gout": "***"}),
    ],
)
def test_a_part_of_a_text_shows_nothing_that_the_whole_hides(text, facts, parts):
    mask = Mask(Contact("id", "shop", "+12125550142", "US", profile={"address": "12 Elm St, Dover"}))
    heard = {"text": text, "clauses": [{"text": part} for part in parts]} | facts
    notes = [{"note": part} for part in parts]
    for note in notes:
        mask.hide_in_texts(note, heard)
    mask.hide_in_texts(heard)
    assert words_kept([heard, *notes]) == ([*parts.values()], [*parts.values()])


def test_a_calendars_secret_address_is_kept_out_of_the_clauses_as_it_is_out_of_the_text(on_sqlite):
    office = on_sqlite("extras: [team]\n")
    office.play("slack sam\nsam> Hello there. I keep my shifts in this one: webcal://calendar.example/k3y Thanks a lot")
    exported = office.run("export", "--unmasked")
    assert "calendar.example" in exported and "k3y" not in exported


def test_erasure_removes_them_from_bookings_profiles_and_the_ledger_which_still_verifies(on_each, tmp_path):
    office = on_each(now=NEXT_WEEK)
    office.play(f"{BOOKED}ana> {KNEE}\nben> {KNEE}")
    assert ["reference" in entry for entry in office.events("note.saved")] == [True, False]
    office.run("seal")

    office.run("erase", office.number("ana"), office.number("ben"))

    assert "knee" not in every_row(office)
    assert not [file for file in tmp_path.glob("textdesk.db*") if b"knee" in file.read_bytes()]
    assert "adds up" in office.run("verify")
    assert words_kept(office.rows()) == ([], [])


def test_someone_erased_is_taken_out_of_other_peoples_notes(on_each):
    office = on_each()
    office.play(f"{BOOKED}ben> yoga friday 6pm\nben> y\nben> Ben Okri\nben> {NAMED}\ncal> {NAMED}")
    office.run("seal")

    erase_now(office, "ana")

    assert "Quill" not in every_row(office) and "bad knee like ***" in every_row(office)
    assert "adds up" in office.run("verify")
    assert "Quill" not in office.run("export", "--unmasked")


def test_a_purge_removes_those_that_are_old_enough_and_not_under_a_hold(on_each):
    office = on_each("keep_records_for: 30 days\n")
    office.play(f"{BOOKED}ana> {KNEE}\nana> STOP\nben> {KNEE}\nwait 10 days\ncal> {KNEE}")

    def purge_after(days):
        office.play(f"wait {days} days")
        retention.purge(office.database, office.business, office.stage.now)
        office.run("seal")
        assert "adds up" in office.run("verify")

    purge_after(21)
    assert ["notes_ahead" in office.contact(name).profile for name in ("ben", "cal")] == [False, True]
    assert "client_notes" in every_row(office)  # Her entries have gone, but her class was two days after them.

    office.run("hold", "place", office.number("ana"), "--reason", "Case 12")
    purge_after(10)
    assert "client_notes" in every_row(office)

    office.run("hold", "release", office.number("ana"))
    purge_after(1)
    assert "knee" not in every_row(office)


def test_a_bundles_consent_history_has_a_pause_and_its_end(on_sqlite, tmp_path):
    office = on_sqlite()
    office.play("ana> all these texts are a nuisance")
    end_pause = partial(staff_clients.end_pause, by="Sam")
    in_turn(office.stage.runtime, office.stage.tenant, office.contact("ana").id, end_pause)
    office.run("export", "--out", tmp_path / "all.zip")
    with zipfile.ZipFile(tmp_path / "all.zip") as bundle:
        history = bundle.read("consent-history.csv").decode()
    assert history.index("consent.paused") < history.index("consent.resumed,,they told staff")
