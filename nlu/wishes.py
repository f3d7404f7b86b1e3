"""Put together the booking that a client wants, from the clauses that ask, correct, limit and explain."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from nlu import clock
from nlu.catalogue import PART_OF_NAME
from nlu.chart import Chart, slot
from nlu.meaning import Context, Match, Meaning, Option, When, Window

_OVERRIDDEN = ("variant", "staff", "place", "audience", "party", "attendees", "excluded_staff")
_NEGATIVES = ("negator", "cannot_come", "exclusion", "exclusion_after", "no")


def corrected(wish: Meaning, correction: Meaning) -> Meaning:
    """Whatever the correction names replaces what the wish said of it."""
    changes = {name: value for name in _OVERRIDDEN if (value := getattr(correction, name))}
    wish = replace(wish, **changes, when=filled_from(correction.when, wish.when))
    if correction.services:
        return replace(wish, services=correction.services, also=correction.also)
    dropped = correction.excluded_services
    kept = [each for each in (wish, *wish.also) if not each.services or each.services[0].id not in dropped]
    if dropped and kept:
        return replace(wish, services=kept[0].services, also=tuple(kept[1:]))
    return wish


def as_a_correction(meaning: Meaning, context: Context) -> Meaning:
    return replace(meaning, answer="no" if context.expect == "yes_no" else None, corrects=True)


def fitting(options: Sequence[Option], when: When, services: Sequence[Match]) -> list[Option]:
    ids = {match.id for match in services}
    return [each for each in options if each.start and when.includes(each.start) and (not ids or each.service in ids)]


def filled_from(when: When, other: When) -> When:
    """`when`, with the days of `other` if it names no day, and the times of `other` if it names no time."""
    if not when:
        return other
    if not when.dates and not when.problem:
        dates = tuple(day for day in other.dates if day not in when.excluded_dates)
        when = replace(when, dates=dates, each_date=other.each_date, weekly=when.weekly or other.weekly)
    if not when.windows and not when.shift:
        when = replace(when, windows=other.windows, times=other.times)
    return when


def limited(wish: When, limit: When, chart: Chart) -> When:
    """The wish, less the days and times that a clause such as "I can't do mornings" rules out.

    `limit` is that clause as the rules read it, and `chart` is its chart.
    """
    if limit.excluded_dates or (limit.dates and not limit.windows):
        barred = limit.excluded_dates or limit.dates
        dates = tuple(day for day in wish.dates if day not in barred)
        if dates or not wish.dates:
            return replace(wish, dates=dates, excluded_dates=wish.excluded_dates + barred)
    is_another_day = limit.dates and wish.dates and set(limit.dates).isdisjoint(wish.dates)
    if not limit.windows or is_another_day or _is_exact(wish):
        return wish
    named = _stretches(limit.windows)
    busy = clock.without([(0, clock.LAST)], named) if _names_free_time(chart) else named
    free = clock.without(_stretches(wish.windows) or [(0, clock.LAST)], busy)
    windows = tuple(Window(clock.time_of(first), clock.time_of(last)) for first, last in free)
    return replace(wish, windows=windows or wish.windows, own_windows=())


def _is_exact(when: When) -> bool:
    return any(window.first in when.times and window.last.hour == window.first.hour for window in when.windows)


def _stretches(windows: Sequence[Window]) -> list[clock.Stretch]:
    return [(clock.minute_of(window.first), clock.minute_of(window.last)) for window in windows]


def _names_free_time(chart: Chart) -> bool:
    """True of "I'm only free after 3" and of "not mornings", which the rules invert. False of "I work mornings"."""
    pieces = chart.tile("clock", "clock_range", "part_of_day")
    if not pieces:
        return False
    piece = pieces[0]
    is_excluded = piece.start in chart.ends("exclusion") or piece.end in chart.starts("exclusion_after")
    if is_excluded or chart.has("cannot_come"):
        return True
    bound = slot(piece, "bound")
    is_negated = any(at < piece.start or at >= piece.end for at in chart.covered(*_NEGATIVES))
    if chart.has("only") and not is_negated:  # "Mornings only"
        return True
    if bound == "until" and piece.start in chart.starts("until"):  # "He's in school until 3"
        return False
    if bound == "after" and not chart.covered("until").isdisjoint(range(piece.start, piece.end)):  # "I work until 5"
        return True
    return bound in ("after", "before", "until") and not is_negated


def with_details_from(wish: Meaning, others: Sequence[Meaning]) -> Meaning:
    """A wish that names no service, variant or head count takes it from the rest of the text."""
    if not wish.services:
        named = [each for each in others if each.services and each.services[0].score > PART_OF_NAME]
        if len({each.services[0].id for each in named}) == 1:
            wish = replace(wish, services=named[0].services, also=wish.also or named[0].also)
    wish = replace(wish, variant=wish.variant or next(filter(None, (each.variant for each in others)), None))
    if not wish.party and not wish.attendees:  # "There will be five of us"
        wish = replace(wish, party=next((each.party for each in others if each.party and each.party > 1), None))
    return wish


def with_day_from(wish: Meaning, others: Sequence[Meaning], today: date) -> Meaning:
    days = {each.when.dates for each in others if each.when.dates and each.when.dates[0] >= today}
    if len(days) == 1 and not wish.when.dates and not wish.when.excluded_dates and not wish.when.every_weeks:
        wish = replace(wish, when=replace(wish.when, dates=days.pop()))
    return wish


def at(start: datetime, leeway: timedelta = timedelta()) -> When:
    """A `When` that fits only this start, or one up to `leeway` later on the same day."""
    last = min(start + leeway, start.replace(hour=23, minute=59))
    return When(dates=(start.date(),), windows=(Window(start.time(), last.time()),), times=(start.time(),))
