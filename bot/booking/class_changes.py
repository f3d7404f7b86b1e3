"""A class cancelled, moved or given a substitute by the business, and each client's turn that follows."""

from dataclasses import replace
from datetime import datetime

from bot.booking import events, reminders, seats, waiting
from bot.engine.actions import Event
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from storage import bookings, classes, jobs, waitlist
from storage.classes import Class
from storage.database import Connection
from storage.jobs import Job


def change_class(db: Connection, was: Class, changed: Class, now: datetime) -> int:
    """Save a locked class, and give everyone in it or waiting for it a turn. Gives the number who are booked."""
    classes.save(db, replace(changed, changed_by_staff=True))
    booked = [row for row in bookings.in_class(db, was.id) if row.status == "confirmed"]
    in_line = [
        place for place in waitlist.overlapping(db, was.business, was.start, was.start) if place.class_id == was.id
    ]
    turns = [(row.contact, _BOOKING_FOLLOWS, {"booking": row.id, "class_id": was.id}) for row in booked]
    turns += [(place.contact, _PLACE_FOLLOWS, {"place": place.id, "class_id": was.id}) for place in in_line]
    jobs.add(
        db, [Job(jobs.new_id(), was.business, contact, kind, now, payload=given) for contact, kind, given in turns]
    )
    return len(booked)


def follow_class_with_booking(conversation: Conversation, booking: str, class_id: int) -> None:
    row, now = bookings.get(conversation.db, booking), classes.lock(conversation.db, class_id, conversation.now)
    if row is None or now is None or row.status != "confirmed" or row.class_id != class_id:
        return
    was = seats.visit(conversation, row)
    if not now.open:
        seats.cancel(conversation, row, was, by="business")
        conversation.emit(events.about(events.CLASS_CANCELLED, was))
        return
    row = replace(
        row, start=now.start, finish=now.finish, busy_until=now.finish, staff=now.staff, revision=row.revision + 1
    )
    visit = seats.visit(conversation, row)
    if visit.when != was.when:
        row.notes.pop(reminders.SENT, None)
        reminders.schedule(conversation, row)
        seats.record(conversation, events.MOVED, visit, was=was.when, by="business")
        conversation.emit(events.about(events.MOVED, visit))
        conversation.emit(events.about(events.CLASS_MOVED, visit, was))
    elif visit.staff != was.staff:
        seats.record(conversation, "booking.staff_changed", visit, was=was.staff, by="business")
        conversation.emit(events.about(events.CLASS_SUBSTITUTED, visit, was))
    bookings.save(conversation.db, row)


def follow_class_with_place(conversation: Conversation, place: int, class_id: int) -> None:
    row, now = waitlist.get(conversation.db, place), classes.lock(conversation.db, class_id, conversation.now)
    if row is None or now is None:
        return
    if now.open:
        waitlist.save(conversation.db, replace(row, earliest=now.start, latest=now.start))
        conversation.thread.new_jobs.append(seats.offering_job(row.business, conversation.now))
        return
    values = {"waiting": waiting.as_waiting(conversation, row)}
    waiting.leave(conversation, row, "class cancelled")
    conversation.emit(Event(waiting.CLASS_GONE, waiting.subject_of(place), values, {events.STARTED: row.earliest}))


_BOOKING_FOLLOWS = errand(follow_class_with_booking)
_PLACE_FOLLOWS = errand(follow_class_with_place)
