"""One person has one consent, whichever of their addresses they write from."""

import pytest

from bot.features.records import do_not_contact
from bot.features.records.erasure import erase
from tests.support.databases import on_each_database
from tests.support.deployment import Client
from tests.support.workspaces import PHONE

NUMBER, USER_ID = "+16465550142", "US.13491208655302741918"
WITH_NINE, WITHOUT = "+5511987654321", "+551187654321"
BRAZIL = "text_countries: [BR]\n"


def on_whatsapp(desk, address):
    return Client(desk, f"whatsapp:{address}", to=f"whatsapp:{PHONE}")


def contacts_of(*clients):
    return {entry["contact"] for client in clients for entry in client.deployment.ledger()}


def erase_contact_at(desk, address):
    [contact] = desk.client(address)._contacts()
    erase(desk.database, desk.stage.tenant, contact.id, by="a test", now=desk.stage.now, compacting=False)


def test_a_stop_from_a_user_id_silences_the_number(live):
    desk = live()
    by_number, by_id, by_sms = on_whatsapp(desk, NUMBER), on_whatsapp(desk, USER_ID), desk.client(NUMBER)
    by_number.ask("boxing friday", ExternalUserId=f"whatsapp:{USER_ID}")
    by_number.ask("y")
    assert "unsubscribed" in by_id.ask("STOP")
    by_sms.text("hello")
    desk.play("wait 3 days")
    assert (len(by_number.messages), by_sms.messages, contacts_of(by_id)) == (2, [], {NUMBER})


@on_each_database
def test_someone_first_known_by_a_user_id_keeps_their_thread(live):
    desk = live()
    by_number, by_id = on_whatsapp(desk, NUMBER), on_whatsapp(desk, USER_ID)
    by_id.ask("boxing friday")
    assert "You're booked" in by_number.ask("y", ExternalUserId=f"whatsapp:{USER_ID}")
    assert "Boxing" in desk.client(NUMBER).ask("my bookings")
    assert contacts_of(by_id) == {NUMBER}


@pytest.mark.parametrize("is_erased", [False, True])
def test_two_threads_that_turn_out_to_be_one_person_share_a_stop(live, is_erased):
    desk = live()
    by_sms, by_id = desk.booked("boxing friday", NUMBER), on_whatsapp(desk, USER_ID)
    by_id.ask("hello")
    (by_number := on_whatsapp(desk, NUMBER)).ask("where can I park?", ExternalUserId=f"whatsapp:{USER_ID}")
    by_id.ask("STOP")
    if is_erased:
        erase_contact_at(desk, USER_ID)
    desk.play("wait 3 days")
    assert (len(by_sms.messages), len(by_number.messages)) == (2, 1)
    by_sms.ask("START")
    assert "Park in the yard" in by_sms.ask("where can I park?")


@pytest.mark.parametrize(("first", "second"), [(WITH_NINE, WITHOUT), (WITHOUT, WITH_NINE)])
def test_brazils_ninth_digit_makes_no_second_person(live, first, second):
    desk = live(BRAZIL)
    one, other = on_whatsapp(desk, first), on_whatsapp(desk, second)
    one.ask("boxing friday")
    assert "You're booked" in other.ask("y")
    other.ask("STOP")
    desk.play("wait 3 days")
    assert (len(one.messages), len(other.messages), desk.twilio.texts_to(WITH_NINE)) == (1, 2, [])


def test_an_sms_goes_to_the_number_with_its_ninth_digit(live):
    desk = live(BRAZIL)
    for text in ("boxing friday", "y"):
        on_whatsapp(desk, WITHOUT).text(text)
    desk.play("now 2027-03-11 19:05")
    assert [text[:12] for text in desk.twilio.texts_to(WITH_NINE)] == ["Still coming"]


@on_each_database
def test_a_stop_outlives_an_erasure_at_every_address(live):
    desk = live()
    by_number, by_id = on_whatsapp(desk, NUMBER), on_whatsapp(desk, USER_ID)
    by_number.ask("STOP", ExternalUserId=f"whatsapp:{USER_ID}")
    erase_contact_at(desk, NUMBER)
    by_id.text("hello")
    assert not by_id.messages


def test_the_do_not_contact_list_covers_either_spelling(live):
    desk = live(BRAZIL)
    (ana := on_whatsapp(desk, WITHOUT)).ask("hello")
    do_not_contact.add(desk.database, desk.stage.tenant.business, [WITH_NINE], by="a test", now=desk.stage.now)
    ana.text("boxing friday")
    assert len(ana.messages) == 1
