"""A class cancelled, moved or given a substitute by the business, and each client's turn that follows."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from bot.booking import events, reminders, seats, waiting
from bot.booking.values import Visit
from bot.engine.actions import Event
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from bot.messaging.ledger_events import ledger_event
from storage import bookings, classes, jobs, waitlist
from storage.bookings import Booking
from storage.classes import Class
from storage.database import Connection
from storage.jobs import Job

_NOTICES = (events.CLASS_MOVED, events.CLASS_SUBSTITUTED, events.CLASS_RELOCATED)
_PLACE_CHANGED = ledger_event("booking.place_changed", "The class is now in another room or place.")


def change_class(db: Connection, was: Class, changed: Class, now: datetime) -> int:
    """Save a locked class, and give everyone in it or waiting for it a turn. Gives the number who are booked."""
    classes.save(db, replace(changed, changed_by_staff=True))
    booked = [row for row in bookings.in_class(db, was.id) if row.status == "confirmed"]
    for row in booked:
        payload = {"booking": row.id, "class_id": was.id}
        jobs.add(db, [Job(jobs.new_id(), was.business, row.contact, _BOOKING_FOLLOWS, now, payload=payload)])
    tell_the_line(db, was, now)
    return len(booked)


def tell_the_line(db: Connection, was: Class, now: datetime) -> None:
    for place in waitlist.overlapping(db, was.business, was.start, was.start):
        if place.class_id == was.id:
            payload = {"place": place.id, "class_id": was.id}
            jobs.add(db, [Job(jobs.new_id(), was.business, place.contact, _PLACE_FOLLOWS, now, payload=payload)])


def follow_class_with_booking(conversation: Conversation, booking: str, class_id: int) -> None:
    row = bookings.get_confirmed(conversation.db, booking)
    if row and row.class_id == class_id:
        follow_class(conversation, row, tell=True)


def follow_class(conversation: Conversation, row: Booking, *, tell: bool) -> None:
    assert row.class_id
    class_ = classes.lock(conversation.db, row.class_id, conversation.now)
    if class_ is None or not class_.open:
        cancel_with_apology(conversation, row, tell=tell)
    else:
        times = replace(row, start=class_.start, finish=class_.finish, busy_until=class_.finish)
        rearrange(conversation, row, replace(times, staff=class_.staff, place=class_.place), tell=tell)


def cancel_with_apology(conversation: Conversation, row: Booking, *, tell: bool) -> None:
    was = seats.visit(conversation, row)
    # The apology comes before any word of a refund.
    if tell:
        conversation.emit(events.about(events.CLASS_CANCELLED, was))
    seats.cancel(conversation, row, was, by="business")


def rearrange(conversation: Conversation, row: Booking, changed: Booking, *, tell: bool) -> None:
    was, visit = seats.visit(conversation, row), seats.visit(conversation, changed)
    unsent = events.unsent_notices(conversation, row.id, *_NOTICES) if tell else []
    known = unsent[0].values["was"] if unsent else was
    for run in unsent:
        conversation.end(run, why="the class changed again")
    if visit.when != was.when:
        changed.notes.pop(reminders.SENT, None)
        reminders.schedule(conversation, changed)
        seats.record(conversation, events.MOVED, visit, was=was.when, by="business")
        conversation.emit(events.about(events.MOVED, visit, was))
    elif visit.staff and visit.staff != was.staff:
        seats.record(conversation, "booking.staff_changed", visit, was=was.staff, by="business")
    if visit.place and visit.place != was.place:
        seats.record(conversation, _PLACE_CHANGED, visit, by="business")
    bookings.save(conversation.db, replace(changed, revision=row.revision + 1))
    for notice in _news(visit, known) if tell else ():
        conversation.emit(events.about(notice, visit, known))


def _news(visit: Visit, known: Visit) -> Iterator[str]:
    """How it differs from what the client last heard."""
    if visit.when != known.when:
        yield events.CLASS_MOVED
    if visit.staff and visit.staff != known.staff:
        yield events.CLASS_SUBSTITUTED
    if visit.place and visit.place != known.place:
        yield events.CLASS_RELOCATED


def follow_class_with_place(conversation: Conversation, place: int, class_id: int) -> None:
    row, class_ = waitlist.get(conversation.db, place), classes.lock(conversation.db, class_id, conversation.now)
    if row is None or class_ is None:
        return
    if class_.open:
        waitlist.save(conversation.db, replace(row, earliest=class_.start, latest=class_.start))
        conversation.thread.new_jobs.append(seats.offering_job(row.business, conversation.now))
        return
    values = {"waiting": waiting.as_waiting(conversation, row)}
    seats.leave_line(conversation, row, "class cancelled")
    subject = events.subject_of_place(place)
    conversation.emit(Event(waiting.CLASS_GONE, subject, values, {events.STARTED: row.earliest}))


_BOOKING_FOLLOWS = errand(follow_class_with_booking)
_PLACE_FOLLOWS = errand(follow_class_with_place)
