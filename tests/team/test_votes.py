"""Votes that arrive together, and those who take part by text."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from bot.engine.texts import Text
from bot.features.records.erasure import erase
from storage import contacts
from tests.support.databases import on_each_database
from tests.support.talking import Talk


def at_once(chat, texts):
    """Each is its own turn, in its own thread, on its own connection."""
    stage, start = chat.stage, Barrier(len(texts))

    def send(name):
        start.wait()
        stage.runtime.turn_at(stage.tenant, stage.address_of(name), Text(id=name, body=texts[name], channel="slack"))

    with ThreadPoolExecutor(len(texts)) as pool:
        list(pool.map(send, texts))
    chat.play("wait 0")


@on_each_database
def test_fifty_votes_at_once_give_one_winner(team_folder, database):
    chat, voters = Talk(team_folder(), database), [f"voter{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(50)]
    chat.play("\n".join(f"slack {name} America/New_York" for name in ["ana", *voters]))
    chat.play(f"ana> 30 min with @{' @'.join(voters)} next week, any 12\nana> Y")

    # Each of the three times has enough votes coming to win.
    at_once(chat, {name: str(n % 3 + 1) for n, name in enumerate(voters)})

    [winner] = chat.events("meeting.confirmed")
    told = [[text for text in chat.sent(name) if "Confirmed:" in text] for name in ["ana", *voters]]
    assert {len(texts) for texts in told} == {1}
    assert len({texts[0] for texts in told}) == 1
    assert f"Mar {winner['start'][8:10]}" in told[0][0]
    assert (
        sum(entry["votes"].split()[int(winner["start"][8:10]) - 15] == "yes" for entry in chat.events("poll.voted"))
        == 11
    )


@on_each_database
def test_two_polls_cannot_both_take_someones_time(team_folder, database):
    chat = Talk(team_folder(), database)
    chat.play("""
        slack ana America/New_York
        slack ben America/New_York
        slack cy America/New_York
        ana> 30 min with @ben friday at 11am
        ana> Y
        ana> 30 min with @cy friday at 11am
        ana> Y
    """)
    at_once(chat, {"ben": "1", "cy": "1"})
    assert len(chat.events("meeting.confirmed")) == 1
    assert chat.events("poll.opened")[-1]["times"] == ["2027-03-12T11:45:00-05:00"]


@on_each_database
def test_someone_listed_arranges_by_text_and_is_named_but_must_still_agree(team_folder, database):
    chat = Talk(team_folder("people: {Dana: +1 212 555 0171}\n"), database)
    chat.play("""
        slack ana America/New_York
        person dana is +1 212 555 0171
        person mallory is +1 212 555 0172
        mallory> join
        mallory> yes
        mallory> Dana
        ana> 30 min with @Dana
        ana< I can't text Dana until they agree
        dana> 30 min with Ana tomorrow
        dana< 30 minutes with Ana
        dana> Y
        ana< Dana invites you
        dana> join
        dana> yes
        ana> 30 min with @dana friday
        ana> Y
        expect dana message.sent flow=ballot
        expect mallory no message.sent flow=ballot
    """)


def test_leaving_a_poll_that_needs_you_ends_it(team_folder, database):
    Talk(team_folder(), database).play("""
        slack ana America/New_York
        slack ben America/New_York
        ana> 30 min with @ben next week
        ana> Y
        ana< I've asked Ben
        ben> cancel
        ben> yes
        ana< No time was agreed
        expect ana no poll.opened round=2
    """)


def test_a_studio_with_the_team_extra_still_takes_bookings(talk):
    talk("extras: [team]\n").play("""
        slack ana America/New_York
        slack ben America/New_York
        ana> spin tomorrow
        ana> Y
        expect ana booking.confirmed
        ana> my bookings
        ana< Spin
        ana> 30 min with @ben friday
        ana< Put it to a vote?
        ana> no
        ana> cancel my spin
        ana> Y
        expect ana booking.cancelled
    """)


def test_prefs_work_at_any_business(talk):
    talk().play("""
        slack ana America/New_York
        ana> prefs
        ana clicks Time zone
        ana> Chicago
        ana> spin tomorrow
        ana< 11:00 AM
        bob> prefs
        bob< 3. Quiet hours: 9:00 PM-8:00 AM To change one
        bob> 5
        bob< 1. Time zone
    """)


@on_each_database
def test_a_meeting_outlives_the_erasure_of_an_invitee(team_folder, database):
    chat = Talk(team_folder(), database)
    chat.play("""
        slack ana America/New_York
        slack ben America/New_York
        slack cy America/New_York
        ana> 30 min with @ben @cy friday at 11am
        ana> Y
        ben> 1
        cy> 1
    """)
    with database.read() as db:
        contact = contacts.find(db, chat.stage.tenant.business.id, chat.stage.address_of("ben"))
    erase(database, chat.stage.tenant, contact.id, by="kim", now=chat.stage.now)
    chat.play("wait 0")
    after = chat.play("""
        cy> meetings
        cy< Fri, Mar 12, 11:00 AM
        now 2027-03-12 10:00
        cy> can't make it
        cy> yes
        expect cy meeting.declined
        wait 1 day
    """)
    assert [entry["text"] for entry in after if "Ben" in entry.get("text", "")] == []
