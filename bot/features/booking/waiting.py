"""The waitlist: joining and leaving it, and offering freed seats down the line."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.engine.actions import Event, Outcome, action, event, on_opt_out
from bot.engine.inputs import turn_job
from bot.engine.run import stored_as
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.booking import events, limits, seats, standing
from bot.features.booking.appointments import AppointmentSchedule
from bot.features.booking.charging import charging
from bot.features.booking.classes import ClassSchedule
from bot.features.booking.holding import as_hold
from bot.features.booking.request import Request
from bot.features.booking.schedule import REQUEST_JSON, Promise
from bot.features.booking.search import Search, schedule_for
from bot.features.booking.values import Hold, Slot, Visit, title_of
from bot.runtime.job_kinds import database_job
from bot.runtime.runtime import Runtime
from nlu import Option
from storage import jobs, waitlist
from storage.database import Connection
from storage.jobs import Job
from storage.waitlist import Place

_FAR_OFF = timedelta(days=3)
_SKIPPED_FOR = timedelta(hours=1)
_INVITE = "invite_from_waitlist"


@stored_as("Waiting")
@dataclass(frozen=True)
class Waiting:
    """A place in line."""

    id: int
    service: str
    title: Phrase
    when: datetime | tuple[date, ...]  # A class's start, or the days on which any appointment would do.
    position: int

    @property
    def option(self) -> Option:
        start = self.when.replace(tzinfo=None) if isinstance(self.when, datetime) else None
        return Option(service=self.service, start=start)


SEAT_FREE = event("waitlist.seat_free", turn=Waiting)
CLASS_GONE = event("waitlist.class_cancelled", waiting=Waiting)
CLASS_MOVED = event("waitlist.class_moved", waiting=Waiting, was=datetime)


def as_waiting(turn: Turn, place: Place) -> Waiting:
    business, request = turn.business, REQUEST_JSON.validate_json(place.request)
    line = waitlist.overlapping(turn.db, business.id, place.earliest, place.latest)
    ahead = [o for o in line if o.id < place.id and (o.service, o.class_id) == (place.service, place.class_id)]
    days = request.when.dates or (business.local(place.earliest).date(),)
    when = business.local(place.earliest) if place.class_id else days
    return Waiting(place.id, place.service, title_of(business, place.service, request.variant), when, len(ahead) + 1)


@action("joined", "already_waiting", provides={"waiting": Waiting, "choice": Waiting})
def join_waitlist(turn: Turn, request: Request, wanted: Slot) -> Outcome:
    """Join the line for the full class or, for an appointment, for any time that fits the request."""
    db, contact, now = turn.db, turn.contact, turn.now
    schedule_for(turn, wanted).lock(wanted)
    span = (wanted.when, wanted.when) if wanted.class_id else Search(turn, request).span()
    for place in waitlist.of_contact(db, contact.id, now):
        same = (place.service, place.class_id, place.latest) == (wanted.service, wanted.class_id, span[1])
        if same and REQUEST_JSON.validate_json(place.request).attendees == request.attendees:
            return Outcome("already_waiting", waiting=as_waiting(turn, place))
    zone = turn.business.timezone.key
    stored = REQUEST_JSON.dump_json(replace(request, shown=(), moving=None, zone=zone)).decode()
    place = Place(0, contact.business, contact.id, wanted.service, wanted.class_id, *span, stored)
    waitlist.add(db, place)
    contact.tally["has_waited"] = True
    waiting = as_waiting(turn, place)
    turn.record(
        "waitlist.joined", service=wanted.service, start=wanted.when, seats=request.seats, position=waiting.position
    )
    turn.transaction.new_jobs.append(seats.offering_job(contact.business, now))
    return Outcome("joined", waiting=waiting, choice=waiting)


@action("several", "one", "none", provides={"places": list[Waiting], "choice": Waiting}, only={"choice": ["one"]})
def list_waitlist_places(turn: Turn) -> Outcome:
    """The client's places in line: those that the text describes, or else all."""
    meaning = turn.meaning
    places = waitlist.of_contact(turn.db, turn.contact.id, turn.now)
    services, dates = [match.id for match in meaning.services], meaning.when.dates
    described = [
        place
        for place in places
        if (not services or place.service in services)
        and (not dates or turn.business.local(place.earliest).date() in dates)
    ]
    found = [as_waiting(turn, place) for place in described or places]
    if len(described) == 1:
        return Outcome("one", places=found, choice=found[0])
    return Outcome("several" if found else "none", places=found)


@action("left")
def leave_waitlist(turn: Turn, choice: Waiting) -> Outcome:
    """Give up the chosen place in line."""
    if place := waitlist.get(turn.db, choice.id):
        seats.leave_line(turn, place, "asked to")
    return Outcome("left")


@on_opt_out
def _leave_every_line(turn: Turn) -> None:
    for place in waitlist.of_contact(turn.db, turn.contact.id, turn.now):
        seats.leave_line(turn, place, "opted out")


def _promises(db: Connection, business: Business, now: datetime, earliest: datetime, latest: datetime) -> list[Promise]:
    schedules = ClassSchedule(db, business, now, None), AppointmentSchedule(db, business, now, None)
    return [promise for schedule in schedules for promise in schedule.promises(earliest, latest)]


@database_job(seats.OFFER_SEATS)
def offer_seats(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    """Give a turn to each contact who is owed a seat. It locks no contact: each offer is made in their own turn."""
    runtime.database.write(
        lambda db: _invite(db, tenant.business, runtime.clock()) if jobs.remove(db, job.id) else None
    )


def _invite(db: Connection, business: Business, now: datetime) -> None:
    owed = _promises(db, business, now, now, now + business.book_within + timedelta(days=1))
    places = [promise.place for promise in owed]
    jobs.add(
        db,
        [Job(jobs.new_id(), business.id, place.contact, _INVITE, now, payload={"place": place.id}) for place in places],
    )


@turn_job(_INVITE)
def invite_from_waitlist(turn: Turn, place: int) -> None:
    row = waitlist.get(turn.db, place)
    if row and limits.seats_are_in_doubt(turn):
        turn.transaction.add_job(_INVITE, turn.now + timedelta(minutes=5), place=place)
    elif row and not any(run.subject == events.subject_of_place(place) and not run.notices for run in turn.runs):
        turn.emit(Event(SEAT_FREE, events.subject_of_place(place), {"turn": as_waiting(turn, row)}))


def make_offer(turn: Turn, promise: Promise, expires: datetime) -> Hold | None:
    """Hold the slot, which uses up the place in line. None if the slot has gone."""
    if not (held := seats.hold(turn, [promise.slot], promise.request, expires)):
        return None
    waitlist.remove(turn.db, promise.place.id)
    seats.record(turn, "offer.made", held[0], until=expires)
    return as_hold(turn, held, expires, can_extend=False)


@action(
    "offered", "gone", provides={"offer": Hold, "request": Request}, only={"offer": ["offered"], "request": ["offered"]}
)
def hold_offer(current: Turn, turn: Waiting) -> Outcome:
    """Hold the freed seat for the client whose turn it is. That uses up their place in line."""
    business, now, place = current.business, current.now, waitlist.get(current.db, turn.id)
    owed = _promises(current.db, business, now, place.earliest, place.latest) if place else []
    for promise in (promise for promise in owed if promise.place.id == turn.id):
        length = business.early_offer_hold if promise.slot.when - now > _FAR_OFF else business.offer_hold
        if offer := make_offer(current, promise, min(now + length, promise.slot.when)):
            return Outcome("offered", offer=offer, request=promise.request, turn=None)
    return Outcome("gone", turn=None)


@action("offered", "gone", "ended", provides={"offer": Hold}, only={"offer": ["offered"]})
def hold_week(turn: Turn, booking: Visit) -> Outcome:
    """Hold a new week of a standing booking that has to be paid for, as an offer."""
    if not standing.is_active(turn, booking.series):
        return Outcome("ended")
    expires = min(turn.now + turn.business.early_offer_hold, booking.when)
    party = Request.repeating(booking)
    held = seats.hold(turn, [booking], party, expires, {booking.day.weekday(): booking.series})
    return Outcome("offered", offer=as_hold(turn, held, expires, can_extend=False)) if held else Outcome("gone")


@action("skipped", gives_back="turn")
def skip_turn(current: Turn, turn: Waiting) -> Outcome:
    """Let the seat go to the next in line. The client keeps their place, and is tried again in an hour."""
    if place := waitlist.get(current.db, turn.id):
        place.skipped_until = current.now + _SKIPPED_FOR
        waitlist.save(current.db, place)
        dues = current.now, place.skipped_until
        current.transaction.new_jobs += [seats.offering_job(place.business, due) for due in dues]
    return Outcome("skipped", turn=None)


@action(
    "booked",
    "taken",
    provides={"booking": Visit, "bookings": list[Visit]},
    only={"booking": ["booked"], "bookings": ["booked"]},
    forgets={"offer": ["booked", "taken"]},
)
def accept_offer(turn: Turn, offer: Hold) -> Outcome:
    """Book the seat that was offered, once any payment for it has come."""
    return charging().book_refill(turn, offer)


@action("released", provides={"proposed": Hold}, gives_back="offer")
def release_offer(turn: Turn, offer: Hold) -> Outcome:
    """Pass the offered seat down the line. What it was is kept as `proposed`."""
    seats.release(turn, offer)
    return Outcome("released", offer=None, proposed=offer)
