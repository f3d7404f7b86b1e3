"""A timetable from another system, as the text of `schedule.csv`."""

from collections import Counter, defaultdict
from datetime import date, time
from itertools import chain, groupby

from bot.business.settings import Business
from bot.business.timetable import ClassTime
from bot.importing.cells import DateOrder, parse_day
from bot.workspace.faults import Fault, refuse
from bot.workspace.schedule_file import read_classes, read_schedule, rows_for
from bot.workspace.schedule_rows import ScheduleRows, refuse_formula
from bot.workspace.table import Table, gather
from nlu import fold

Slot = tuple[str, int | date, time, str]


def _slot(entry: ClassTime) -> Slot:
    return entry.service, entry.day, entry.start, fold(entry.place or "")


def schedule_with(
    table: Table, business: Business, schedule: str, order: DateOrder | None, counts: Counter[str]
) -> str:
    """The schedule with the table's classes, each of which replaces any at its time and place. Other rows stay."""
    imported = read_classes(table, business, lambda text: parse_day(text, order))
    names = ((line, name) for entry, line in imported.items() for name in (entry.staff, entry.place) if name)
    gather(table.file, names, refuse_formula)
    refuse([] if imported else [Fault(table.file, table.header_line, "there are no classes below this header")])
    kept = read_schedule(schedule, business)
    taken = {_slot(entry) for entry in kept}
    new: dict[Slot, list[ClassTime]] = defaultdict(list)
    for entry in imported:
        fate = "already there" if entry in kept else "changed" if _slot(entry) in taken else "added"
        counts[f"Classes {fate}"] += 1
        if entry not in kept:
            new[_slot(entry)].append(entry)
    slots, replacing = {_slot(entry) for entry in imported}, {}
    for line, on_the_line in groupby(kept, key=kept.__getitem__):
        before, after = list(on_the_line), []
        for entry in before:
            stays = entry in imported or _slot(entry) not in slots
            after += [entry] if stays else new.pop(_slot(entry), [])
        if after != before:
            replacing[line] = rows_for(after)
    return ScheduleRows(schedule).with_rows(replacing, rows_for(chain(*new.values())))
