"""Whatever the business changes, each client gets one message about what now stands, or staff are asked to call."""

import pytest

from bot.channels.channel import Report, Undelivered
from bot.features.booking import staff_bookings
from bot.features.booking.arranging import Wanted
from bot.features.clients import staff_clients
from bot.refusal import Refusal
from bot.runtime.sending.reports import take_report
from tests.console.test_schedule import booked, booking_path, slot
from tests.support.console import hidden_fields, words_of
from tests.support.providers import ScriptedChannel

THURSDAY, BOXING = "2027-03-11 18:00", "2027-03-12 19:00"


def roster_path(site, start=THURSDAY):
    return f"/console/schedule/classes/{site.class_at(start).id}"


def news_after(site, act, *names):
    """What each of them is sent because of `act`, by the next morning."""
    before = {name: len(site.sent(name)) for name in names}
    act()
    site.play("wait 1 minute")
    return [site.sent(name)[before[name] :] for name in names]


def tasks(site, name):
    return [entry["reason"] for entry in site.events("staff.told", name) if entry["reason"].startswith("call them")]


def close_day(owner, day):
    asked = owner.submit("/console/settings/closed", first=day)
    return words_of(owner.submit("/console/settings/closed", **hidden_fields(asked, "/console/settings/closed?")))


@pytest.mark.parametrize(("act", "said"), [("move", "It is now Massage"), ("cancel", "We've cancelled")])
def test_a_booking_that_has_just_begun_is_changed_with_a_text(site, act, said):
    site.play(booked("ana", "massage tomorrow 9am") + "now 2027-03-11 09:08")
    sam, path = site.client("staff"), booking_path(site)
    later = slot(site, "2027-03-11 14:00", is_class=False)
    [[text]] = news_after(site, lambda: sam.submit(f"{path}/{act}", slot=later, tell="yes"), "ana")
    assert said in text and "Told" in sam.read(path)


@pytest.mark.parametrize(
    ("act", "to_the_line"), [("cancel", "its waitlist is closed"), ("move", "8:00 PM. You're still on its waitlist")]
)
def test_those_who_wait_or_only_hold_a_seat_are_told_too(site_on_each_database, act, to_the_line):
    site = site_on_each_database
    site.play("ana> boxing friday\nben> boxing friday\nben> w\nben> person")
    sam, path = site.client("staff"), roster_path(site, BOXING)

    def change():
        sam.submit(f"{path}/{act}", new_day="2027-03-12", new_time="20:00")

    [holder], [waiter, *_] = news_after(site, change, "ana", "ben")
    assert "not holding anything" in holder and to_the_line in waiter
    assert sam.read(path).count("Told") == 2
    site.play("ana> y\nexpect ana no booking.confirmed")


def test_a_hold_keeps_its_seat_through_a_change_of_teacher(site):
    site.play("ana> yoga tomorrow 6pm")
    site.client("staff").submit(f"{roster_path(site)}/substitute", substitute="Zoe")
    site.play("ana< Reply Y\nana< It will be with Zoe\nana> y\nexpect ana booking.confirmed staff=Zoe")


def test_at_night_whoever_is_deciding_hears_at_once_and_whoever_is_waiting_is_not_woken(site):
    site.play(
        "now 2027-03-11 23:30\nana> yoga friday 7am for 6\ncy> yoga friday 7am for 6\nben> yoga friday 7am\nben> w"
    )
    sam, path = site.client("staff"), roster_path(site, "2027-03-12 07:00")
    assert [len(each) for each in news_after(site, lambda: sam.submit(f"{path}/cancel"), "ana", "ben")] == [1, 0]
    site.play("now 2027-03-12 08:01")
    assert "its waitlist is closed" in site.sent("ben")[-1]


@pytest.mark.parametrize("how", ["the class", "the day"])
def test_each_client_who_was_not_reached_is_named_and_is_a_task(site_on_each_database, how):
    site = site_on_each_database
    site.play("person cleo is +33 6 12 34 56 78\n" + booked("ana") + booked("ben") + "ben> STOP")
    site.play(f"staff for cleo book yoga {THURSDAY}")
    owner = site.client()
    for name in ("ben", "cleo"):
        owner.submit(f"/console/inbox/{site.contact(name).id}/done")
    if how == "the class":
        shown = words_of(owner.submit(f"{roster_path(site)}/cancel"))
    else:
        shown = close_day(owner, "2027-03-11")

    assert (shown.count("Told"), shown.count("Not reached")) == (1, 2)
    assert "Ben Quill Yoga Thu, Mar 11, 6:00 PM is cancelled. Call (201) 555" in shown and "text_countries" in shown
    assert owner.read("/console/inbox/").count("Call them: they have not been told that Yoga") == 2
    owner.submit(f"/console/inbox/{site.contact('ben').id}/done")
    assert owner.read("/console/schedule/changes").count("Not reached") == 1


def test_a_notice_shows_when_it_will_go_and_becomes_a_task_if_they_opt_out_first(site):
    site.play(booked("ana") + booked("ben") + "now 2027-03-10 22:00")
    sam, path = site.client("staff"), roster_path(site)
    assert words_of(sam.submit(f"{path}/cancel")).replace("\u202f", " ").count("Waiting until 8:00 AM") == 2
    site.play("ben> STOP\nnow 2027-03-11 08:05")
    assert (tasks(site, "ana"), len(tasks(site, "ben"))) == ([], 1)
    assert [sam.read(path).count(state) for state in ("Told", "Not reached", "Waiting")] == [1, 1, 0]


@pytest.mark.parametrize("when", ["at once", "in a report"])
def test_a_notice_that_the_carrier_refuses_is_a_task(open_site, when):
    site = open_site(channel=(provider := ScriptedChannel()))
    provider.clock = lambda: site.stage.now
    site.play(booked("ana"))
    sam, path = site.client("staff"), roster_path(site)
    if when == "at once":
        provider.fail("refused")
    sam.submit(f"{path}/cancel")
    if when == "in a report":
        assert "Told" in sam.read(path)
        report = Report(id=site.events("message.sent")[-1]["source"], job=None, failure=Undelivered("refused", "spam"))
        take_report(site.runtime, site.tenant, site.stage.address_of("ana"), report)
    assert "Not reached" in sam.read(path)
    assert [entry["reason"] for entry in site.events("staff.told")] == tasks(site, "ana") != []


def test_a_notice_of_a_booking_that_the_client_has_since_cancelled_is_no_task(site):
    site.play(booked("ana") + "now 2027-03-10 22:00")
    sam, path = site.client("staff"), roster_path(site)
    sam.submit(f"{path}/substitute", substitute="Zoe")
    site.play("ana> cancel my yoga\nana> y\nnow 2027-03-11 09:00")
    assert tasks(site, "ana") == [] and "Not reached" not in sam.read(path)


def text_the_class(sam, path, text):
    preview = sam.submit(f"{path}/text", text=text)
    return sam.submit(f"{path}/text", text=text, send="", **hidden_fields(preview, f"{path}/text"))


def test_a_text_to_a_class_that_is_then_cancelled_is_dropped_but_a_personal_one_is_not(site):
    site.play(booked("ana") + booked("ben") + "ben> cancel my yoga\nben> y\nnow 2027-03-10 22:00")
    sam, path = site.client("staff"), roster_path(site)
    text_the_class(sam, path, "See you on Thursday!")
    sam.submit(f"/console/inbox/{site.contact('ana').id}/reply", text="Your mat is here.", hand_back="")
    sam.submit(f"{path}/cancel")
    site.play("now 2027-03-11 08:05")
    heard = " ".join(site.sent("ana"))
    assert ("See you on Thursday" in heard, "Your mat" in heard, "had to cancel" in heard) == (False, True, True)

    assert news_after(site, lambda: text_the_class(sam, path, "Sorry again."), "ana", "ben") == [["Sorry again."], []]


@pytest.mark.parametrize("how", ["the class", "the day"])
def test_two_bookings_in_one_class_get_one_text_and_are_rebooked_together(site, how):
    site.play(booked("ana") + "ana> yoga tomorrow 6pm for Mia\nana> y")
    owner = site.client()
    assert len(site.bookings("ana")) == 2

    def cancel():
        owner.submit(f"{roster_path(site)}/cancel") if how == "the class" else close_day(owner, "2027-03-11")

    [[text]] = news_after(site, cancel, "ana")
    assert "all 2 of your bookings" in text and text.count("had to cancel") == 1
    site.play("ana> 1\nana> y")
    assert [(row.seats, row.attendees) for row in site.bookings("ana")] == [(2, ["Mia"])]


def test_two_bookings_in_a_class_that_moves_get_one_text(site):
    site.play(booked("ana") + "ana> yoga tomorrow 6pm for Mia\nana> y")
    sam, path = site.client("staff"), roster_path(site)
    [[text]] = news_after(site, lambda: sam.submit(f"{path}/move", new_day="2027-03-11", new_time="17:00"), "ana")
    assert text.count("has moved from") == 1
    site.play("ana> y")
    assert [row.notes["coming"] for row in site.bookings("ana")] == [True, True]


def test_a_closed_day_is_one_text_with_one_list_however_many_bookings_it_cancels(site):
    site.play(booked("ana") + "ana> spin tomorrow\nana> y\nana> massage tomorrow 9am\nana> y")
    [[text]] = news_after(site, lambda: close_day(site.client(), "2027-03-11"), "ana")
    assert (text.count("had to cancel"), text.count("Reply with a number")) == (3, 1)


@pytest.mark.parametrize("act", ["cancel", "move", "substitute"])
def test_a_client_whose_thread_staff_have_is_not_invited_to_answer_the_bot(site, act):
    site.play(booked("ana") + "ana> person")
    sam, path = site.client("staff"), roster_path(site)
    fields = {"new_day": "2027-03-11", "new_time": "17:00", "substitute": "Zoe"}
    [[text]] = news_after(site, lambda: sam.submit(f"{path}/{act}", **fields), "ana")
    assert "Yoga" in text and "Reply" not in text.replace("Reply STOP", "")


@pytest.mark.parametrize("box", [{}, {"tell": "yes"}])
def test_a_booking_that_is_corrected_overnight_gets_one_confirmation_of_what_stands(site, box):
    site.play(f"ana> hi\nnow 2027-03-10 22:00\nstaff for ana book yoga {BOXING[:10]} 18:00")
    site.client("staff").submit(f"{booking_path(site)}/move", slot=slot(site, "2027-03-13 18:00"), **box)
    site.play("now 2027-03-11 09:00")
    [text] = site.sent("ana")[1:]
    assert text.startswith("We've booked you in: Yoga Sat, Mar 13")


def test_a_class_that_moves_and_changes_teacher_overnight_asks_one_question(site):
    site.play(booked("ana") + "now 2027-03-10 22:00")
    sam, path, before = site.client("staff"), roster_path(site), len(site.sent("ana"))
    sam.submit(f"{path}/move", new_day="2027-03-13", new_time="10:00")
    sam.submit(f"{path}/substitute", substitute="Zoe")
    site.play("now 2027-03-11 09:00")
    [text] = site.sent("ana")[before:]
    assert "from Thu, Mar 11" in text and "with Zoe" in text and text.replace("Reply STOP", "").count("Reply") == 1


def mark_kim_absent(site, day="2027-03-12"):
    return site.client("staff").submit("/console/schedule/absences/", staff="Kim", first=day, last=day)


def test_an_uncovered_appointment_gets_no_reminder_and_staff_are_chased(site):
    site.play(booked("ana", "massage friday 10am"))
    mark_kim_absent(site)
    assert "Kim is absent, and 1 booking has no cover" in site.client("staff").read("/console/inbox/")
    assert news_after(site, lambda: site.play("now 2027-03-12 10:05"), "ana") == [[]]
    assert ["still needs cover" in entry["reason"] for entry in site.events("staff.told")] == [True, True]
    assert "Ana Quill" in words_of(mark_kim_absent(site))


def test_nor_is_a_yes_to_an_earlier_reminder_answered_with_a_promise(site):
    site.play(
        booked("ana", "massage friday 10am")
        + "now 2027-03-11 10:05\nexpect ana message.sent flow=still_coming_question"
    )
    mark_kim_absent(site)
    site.play("ana> y\nana< the team will be in touch\nexpect ana staff.told")


def test_covering_an_absence_leads_back_to_its_list(site):
    site.play(booked("ana", "massage friday 10am"))
    absence = mark_kim_absent(site).request.path
    later = slot(site, "2027-03-15 10:00", is_class=False)
    moved = site.client("staff").submit(
        f"{booking_path(site)}/move?covering={absence.rpartition('/')[2]}", slot=later, tell="yes"
    )
    assert moved.request.path == absence and "Nothing is left to cover" in words_of(moved) and "Told" in words_of(moved)


def test_nobody_is_asked_to_ring_a_client_on_the_do_not_contact_list(site):
    site.play(booked("ana"))
    sam, path = site.client("staff"), roster_path(site)
    site.client("compliance").submit("/console/compliance/do-not-contact/", address=site.stage.address_of("ana"))
    for page in (f"/console/clients/{site.contact('ana').id}", "/console/clients/", path):
        assert "on the do-not-contact list" in sam.read(page).lower()

    assert news_after(site, lambda: sam.submit(f"{path}/cancel"), "ana") == [[]]
    assert "Not reached" in sam.read(path) and "Call (" not in sam.read(path)
    assert "have not been told" in (inbox := sam.read("/console/inbox/")) and "call them" not in inbox.lower()


def test_the_preview_of_an_edit_lists_holds_and_waitlist_places(site):
    site.play(booked("ana", "boxing friday") + "ben> boxing friday\nben> w\ncal> yoga friday 6pm\ncal< Reply Y")
    asked = words_of(site.client().submit("/console/settings/closed", first="2027-03-12"))
    assert "affects 1 booking" in asked and "are on the waitlist" in asked and "are holding a seat" in asked


def test_a_holder_is_not_offered_the_seat_that_the_waitlist_is_owed_after_a_move(site):
    site.play("ana> boxing friday\nben> boxing friday\nben> w")
    sam, path = site.client("staff"), roster_path(site, BOXING)
    [to_ana] = news_after(site, lambda: sam.submit(f"{path}/move", new_day="2027-03-12", new_time="20:00"), "ana")
    assert "Mar 12, 8:00 PM" not in " ".join(to_ana) and site.events("offer.made", "ben")


def test_an_absence_however_far_ahead_is_in_the_inbox_and_lists_only_its_own_notices(site):
    site.play("ana> hi")
    sam, start = site.client("staff"), site.class_at("2027-03-25 18:00")
    staff_bookings.book(
        site.runtime, site.tenant, site.contact("ana").id, Wanted(service="yoga", start=start.start), by="Sam"
    )
    site.play("wait 1 minute")
    marked = sam.submit("/console/schedule/absences/", staff=start.staff, first="2027-03-25", last="2027-03-25")
    assert "Needs cover" in words_of(marked) and "Who has been told" not in words_of(marked)
    assert f"{start.staff} is absent" in sam.read("/console/inbox/")


def test_texts_about_one_of_two_bookings_in_a_class_say_whose_it_is(site):
    site.play(booked("ana") + "ana> yoga tomorrow 6pm for Mia\nana> y\nnow 2027-03-11 16:30")
    assert "6:00 PM for Mia" in site.sent("ana")[-1]
    [for_mia] = [row for row in site.bookings("ana") if row.attendees]
    cancel = f"/console/schedule/bookings/{for_mia.id}/cancel"
    [[text]] = news_after(site, lambda: site.client("staff").submit(cancel, tell="yes"), "ana")
    assert "cancelled Yoga Thu, Mar 11, 6:00 PM for Mia" in text


def test_the_business_cannot_be_added_as_its_own_client(site):
    with pytest.raises(Refusal, match="own number"):
        staff_clients.add_client(site.runtime, site.tenant, site.tenant.business.phone, "Us")
