from datetime import date, timedelta

import pytest


def days(month, *numbers):
    return tuple(date(2027, month, number) for number in numbers)


FORTNIGHTLY = tuple(date(2027, 3, 12) + timedelta(weeks=weeks) for weeks in range(0, 13, 2))


@pytest.mark.parametrize(
    ("language", "text", "dates"),
    [
        ("en", "spin each friday in april", days(4, 2, 9, 16, 23, 30)),
        ("en", "spin fridays for 2 weeks", days(3, 12, 19)),
        ("en", "spin fridays until april", days(3, 12, 19, 26)),
        ("en", "spin fridays till march 19", days(3, 12, 19)),
        ("en", "spin the next 2 fridays", days(3, 12, 19)),
        ("en", "spin every second friday", FORTNIGHTLY),
        ("en", "spin friday, every 6 weeks", FORTNIGHTLY[::3]),
        ("en", "spin the first friday of each month", days(4, 2) + days(5, 7) + days(6, 4)),
        ("en", "spin tue thu sat next week", days(3, 16, 18, 20)),
        ("en", "next week tue and fri", days(3, 16, 19)),
        ("es", "los viernes de abril", days(4, 2, 9, 16, 23, 30)),
        ("es", "el viernes cada quince días", FORTNIGHTLY),
        ("fr", "un vendredi sur deux", FORTNIGHTLY),
        ("fr", "tous les vendredis pendant 2 semaines", days(3, 12, 19)),
        ("pt", "toda sexta até o fim de março", days(3, 12, 19, 26)),
        ("de", "Freitag alle 2 Wochen", FORTNIGHTLY),
        ("de", "freitags im April", days(4, 2, 9, 16, 23, 30)),
    ],
)
def test_a_repeat_with_an_end_or_a_gap_is_spelled_out(understand, language, text, dates):
    when = understand(text, language).when
    assert (when.dates, when.each_date, when.weekly) == (dates, True, False)


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("every friday", days(3, 12)),
        ("tomorrow and then every week", days(3, 11)),
        ("fridays starting april 1", days(4, 2)),
        ("every monday and wednesday at 7am", days(3, 15, 17)),
    ],
)
def test_only_a_repeat_with_no_end_is_weekly(understand, text, dates):
    when = understand(text).when
    assert (when.dates, when.weekly) == (dates, True)


def test_every_week_repeats_the_proposed_day(understand):
    meaning = understand("yes, every week", expect="yes_no", confirming="book")
    assert (meaning.corrects, meaning.when.dates, meaning.when.weekly) == (True, days(3, 11), True)


def test_an_interval_repeats_the_proposed_day(understand):
    when = understand("every 4 weeks", expect="yes_no", confirming="book").when
    assert (when.dates, when.each_date) == ((*days(3, 11), *days(4, 8), *days(5, 6), *days(6, 3)), True)


@pytest.mark.parametrize(("text", "weeks"), [("yoga every 4 weeks", 4), ("weekly yoga", 1), ("I come weekly", None)])
def test_an_interval_with_no_day_waits_for_one(understand, text, weeks):
    when = understand(text).when
    assert (when.every_weeks, when.dates, when.weekly) == (weeks, (), False)


def test_a_repeat_is_bounded(understand):
    assert len(understand("every mon, wed and fri for 20 weeks").when.dates) == 13
    assert understand("every monday in november").when.problem == "impossible"
