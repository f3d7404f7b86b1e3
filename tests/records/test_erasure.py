import re
from datetime import date, timedelta

import pytest
from sqlalchemy import select

from bot.engine import direct
from bot.engine.inputs import Act
from bot.features.records import retention
from bot.features.records.erasure import erase
from storage import erasure, jobs
from storage.jobs import Job
from storage.tables.api import photos
from storage.tables.columns import PERSONAL, ROWS_ERASED, ROWS_KEPT

ANA = """
    ana> yoga friday 6pm for Zelda
    ana> y
    ana> Ana Quill
    ana> a dodgy patella
    ana> offers
    ana> yes
    ana> mail me at aq@mail.example
"""
QUESTION = "questions:\n  health:\n    ask: Any injuries?\n"
FRIENDS = "extras: [bring_a_friend]\n"
NEXT_WEEK = f"{date.today() + timedelta(days=9 - date.today().weekday())} 09:30"  # The commands use the real clock.


def every_row(office):
    with office.database.read() as db:
        return repr([db.execute(select(table)).all() for table in erasure.all_tables()])


def write_to(office, name, words, **how):
    act = Act(lambda turn: direct.send_text(turn, words, sender="Kim", **how))
    office.stage.runtime.turn_at(office.stage.tenant, office.number(name), act)
    office.play("wait 0")


def add_photo(office, name):
    row = {"id": name, "business": office.business.id, "contact": office.contact(name).id, "at": office.stage.now}
    office.database.write(
        lambda db: db.execute(photos.insert(), row | {"media_type": "image/png", "content": b"herface" * 2000})
    )


def erase_now(office, name):
    return erase(office.database, office.stage.tenant, office.contact(name).id, by="kim", now=office.stage.now)


def test_every_table_about_a_contact_says_what_erasure_does_to_it():
    for table in erasure.all_tables():
        assert (table.info in (ROWS_ERASED, ROWS_KEPT)) == ("contact" in table.c), table.name
        assert table.primary_key or not [column for column in table.c if column.info == PERSONAL], table.name


def test_nothing_of_theirs_is_left_in_any_table_or_in_the_files(on_each, tmp_path):
    office = on_each(QUESTION + "alerts: kim@staff.example\n", now=NEXT_WEEK)
    office.play(
        f"{ANA}\nana> talk to a person\nben> yoga friday 6pm\nben> y\nben> Ben Okri\nben> none\nslack sam\nsam> hi"
    )
    number, add_to = office.number("ana"), office.contact("sam")
    add_photo(office, "ana")
    write_to(office, "sam", "Ana Quill says: a dodgy patella")
    office.play(f"ben> my friend is on ({number[2:5]}) {number[5:8]}-{number[8:]}")
    relayed = {"to": number, "said": "ANA QUILL wrote: mail me at aq@mail.example"}
    office.database.write(
        lambda db: jobs.add(db, [Job("relay", add_to.business, add_to.id, "x", None, payload=relayed)])
    )
    office.run("seal")
    provider_id = office.events("message.received", "ana")[0]["source"]
    details = re.compile(rf"(?i)quill|zelda|patella|aq@mail|herface|{number[5:8]}-?{number[8:]}|{provider_id}")
    assert len(set(details.findall(every_row(office).lower()))) == 8

    said = office.run("erase", number)

    assert "Bookings cancelled: 1" in said
    assert details.findall(every_row(office)) == []
    for file in tmp_path.glob("textdesk.db*"):
        assert details.findall(file.read_bytes().decode("latin-1")) == [], file
    assert "adds up" in office.run("verify")
    assert "Nobody has" in office.run("export", "--contact", number, exits=1)
    left = office.run("export", "--unmasked")
    assert all(each in left for each in ("Ben Okri", "booking.cancelled", "erasure.made", '"contact":"(erased)"'))
    assert "(erased)" in office.run("export", "--format", "html")


def test_their_seat_goes_to_the_waitlist_and_they_hear_nothing_more(on_each):
    office = on_each()
    office.play("ana> boxing friday\nana> y\nana> Ana\nben> boxing friday\nben> w")
    heard = len(office.sent("ana"))
    erase_now(office, "ana")
    office.play("wait 1 minute")

    assert len(office.events("offer.made", "ben")) == 1
    office.play("wait 3 days")
    assert len(office.sent("ana")) == heard


def test_an_opt_out_outlives_erasure_until_they_say_start(on_each):
    office = on_each()
    office.play("ana> stop\nben> hi")
    for _ in range(2):
        assert erase_now(office, "ana").is_blocked
        assert office.number("ana") not in every_row(office)
        write_to(office, "ana", "Come back")
    assert [entry["reason"] for entry in office.events("message.withheld")] == ["opted out"] * 2
    office.play("ana> start\nana> yoga tomorrow 6pm")
    assert "Reply Y" in office.sent("ana")[-1]
    before_this_thread = office.run(
        "export", "--format", "html", "--contact", office.number("ana"), "--to", "2026-03-01"
    )
    assert "cannot be told whether that was them" in before_this_thread

    for name in ("ana", "ben"):
        assert not erase_now(office, name).is_blocked
        office.play(f"{name}> parking?")
        assert "Park in the yard" in office.sent(name)[-1]
    office.run("verify")


@pytest.mark.parametrize("name", ["Ana Quill", "Ana", "Harbor Studio"])
def test_a_namesake_and_the_business_own_words_are_left_alone(on_sqlite, name):
    office = on_sqlite()
    office.play("ben> yoga friday 6pm\nben> y\nben> Ana Quill\nana> yoga friday 6pm\nana> y")
    office.stage.runtime.in_transaction(
        office.stage.tenant, office.contact("ana").id, lambda transaction: setattr(transaction.contact, "name", name)
    )
    before = office.rows("--contact", office.number("ben"), "--unmasked")
    erase_now(office, "ana")

    assert office.rows("--contact", office.number("ben"), "--unmasked") == before


def test_a_legal_hold_stops_erasure_and_purges_until_it_is_released(on_each):
    office = on_each("keep_records_for: 30 days\n")
    office.play("ana> hi\nben> hi\ncal> hi")
    office.run("hold", "place", office.number("ana"), "--reason", "Case 12")
    office.run("hold", "place", "--reason", "Audit")
    assert "already" in office.run("hold", "place", "--reason", "Again", exits=1)
    assert re.search("Case 12.*Audit", office.run("hold", "list"), re.S)

    assert "legal hold (Audit)" in office.run("erase", office.number("ben"), exits=1)
    assert "shortened: 0" in office.run("purge")
    office.run("hold", "release")
    assert "legal hold (Case 12)" in office.run("erase", office.number("ana"), exits=1)
    assert "shortened: 2" in office.run("purge")
    assert [row["contact"] for row in office.rows("--event", "message.received", "--unmasked")] == [
        office.number("ana")
    ]
    office.run("hold", "release", office.number("ana"))
    office.run("erase", office.number("ana"))
    assert len(office.rows("--event", "legal_hold")) == 4
    office.run("verify")


def test_a_purge_leaves_a_chain_that_verifies_and_the_consent_in_force(on_each):
    office = on_each(QUESTION + "keep_records_for: 30 days\n", now="2026-03-11 11:00")
    office.play(f"{ANA}\nben> stop")
    add_photo(office, "ana")
    office.run("seal")
    [granted] = office.events("consent.granted")
    for _ in range(2):
        office.play("wait 35 days\nana> parking?")
        assert retention.purge(office.database, office.business, office.stage.now) == 2
        office.run("seal")
        office.run("verify")
    office.play("wait 1 hour")
    write_to(office, "ana", "Spring sale", kind="marketing")

    left = office.rows("--unmasked")
    assert [row["text"] for row in left if row["event"] == "message.received"] == ["parking?"]
    assert (left[-1]["consent_entry"], left[-1]["consent_wording"]) == (granted["sequence"], granted["wording"])
    assert "herface" not in every_row(office)
    assert office.contact("ben").opted_out
    assert "have been purged" in office.run("export", "--format", "html", "--contact", office.number("ben"))


def test_a_broken_chain_is_not_purged(on_sqlite):
    office = on_sqlite()
    office.play("ana> hi")
    office.database.write(lambda db: db.exec_driver_sql("UPDATE ledger SET at = 0"))

    assert retention.purge(office.database, office.business, office.stage.now + timedelta(days=1)) == 0


@pytest.mark.parametrize("name", ["samira", "theodor"])
@pytest.mark.parametrize("votes", ["", "theodor> all\ndev> all"])
def test_a_teammate_is_erased_from_everyone_elses_meeting_which_only_ends_with_its_organiser(on_sqlite, name, votes):
    office = on_sqlite("extras: [team]\n")
    office.play(
        f"slack samira\nslack theodor\nslack dev\nsamira> 30 min with @theodor @dev on March 17\nsamira> Y\n{votes}"
    )
    details = re.compile(f"(?i){name}|{office.number(name).removeprefix('slack:')}")
    assert office.sent("dev")
    assert details.search(every_row(office))

    assert erase_now(office, name).other_threads
    assert details.findall(every_row(office)) == []
    office.play("wait 1 minute")
    assert any("Called off" in text for text in office.sent("dev")) == (name == "samira")
    office.play("dev> all\ndev> my meetings")
    assert ("Mar 17" in office.sent("dev")[-1]) == (name != "samira")
    office.play("wait 7 days")
    assert details.findall(every_row(office)) == []
    office.run("verify")


def test_a_meetings_title_goes_with_its_organiser_unless_others_use_it(on_sqlite):
    office = on_sqlite("extras: [team]\n")
    office.play("slack ana\nslack ben\nslack cy\ndee> is the big xylophone there?")
    for day, (name, title) in enumerate(
        [("ana", "big xylophone"), ("ana", "weekly planning"), ("cy", "weekly planning")]
    ):
        office.play(f"{name}> 30 min with @ben on March {17 + day} about {title}\n{name}> Y\nwait 1 second\nben> all")
    assert any("Confirmed: big xylophone" in text for text in office.sent("ben"))

    erase_now(office, "ana")
    office.play("wait 1 minute")
    left = office.run("export", "--unmasked", "--contact", office.number("ben"))
    assert "xylophone" not in left
    assert "weekly planning" in left
    assert "xylophone" in office.run("export", "--with-texts", "--contact", office.number("dee"))


@pytest.mark.parametrize("erased", ["ana", "leo"])
def test_the_number_that_a_gift_went_to_is_erased_with_its_owner_and_not_the_giver(on_sqlite, erased):
    office = on_sqlite("passes:\n  three: {name: Three, credits: 3, price: 50, lasts: 30 days}\n")
    office.play("person leo is +1 212 555 0188\nana> gift a pass\nana> 2125550188\nana> y\nana pays\nwait 1 second")
    office.play("leo> balance\nben> ask Leo, on 2125550188")
    office.play("wait 32 days")

    erase_now(office, erased)
    assert ("2125550188" in every_row(office)) == ("ask Leo" in every_row(office)) == (erased == "ana")


def test_a_hold_on_one_of_several_stops_the_command_before_anyone_is_erased(on_sqlite):
    office = on_sqlite()
    office.play("ana> hi\nben> hi")
    office.run("hold", "place", office.number("ben"), "--reason", "Case 12")

    assert "Nothing was erased" in office.run("erase", office.number("ana"), office.number("ben"), exits=1)
    assert office.contact("ana")


@pytest.mark.parametrize(
    ("settings", "script"),
    [
        (
            "extras: [approval]\npeople: {Lee: +1 212 555 0177}\nroles: {desk: Lee}\n",
            "zelda> yoga friday 6pm\nzelda> y\nzelda> Zelda\nevent zelda approval.requested role=desk what=Late",
        ),
        ("extras: [team]\n", "slack zelda\nlee> join\nlee> y\nzelda> 30 min with +1 212 555 0177 friday\nzelda> y"),
        (
            FRIENDS,
            "zelda> yoga friday 6pm\nzelda> y\nzelda> Zelda\nzelda> bring a friend\nlee texts the code from zelda",
        ),
        (
            FRIENDS,
            "zelda> spin thursday\nzelda> y\nzelda> Zelda\nlee> yoga friday 6pm\nlee> y\nlee> Lee\n"
            "lee> bring a friend\nzelda texts the code from lee",
        ),
    ],
    ids=["staff by text", "a guest", "their friend", "their inviter"],
)
def test_a_first_name_is_masked_and_erased_wherever_the_bot_passed_it_on(on_sqlite, settings, script):
    office = on_sqlite(settings)
    office.play(f"person lee is +1 212 555 0177\n{script}\nwait 1 minute")
    assert any("Zelda" in text for text in office.sent("lee"))
    assert "Zelda" not in office.run("export", "--with-texts")

    erase_now(office, "zelda")
    assert "Zelda" not in every_row(office)
