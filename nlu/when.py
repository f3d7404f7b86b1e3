"""Put a text's date and time phrases together."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import Literal, NamedTuple

from nlu import clock
from nlu.automaton import Span
from nlu.chart import Chart, slot
from nlu.clock import Hours, Stretch, Times
from nlu.dates import days_between, resolve_dates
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
    wanted, unwanted = wanted[:MOST_PIECES], unwanted[:MOST_PIECES]
    dates, problem = _dates(chart, wanted, calendar)
    excluded = _dates(chart, unwanted, calendar)[0] if unwanted else []
    readings, stretches = _times(wanted, calendar.hours)

    shift: Literal["earlier", "later"] | None = None
    shift_by = None
    for piece in wanted:
        if direction := slot(piece, "shift"):
            shift = "earlier" if direction == "earlier" else "later"
            shift_by = _length(piece) or None
        if piece.name == "delay" and (moment := _moment(piece, calendar)):
            minute = clock.minute_of(moment.time())
            stretch = clock.starting_at(minute) if direction or _length(piece) < UNITS["hour"] else clock.around(minute)
            dates, readings, stretches, shift = dates or [moment.date()], [minute], [stretch], None

    avoided = _times(unwanted, calendar.hours)[1] if unwanted else []
    if avoided and not readings and not excluded:
        stretches = clock.without(stretches or [(0, clock.LAST)], avoided)
    if avoided and dates:  # "Friday at 7, not friday at 6" leaves the day open.
        excluded = [day for day in excluded if day not in dates]
    today = calendar.now.date()
    is_too_late = bool(stretches) and max(last for _, last in stretches) < clock.minute_of(calendar.now.time())
    earliest = today + timedelta(days=1) if is_too_late else today
    repeat = None if problem else read_repeat(chart, wanted, today, earliest, calendar.month_first)
    if repeat:
        dates, problem = list(repeat.dates), None if repeat.dates else "impossible"
    dates = [day for day in dates if day not in excluded]
    dates = [day for day in dates if day >= today] or dates  # "I came yesterday, and want friday"
    if is_too_late and dates == [today] and _names_only_a_weekday(wanted):  # "Wednesday 7am", said on one at noon.
        dates = [dates[0] + timedelta(weeks=1)]

    return When(
        dates=() if problem else tuple(dates),
        windows=_windows(stretches),
        times=tuple(map(clock.time_of, readings)),
        each_date=len(dates) > 1 and _wants_each(chart, wanted, repeats=repeat is not None),
        by_weekday=_names_only_a_weekday(wanted),
        weekly=repeat.weekly if repeat else "weekly" in chart.spans and not dates,
        excluded_dates=tuple(excluded),
        shift=None if readings else shift,
        shift_by=None if readings else shift_by,
        problem=problem,
        own_windows=() if problem or repeat or avoided else _own_windows(chart, wanted, calendar),
    )


def _own_windows(
    chart: Chart, pieces: Sequence[Span], calendar: Calendar
) -> tuple[tuple[date, tuple[Window, ...]], ...]:
    """Each date's windows in "tomorrow morning or friday evening". In "monday or friday evening" they share one."""
    if len(pieces) < 3:
        return ()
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
        for day in _dates(chart, group, calendar)[0]:
            own[day] = own.get(day, ()) + _windows(_times(group, calendar.hours)[1])
    return tuple(own.items()) if len(set(own.values())) > 1 else ()


def _names_a_day(piece: Span) -> bool:
    return piece.name == "date" or bool(slot(piece, "days_ahead"))


def _windows(stretches: Sequence[Stretch]) -> tuple[Window, ...]:
    return tuple(Window(clock.time_of(first), clock.time_of(last)) for first, last in stretches)


def _dates(
    chart: Chart, pieces: Sequence[Span], calendar: Calendar
) -> tuple[list[date], Literal["impossible", "contradictory"] | None]:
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
    return list(dict.fromkeys(dates)), problem


def _sharing_week(days: Sequence[Span]) -> Sequence[Span]:
    """In "next week, tuesday or thursday" and "mon wed fri next week" the week is that of every day."""
    weeks = [piece for piece in days if slot(piece, "weeks_ahead")]
    weekdays = [weekday for piece in days if (weekday := slot(piece, "weekday"))]
    if len(weeks) != 1 or not weekdays:
        return days
    (week,) = weeks
    if slot(week, "weekday") and week is not days[0] and weekdays != sorted(weekdays):  # "Friday or monday next week"
        return days
    shared = (("weeks_ahead", slot(week, "weeks_ahead") or ""),)
    return [piece._replace(slots=shared + piece.slots) for piece in days if piece.slots != shared]


def _times(pieces: Sequence[Span], hours: Hours) -> tuple[list[int], list[Stretch]]:
    clocks = [piece for piece in pieces if piece.name in ("clock", "clock_range")]
    dayparts = [part for piece in pieces if piece not in clocks and (part := _as_daypart(piece))]
    found: list[Times] = []
    used: set[Span] = set()
    for piece in _sharing_meridiem(clocks):
        nearest = min(dayparts, key=lambda part: max(part.start - piece.end, piece.start - part.end), default=None)
        daypart = slot(nearest, "daypart") if nearest else None
        resolve = clock.resolve_range if piece.name == "clock_range" else clock.resolve_clock
        found.append(resolve(piece.slots, daypart, hours))
        if nearest:
            used.add(nearest)
            found[-1] = _within(found[-1], daypart) if slot(piece, "bound") in ("after", "before") else found[-1]
    found = [times for times in found if not _only_explains(times, found)]
    stretches = [stretch for times in found for stretch in times.stretches]
    for part in dayparts:
        if part not in used:
            stretches.append(clock.daypart_stretch(slot(part, "daypart") or "", slot(part, "bound")))
    if len(stretches) == 2:  # "After 5 but before 8" is one window; "before 9 or after 5" is two.
        (start, until), (since, end) = sorted(stretches)
        if start == 0 and end == clock.LAST and since <= until:
            stretches = [(since, until)]
    readings = [reading for times in found for reading in times.readings]
    return list(dict.fromkeys(readings)), list(dict.fromkeys(stretches))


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


def _within(times: Times, daypart: str | None) -> Times:
    """Close the open end of "in the morning after 9"."""
    low, high = clock.daypart_stretch(daypart or "", None)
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
