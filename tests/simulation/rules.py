"""What must hold whatever happens, judged from the tables and from what the provider was given.

The numbers are written out here, not imported, so that a slip in the engine's own cannot hide itself.
"""

import json
from collections import Counter, namedtuple
from datetime import datetime, time, timedelta
from itertools import combinations

from sqlalchemy import bindparam, select

from storage import chains, ledger
from storage.prepared import Prepared
from storage.tables.core import bookings, classes, contacts, jobs, runs, waitlist
from tests.simulation.studio import ZONE

_REPLY_WINDOW = timedelta(minutes=30)
_PROMPTLY = timedelta(minutes=1)
_NOTICE_NEEDED = timedelta(hours=2)
_BUFFER = timedelta(minutes=15)
_ON_ITS_WAY = timedelta(seconds=10)  # From the gate's verdict to the provider.


class Broken(AssertionError):
    def __init__(self, rule, how):
        super().__init__(f"{rule}: {how}")
        self.rule = rule


class Consent:
    """Who has asked for silence, going by the order in which their words arrived."""

    def __init__(self):
        self.stopped = {}
        self.confirmations_owed = Counter()
        self._latest = {}
        self._handled_last = {}

    def hear(self, address, means, arrived, *, confirmed):
        if means is None:
            return
        if means == "stop" and not confirmed and self._handled_last.get(address) != "stop":
            self.confirmations_owed[address] += 1
        self._handled_last[address] = means
        if arrived >= self._latest.get(address, arrived):
            self._latest[address], self.stopped[address] = arrived, means == "stop"


def check_message(world, message):
    """Called as the provider accepts it."""
    if sum(other.job == message.job for other in world.provider.accepted) > 1:
        raise Broken("no message goes twice", message)
    if not _crosses_a_missed_stop(world, message):
        _check_consent(world.consent, message)
    if _is_quiet(message.at) and _is_quiet(message.at - _ON_ITS_WAY):
        _check_excuse(world, message)


def _crosses_a_missed_stop(world, message):
    """A prompt reply does not wait for missed texts, so one may answer a client who wrote again after their STOP."""
    missed, heard = world.missed.get(message.to), world.last_heard.get(message.to)
    if missed is None or missed.arrived == heard or message.at - heard >= _PROMPTLY or "unsubscribed" in message.text:
        return False
    return not any(entry.get("source") == missed.text.id for entry in entries_of(world))


def _check_consent(consent, message):
    if "unsubscribed" in message.text:
        consent.confirmations_owed[message.to] -= 1
        if consent.confirmations_owed[message.to] < 0:
            raise Broken("no text after STOP", f"a second confirmation, {message}")
    elif consent.stopped.get(message.to):
        raise Broken("no text after STOP", message)


def _is_quiet(moment):
    return not time(8) <= moment.astimezone(ZONE).time() < time(21)


def _check_excuse(world, message):
    """What the engine calls a reply or a notice must be borne out by what the client or staff did."""
    claimed = [job.payload["kind"] for job in world.query(select(jobs).where(jobs.c.id == message.job))]
    if claimed == ["notice"]:
        morning = datetime.combine((message.at.astimezone(ZONE) + timedelta(hours=3)).date(), time(8), ZONE)
        excused = any(
            message.at < start < morning + _NOTICE_NEEDED for start in world.changed_starts.get(message.to, ())
        )
        world.met["notice in quiet hours"] += 1
    else:
        lately = message.at - world.last_heard[message.to] <= _REPLY_WINDOW + _ON_ITS_WAY
        excused = lately and claimed not in (["service"], ["marketing"])
        world.met["reply in quiet hours"] += 1
    if not excused:
        raise Broken("nothing starts in quiet hours", f"{claimed} at {message.at.astimezone(ZONE)}, {message}")


_SEATED = select(bookings, classes.c.capacity).outerjoin(classes).where(bookings.c.status != "cancelled")
_SEAT = bookings.c["contact", "status", "service", "class_id", "staff", "start", "finish", "seats"]
_IS_LIVE = (bookings.c.status == "confirmed") | (bookings.c.held_until > bindparam("now"))
_LIVE = Prepared(_SEATED.with_only_columns(*_SEAT, classes.c.capacity).where(_IS_LIVE))
_TAUGHT = Prepared(select(*classes.c["start", "finish"]).where(classes.c.staff == "Kim", classes.c.open))
Seat = namedtuple("Seat", [*_SEAT.keys(), "capacity"])


def check_seats(world):
    """It runs after every step and every tick of the clock, so its queries are prepared."""
    with world.database.autocommit() as db:
        live = [Seat(*row) for row in _LIVE.rows(db, {"now": world.now})]
        appointments = [row for row in live if not row.class_id]
        taught = _TAUGHT.rows(db, {}) if appointments else []
    taken = Counter()
    for row in (row for row in live if row.class_id):
        taken[row.class_id] += row.seats
        if taken[row.class_id] > row.capacity:
            raise Broken("no class is oversold", f"{row.service} at {row.start} has {taken[row.class_id]} seats taken")
    for one, other in combinations(appointments, 2):
        # A client's own booking may overlap the hold that would replace it.
        moving = one.contact == other.contact and {one.status, other.status} == {"held", "confirmed"}
        if not moving and one.start < other.finish + _BUFFER and other.start < one.finish + _BUFFER:
            raise Broken("nobody is double-booked", f"{one.staff} at {one.start} and {other.start}")
    for start, finish in taught:
        if any(row.start < finish and start < row.finish for row in appointments):
            raise Broken("nobody is double-booked", f"Kim also teaches at {start}")


def check_nothing_is_left(world):
    """Long after the last text, only standing bookings and their reminders may go on."""
    ahead = select(bookings.c.id).where(bookings.c.status == "confirmed", bookings.c.start > world.now)
    standing = {row.id for row in world.query(ahead)}
    astray = ~classes.c.open | (classes.c.start != bookings.c.start)
    leftovers = {
        "run": [row for row in world.query(select(runs)) if json.loads(row.state).get("subject") not in standing],
        "message": world.query(select(jobs).where(jobs.c.kind.in_(["send", "deferred"]) | jobs.c.due.is_(None))),
        "hold": world.query(select(bookings).where(bookings.c.status == "held")),
        "blocked outbox": world.query(select(contacts).where(contacts.c.unsent != 0)),
        "handoff": world.query(select(contacts).where(contacts.c.handoff_until.is_not(None))),
        "place in line": world.query(select(waitlist)),
        "stray booking": world.query(_SEATED.where(astray)),
    }
    for what, rows in leftovers.items():
        if rows:
            raise Broken(f"no {what} is left", rows[0])


def entries_of(world):
    with world.database.read() as db:
        return [entry.facts for entry in ledger.read(db)]


def check_ledger(world):
    entries = entries_of(world)
    if failed := [entry for entry in entries if entry["event"] == "turn.failed"]:
        raise Broken("no turn fails", failed[0])

    received = Counter(entry.get("source") for entry in entries if entry["event"] == "message.received")
    if received != Counter(world.acknowledged.keys()):
        wrong = {id: received[id] for id in {*received, *world.acknowledged} if received[id] != 1}
        raise Broken("every text is recorded once", wrong)

    # Where the provider could not be asked, the ledger says so.
    recorded = Counter(entry["source"] for entry in entries if entry["event"] == "message.sent")
    if twice := [id for id, times in recorded.items() if times > 1]:
        raise Broken("no message is recorded twice", twice)
    sent = set(recorded)
    doubts = sum(entry["event"] == "message.failed" and "may or may not" in entry["reason"] for entry in entries)
    accepted = {message.id: message for message in world.provider.accepted}
    if sent - accepted.keys() or len(accepted.keys() - sent) > doubts:
        raise Broken("every message is recorded", [accepted.get(id, id) for id in sent ^ accepted.keys()])

    with world.database.read() as db:
        if where := chains.first_break(db):
            raise Broken("the ledger verifies", where)
