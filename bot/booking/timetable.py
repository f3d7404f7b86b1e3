"""Keeping the rows of classes in step with the timetable, as far ahead as anyone can book."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.business.settings import Business
from bot.business.timetable import ClassTime
from storage import bookings, classes
from storage.classes import Class
from storage.database import Connection

log = logging.getLogger(__name__)

_MARGIN = timedelta(days=3)


def _planned(business: Business, timetable: Sequence[ClassTime], now: datetime) -> list[Class]:
    today, rows = business.local(now).date(), []
    for ahead in range((business.book_within + _MARGIN).days + 1):
        day = today + timedelta(days=ahead)
        for entry in (entry for entry in timetable if entry.runs_on(day)):
            start = business.moment(day, entry.start)
            finish = start + business.services[entry.service].length
            if start > now:
                rows.append(
                    Class(0, business.id, entry.service, start, start, finish, entry.capacity, entry.staff, entry.place)
                )
    return rows


def update_classes(db: Connection, business: Business, timetable: Sequence[ClassTime], now: datetime) -> None:
    """Add, change and remove classes. One that has bookings is never dropped: it only takes no more."""
    bookings.add_staff(db, business.id, business.staff)
    existing: dict[tuple[str, datetime], list[Class]] = defaultdict(list)
    for row in classes.planned_after(db, business.id, now):
        existing[row.service, row.planned].append(row)

    # Of two classes alike but for their room, each keeps its own row.
    planned = _planned(business, timetable, now)
    planned.sort(key=lambda new: not any(old.place == new.place for old in existing[new.service, new.planned]))
    added = []
    for new in planned:
        rows = existing[new.service, new.planned]
        if not rows:
            added.append(new)
            continue
        old = next((row for row in rows if row.place == new.place), rows[0])
        rows.remove(old)
        new = replace(new, id=old.id, taken=old.taken)
        if new != old and not old.changed_by_staff:
            classes.save(db, new)
            if (new.staff, new.place, new.finish) != (old.staff, old.place, old.finish):
                bookings.follow_class(db, new.id, staff=new.staff, place=new.place, finish=new.finish)
    classes.add(db, sorted(added, key=lambda row: row.start))

    for row in (row for rows in existing.values() for row in rows if row.open and not row.changed_by_staff):
        if not classes.remove_if_unused(db, row.id):
            classes.save(db, replace(row, open=False))
            if row.taken:
                when = f"{business.local(row.start):%Y-%m-%d %H:%M}"
                log.warning(
                    "%s at %s has left the timetable, but its %d booked seats stand.", row.service, when, row.taken
                )
