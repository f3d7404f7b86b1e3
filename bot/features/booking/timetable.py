"""Keeping the rows of classes in step with the timetable, as far ahead as anyone can book."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import product
from typing import NamedTuple

from bot.business.settings import Business
from bot.business.timetable import ClassTime
from storage import bookings, classes
from storage.classes import Class
from storage.database import Connection

_MARGIN = timedelta(days=3)


class Changed(NamedTuple):
    was: Class
    new: Class


def update_classes(
    db: Connection,
    business: Business,
    timetable: Sequence[ClassTime],
    now: datetime,
    also: Collection[date] = (),
    *,
    is_edit: bool = True,
) -> list[Changed]:
    """Add, change and remove classes, in the booking window and `also` on those days.

    Gives the changes to classes that someone may be in or waiting for, which are left locked. The caller tells them.
    Only an edit removes a class that has bookings, so a release that reads a file differently cancels nobody unasked.
    """
    bookings.add_staff(db, business.id, business.staff)
    existing: dict[tuple[str, date], list[Class]] = defaultdict(list)
    for row in classes.ahead(db, business.id, now):
        existing[row.service, business.local(row.planned).date()].append(row)
    today = business.local(now).date()
    days = {today + timedelta(days=ahead) for ahead in range((business.book_within + _MARGIN).days + 1)}
    planned: dict[tuple[str, date], list[Class]] = defaultdict(list)
    # A shorter window leaves the classes that lie beyond it as they are.
    for day in {*days, *also, *(day for _, day in existing)}:
        for row in _planned(business, timetable, day, now):
            planned[row.service, day].append(row)

    added, kept = [], []
    for key in {*existing, *planned}:
        for old, new in _pairs(existing[key], planned[key], now):
            if old and _updated(business, old, new, now) != old:
                kept.append((old.id, new))
            elif new and not old:
                added.append(new)
    changes = [_change(db, business, id, new, now, is_edit) for id, new in sorted(kept, key=lambda pair: pair[0])]
    classes.add(db, sorted(added, key=lambda row: (row.start, row.service)))
    return [change for change in changes if change]


def _planned(business: Business, timetable: Sequence[ClassTime], day: date, now: datetime) -> Iterator[Class]:
    for entry in () if business.is_closed(day) else timetable:
        if entry.runs_on(day) and (start := business.moment(day, entry.start)) > now:
            finish = start + business.services[entry.service].length
            yield Class(0, business.id, entry.service, start, start, finish, entry.capacity, entry.staff, entry.place)


def _pairs(existing: list[Class], planned: list[Class], now: datetime) -> Iterator[tuple[Class | None, Class | None]]:
    """Which row each of one service's classes on one day is, the most alike first. None: it is new, or it is gone."""

    def unlikeness(pair: tuple[Class, Class]) -> tuple[bool, timedelta, bool, bool]:
        old, new = pair
        is_dropped = not old.open and not old.changed_by_staff
        return is_dropped, abs(old.planned - new.planned), old.place != new.place, old.staff != new.staff

    olds, news = {id(row): row for row in existing}, {id(row): row for row in planned}
    for old, new in sorted(product(existing, planned), key=unlikeness):
        if id(old) in olds and id(new) in news and old.planned > now:
            yield olds.pop(id(old)), news.pop(id(new))
    yield from ((old, None) for old in olds.values())
    yield from ((None, new) for new in news.values())


def _updated(business: Business, old: Class, new: Class | None, now: datetime) -> Class:
    """What staff did to one date outlasts an edit: a cancellation, a substitute or another time."""
    if old.start <= now:
        return old
    if old.start != old.planned:
        runs = old.service in business.services and not business.is_closed(business.local(old.start).date())
        moved = replace(old, planned=new.planned, capacity=new.capacity, place=new.place) if new else old
        return replace(moved, open=old.open and runs)
    if new is None:
        return replace(old, open=False, changed_by_staff=old.changed_by_staff and not old.open)
    new = replace(new, id=old.id, taken=old.taken)
    return replace(new, staff=old.staff, open=old.open, changed_by_staff=True) if old.changed_by_staff else new


def _change(
    db: Connection, business: Business, class_id: int, new: Class | None, now: datetime, is_edit: bool
) -> Changed | None:
    old = classes.lock(db, class_id, now)
    assert old
    if new is None and old.taken and not is_edit:
        return None
    changed = _updated(business, old, new, now)
    if not changed.open and not changed.changed_by_staff and classes.remove_if_unused(db, class_id):
        return None
    classes.save(db, changed)
    return Changed(old, changed)
