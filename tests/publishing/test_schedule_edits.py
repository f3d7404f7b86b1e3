"""An edit never drops or moves a booking unannounced."""

import pytest

from bot.features.booking.values import title_of
from bot.workspace import editing
from bot.workspace.publishing import Edit, open_published
from bot.workspace.refusals import Unconfirmed
from tests.support.databases import on_each_database
from tests.support.workspaces import BUSINESS, PHONE, SCHEDULE

SPIN, MASSAGE = "ana> spin thursday\nana> y\nana> Ana\n", "ana> massage thursday 2pm\nana> y\nana> Ana\n"
SPIN_ROW = "spin,Thursday,12:00,3,Omar,Cellar\n"
NO_MASSAGE = BUSINESS[BUSINESS.index("  massage:") : BUSINESS.index("answers:")]
CLOSED = "hours: 06:00-21:00\n", "hours: 06:00-21:00\nclosed: 2027-03-11\n"


def publish(chat, old, new, confirmed=None):
    runtime, tenant = chat.stage.runtime, chat.stage.tenant
    files = editing.files_of(runtime, PHONE, tenant.version)
    assert any(old in text for text in files.values())
    edited = {name: text.replace(old, new) for name, text in files.items()}
    return editing.publish(runtime, PHONE, edited, Edit(based_on=tenant.version, confirmed=confirmed))


def refusal_of(chat, old, new, confirmed=None):
    with pytest.raises(Unconfirmed) as refused:
        publish(chat, old, new, confirmed)
    return refused.value


def confirm(chat, old, new):
    refusal = refusal_of(chat, old, new)
    publish(chat, old, new, refusal.token)
    return refusal.affected


@pytest.mark.parametrize(
    ("booking", "old", "new", "listed", "told", "entry"),
    [
        (SPIN, SPIN_ROW, "", "cancelled (the class has left", "had to cancel Spin Thu, Mar 11", "cancelled"),
        (SPIN, "spin,Thursday", "spin,Friday", "cancelled", "1. Spin Fri, Mar 12", "cancelled"),
        (SPIN, "12:00,3", "12:30,3", "moved (to 12:30)", "to Thu, Mar 11, 12:30 PM", "moved"),
        (SPIN, "3,Omar", "3,Lena", "now with Lena", "with Lena instead of Omar", "staff_changed"),
        (SPIN, "Cellar", "Roof", "now in Roof", "12:00 PM: Roof", "place_changed"),
        (SPIN, *CLOSED, "that day is closed", "had to cancel Spin", "cancelled"),
        (MASSAGE, *CLOSED, "that day is closed", "had to cancel Massage", "cancelled"),
        (MASSAGE, NO_MASSAGE, "", "the service is removed", "had to cancel Massage", "cancelled"),
        (MASSAGE, "13:00-17:00", "13:00-14:30", "outside Kim's hours", "had to cancel Massage", "cancelled"),
        (MASSAGE, "  Kim:\n", "  Kim:\n    away: 2027-03-11\n", "Kim is away", "1. Massage", "cancelled"),
        (MASSAGE, "Kim", "Sam", "Kim no longer gives", "with Sam", "cancelled"),
        (MASSAGE, "New_York", "Chicago", "moved (to 14:00", "to Thu, Mar 11, 2:00 PM", "moved"),
    ],
    ids=range(12),
)
def test_a_client_is_listed_and_then_told(talk, booking, old, new, listed, told, entry):
    chat = talk()
    chat.play(booking + "wait 1 hour")
    heard = len(chat.sent("ana"))

    refusal = refusal_of(chat, old, new)
    [affected] = refusal.affected
    assert (affected.name, listed in affected.what) == ("Ana", True)
    chat.play("wait 1 minute")
    assert (len(chat.sent("ana")), len(editing.history(chat.stage.runtime, PHONE))) == (heard, 1)

    publish(chat, old, new, refusal.token)
    chat.play("wait 1 minute")
    [message] = chat.sent("ana")[heard:]
    assert told in message
    assert [each["by"] for each in chat.events(f"booking.{entry}")] == ["business"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("12:00,3", "12:00,1"),
        ("Friday,07:00", "Friday,08:00"),
        ("13:00-17:00", "14:00-15:00"),
        ("price: 80", "price: 90"),
        ("45 minutes", "50 minutes"),
        ("currency: USD\n", "currency: USD\nbook_within: 1 hour\n"),
    ],
)
def test_an_edit_that_touches_nobody_needs_no_confirming(talk, old, new):
    chat = talk()
    chat.play(SPIN + MASSAGE.replace("ana", "ben") + "cy> yoga april 20\ncy> y\nwait 1 hour")
    publish(chat, old, new)
    assert chat.play("wait 1 hour") == []


@on_each_database
def test_a_smaller_class_keeps_those_who_booked_first(talk):
    chat = talk()
    chat.play("\n".join(f"{name}> yoga friday 6pm\n{name}> y" for name in "abcdef"))
    confirm(chat, "18:00,12", "18:00,4")
    chat.play("wait 1 hour\ng> yoga friday 6pm\ng< is full")
    assert sorted(entry["contact"] for entry in chat.events("booking.cancelled")) == ["e", "f"]


def test_confirming_covers_only_those_who_were_listed(talk):
    chat = talk()
    chat.play(SPIN)
    shown = refusal_of(chat, SPIN_ROW, "")
    chat.play(SPIN.replace("ana", "ben"))
    assert len(refusal_of(chat, SPIN_ROW, "", shown.token).affected) == 2


def test_holds_and_the_waitlist_follow_a_dropped_class(talk):
    chat = talk()
    chat.play("ana> boxing friday\nben> boxing friday\nben< is full\nben> w\nben< number 1")
    publish(chat, "boxing,Friday", "boxing,Monday")
    chat.play("wait 1 minute\nben< waitlist is closed\nana> y\nexpect ana no booking.confirmed")


def test_a_hold_that_a_lagging_process_confirms_is_cancelled_too(talk):
    chat = talk()
    chat.play("ana> massage thursday 2pm")
    tenants, old = chat.stage.runtime.tenants, chat.stage.tenant
    new = publish(chat, *CLOSED)
    tenants[PHONE] = old
    chat.play("ana> y\nexpect ana booking.confirmed")
    tenants[PHONE] = new
    chat.play("wait 1 hour\nexpect ana booking.cancelled")


def test_a_removed_service_keeps_its_names_through_later_edits_and_restarts(talk):
    chat = talk(files={"business.yaml": BUSINESS.replace("name: Massage", "name: {en: Deep Rub, es: Masaje}")})
    publish(chat, NO_MASSAGE.replace("name: Massage", "name: {en: Deep Rub, es: Masaje}"), "")
    publish(chat, "price: 20", "price: 22")
    [tenant] = open_published(chat.stage.runtime.database, "")
    for business in (chat.stage.tenant.business, tenant.business.seen_from("Asia/Tokyo")):
        assert title_of(business, "massage", None).texts == {"en": "Deep Rub", "es": "Masaje"}


def test_a_removed_service_breaks_no_request_under_way(talk):
    chat = talk()
    chat.play("ben> massage thursday\ncy> massage friday 10am")
    publish(chat, NO_MASSAGE, "")
    chat.play("ben> 1\nexpect ben no hold.placed\ncy> y\nexpect cy no booking.confirmed\nwait 2 days")


def test_a_class_that_staff_moved_stays_put_but_not_on_a_closed_day(talk):
    chat = talk()
    chat.play(SPIN + "staff move spin 2027-03-11 12:00 to 2027-03-11 15:00\nwait 1 hour")
    publish(chat, "12:00,3", "12:30,3")
    chat.play("ben> spin thursday\nexpect ben hold.placed start=2027-03-11T15:00")
    assert [each.fate for each in confirm(chat, *CLOSED)] == ["cancelled"]


def test_a_day_that_is_opened_again_can_be_booked_but_restores_no_booking(talk):
    chat = talk()
    chat.play(SPIN)
    confirm(chat, *CLOSED)
    chat.play("wait 1 hour")
    editing.roll_back(chat.stage.runtime, PHONE, 1, Edit())
    chat.play("ben> spin thursday for 3\nexpect ben hold.placed start=2027-03-11T12:00")


def test_each_of_two_rooms_keeps_its_own_clients(talk):
    chat = talk(files={"schedule.csv": SCHEDULE + "spin,Thursday,12:00,3,Lena,Roof\n"})
    chat.play("ana> spin thursday with Lena\nana> y")
    publish(chat, SPIN_ROW, "")
    assert [each.detail for each in confirm(chat, "12:00,3,Lena", "13:00,3,Lena")] == ["to 13:00"]


KIT = "flow: kit\nstarts: {} hours before booking\nsteps:\n  tell:\n    say: Bring a towel.\n"


@pytest.mark.parametrize(
    ("before", "edits", "sent_at"),
    [(None, [3], "09:00"), (3, [1], "11:00"), (3, [1, 3], "09:00"), (3, [23], "09:00")],
    ids=["new", "retimed", "retimed and back", "retimed into the past"],
)
def test_a_reminder_reaches_a_booking_already_made_once(talk, before, edits, sent_at):
    chat = talk(files={"flows/kit.yaml": KIT.format(before)} if before else {})
    chat.play(SPIN + "wait 5 hours")
    for hours in edits:
        files = {"business.yaml": BUSINESS, "schedule.csv": SCHEDULE, "flows/kit.yaml": KIT.format(hours)}
        editing.publish(chat.stage.runtime, PHONE, files, Edit())
        chat.play("wait 1 minute")
    chat.play("wait 2 days")
    sent = chat.events("message.sent")
    assert [entry["at"][11:16] for entry in sent if "towel" in entry["text"]] == [sent_at]
    assert len([entry for entry in sent if entry["flow"] == "reminder"]) == 1
