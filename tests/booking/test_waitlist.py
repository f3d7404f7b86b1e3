IN_LINE = """
    ana> {0}
    ana> y
    ben> {0}
    ben> w
    ben< number 1
    cy> {0}
    cy> w
    cy< number 2
"""
CANCELS = "ana> cancel my booking\nana> y\n"
ONE_MAT = "service,day,start,capacity\nyoga,Friday,07:00,1\n"


def test_a_seat_freed_at_night_is_kept_for_the_line_until_morning(talk):
    talk().play(f"""
        {IN_LINE.format("boxing friday")}
        now 2027-03-10 23:00
        {CANCELS}
        ben< nothing
        di> boxing friday
        di< is full
        now 2027-03-11 08:00
        expect ben offer.made until=2027-03-11T08:15
        cy< nothing
    """)


def test_a_newcomer_may_have_a_seat_that_nobody_in_line_could_hear_of_in_time(talk):
    talk(files={"schedule.csv": ONE_MAT}).play(f"""
        {IN_LINE.format("yoga friday 7am")}
        now 2027-03-11 23:00
        {CANCELS}
        di> yoga friday 7am
        di> y
        expect di booking.confirmed
        wait 1 day
        ben< nothing
    """)


def test_someone_who_cannot_be_reached_is_skipped_and_keeps_their_place(talk):
    talk().play(f"""
        {IN_LINE.format("boxing friday")}
        ben> person
        ben< the team
        {CANCELS}
        ben< nothing
        cy< A place has opened up
        cy> n
        staff hand back ben
        wait 1 hour
        ben< A place has opened up
    """)


def test_an_offer_is_held_longer_when_the_start_is_far_off_and_never_past_it(talk):
    talk().play(f"""
        {IN_LINE.format("boxing march 19")}
        {CANCELS}
        expect ben offer.made until=2027-03-10T11:30
        ben> y
        now 2027-03-19 18:48
        ben> cancel my booking
        ben> y
        expect cy offer.made until=2027-03-19T19:00
    """)


def test_an_offer_waits_for_a_booking_under_way_and_is_timed_from_when_it_goes(talk):
    talk().play(f"""
        {IN_LINE.format("boxing friday")}
        ben> yoga tomorrow 6pm
        {CANCELS}
        wait 5 minutes
        expect ben no offer.made
        ben> n
        expect ben offer.made until=2027-03-10T09:50
        ben< nothing is booked ... A place has opened up
    """)


def test_an_expired_hold_and_an_opt_out_each_pass_the_seat_on(talk):
    talk().play("""
        ana> boxing friday
        ben> boxing friday
        ben> w
        cy> boxing friday
        cy> w
        wait 10 minutes
        expect ben offer.made
        ben> STOP
        expect cy offer.made
    """)


def test_a_newcomer_cannot_take_an_appointment_that_is_owed_to_the_line(talk):
    talk().play(f"""
        {IN_LINE.format("massage friday at 10am")}
        now 2027-03-10 23:00
        {CANCELS}
        di> massage friday at 10am
        di< fully booked
        now 2027-03-11 08:00
        expect ben offer.made start=2027-03-12T10:00
    """)


def test_an_offer_that_ran_out_overnight_is_not_mentioned_after_the_class(talk):
    talk(files={"schedule.csv": ONE_MAT}).play(f"""
        {IN_LINE.format("yoga friday 7am")}
        now 2027-03-11 20:55
        {CANCELS}
        ben< A place has opened up
        wait 1 day
        ben< nothing
    """)


def test_booking_what_one_was_waiting_for_is_recorded_as_leaving_the_line(talk):
    talk().play(f"""
        {IN_LINE.format("massage friday at 10am")}
        now 2027-03-10 23:00
        {CANCELS}
        ben> massage friday at 10am
        ben> y
        expect ben booking.confirmed
        expect ben waitlist.left reason=booked
        cy> where am I on the waitlist?
        cy< number 1
    """)
