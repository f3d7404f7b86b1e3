"""Which times are proposed."""

from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from bot.business.spelling import parse_week
from bot.features.team.ranking import HOUR, Attendee, WorkingTime, best_times, merged

NEW_YORK, BERLIN, KOLKATA = map(ZoneInfo, ["America/New_York", "Europe/Berlin", "Asia/Kolkata"])
HALF_HOUR = HOUR // 2


def quarters(day, days=1):
    midnight = int(datetime.combine(day, time(), UTC).timestamp())
    return range(midnight, midnight + days * 24 * HOUR, HOUR // 4)


def person(starts, zone, hours="09:00-17:00", days="Mon-Fri", **facts):
    return Attendee(working_time=WorkingTime(zone, parse_week({days: hours}), starts[0], starts[-1] + HOUR), **facts)


def best(people, starts, buffer=0, quorum=2):
    return best_times(people, starts, length=HALF_HOUR, buffer=buffer, quorum=quorum, zone=NEW_YORK)


def clock(ranked, zone):
    return f"{datetime.fromtimestamp(ranked.start, zone):%H:%M}"


@pytest.mark.parametrize(
    ("day", "clocks"),
    [
        (date(2027, 3, 9), None),
        (date(2027, 3, 16), ["09:00", "14:00", "18:30"]),
        (date(2027, 3, 30), ["09:00", "15:00", "18:30"]),
        (date(2027, 10, 26), ["09:00", "15:00", "18:30"]),
        (date(2027, 11, 2), ["09:00", "14:00", "18:30"]),
        (date(2027, 11, 9), None),
    ],
)
def test_the_one_shared_half_hour_as_the_clocks_change_apart(day, clocks):
    starts = quarters(day)
    found = best([person(starts, NEW_YORK), person(starts, BERLIN), person(starts, KOLKATA, "11:00-19:00")], starts)
    within_hours = [[clock(each, zone) for zone in (NEW_YORK, BERLIN, KOLKATA)] for each in found if each.fits]
    assert within_hours == ([clocks] if clocks else [])
    assert len(found) == (1 if clocks else 3)


def test_whoever_bore_the_last_awkward_time_is_spared_the_next():
    starts = quarters(date(2027, 3, 16))

    def first(in_new_york, in_kolkata):
        people = [person(starts, NEW_YORK, burden=in_new_york), person(starts, KOLKATA, burden=in_kolkata)]
        return clock(best(people, starts)[0], NEW_YORK)

    assert (first(5, 0), first(0, 5)) == ("09:00", "07:00")


def test_a_night_shift_runs_into_the_next_day():
    starts = quarters(date(2027, 3, 20))  # A Saturday.
    people = [person(starts, BERLIN, "22:00-06:00"), person(starts, KOLKATA, "09:00-17:00", "Sat")]
    assert {clock(each, BERLIN) for each in best(people, starts)} <= {"04:30", "04:45", "05:00", "05:15", "05:30"}


def test_a_day_off_is_offered_only_as_awkward_and_in_the_daytime():
    starts = quarters(date(2027, 3, 20))
    found = best([person(starts, BERLIN)] * 2, starts)
    assert len(found) == 3
    assert all(not each.fits and "09:00" <= clock(each, BERLIN) < "17:00" for each in found)


WEEKS = quarters(date(2027, 3, 12), days=4)
stretches = some.tuples(some.sampled_from(WEEKS), some.integers(1, 30 * HOUR)).map(lambda each: (each[0], sum(each)))
people = some.tuples(some.sampled_from([NEW_YORK, BERLIN, KOLKATA]), some.lists(stretches, max_size=4), some.booleans())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(some.lists(people, min_size=2, max_size=4), some.sampled_from([0, 600]))
def test_proposals_against_a_plain_search(group, buffer):
    def free(start, busy):
        return all(start + HALF_HOUR + buffer <= opens or closes + buffer <= start for opens, closes in busy)

    def at_work(start, zone):
        local = datetime.fromtimestamp(start, zone)
        return local.weekday() < 5 and time(9) <= local.time() <= time(16, 30)

    def enough(able):
        return sum(able) >= 2 and all(can for can, (_, _, required) in zip(able, group, strict=True) if required)

    possible = {start for start in WEEKS if enough([free(start, busy) for _, busy, _ in group])}
    fitting = {
        start for start in possible if enough([free(start, busy) and at_work(start, zone) for zone, busy, _ in group])
    }

    found = best([person(WEEKS, zone, busy=merged(busy), required=must) for zone, busy, must in group], WEEKS, buffer)
    assert {each.start for each in found} <= (fitting or possible)
    assert {each.fits for each in found} == ({bool(fitting)} if possible else set())
