"""Texts that come at the same moment, on each kind of database."""

from bot.engine.texts import Text
from tests.support.databases import on_each_database
from tests.support.waiting import at_once

STAFF = "person kim is +1 503 555 0112\nperson lee is +1 503 555 0113\n"
CLIENTS = [f"client{index}" for index in range(8)]


def text_together(chat, texts):
    stage = chat.stage
    turns = [(stage.address_of(name), Text(id=f"race {name}", body=body)) for name, body in texts.items()]
    at_once(lambda turn: stage.runtime.turn_at(stage.tenant, *turn), turns)
    chat.play("wait 1 second")


def each(script):
    return "".join(script.format(client) for client in CLIENTS)


@on_each_database
def test_a_wave_never_takes_more_seats_than_its_quota(centre, database):
    chat = centre(database=database, now="2027-04-01 09:00")
    chat.play(each("{0}> OFFERS\n{0}> Y\ngroup members has {0}\n") + "now 2027-04-01 10:01")
    text_together(chat, dict.fromkeys(CLIENTS, "Y"))
    assert len(chat.events("booking.confirmed")) == 1
    assert sum("have gone" in chat.sent(client)[-1] for client in CLIENTS) == len(CLIENTS) - 1


@on_each_database
def test_one_friend_gets_the_seat_and_no_stranger_does(centre, database):
    chat = centre(database=database)
    chat.play("ana> obedience saturday\nana> Y\nana> invite\n" + each("{0} texts the code from ana\n"))
    text_together(chat, dict.fromkeys(CLIENTS, "Y") | {"zoe": "obedience saturday"})
    assert len(chat.events("booking.confirmed")) == 2
    assert "is full" in chat.sent("zoe")[-1]


@on_each_database
def test_of_two_decisions_one_counts(centre, database):
    chat = centre(database=database)
    chat.play(STAFF + "event ana approval.requested role=front_desk what=Leave\nwait 1 second\nlee> N")
    text_together(chat, {"kim": "Y", "lee": "Too busy"})
    [ended] = chat.events("approval.ended")
    loser = {"Kim": "lee", "Lee": "kim"}[ended["by"]]
    assert len(chat.sent("ana")) == 1
    assert "no longer needs an answer" in chat.sent(loser)[-1]


@on_each_database
def test_two_who_call_at_once_call_two_clients(centre, database):
    chat = centre({"run_by: Kim": "run_by: front_desk"}, database=database)
    chat.play(STAFF + each("{0}> portrait\n{0}> skip\n") + "kim> next\nlee> next")
    text_together(chat, {"kim": "2", "lee": "2"})
    called = [entry["contact"] for entry in chat.events("message.sent") if entry["flow"] == "queue_turn"]
    assert sorted(called) == CLIENTS[:2]


@on_each_database
def test_those_who_join_at_once_are_told_different_places(centre, database):
    chat = centre(database=database)
    chat.play(each("{0}> portrait\n{0}> Ana\n{0}> leave\n"))
    text_together(chat, dict.fromkeys(CLIENTS, "portrait"))
    assert sorted(entry["position"] for entry in chat.events("queue.joined")[len(CLIENTS) :]) == list(
        range(1, len(CLIENTS) + 1)
    )
