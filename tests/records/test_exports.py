import csv
import io
import re
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from bot.channels.channel import Report, Undelivered
from bot.engine import direct
from bot.engine.inputs import Act
from bot.engine.texts import Text
from bot.features.clients import staff_threads
from bot.features.records import export
from bot.features.records.masking import Mask
from bot.features.records.search import search
from bot.features.records.selection import select
from bot.runtime.sending.reports import take_report
from storage.contacts import Contact
from tests.support.services import program

BOOKS = "ana> yoga tomorrow 6pm\nana> y\nana> Ana Quill"


def write_to(office, name, words, **how):
    act = Act(lambda turn: direct.send_text(turn, words, **{"sender": "Kim"} | how))
    office.stage.runtime.turn_at(office.stage.tenant, office.number(name), act)
    office.play("wait 1 minute")


def page_text(html):
    return " ".join(re.sub(r"<style>.*</style>|<[^>]+>", " ", html, flags=re.S).split())


def test_each_message_says_who_sent_it_how_it_fared_and_on_what_consent(on_each):
    office = on_each(now="2026-03-11 11:00")
    office.play(BOOKS)
    write_to(office, "ana", "Sale before consent", kind="marketing")
    office.play("ana> offers\nana> yes\nwait 1 day")
    write_to(office, "ana", "Sale after consent", kind="marketing")
    write_to(office, "ana", "Bring a mat")
    first, second = [entry["source"] for entry in office.events("message.sent")[:2]]
    for report in (
        Report(id=first, job=None, delivered=True),
        Report(id=second, job=None, failure=Undelivered("stale", "expired")),
    ):
        take_report(office.stage.runtime, office.stage.tenant, office.number("ana"), report)
    office.play("ana> please stop texting me")
    write_to(office, "ana", "One more thing")

    rows = office.rows("--event", "message.sent", "--event", "message.withheld", "--unmasked")
    said = {row.get("text", "").split("\n")[0]: row for row in rows}
    [granted] = office.events("consent.granted")
    assert [row["delivery"] for row in rows[:3]] == ["delivered", "undelivered", "sent"]
    assert (rows[0]["consent"], rows[0]["consent_entry"]) == ("A reply to their text of 2026-03-11T11:00:00-04:00", 1)
    assert (rows[0]["sender"], rows[0]["version"]) == ("bot", 1)
    assert said["Sale before consent"]["reason"] == "no marketing consent"
    assert said["Sale after consent"]["consent_entry"] == granted["sequence"]
    assert said["Sale after consent"]["consent_wording"] == granted["wording"]
    assert (said["Bring a mat"]["sender"], said["Bring a mat"]["consent"][:17]) == ("Kim", "A service message")
    assert rows[-2]["consent"].startswith("The one confirmation")
    assert said["One more thing"]["reason"] == "opted out"

    page = page_text(office.run("export", "--format", "html", "--contact", office.number("ana")))
    for words in ("Kim · 2026-03-12", "Delivered", "Not delivered: expired", "Withheld: opted out", "They agreed to"):
        assert words in page


def test_filters(on_each):
    office = on_each()
    office.play("slack sam\nwhatsapp ben\nana> hi\nwait 14 hours\nben> hi\nwait 1 hour\nsam> hi\nana> thanks")

    def texts(*options):
        return [(row["contact"], row["text"]) for row in office.rows("--event", "*.received", "--unmasked", *options)]

    ana, ben, sam = map(office.number, ("ana", "ben", "sam"))
    assert texts("--to", "2026-03-11") == [(ana, "hi"), (ben, "hi")]
    assert texts("--from", "2026-03-12") == [(sam, "hi"), (ana, "thanks")]
    assert texts("--from", "2026-03-11 23:30", "--to", "2026-03-11 23:30") == [(ben, "hi")]
    assert texts("--channel", "whatsapp") == [(ben, "hi")]
    assert texts("--contact", sam) == texts("--channel", "Slack") == [(sam, "hi")]
    assert texts("--business", "(212) 555-0100", "--contact", office.contact("ben").id) == [(ben, "hi")]

    made = office.rows("--event", "export.made")
    assert len(made) == 7
    assert (made[0]["masked"], made[0]["until"]) == (False, "2026-03-12T00:00:00-04:00")
    assert made[-1]["about"] == [office.contact("ben").id]


def test_a_bad_request_is_an_error_and_records_no_export(on_sqlite):
    office = on_sqlite()
    office.play("ana> hi")
    for options, said in [
        (("--contact", "+1 415 555 0100"), "Nobody has the address"),
        (("--contact", ""), "Nobody has the address"),
        (("--from", "2026-03-12", "--to", "2026-03-11"), "backwards"),
        (("--from", "03/04/2026"), "is not a date"),
        (("--to", "9999-12-31"), "is not a date"),
        (("--event", "mesage.sent"), "message.sent"),
        (("--from", ""), "is not a date"),
        (("--channel", ""), "sms, whatsapp"),
        (("--out", office.folder / "ana.pdf"), "Export a .html one"),
        (("--out", office.folder / "ana.XLSX"), "Export a .csv one"),
        (("--format", "csv", "--out", office.folder / "ana.zip"), "End the name in .csv"),
        (("--channel", "fax"), "sms, whatsapp"),
        (("--business", "other"), "+12125550100"),
        (("--out", office.folder / "no" / "such.csv"), "cannot be written"),
    ]:
        assert said in office.run("export", *options, exits=1)
    assert "No booking" in office.run("evidence", "ZZZZZZ", exits=1)
    assert office.rows("--event", "export.made") == []


def test_typed_text_stays_text_in_every_format(on_sqlite):
    office = on_sqlite()
    formulas = ["=HYPERLINK(A1)", "+1+1", "-2+3", "@SUM(A1)", " =1", "\t=1"]
    plain = ['<script>alert("x")</script>', "שלום עולם 👩‍👩‍👧", 'a, "b"\nc', "{{ 7 * 7 }}"]
    for number, body in enumerate([*formulas, *plain, "\x1b[2J\x9b\r\u2028"]):
        office.stage.text(f"client{number}", body)
    jsonl, table, page = (
        office.run("export", "--with-texts", "--format", each, "--event", "message.received")
        for each in ("jsonl", "csv", "html")
    )

    assert not re.search("[\x1b\x9b\u2028]", jsonl + table + page)
    assert [row["text"] for row in office.rows("--with-texts", "--event", "message.received")][:-1] == formulas + plain
    assert table.startswith("\ufeffat,")
    cells = [row["text"] for row in csv.DictReader(io.StringIO(table, newline=""))]
    assert cells[:-1] == [f"'{each}" for each in formulas] + plain
    assert "<script" not in page
    assert all(each in page for each in ("&lt;script&gt;", plain[1], plain[3]))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("call (646) 555-0199 or +44 20 7946 0958", "call *** or ***"),
        ("6465550199", "***"),
        ("o'neil@mail.example.", "***."),
        ("<@U024BE7LH> and slack:U1 and W012A3CDE", "<@***> and slack:*** and ***"),
        ("see https://t.example/b/K7QX2MK7QX2MK7QX now", "see https://t.example/b/*** now"),
        ("https://t.example/u/0a1b/key https://t.example/pay/Key", "https://t.example/u/*** https://t.example/pay/***"),
        ("webcal://me:pw@cal.example/private-abc/basic.ics", "webcal://cal.example/***"),
        ("cal.example.com/ical/private-abc.ics or /m/KEY.ics, Y/N", "cal.example.com/*** or /m/*** Y/N"),
        ("HTTPS://cal.example?token=abc", "HTTPS://cal.example?***"),
        ("ZOË's banana, for 李明, at 12 Elm St", "***'s banana, for ***, at ***"),
        (
            "on 2027-03-10 at 18:00, $1,200, ref K7QX2M. UNSUBSCRIBE",
            "on 2027-03-10 at 18:00, $1,200, ref K7QX2M. UNSUBSCRIBE",
        ),
    ],
)
def test_masking(typed, shown):
    contact = Contact("id", "shop", "+12125550142", "US", name="Zoë Ana", profile={"personal": ["李明", "12 Elm St"]})
    assert Mask(contact).text(typed) == shown


def test_nothing_masked_names_a_teammate_or_a_client(on_sqlite, tmp_path):
    office = on_sqlite("alerts: kim@staff.example\n")
    office.play(f"{BOOKS}\nana> talk to a person\nslack samira\nslack theodor\nsamira> is @theodor coming? Quill asked")
    office.run("export", "--out", tmp_path / "all.zip")
    with zipfile.ZipFile(tmp_path / "all.zip") as bundle:
        masked = b"".join(bundle.read(name) for name in bundle.namelist()).decode("latin-1") + office.run(
            "export", "--format", "csv"
        )
    unmasked = office.run("export", "--unmasked").lower()

    for detail in ("quill", "theodor", "kim@staff", office.number("ana")[2:], office.number("samira").lower()):
        assert detail in unmasked
        assert detail not in masked.lower()


def test_a_transcript_certifies_silence_only_when_it_can(on_each):
    office = on_each()
    office.play("ana> hi\nwait 2 days")
    stop = Text(id="SM1", body="STOP", provider="Twilio", handled="opt_out")
    office.stage.runtime.turn_at(office.stage.tenant, office.number("ana"), stop)

    def page(*options):
        return page_text(office.run("export", "--format", "html", "--contact", office.number("ana"), *options))

    assert "sent no message" not in page() + page("--event", "consent")
    silent = page("--from", "2026-03-12", "--to", "2026-03-31")
    assert "Textdesk sent no message to this contact in this period." in silent
    assert "Twilio answered a keyword itself" in silent
    assert "Twilio answered this keyword itself" in silent
    assert "has not begun" in page("--from", "2999-01-01")
    with office.database.autocommit() as db:
        db.exec_driver_sql("DELETE FROM ledger WHERE event = 'message.sent'")
    assert "cannot be certified: the ledger is broken" in page()


@pytest.mark.parametrize(("mark", "entry"), [("present", "attended"), ("absent", "no_show")])
def test_an_evidence_packet_has_its_booking_from_request_to_attendance(on_each, mark, entry):
    office = on_each("payment:\n  - deposit: 50%\n")
    office.play("ana> parking?\nwait 2 hours\nana> yoga friday 6pm\nwait 2 minutes\nana> y\nwait 1 minute\nana pays")
    office.play(f"ana> Ana\nwait 31 hours\nana> y\nnow 2026-03-13 18:05\nstaff mark ana {mark}")
    office.play("wait 3 days\nana> spin thursday")
    reference = office.events("booking.confirmed")[0]["reference"]
    page = page_text(office.run("evidence", f"#{reference.lower()}", "--unmasked"))

    in_brief = (
        r"The request .*yoga friday 6pm The terms shown .*\$10 deposit.*Reply Y.* "
        r"The yes Client · 2026-03-11 11:32:00 .* y The booking .*booking\.confirmed.* Reminders .*Still coming.* "
        rf"Payment .*payment\.received.*10\.00 USD.* Attendance .*attendance\.confirmed.*booking\.{entry}"
    )
    assert re.search(in_brief, page.partition("at Harbor Studio, contact")[0])
    assert "parking" not in page
    assert "spin" not in page.lower()


def test_a_masked_export_says_who_made_the_last_one(on_sqlite, monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "cora@harbor.example")
    office = on_sqlite()
    office.rows()

    assert [row["by"] for row in office.rows("--event", "Export")] == ["cora@***"]


def test_an_interrupted_export_leaves_no_file_and_keeps_the_old_one(on_sqlite, tmp_path, monkeypatch):
    office = on_sqlite()
    office.play(BOOKS)
    (folder := tmp_path / "out").mkdir()
    office.run("export", "--out", folder / "old.jsonl")
    before, lines = (folder / "old.jsonl").read_bytes(), iter([b"{}\n"])

    def interrupted(row):
        for line in lines:
            return line
        raise KeyboardInterrupt

    monkeypatch.setattr(export, "json_line", interrupted)
    for name in ("old.jsonl", "new.jsonl"):
        office.run("export", "--out", folder / name, exits=130)
    assert [(path.name, path.read_bytes(), path.stat().st_mode & 0o777) for path in folder.iterdir()] == [
        ("old.jsonl", before, 0o600)
    ]


def test_search_pages_back_through_time_and_never_matches_what_is_masked(on_each):
    office = on_each()
    office.play(f"{BOOKS}\nwait 1 hour\nben> 100% yoga")

    with office.database.read() as db:
        everything, found, before = select(db), [], None
        while True:
            page, before = search(db, everything, before=before, limit=4)
            found += [row["id"] for row in page]
            if before is None:
                break
        assert found == sorted(range(1, len(office.entries) + 1), reverse=True)
        assert [row["text"] for row in search(db, replace(everything, words="0% YOGA"), with_texts=True).rows] == [
            "100% yoga"
        ]
        assert search(db, replace(everything, words="quill"), with_texts=True).rows == []
        assert search(db, replace(everything, words="quill"), limit=1) == ([], None)
        first, before = search(db, replace(everything, words="thu, mar"), limit=1)
        second, _ = search(db, replace(everything, words="thu, mar"), limit=1, before=before)
        assert first[0]["id"] > second[0]["id"]
        assert len(search(db, replace(everything, words="quill"), masked=False).rows) == 2


class TestBundle:
    @pytest.fixture
    def office(self, on_sqlite, tmp_path):
        office = on_sqlite()
        office.play(f"{BOOKS}\nben> stop\nana> stop\nana> start\nwait 2 days\nana> hi")
        office.run("export", "--contact", office.number("ana"), "--from", "2026-03-13", "--out", tmp_path / "ana.zip")
        (tmp_path / "key.pem").write_text(office.run("public-key"))
        return office

    def test_it_holds_one_persons_records_and_checks_with_common_tools(self, office, tmp_path):
        with zipfile.ZipFile(tmp_path / "ana.zip") as bundle:
            bundle.extractall(folder := tmp_path / "unzipped")
        assert re.findall(r"consent\.\w+", (folder / "consent-history.csv").read_text()) == [
            "consent.revoked",
            "consent.granted",
        ]
        assert len((folder / "opt-outs.csv").read_text().splitlines()) == 1
        assert "Harbor Studio" in (folder / "versions/1/business.yaml").read_text()
        assert list(folder.glob("versions/1/**/flows/booking.yaml"))
        commands = re.findall(r"^  ((?:openssl|sha256sum) .*)", (folder / "README.txt").read_text(), re.M)
        assert len(commands) == 2
        for command in commands:
            name, *arguments = command.replace("their-key", "../key").split()
            subprocess.run([program(name), *arguments], cwd=folder, check=True, timeout=20)

        office.run("export", "--unmasked", "--out", tmp_path / "all.zip")
        with zipfile.ZipFile(tmp_path / "all.zip") as bundle:
            assert f"{office.number('ben')},opted out,2026-03-11" in bundle.read("opt-outs.csv").decode()

    @pytest.mark.filterwarnings("ignore:Duplicate name")
    def test_it_verifies_with_no_database_until_it_is_touched(self, office, tmp_path, monkeypatch):
        monkeypatch.setenv("TEXTDESK_DATABASE_URL", f"sqlite:///{tmp_path / 'none.db'}")
        monkeypatch.delenv("TEXTDESK_SECRET_KEY")
        with zipfile.ZipFile(tmp_path / "ana.zip") as bundle:
            files = {name: bundle.read(name) for name in bundle.namelist()}

        def verified(members, exits=1):
            with zipfile.ZipFile(tmp_path / "copy.zip", "w") as copy:
                for name, content in members:
                    copy.writestr(name, content)
            return office.run("verify", tmp_path / "copy.zip", "--public-key", tmp_path / "key.pem", exits=exits)

        def but(name, content=None):
            return [(each, data) for each, data in (files | {name: content}).items() if data is not None]

        assert "is whole" in verified(files.items(), exits=0)
        assert "came with the bundle" in office.run("verify", tmp_path / "ana.zip")
        assert "entries.jsonl: it was changed" in verified(but("entries.jsonl", b"{}"))
        assert "opt-outs.csv: it is missing" in verified(but("opt-outs.csv"))
        assert "extra.txt: it was added" in verified(but("extra.txt", b""))
        assert "transcript.html: it was added" in verified([*files.items(), ("transcript.html", b"")])
        assert "manifest.sha256: it was changed" in verified(but("manifest.sha256", files["manifest.sha256"][100:]))
        assert "manifest.sig: it is missing" in verified(but("manifest.sig"))
        (tmp_path / "half.zip").write_bytes((tmp_path / "ana.zip").read_bytes()[:5000])
        assert "not a whole bundle" in office.run("verify", tmp_path / "half.zip", exits=1)
        assert "cannot be read" in office.run("verify", tmp_path / "none.zip", exits=1)


def test_the_command_knows_the_events_of_parts_that_it_does_not_use(on_sqlite):
    office = on_sqlite()
    office.play("ana> hi")
    staff_threads.add_note(office.stage.runtime, office.stage.tenant, office.contact("ana").id, "Likes tea", by="Kim")
    asked = [Path(sys.executable).with_name("textdesk"), "export", "--event", "note.added,contact.saved", "--unmasked"]
    assert b"Likes tea" in subprocess.check_output(asked)
