"""Put a text's date and time phrases together."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import Literal, NamedTuple

from nlu import clock
from nlu.automaton import Span
from nlu.chart import Chart, slot
from nlu.clock import Hours, Stretch, Times
from nlu.dates import Dates, Days, days_between, or_impossible, resolve_dates
from nlu.meaning import ANY_TIME, When, Window
from nlu.pieces import MOST_PIECES
from nlu.repeats import read_repeat

WORDS_AFTER_AND = 6
UNITS = {
    "minute": timedelta(minutes=1),
    "hour": timedelta(hours=1),
    "day": timedelta(days=1),
    "week": timedelta(weeks=1),
    "month": timedelta(weeks=4),
}


class Calendar(NamedTuple):
    now: datetime
    hours: Hours
    month_first: bool
    # What "an hour later" is counted from. None leaves it as a direction only.
    shifts_from: datetime | None


def read_when(chart: Chart, wanted: Sequence[Span], unwanted: Sequence[Span], calendar: Calendar) -> When:
    if not wanted and not unwanted:
        return When(weekly=True) if "weekly" in chart.spans else ANY_TIME
    wanted, unwanted, today = wanted[:MOST_PIECES], unwanted[:MOST_PIECES], calendar.now.date()
    (dates, problem), times = _days_and_times(chart, wanted, calendar)
    excluded = _days(chart, unwanted, calendar).dates if unwanted else ()
    avoided = _times(unwanted, calendar.hours).stretches if unwanted else ()
    if avoided:
        excluded, times = _avoiding(avoided, excluded, dates, times)
    earliest, by_weekday = _earliest_day(times, calendar.now), _names_only_a_weekday(wanted)
    repeat = None if problem else read_repeat(chart, wanted, today, earliest, calendar.month_first)
    if repeat is not None:
        dates, problem = or_impossible(repeat.dates)
    dates = _dates_left(dates, excluded, today, is_today_over=by_weekday and earliest > today)
    shift, shift_by = (None, None) if times.readings else _shift(wanted)
    return When(
        dates=() if problem else dates,
        windows=_windows(times.stretches),
        times=tuple(map(clock.time_of, times.readings)),
        each_date=len(dates) > 1 and _wants_each(chart, wanted, repeats=repeat is not None),
        by_weekday=by_weekday,
        weekly=repeat.weekly if repeat is not None else "weekly" in chart.spans and not dates,
        excluded_dates=excluded,
        shift=shift,
        shift_by=shift_by,
        problem=problem,
        own_windows=() if problem or repeat or avoided else tuple(_own_windows(chart, wanted, calendar).items()),
    )


def _days_and_times(chart: Chart, pieces: Sequence[Span], calendar: Calendar) -> tuple[Days, Times]:
    """A delay such as "in 2 hours" gives the time, and also the day if none is named."""
    days, times = _days(chart, pieces, calendar), _times(pieces, calendar.hours)
    for piece in pieces:
        if piece.name == "delay" and (moment := _moment(piece, calendar)):
            minute, is_exact = clock.minute_of(moment.time()), slot(piece, "shift") or _length(piece) < UNITS["hour"]
            days = days._replace(dates=days.dates or (moment.date(),))
            times = Times((minute,), (clock.starting_at(minute) if is_exact else clock.around(minute),))
    return days, times


def _avoiding(avoided: Sequence[Stretch], excluded: Dates, dates: Dates, times: Times) -> tuple[Dates, Times]:
    """The dates that stay excluded and the times that are left. "Friday at 7, not friday at 6" leaves the day open."""
    if not times.readings and not excluded:
        times = Times((), tuple(clock.without(times.stretches or [(0, clock.LAST)], avoided)))
    return tuple(day for day in excluded if day not in dates), times


def _earliest_day(times: Times, now: datetime) -> date:
    is_too_late = bool(times.stretches) and max(last for _, last in times.stretches) < clock.minute_of(now.time())
    return now.date() + timedelta(days=1) if is_too_late else now.date()


def _dates_left(dates: Dates, excluded: Dates, today: date, *, is_today_over: bool) -> Dates:
    left = [day for day in dates if day not in excluded]
    left = [day for day in left if day >= today] or left  # "I came yesterday, and want friday"
    # "Wednesday 7am", said on a Wednesday at noon, is next week's.
    return (today + timedelta(weeks=1),) if is_today_over and left == [today] else tuple(left)


def _shift(pieces: Sequence[Span]) -> tuple[Literal["earlier", "later"] | None, timedelta | None]:
    for piece in reversed(pieces):
        if direction := slot(piece, "shift"):
            return "earlier" if direction == "earlier" else "later", _length(piece) or None
    return None, None


def _own_windows(chart: Chart, pieces: Sequence[Span], calendar: Calendar) -> dict[date, tuple[Window, ...]]:
    """Each date's windows in "tomorrow morning or friday evening". In "monday or friday evening" they share one."""
    if len(pieces) < 3:
        return {}
    joins = chart.covered("and", "or")
    groups = [[pieces[0]]]
    for before, piece in pairwise(pieces):
        is_apart = not joins.isdisjoint(range(before.end, piece.start)) or chart.clause[before.start] < piece.start
        has_a_day = any(map(_names_a_day, groups[-1]))
        has_a_time = not all(each.name == "date" for each in groups[-1])
        follows_its_day = _names_a_day(groups[-1][0]) and not _names_a_day(piece)
        if has_a_day and has_a_time and (is_apart or _names_a_day(piece)) and not follows_its_day:
            groups.append([])
        groups[-1].append(piece)
    own: dict[date, tuple[Window, ...]] = {}
    for group in groups:
        for day in _days(chart, group, calendar).dates:
            own[day] = own.get(day, ()) + _windows(_times(group, calendar.hours).stretches)
    return own if len(set(own.values())) > 1 else {}


def _names_a_day(piece: Span) -> bool:
    return piece.name == "date" or bool(slot(piece, "days_ahead"))


def _windows(stretches: Sequence[Stretch]) -> tuple[Window, ...]:
    return tuple(Window(clock.time_of(first), clock.time_of(last)) for first, last in stretches)


def _days(chart: Chart, pieces: Sequence[Span], calendar: Calendar) -> Days:
    dates: list[date] = []
    problem = None
    named = [piece for piece in pieces if _names_a_day(piece)]
    for piece in _sharing_week(named):
        days = resolve_dates(piece.slots, calendar.now.date(), month_first=calendar.month_first)
        problem = problem or days.problem
        if dates and days.dates and chart.tokens[piece.start].hyphenated:
            last = days.dates[0]
            dates += days_between(dates[-1], last + timedelta(weeks=last < dates[-1]))
        else:
            dates += days.dates
    return Days(tuple(dict.fromkeys(dates)), problem)


def _sharing_week(days: Sequence[Span]) -> Sequence[Span]:
    """In "next week, tuesday or thursday" and "mon wed fri next week" the week applies to each of the days."""
    weeks = [piece for piece in days if slot(piece, "weeks_ahead")]
    weekdays = [weekday for piece in days if (weekday := slot(piece, "weekday"))]
    if len(weeks) != 1 or not weekdays:
        return days
    (week,) = weeks
    if slot(week, "weekday") and week is not days[0] and weekdays != sorted(weekdays):  # "Friday or monday next week"
        return days
    shared = (("weeks_ahead", slot(week, "weeks_ahead") or ""),)
    return [piece._replace(slots=shared + piece.slots) for piece in days if piece.slots != shared]


def _times(pieces: Sequence[Span], hours: Hours) -> Times:
    """Each clock time is read with the nearest part of the day, and any other part is a window by itself."""
    clocks = [piece for piece in pieces if piece.name in ("clock", "clock_range")]
    dayparts = [part for piece in pieces if piece not in clocks and (part := _as_daypart(piece))]
    found, used = [], set()
    for piece in _sharing_meridiem(clocks):
        nearest = min(dayparts, key=lambda part: max(part.start - piece.end, piece.start - part.end), default=None)
        found.append(_clock_times(piece, slot(nearest, "daypart") if nearest else None, hours))
        used.add(nearest)
    readings: list[int] = []
    stretches: list[Stretch] = []
    for times in found:
        if not _only_explains(times, found):
            readings += times.readings
            stretches += times.stretches
    for part in dayparts:
        if part not in used:
            stretches.append(clock.daypart_stretch(slot(part, "daypart") or "", slot(part, "bound")))
    if len(stretches) == 2:  # "After 5 but before 8" is one window; "before 9 or after 5" is two.
        (start, until), (since, end) = sorted(stretches)
        if start == 0 and end == clock.LAST and since <= until:
            stretches = [(since, until)]
    return Times(tuple(dict.fromkeys(readings)), tuple(dict.fromkeys(stretches)))


def _only_explains(limit: Times, found: Sequence[Times]) -> bool:
    """True of the first time in "I finish at 5, so 6pm"."""
    if len(found) != 2 or len(limit.stretches) != 1:
        return False
    ((first, last),) = limit.stretches
    others = [stretch for times in found if times is not limit for stretch in times.stretches]
    return last == clock.LAST and any(first <= start and end < last for start, end in others)


def _as_daypart(piece: Span) -> Span | None:
    if half := slot(piece, "meridiem"):  # "Tomorrow am"
        return piece._replace(slots=(("daypart", "morning" if half == "am" else "second_half"),))
    return piece if slot(piece, "daypart") else None


def _sharing_meridiem(clocks: Sequence[Span]) -> Iterator[Span]:
    """In "6 or 7pm" both are in the evening, but not in "10 or 2pm"."""
    for piece, following in pairwise(clocks):
        half = None if slot(piece, "meridiem") else slot(following, "meridiem")
        if half and 0 < int(slot(piece, "hour") or 0) < int(slot(following, "hour") or 0) < 12:
            piece = piece._replace(slots=(*piece.slots, ("meridiem", half)))
        yield piece
    yield from clocks[-1:]


def _clock_times(piece: Span, daypart: str | None, hours: Hours) -> Times:
    """The part of the day closes the open end of "in the morning after 9"."""
    resolve = clock.resolve_range if piece.name == "clock_range" else clock.resolve_clock
    times = resolve(piece.slots, daypart, hours)
    if not daypart or slot(piece, "bound") not in ("after", "before"):
        return times
    low, high = clock.daypart_stretch(daypart, None)
    closed = tuple((first or low, high if last == clock.LAST else last) for first, last in times.stretches)
    return Times(times.readings, closed) if all(first < last for first, last in closed) else times


def _length(delay: Span) -> timedelta:
    found = dict(delay.slots)
    units = UNITS.get(found.get("clock_unit") or found.get("calendar_unit") or "", timedelta())
    return timedelta(minutes=int(found.get("duration", 0))) + int(found.get("count", 1)) * units


def _moment(delay: Span, calendar: Calendar) -> datetime | None:
    direction = slot(delay, "shift")
    base = calendar.shifts_from if direction else calendar.now
    return base and base + (-_length(delay) if direction == "earlier" else _length(delay))


def _names_only_a_weekday(pieces: Sequence[Span]) -> bool:
    names = {name for piece in pieces if piece.name == "date" for name, _ in piece.slots}
    return names - {"daypart"} == {"weekday"}


def _wants_each(chart: Chart, pieces: Sequence[Span], *, repeats: bool) -> bool:
    days = [piece for piece in pieces if _names_a_day(piece)]
    between = range(days[0].end, days[-1].start) if days else range(0)
    if any(start in between for start in chart.starts("or")):
        return False
    is_a_list = sum(bool(slot(day, "weekday")) and not chart.tokens[day.start].hyphenated for day in days) > 2
    # An "and" far from the later day joins something else: "he was sick on Sunday and I'd like to come on Friday".
    joins = (start for start in chart.starts("and") if start in between)
    is_joined = any(0 < day.start - start <= WORDS_AFTER_AND for start in joins for day in days)
    return repeats or is_a_list or is_joined
