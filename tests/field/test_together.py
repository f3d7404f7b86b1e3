"""The extras beside booking, beside one another, and as parts of an owner's own flow."""

import re

import pytest

from bot.features.records.erasure import erase
from bot.workspace.workspace import Workspace
from storage import contacts
from tests.field.conftest import CENTRE

EXTRAS = Workspace.read(CENTRE).business.extras
ORDINARY = [
    "I'm here to book a bath tomorrow",
    "is there parking here?",
    "bath tomorrow, as late as you can",
    "next tuesday agility",
    "what's the next agility class?",
    "obedience saturday, bringing a friend",
    "can I bring a friend?",
    "me and my friend for obedience tomorrow",
    "can I leave him for a bath at 2pm friday",
    "how long is a bath?",
    "I want a walk in the morning",
    "running late",
    "take me off the waitlist",
    "cancel BCDFGH",
    "no urgent need, but a trim next week?",
    "quiero un baño aquí mañana por la tarde",
    "je voudrais inviter mon chien à agility demain",
    "kann ich hier morgen Agility buchen?",
    "next",
]


def test_ordinary_texts_get_the_same_replies_with_every_extra_on(centre):
    def replies(chat):
        chat.play("\n".join(f"client{index}> {text}" for index, text in enumerate(ORDINARY)))
        return {text: chat.sent(f"client{index}") for index, text in enumerate(ORDINARY)}

    listed = "extras:\n" + "".join(f"  - {extra}\n" for extra in EXTRAS)
    assert replies(centre()) == replies(centre({listed: ""}))


@pytest.mark.parametrize("extra", EXTRAS)
def test_an_extra_needs_no_other_and_no_settings(workspace, extra):
    assert Workspace.read(workspace(f"extras: [{extra}]\n")).business.extras == (extra,)


def test_an_owners_flow_can_wait_for_approval_and_fill_a_group(talk):
    flow = """
        flow: join_club
        starts: {keyword: club}
        sends: service
        steps:
          ask:
            set: {role: manager, what: Club membership}
            run: approval
            if: approved
            else: end
            do: join_group
            with: {group: club}
            say: Welcome to the club.
    """
    settings = "extras: approval\ngroups: club\npeople: {Kim: (212) 555-0111}\nroles: {manager: Kim}\n"
    chat = talk(settings, {"flows/join_club.yaml": re.sub(r"(?m)^ {8}", "", flow)})
    chat.play("""
        person kim is +1 212 555 0111
        ana> club
        bob> club
        wait 5 seconds
        kim> Y
        kim< asks for approval
        kim< Approved ... asks for approval
        kim> N
        kim> skip
        wait 5 seconds
    """)
    [joined] = chat.events("group.joined")
    assert "Welcome to the club" in chat.sent(joined["contact"])[-1]
    assert sorted(entry["result"] for entry in chat.events("approval.ended")) == ["approved", "denied"]


def test_a_document_that_would_expire_before_a_distant_booking_is_asked_for_nearer_the_time(centre):
    centre().play("""
        ana> daycare May 10 for Rex
        ana> Y
        ana> Ana
        now 2027-04-25 09:00
        expect ana no booking.provisional
        now 2027-04-25 11:00
        expect ana booking.provisional
        ana< photo of this for Rex
    """)


def test_a_document_under_review_is_withdrawn_from_staff_when_the_client_opts_out(centre):
    centre().play("""
        person kim is +1 503 555 0112
        ana> daycare friday for Rex
        ana> Y
        ana> Ana
        ana> [photo]
        ana> STOP
        wait 1 second
        kim< Rabies certificate (Rex)
        kim< no longer needs an answer
        kim> Y
        expect ana no booking.cleared
    """)


def test_a_last_reminder_that_quiet_hours_would_lose_goes_the_evening_before(centre):
    centre().play("""
        ana> daycare friday for Rex
        ana> Y
        ana> Ana
        now 2027-03-12 08:01
        expect ana message.sent flow=document_request at=2027-03-11T08:00
        expect ana message.sent flow=document_request at=2027-03-11T20:50
        expect ana no message.sent flow=document_request at=2027-03-12
    """)


def test_a_client_who_is_rained_out_is_not_taken_for_a_no_show(centre):
    centre().play("""
        ana> walk today 1pm
        ana> Y
        event ana weather.rain
        now 2027-03-10 15:00
        expect ana no message.sent flow=reminder
        expect ana no approval.asked
        expect ana no booking.cancelled
    """)


DEPOSITS = {"staff: [Theo, Priya]\n\n": "staff: [Theo, Priya]\npayment: {deposit: 50%}\n"}


@pytest.mark.parametrize(("event", "answer"), [("weather.rain", "1"), ("route.gap", "Y")])
def test_a_move_that_the_business_asks_for_carries_the_deposit(centre, event, answer):
    chat = centre(DEPOSITS)
    chat.play("ana> walk friday 2pm\nana> Y\nana pays\nana> Ana")
    moved = chat.play(f"event ana {event}\nana> {answer}\nwait 1 second\nexpect ana booking.moved")
    assert [entry for entry in moved if entry["event"].startswith(("payment", "refund"))] == []
    chat.play("ana> cancel my walk\nana> Y\nana< $10")


def test_a_friend_pays_their_own_deposit_and_the_inviter_hears_only_then(centre):
    centre(DEPOSITS).play("""
        ana> obedience saturday
        ana> Y
        ana pays
        ana> invite
        bob texts the code from ana
        bob< $10
        bob> Y
        wait 1 second
        expect bob no booking.confirmed
        expect ana no message.sent step=start flow=friend_news
        bob pays
        wait 1 second
        expect bob booking.confirmed
        expect ana message.sent step=start flow=friend_news
    """)


def test_giving_up_a_booking_that_is_rained_out_costs_nothing(centre):
    chat = centre({"groups: [": "payment: {deposit: 50%}\ncancellation: {fees: {24 hours: 100%}}\ngroups: ["})
    chat.play("ana> walk today 2pm\nana> Y\nana pays\nana> Ana\nevent ana weather.rain\nana> cancel it\nana> Y")
    assert [entry["amount"] for entry in chat.events("refund.started")] == [1000]


def test_erasing_a_client_frees_what_they_had_in_every_extra(centre):
    chat = centre()
    chat.play("""
        person kim is +1 503 555 0112
        ana> daycare friday for Rex
        ana> Y
        ana> Anastasia
        ana> [photo]
        ana> invite
        ana> portrait
        bob> portrait
        bob> Bob
    """)
    stage = chat.stage
    with stage.runtime.database.read() as db:
        ana = contacts.find(db, stage.tenant.business.id, stage.address_of("ana"))
    erase(stage.runtime.database, stage.tenant, ana.id, by="Max", now=stage.now)
    chat.play("wait 1 second\nbob> how long?\nbob< number 1\nkim> Y")
    assert "Approved" not in chat.sent("kim")[-1]
