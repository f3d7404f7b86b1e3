"""A timetable from another system, as the text of `schedule.csv`."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, time

from bot.business.settings import Business
from bot.business.timetable import ClassTime
from bot.importing.cells import DateOrder, parse_day
from bot.workspace.faults import Fault, refuse
from bot.workspace.schedule_file import read_classes, write_schedule
from bot.workspace.schedule_rows import refuse_formula
from bot.workspace.table import Table, gather
from nlu import fold


def _slot(entry: ClassTime) -> tuple[str, int | date, time, str]:
    return entry.service, entry.day, entry.start, fold(entry.place or "")


def schedule_with(
    table: Table, business: Business, kept: Sequence[ClassTime], order: DateOrder | None, counts: Counter[str]
) -> str:
    """The classes that are kept, and the table's. One of the table's replaces any at its time and place."""
    imported = read_classes(table, business, lambda text: parse_day(text, order))
    names = ((line, name) for entry, line in imported.items() for name in (entry.staff, entry.place) if name)
    gather(table.file, names, refuse_formula)
    refuse([] if imported else [Fault(table.file, table.header_line, "there are no classes below this header")])
    slots, there, taken = {_slot(entry) for entry in imported}, set(kept), {_slot(entry) for entry in kept}
    for entry in imported:
        fate = "already there" if entry in there else "changed" if _slot(entry) in taken else "added"
        counts[f"Classes {fate}"] += 1
    return write_schedule([*(entry for entry in kept if _slot(entry) not in slots), *imported])
