from datetime import datetime

import pytest

from tests.support.databases import on_each_database

WAVES = """\
extras: [invite_waves]
groups:
  members:
  regulars: {bookings: 2, within: 30 days, services: yoga}
invitations:
  party:
    say: Come along!
    service: yoga
    when: 2027-03-20 18:00
    waves:
      - {at: 2027-03-15 10:00, %s}
"""


def consenting(count):
    return "".join(f"client{index}> OFFERS\nclient{index}> Y\n" for index in range(count))


def invitations(chat):
    return [entry for entry in chat.events("message.sent") if entry["flow"] == "invite_waves"]


def test_a_wave_keeps_to_its_quota_however_often_it_is_published(talk):
    chat = talk(WAVES % "group: everyone, invitations: 3")
    chat.play(consenting(5) + 'now 2027-03-15 10:01\nedit business.yaml "along!" to "along."\nnow 2027-03-18 12:00')
    assert len({entry["contact"] for entry in invitations(chat)}) == len(invitations(chat)) == 3


def test_a_wave_leaves_half_of_the_sender_free_and_stops_for_the_night(talk):
    chat = talk(WAVES.replace("10:00", "19:59") % "group: everyone" + "sends_per_second: 0.1\n")
    chat.play(consenting(5) + "now 2027-03-16 12:00")
    times = [f"{datetime.fromisoformat(entry['at']):%d %H:%M:%S}" for entry in invitations(chat)]
    assert times == ["15 19:59:00", "15 19:59:20", "15 19:59:40", "16 10:00:00", "16 10:00:20"]


@pytest.mark.parametrize("withdrawal", ["STOP", "no more offers"])
def test_consent_is_read_when_the_wave_goes(talk, withdrawal):
    chat = talk(WAVES % "group: everyone")
    chat.play(consenting(2) + f"client0> {withdrawal}\nana> hello\nnow 2027-03-15 11:00")
    assert [entry["contact"] for entry in invitations(chat)] == ["client1"]


@on_each_database
def test_a_group_with_a_rule_has_those_who_have_booked_enough_and_those_put_in_it(talk):
    chat = talk(WAVES % "group: regulars")
    chat.play(consenting(4) + "group regulars has client3\ngroup members has client2")
    for client, wanted in enumerate([["yoga friday 6pm", "yoga saturday"], ["yoga saturday", "spin thursday"]]):
        chat.play("".join(f"client{client}> {text}\nclient{client}> Y\n" for text in wanted))
    chat.play("now 2027-03-15 11:00")
    assert sorted(entry["contact"] for entry in invitations(chat)) == ["client0", "client3"]


@on_each_database
def test_an_invitation_that_meets_the_daily_cap_goes_the_next_day_and_only_once(talk):
    sale = "  sale: {say: Half price!, service: spin, waves: [{at: 2027-03-15 10:00, group: everyone}]}\n"
    chat = talk(WAVES % "group: everyone, invitations: 1" + sale)
    chat.play(consenting(1) + "now 2027-03-19 12:00")
    assert [entry["reason"] for entry in chat.events("message.withheld")] == ["daily marketing cap"]
    assert [entry["at"][:10] for entry in invitations(chat)] == ["2027-03-15", "2027-03-16"]
    assert {entry["text"][:4] for entry in invitations(chat)} == {"Come", "Half"}
