"""A timetable from another system, as the text of `schedule.csv`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import chain, groupby

from bot.business.settings import Business
from bot.business.timetable import ClassTime
from bot.features.importing.cells import parse_day
from bot.features.importing.choices import DateOrder
from bot.features.importing.headings import Headings
from bot.refusal import Refusal
from bot.workspace import schedule_file
from bot.workspace.faults import Fault, refuse
from bot.workspace.schedule_file import ReadDate, Term, read_classes, read_schedule, read_term, rows_for
from bot.workspace.schedule_rows import ScheduleRows, refuse_formula
from bot.workspace.table import SPREADSHEET_ERROR, Row, Table, gather
from nlu import fold

COLUMNS = Headings(schedule_file.COLUMNS.required, schedule_file.COLUMNS.optional, ordinary=("from", "until"))

Slot = tuple[str, int, time]
Lines = Mapping[ClassTime, int]

_DAY = timedelta(days=1)


def schedule_with(
    table: Table, business: Business, schedule: str, now: datetime, order: DateOrder | None, counts: Counter[str]
) -> str:
    """Adds the table's classes to the schedule. One that already runs is changed on the dates that its row covers."""
    today = business.local(now).date()
    imported, kept = _classes_ahead(table, business, today, order, counts), read_schedule(schedule, business)
    imported = _spelt_as_in(kept, imported)

    # A file may itself give a weekly class, and then one of its dates with another teacher.
    weekly = {entry: line for entry, line in imported.items() if isinstance(entry.day, int)}
    dated = _Merge(weekly, {entry: line for entry, line in imported.items() if entry not in weekly}, table.file)
    lines = {piece: line for entry, line in weekly.items() for piece in dated.left_of(entry)} | dated.new

    merge = _Merge((entry for entry in kept if entry.runs_between(today, date.max)), lines, table.file)
    counts += merge.counts
    replacing, unplaced = {}, dict(merge.new)
    for line, on_the_line in groupby(kept, key=kept.__getitem__):
        before, after = list(on_the_line), []
        for entry in before:
            after += [piece for piece in merge.left_of(entry) if piece == entry or piece.runs_between(today, date.max)]
            after += [new for new in merge.replaced_by[entry] if unplaced.pop(new, None)]
        if after != before:
            replacing[line] = rows_for(after)
    return ScheduleRows(schedule).with_rows(replacing, rows_for(unplaced))


def _classes_ahead(
    table: Table, business: Business, today: date, order: DateOrder | None, counts: Counter[str]
) -> Lines:
    rows = (row for row in table.below if row[1] and (row[1][0][:1] != "#" or SPREADSHEET_ERROR.fullmatch(row[1][0])))
    found = read_classes(replace(table, below=rows), business, lambda text: parse_day(text, order), _term)
    names = ((line, name) for entry, line in found.items() for name in (entry.staff, entry.place) if name)
    gather(table.file, names, _refuse_what_is_no_name)
    ahead = {entry: line for entry, line in found.items() if entry.runs_between(today, date.max)}
    counts += Counter({"Classes left out as past": len(found) - len(ahead)})
    if not ahead:
        why = "every class in this file is in the past" if found else "there are no classes below this header"
        refuse([Fault(table.file, table.header_line, why)])
    return ahead


def _spelt_as_in(kept: Iterable[ClassTime], imported: Lines) -> Lines:
    """Uses the schedule's spelling of names, or OMAR would be a new teacher, of whom Omar's clients would be told."""
    spellings = {fold(name): name for entry in kept for name in (entry.staff, entry.place) if name}

    def spelt(name: str | None) -> str | None:
        return name and spellings.get(fold(name), name)

    return {replace(entry, staff=spelt(entry.staff), place=spelt(entry.place)): at for entry, at in imported.items()}


def _term(row: Row, read_date: ReadDate) -> Term:
    first, last = read_term(row, read_date)
    is_dated = any(map(str.isdigit, row["day"]))
    if is_dated and first == date.min and row.read("day", read_date) < last < date.max:
        raise row.error("day", f"this is one date, but the class runs until {last}. Give its days of the week")
    return first, last


def _refuse_what_is_no_name(name: str) -> None:
    refuse_formula(name)
    if SPREADSHEET_ERROR.fullmatch(name):
        raise Refusal(f"'{name}' is a spreadsheet's error, where a name should be. Type the name in")


class _Merge:
    """What becomes of the classes that run, and of those that arrive."""

    def __init__(self, running: Iterable[ClassTime], arriving: Lines, file: str) -> None:
        self.counts = Counter[str]()
        self.new: dict[ClassTime, int] = {}
        self.replaced_by: dict[ClassTime, list[ClassTime]] = defaultdict(list)
        self._running, self._arriving = _by_slot(running), _by_slot(arriving)
        gather(file, ((line, (entry, line)) for entry, line in arriving.items()), lambda each: self._take(*each))

    def left_of(self, entry: ClassTime) -> list[ClassTime]:
        """Gives a class that runs, on only those dates for which nothing replaces it."""
        pieces = [entry]
        for new in self.replaced_by[entry]:
            pieces = list(chain.from_iterable(_outside(piece, new) for piece in pieces))
        return pieces

    def _take(self, entry: ClassTime, line: int) -> None:
        same = self._known_as(entry)
        if any(_says_nothing_new(entry, each) for each in same):
            self.counts["Classes already there"] += 1
            return
        # Two rows for the same dates are two classes side by side, and the one that runs is only one of them.
        beside = [each for each in self._arriving[_slot(entry)] if each.term == entry.term]
        same = [each for each in same if not any(_says_nothing_new(other, each) for other in beside)]
        if any(one.shares_a_date_with(other) and not _is_double(one, other) for one in same for other in same):
            which = " and ".join(", ".join(filter(None, (each.place, each.staff))) or "another" for each in same)
            raise Refusal(f"several such classes run then: {which}. Give the location or the staff of the one meant")
        self.counts["Classes changed" if same else "Classes added"] += 1
        new = _filled_in(entry, same)
        self.new.setdefault(new, line)
        for each in same:
            self.replaced_by[each].append(new)

    def _known_as(self, entry: ClassTime) -> list[ClassTime]:
        """Gives the running classes that the entry may stand for. A room that either leaves out matches any."""
        then = [each for each in self._running[_slot(entry)] if each.shares_a_date_with(entry)]
        there = [each for each in then if entry.place and each.place == entry.place]
        there = there or [each for each in then if not (each.place and entry.place)]
        theirs = [each for each in there if entry.staff and each.staff == entry.staff]
        return [each for each in there if each in theirs or not any(map(each.shares_a_date_with, theirs))]


def _slot(entry: ClassTime) -> Slot:
    return entry.service, entry.weekday, entry.start


def _by_slot(entries: Iterable[ClassTime]) -> dict[Slot, list[ClassTime]]:
    slots = defaultdict(list)
    for entry in entries:
        slots[_slot(entry)].append(entry)
    return slots


def _is_double(one: ClassTime, other: ClassTime) -> bool:
    return one == other or bool(one.place and one.place == other.place)


def _says_nothing_new(entry: ClassTime, running: ClassTime) -> bool:
    entry = _filled_in(entry, [running])
    is_within = not _outside(entry, running)
    return is_within and (entry.staff, entry.place, entry.capacity) == (running.staff, running.place, running.capacity)


def _filled_in(entry: ClassTime, same: list[ClassTime]) -> ClassTime:
    """What a row leaves out stays as it is: the teacher, the room and the term."""
    weekly = [each for each in same if isinstance(each.day, int)]
    if usual := next(iter(weekly or same), None):
        entry = replace(entry, staff=entry.staff or usual.staff, place=entry.place or usual.place)
    if weekly and entry.term == (date.min, date.max):
        return replace(entry, first=min(each.term[0] for each in same), last=max(each.term[1] for each in same))
    return entry


def _outside(entry: ClassTime, other: ClassTime) -> list[ClassTime]:
    """Gives the parts of the class that are before the other's term, and after it."""
    first, last = other.term
    if isinstance(entry.day, date):
        return [] if first <= entry.day <= last else [entry]
    before = [replace(entry, last=min(entry.last, first - _DAY))] if first > date.min else []
    after = [replace(entry, first=max(entry.first, last + _DAY))] if last < date.max else []
    return [piece for piece in before + after if piece.runs_between(date.min, date.max)]
