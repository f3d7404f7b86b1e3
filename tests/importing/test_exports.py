"""Files in the shapes that booking systems and address books write."""

from datetime import time

import pytest

from tests.support.databases import on_each_database
from tests.support.importing import booked_by, bring, contact, faults_of
from tests.support.workspaces import BUSINESS

ANA, HOME = "+19175550142", "+12125550141"
TWO_STAFF = BUSINESS.replace("staff:\n  Kim:", "staff:\n  Priya: {}\n  Kim:").replace("f: Kim", "f: [Kim, Priya]")

BOOKINGS = {
    "Acuity": "Start Time,End Time,First Name,Last Name,Phone,Email,Type,Calendar,Appointment Price,Paid?,"
    "Amount Paid Online,Certificate Code,Notes,Date Scheduled,Label,Scheduled By,Appointment ID\n"
    '"March 18, 2027 2:15 pm","March 18, 2027 3:00 pm",Ana,Roy,9175550142,a@example.com,Massage,Priya,75.00,no,'
    "0.00,,,2026-12-20,,,1\n",
    "Square": "Customer Name,Phone Number,Service,Date,Time,Duration,Team Member,Price,Status\n"
    "Ana Roy,'+19175550142,Massage,2027-03-18,2:15 PM,45,Priya Nair,$75.00,accepted\n",
    "Mindbody": "Schedule at a Glance\nStart date,3/1/2027,End date,3/31/2027,Staff,All\n"
    "Date,Start time,End time,Description,Staff,Location,Room,Client ID,Client,Home Phone,Mobile Phone,Cost,Status\n"
    '3/18/2027,2:15 PM,3:00 PM,Massage,"Nair, Priya",Harbor,Two,7,"Roy, Ana",2125550141,9175550142,75,Reserved\n',
    "Vagaro": "Appointment Date,Booking Date,Customer,Mobile,Service,Service Provider,Appointment Type,Duration,Price\n"
    '"Mar 18, 2027 - 2:15 PM","Mar 1, 2027",Ana Roy,(917) 555-0142,Massage,Priya,New Request,45 min,$75.00\n',
    "MoeGo": "Appointment date,Start time,End time,Client name,Primary contact,Services,Groomer,Service price,Status\n"
    "03/18/2027,02:15 PM,03:00 PM,Ana Roy,9175550142,Massage,Priya,$75.00,Unconfirmed\n",
    "Calendly": "User Name,Team,Invitee Name,Invitee First Name,Invitee Last Name,Invitee Time Zone,"
    "Invitee accepted marketing emails,Text Reminder Number,Event Type Name,Start Date & Time,End Date & Time,"
    "Event Created Date & Time,Canceled,Canceled By,Cancellation reason,Event Price,Guest Email(s),Marked as No-Show\n"
    "Priya Nair,,Ana Roy,Ana,Roy,Central Time,,+1 917-555-0142,Massage,2027-03-18 02:15 pm,2027-03-18 03:00 pm,"
    "2027-03-01 09:00 am,false,,,75.0,,No\n",
}
GOOGLE = "First Name,Last Name,Labels,Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value\nAna,Roy,* all,"


@pytest.mark.parametrize("system", BOOKINGS)
def test_a_booking_keeps_its_staff_price_and_length(talk, system):
    bring(chat := talk(files={"business.yaml": TWO_STAFF}), BOOKINGS[system])
    [booked], local = booked_by(chat, ANA), chat.stage.tenant.business.local
    assert (contact(chat, ANA).name, booked.staff, booked.price, booked.attendees) == ("Ana Roy", "Priya", 7500, [])
    assert (local(booked.start).time(), local(booked.finish).time()) == (time(14, 15), time(15))
    assert "client_notes" not in booked.notes


def test_notes_and_what_was_paid_stay_with_the_booking(talk):
    file = BOOKINGS["Acuity"].replace("no,0.00,,", "yes,75.00,,Nut allergy")
    bring(chat := talk(files={"business.yaml": TWO_STAFF}), file)
    assert booked_by(chat, ANA)[0].notes["client_notes"] == [
        "Paid (imported): yes",
        "Amount Paid Online (imported): 75.00",
        "Notes (imported): Nut allergy",
    ]


@pytest.mark.parametrize(
    ("file", "number"),
    [
        (GOOGLE + "Home,(212) 555-0141,Mobile,(917) 555-0142", ANA),
        (GOOGLE + "Mobile,(917) 555-0142 ::: (212) 555-0141,,", ANA),
        (GOOGLE + "Home ::: Mobile,(212) 555-0141 ::: (917) 555-0142,,", ANA),
        (GOOGLE + "Work Fax,(917) 555-0142,Home,(212) 555-0141", HOME),
        (GOOGLE + ",+44 20 7946 0000 ::: +44 7400 123456,,", "+447400123456"),
        ("Name,Phone 2 - Value,Phone 1 - Value,Phone 1 - Type\nAna Roy,2125550141,9175550142,Mobile", ANA),
        ("First Name,Last Name,Business Fax,Home Phone,Mobile Phone,Pager\nAna,Roy,1,2125550141,9175550142,2", ANA),
        ("FirstName,LastName,Mobile,Day Phone,Employee Seen\nAna,Roy,---,2125550141,Kim", HOME),
        ("Name,Surname,Phone\nAna,Roy,917-555-0142 / 212-555-0141", ANA),
        ("Name,Phone,Service\nAna Roy,9175550142,Massage", ANA),
        ("Name,Phone,Service,Date\nAna Roy,9175550142,Massage,2025-01-05", ANA),
    ],
    ids=range(11),
)
def test_a_list_of_clients_gives_the_number_to_text(talk, file, number):
    assert bring(chat := talk(), file).counts == {"Contacts added": 1}
    assert contact(chat, number).name == "Ana Roy"


@pytest.mark.parametrize(
    ("heading", "cell", "holds"),
    [
        ("Assigned To", "Zoe", "the staff"),
        ("Who", "Kim", "the staff"),
        ("Stafff", "Zoe", "the staff"),
        ("Net Amount", "75", "the price"),
        ("Due", "$75", "the price"),
        ("No. of People", "1", "the seats"),
        ("Client's cell", "2125550141", "mobile numbers"),
    ],
)
def test_a_column_that_may_matter_is_asked_about(studio, heading, cell, holds):
    file = f"Phone,Service,Start,{heading}\n{ANA},Massage,2027-03-18 14:00,{cell}\n"
    assert f"'{heading}' may hold {holds}" in faults_of(studio, file)
    assert bring(studio, file, columns={heading: "ignore"}, dry_run=True).counts["Bookings added"] == 1


def test_choosing_one_column_of_opt_outs_does_not_drop_another(studio):
    file = f"Phone,Quiet,DNC\n{ANA},no,yes\n"
    assert "'DNC' may hold opt-outs" in faults_of(studio, file, columns={"Quiet": "opted out"})


def test_headings_that_are_unknown_or_alike_can_be_chosen_for(talk):
    bring(chat := talk(), f"Kto,Kto,Numer\nKim,Ana,{ANA}\n", columns={"Kto (2)": "name", "Numer": "phone"})
    assert contact(chat, ANA).name == "Ana"


def test_people_who_share_a_phone_are_each_booked_once(talk):
    header, mia, leo = "Client,Phone,Class,Start\n", f'"Kim, Mia",{ANA},', f'"Kim, Leo",{ANA},'
    spin = "Spin,2027-03-18 12:00\n"
    bring(chat := talk(), header + mia + spin)
    assert bring(chat, header + leo + spin + mia + spin).counts["Bookings added"] == 1
    assert "Bookings added" not in bring(chat, header + mia + spin + leo + spin).counts
    assert [row.attendees or contact(chat, ANA).name for row in booked_by(chat, ANA)] == ["Mia Kim", ["Leo Kim"]]


@pytest.mark.parametrize(
    ("headings", "cells", "attendees"),
    [
        ("Attendee", '"Smith, Pat"', ["Pat Smith"]),
        ("Attendees", '"Roy, Pat"', ["Pat Roy"]),
        ("Attendees,Seats", '"Smith, Pat",1', ["Pat Smith"]),
        ("Attendees,Seats", '"Mia, Leo",2', ["Mia", "Leo"]),
        ("Attendees", '"Smith, Pat; Smith, Lee"', ["Pat Smith", "Lee Smith"]),
        ("Attendees", '"Mia, Leo and Pat"', ["Mia", "Leo", "Pat"]),
        ("Attendees", '"Mia Kim, Leo Kim"', ["Mia Kim", "Leo Kim"]),
        ("Attendees", '"Pat Smith, Jr."', ["Pat Smith, Jr."]),
        ("Pets", '"Rex, Bo"', ["Rex", "Bo"]),
    ],
)
def test_a_comma_parts_two_people_or_one_name(talk, headings, cells, attendees):
    bring(chat := talk(), f"Name,Phone,Class,Start,{headings}\nAna Roy,{ANA},Spin,2027-03-18 12:00,{cells}\n")
    assert [(row.attendees, row.seats) for row in booked_by(chat, ANA)] == [(attendees, len(attendees))]


@pytest.mark.parametrize(
    ("heading", "cell", "said"),
    [
        ("Attendees", '"Smith, Pat"', "Write it as 'Pat Smith' or as 'Smith and Pat'"),
        ("Price", "#DIV/0!", "'#DIV/0!' is a spreadsheet's error, where the price should be"),
        ("Name", "#REF!", "is a spreadsheet's error"),
        ("Date", "46464", "count of days"),
        ("Price", "TBD", "not a clear price"),
        ("Price", "€75", "not in USD"),
    ],
)
def test_a_cell_is_refused_for_what_is_wrong_with_it(studio, heading, cell, said):
    assert said in faults_of(studio, f"Phone,Class,Start,{heading}\n{ANA},Spin,2027-03-18 12:00,{cell}\n")


@on_each_database
@pytest.mark.parametrize(
    ("starts", "said"),
    [
        (["18 14:00", "18 15:00"], "(14:00-15:00, in row 2) too close to this one, as massage keeps 15 minutes free"),
        (["18 15:00", "18 14:00"], "(15:00-16:00, in row 2) too close to this one, as massage keeps 15 minutes free"),
        (["18 16:30"], "Kim is not working then (Thu 16:30-17:30)"),
        (["19 14:00"], "Kim is away on 2027-03-19"),
        (["22 14:00"], "the business is closed on 2027-03-22"),
        (["23 14:00"], "Kim is teaching a class then"),
        (["23 13:00"], "Kim has a class or an absence too close"),
    ],
)
def test_an_appointment_with_no_place_is_told_the_real_cause(talk, starts, said):
    business = BUSINESS.replace("  Kim:\n", "  Kim:\n    away: 2027-03-19\n") + "closed: 2027-03-22\n"
    schedule = "service,day,start,capacity,staff\nyoga,Tue,14:00,5,Kim\n"
    chat = talk(files={"business.yaml": business, "schedule.csv": schedule})
    rows = "".join(f"{ANA},Massage,2027-03-{start}\n" for start in starts)
    assert said in faults_of(chat, "Phone,Service,Start\n" + rows)
