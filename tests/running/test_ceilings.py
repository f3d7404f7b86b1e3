"""One number, or many, tries to take too much."""

from tests.support.console import Site
from tests.support.databases import on_each_database

ALERTS = "alerts:\n  - to: +1 646 555 0999\n"
ON_DUTY = "+16465550999"
FOR_TEN = "yoga every weekday at 6pm for 10"


def seats(client, event):
    return sum(entry["seats"] for entry in client.events(event))


def test_one_text_cannot_hold_the_timetable_and_staff_are_told_once(live):
    ana = live().client()
    for _ in range(2):
        assert "asked the team" in ana.ask(FOR_TEN)
        ana.ask("y")
    assert (seats(ana, "hold.placed"), seats(ana, "booking.confirmed")) == (0, 0)
    assert ["unpaid_seats" in entry["reason"] for entry in ana.events("staff.told")] == [True]


def test_nor_can_many_small_requests(live):
    desk = live()
    ana = desk.client()
    for day in range(11, 31):
        ana.text(f"yoga march {day} at 6pm for 10")
        ana.text("y")
        desk.play("wait 2 minutes")
    assert seats(ana, "booking.confirmed") == 150


def test_a_regular_is_far_from_the_limit(live):
    ana = live().booked("yoga every weekday at 6pm for 2")
    assert seats(ana, "booking.confirmed") > 100
    assert not ana.events("staff.told")


def test_at_the_limit_a_client_can_still_move_and_stop(live):
    desk = live("unpaid_seats: 1\n")
    ana = desk.booked("yoga friday 6pm")
    assert "asked the team" in ana.ask("yoga saturday 6pm")
    ana.ask("move my booking to sunday")
    ana.ask("y")
    assert len(ana.events("booking.moved")) == 1
    assert "unsubscribed" in ana.ask("please stop texting me")


def test_a_sentence_that_multiplies_itself_sends_no_flood(live):
    flow = 'flow: big\nstarts: {keyword: big}\nsteps:\n  one:\n    set: {s: "%s"}\n    say: "{{ s | join(s) }}"\n'
    desk = live(files={"flows/big.yaml": flow % ("ab " * 50)}, expects_faults=True)
    (ana := desk.client()).text("big")
    assert len(ana.messages) == 1
    assert "6,400 characters" in ana.events("turn.failed")[0]["reason"]


def test_a_loop_with_a_short_wait_is_stopped(live):
    flow = "flow: tick\nstarts: {keyword: tick}\nsteps:\n  one:\n    wait: 1 second\n    say: Tick.\n    go: one\n"
    desk = live(files={"flows/tick.yaml": flow}, expects_faults=True)
    (ana := desk.client()).text("tick")
    desk.play("wait 1 hour")
    assert sum("Tick" in message.body for message in ana.messages) == 10
    assert ["it loops" in entry["reason"] for entry in ana.events("staff.told")] == [True]


def test_stopping_and_starting_in_turn_is_soon_left_unanswered_but_always_counts(live):
    ana = live().client()
    for _ in range(60):
        ana.text("pls stop texting me")
        ana.text("START")
    ana.text("pls stop texting me")
    assert len(ana.messages) <= 35
    assert (len(ana.events("consent.revoked")), ana._contacts()[0].opted_out) == (61, True)


def test_a_surge_of_new_numbers_is_one_warning_and_a_few_alerts(live):
    desk = live(ALERTS)
    for _ in range(120):
        desk.client().text("PERSON")
    desk.play("wait 6 minutes")
    alerts = desk.twilio.texts_to(ON_DUTY)
    assert len(alerts) <= 13  # Five at first, and five more when nobody has answered them.
    assert sum("100 new numbers" in each for each in alerts) == 1
    assert any("More in the inbox" in each for each in alerts)


def test_past_the_daily_ceiling_strangers_wait_but_clients_and_stop_are_served(live):
    desk = live("daily_segments: 20\n" + ALERTS)
    ana = desk.booked("yoga friday 6pm")
    strangers = [desk.client() for _ in range(30)]
    for each in strangers:
        each.text("where can I park?")
        desk.play("wait 2 seconds")
    assert sum(len(each.messages) for each in strangers) < 20
    assert sum("ceiling of 20" in each for each in desk.twilio.texts_to(ON_DUTY)) == 1
    assert len(strangers[-1].events("message.received")) == len(strangers[-1].events("staff.told")) == 1
    assert "unsubscribed" in strangers[-1].ask("please stop texting me")
    assert "Yoga" in ana.ask("my bookings")

    Site(desk).client().submit("/console/inbox/problems/dismiss", name="daily ceiling")
    desk.play("wait 2 seconds")
    assert "Park in the yard" in strangers[-2].ask("where can I park?")


@on_each_database
def test_the_ceiling_ends_at_midnight(live):
    desk = live("daily_segments: 1\n")
    desk.client().ask("where can I park?")
    desk.play("wait 2 seconds")
    (ben := desk.client()).text("where can I park?")
    assert not ben.messages
    desk.play("wait 1 day")
    assert "Park in the yard" in ben.ask("where can I park?")


def test_a_premium_number_gets_no_answer(live):
    caller = live().client("+19005550142")
    caller.text("where can I park?")
    caller.text("please stop texting me")
    assert not caller.messages
    assert caller.events("message.withheld")[0]["reason"] == "a premium-rate number"


def reach_the_ceiling(desk):
    while not desk.problems():
        desk.client().text("hello")
    desk.play("wait 2 seconds")


def test_at_the_ceiling_a_hold_can_be_confirmed_help_is_answered_and_the_waitlist_moves(live):
    desk = live("daily_segments: 20\n")
    ana, ben, cy = desk.booked("boxing friday"), desk.client(), desk.client()
    for client, words in ((ben, "boxing friday"), (ben, "w"), (cy, "yoga tomorrow 6pm")):
        client.ask(words)
    reach_the_ceiling(desk)
    assert "You're booked" in cy.ask("y") and "hello@harbor.example" in desk.client().ask("HELP")
    ana.ask("cancel my boxing")
    ana.ask("y")
    assert "A place has opened up" in ben.hear() and "Reply Y" in ana.ask("yoga tomorrow 6pm")


def test_raising_the_ceiling_lifts_it(live):
    desk = live("daily_segments: 5\n")
    reach_the_ceiling(desk)
    desk.play('edit business.yaml "daily_segments: 5" to "daily_segments: 5000"\nwait 2 seconds')
    assert "Hi!" in desk.client().ask("hello") and desk.problems() == []


def test_what_is_sent_at_the_ceiling_does_not_use_up_the_next_allowance(live):
    desk = live("daily_segments: 12\n")
    ana = desk.booked("yoga friday 6pm")
    reach_the_ceiling(desk)
    for words in ("my bookings", "where can I park?", "what's on tomorrow?", "how much is yoga?") * 2:
        ana.ask(words)
    Site(desk).client().submit("/console/inbox/problems/dismiss", name="daily ceiling")
    desk.play("wait 2 seconds")
    assert all("Hi!" in desk.client().ask("hello") for _ in range(5)) and desk.problems() == []
