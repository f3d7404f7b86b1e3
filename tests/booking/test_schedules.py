import pytest

from bot.workspace.workspace import Workspace
from tests.support.databases import on_each_database
from tests.support.workspaces import BUSINESS, SCHEDULE


def edit(chat, workspace, **changes):
    files = {"business.yaml": changes.get("business", BUSINESS), "schedule.csv": changes.get("schedule", SCHEDULE)}
    chat.stage.republish(Workspace.read(workspace(files=files)))


def starts(chat):
    return [entry["start"] for entry in chat.events("hold.placed")]


@on_each_database
def test_a_party_gets_all_its_seats_or_none(talk):
    talk().play("""
        ana> spin thursday for 2
        ben> spin thursday for 2
        ben< has room for only 1 more
        expect ben no hold.placed
        cy> spin thursday
        expect cy hold.placed seats=1
    """)


def test_a_contact_holds_one_request_at_a_time(talk):
    chat = talk()
    chat.play("ana> boxing friday\nana> my bookings\nana> spin thursday\nben> boxing friday\nben< Reply Y to book")
    assert [entry["service"] for entry in chat.events("hold.released")] == ["boxing"]


def test_classes_keep_their_wall_clock_time_across_a_clock_change(talk):
    chat = talk()
    chat.play("ana> yoga saturday 6pm\nben> yoga sunday 6pm")
    assert starts(chat) == ["2027-03-13T18:00:00-05:00", "2027-03-14T18:00:00-04:00"]


def test_suggestions_reach_14_days_and_a_named_date_90(talk):
    talk().play("""
        ana> boxing
        ana< 1. Boxing Fri, Mar 12 ... 2. Boxing Fri, Mar 19, 7:00 PM with Omar Reply with a number.
        ana> june 4
        expect ana hold.placed start=2027-06-04T19:00
        ana> june 11
        ana< that far ahead
    """)


def test_the_timetable_keeps_ahead_of_the_booking_window(talk):
    talk("book_within: 10 days\n").play("wait 20 days\nana> yoga april 8 6pm\nexpect ana hold.placed start=2027-04-08")


def test_lead_time_and_closed_days(talk):
    chat = talk("lead_time: 1 day\nclosed: [2027-03-12 to 2027-03-14]\n")
    chat.play("""
        ana> yoga today 6pm
        ana< too soon ... 1. Yoga Thu, Mar 11, 6:00 PM
        ana> massage friday 10am
        ana< We're closed that day
        ana> yoga saturday 6pm
        ana< We're closed that day
    """)
    assert starts(chat) == []


@on_each_database
@pytest.mark.parametrize(
    ("asked", "is_free"), [("1pm", False), ("1:30pm", False), ("2:30pm", False), ("3pm", False), ("3:15pm", True)]
)
def test_appointments_never_overlap_nor_eat_a_buffer(talk, asked, is_free):
    chat = talk()
    chat.play(f"ana> massage thursday 2pm\nana> y\nben> massage thursday {asked}")
    wanted = f"{asked.removesuffix('pm')}{'' if ':' in asked else ':00'} PM"
    assert (f"Kim, Thu, Mar 11, {wanted}" in chat.sent("ben")[0]) == is_free


def test_someone_who_is_teaching_takes_no_appointment(talk):
    chat = talk(files={"schedule.csv": SCHEDULE + "yoga,Thursday,10:00,5,kim,Loft\n"})
    chat.play("ana> massage thursday 10:30am\nana< fully booked")


def test_days_away(talk):
    away = BUSINESS.replace("  Kim:\n", "  Kim:\n    away: 2027-03-11\n")
    talk(files={"business.yaml": away}).play("ana> massage thursday 10am\nana< nothing at that time")


def test_an_appointment_can_move_onto_its_own_time(talk):
    talk().play("""
        ana> massage thursday 2pm
        ana> y
        ana> move my massage to 2:30pm
        ana> y
        expect ana booking.moved start=2027-03-11T14:30
    """)


def test_attendees_are_seen_in_turn_remembered_and_moved_alone(talk):
    talk().play("""
        ana> massage thursday 1pm for Mia and Leo
        ana< $160
        ana> y
        ben> massage thursday 2:15pm
        ben< fully booked
        ana> move leo's massage to friday 10am
        ana< for Leo, Fri, Mar 12, 10:00 AM
        ana> y
        ana> my bookings
        ana< 1. Massage Thu, Mar 11, 1:00 PM for Mia ... 2. Massage Fri, Mar 12, 10:00 AM for Leo
        cy> massage thursday 2:15pm
        expect cy hold.placed
    """)


def test_a_booking_keeps_its_quoted_price_through_an_edit_and_a_move(talk, workspace):
    chat = talk()
    chat.play("ana> yoga tomorrow 6pm")
    edit(chat, workspace, business=BUSINESS.replace("price: 20", "price: 99"))
    chat.play("""
        ana> y
        expect ana booking.confirmed price=2000
        ana> move my yoga to saturday
        ana< Sat, Mar 13, 6:00 PM, Loft, $20
        ben> yoga saturday
        ben< $99
    """)


def test_more_capacity_goes_to_the_waitlist_first(talk, workspace):
    chat = talk()
    chat.play("ana> boxing friday\nana> y\nben> boxing friday\nben> w\nben< number 1")
    edit(chat, workspace, schedule=SCHEDULE.replace("19:00,1,", "19:00,2,"))
    chat.play("cy> boxing friday\ncy< is full\nben< A place has opened up")


def test_what_staff_changed_survives_publishing(talk, workspace):
    chat = talk()
    chat.play("staff cancel boxing 2027-03-12 19:00\nstaff move spin 2027-03-11 12:00 to 2027-03-11 13:00")
    edit(chat, workspace, schedule=SCHEDULE + "spin,Monday,12:00,3,Omar,Cellar\n")
    chat.play("ana> boxing friday\nana< nothing at that time\nana> spin thursday\nana< 1:00 PM")


def test_one_of_a_party_cannot_move_onto_the_rest(talk):
    talk().play("""
        ana> massage thursday 1pm for Mia and Leo
        ana> y
        ana> reschedule Mia to 1:15pm
        ana< fully booked
    """)


def test_a_standing_booking_takes_no_new_weeks_after_stop(talk):
    chat = talk("book_within: 10 days\n")
    chat.play("ana> boxing every friday\nana> y\nana> STOP\nwait 3 weeks")
    assert len(chat.events("booking.confirmed")) == 2


@pytest.mark.parametrize("asked", ["boxing friday", "massage thursday 2pm"])
def test_a_client_whose_own_booking_fills_the_slot_is_told_so(talk, asked):
    talk().play(f"ana> {asked}\nana> y\nana> {asked}\nana< You're already booked")


def test_each_weekday_of_a_standing_booking_can_be_given_up_alone(talk):
    chat = talk("book_within: 14 days\n")
    chat.play(
        "ana> yoga every monday and tuesday at 6pm\nana> y\nana> cancel my yoga every monday\nana> y\nwait 7 days"
    )

    assert [entry["start"][:10] for entry in chat.events("booking.cancelled")] == ["2027-03-15", "2027-03-22"]
    assert chat.events("booking.confirmed")[-1]["start"][:10] == "2027-03-30"
    assert "2027-03-29" not in [entry["start"][:10] for entry in chat.events("booking.confirmed")]


def test_a_standing_booking_renews_without_one_who_has_left_it(talk):
    chat = talk("book_within: 14 days\n")
    chat.play(
        "ana> yoga every monday at 6pm for Mia and Leo\nana> y\nana> cancel every monday for Leo\nana> y\nwait 7 days"
    )

    renewed = chat.events("booking.confirmed")[-1]
    assert (renewed["start"][:10], renewed["attendees"]) == ("2027-03-29", ["Mia"])
