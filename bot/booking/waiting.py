"""The waitlist: joining and leaving it, and offering freed seats down the line."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from bot.booking import events, limits, seats, standing
from bot.booking.appointments import AppointmentSchedule
from bot.booking.classes import ClassSchedule
from bot.booking.holding import as_hold
from bot.booking.request import Request
from bot.booking.schedule import REQUEST_JSON, Promise
from bot.booking.search import Search, schedule_for
from bot.booking.values import Hold, Slot, Visit, title_of
from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.engine.actions import ON_OPT_OUT, Event, Outcome, action, event
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from bot.engine.run import storable
from bot.payments import paying
from nlu import Option
from storage import jobs, waitlist
from storage.database import Connection
from storage.jobs import Job
from storage.waitlist import Place

_FAR_OFF = timedelta(days=3)
_SKIPPED_FOR = timedelta(hours=1)


@storable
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


def as_waiting(conversation: Conversation, place: Place) -> Waiting:
    business, request = conversation.business, REQUEST_JSON.validate_json(place.request)
    line = waitlist.overlapping(conversation.db, business.id, place.earliest, place.latest)
    ahead = [o for o in line if o.id < place.id and (o.service, o.class_id) == (place.service, place.class_id)]
    days = request.when.dates or (business.local(place.earliest).date(),)
    when = business.local(place.earliest) if place.class_id else days
    return Waiting(place.id, place.service, title_of(business, place.service, request.variant), when, len(ahead) + 1)


@action("joined", "already_waiting", provides={"waiting": Waiting, "choice": Waiting})
def join_waitlist(conversation: Conversation, request: Request, wanted: Slot) -> Outcome:
    """Join the line for the full class or, for an appointment, for any time that fits the request."""
    db, contact, now = conversation.db, conversation.contact, conversation.now
    schedule_for(conversation, wanted).lock(wanted)
    span = (wanted.when, wanted.when) if wanted.class_id else Search(conversation, request).span()
    for place in waitlist.of_contact(db, contact.id, now):
        same = (place.service, place.class_id, place.latest) == (wanted.service, wanted.class_id, span[1])
        if same and REQUEST_JSON.validate_json(place.request).attendees == request.attendees:
            return Outcome("already_waiting", waiting=as_waiting(conversation, place))
    zone = conversation.business.timezone.key
    stored = REQUEST_JSON.dump_json(replace(request, shown=(), moving=None, zone=zone)).decode()
    place = Place(0, contact.business, contact.id, wanted.service, wanted.class_id, *span, stored)
    waitlist.add(db, place)
    contact.tally["has_waited"] = True
    waiting = as_waiting(conversation, place)
    conversation.record(
        "waitlist.joined", service=wanted.service, start=wanted.when, seats=request.seats, position=waiting.position
    )
    conversation.thread.new_jobs.append(seats.offering_job(contact.business, now))
    return Outcome("joined", waiting=waiting, choice=waiting)


@action("several", "one", "none", provides={"places": list[Waiting], "choice": Waiting}, only={"choice": ["one"]})
def list_waitlist_places(conversation: Conversation) -> Outcome:
    """The client's places in line: those that the text describes, or else all."""
    meaning = conversation.meaning
    places = waitlist.of_contact(conversation.db, conversation.contact.id, conversation.now)
    services, dates = [match.id for match in meaning.services], meaning.when.dates
    described = [
        place
        for place in places
        if (not services or place.service in services)
        and (not dates or conversation.business.local(place.earliest).date() in dates)
    ]
    found = [as_waiting(conversation, place) for place in described or places]
    if len(described) == 1:
        return Outcome("one", places=found, choice=found[0])
    return Outcome("several" if found else "none", places=found)


@action("left")
def leave_waitlist(conversation: Conversation, choice: Waiting) -> Outcome:
    """Give up the chosen place in line."""
    if place := waitlist.get(conversation.db, choice.id):
        seats.leave_line(conversation, place, "asked to")
    return Outcome("left")


def _leave_every_line(conversation: Conversation) -> None:
    for place in waitlist.of_contact(conversation.db, conversation.contact.id, conversation.now):
        seats.leave_line(conversation, place, "opted out")


ON_OPT_OUT.append(_leave_every_line)


def _promises(db: Connection, business: Business, now: datetime, earliest: datetime, latest: datetime) -> list[Promise]:
    schedules = ClassSchedule(db, business, now, None), AppointmentSchedule(db, business, now, None)
    return [promise for schedule in schedules for promise in schedule.promises(earliest, latest)]


def offer_seats(db: Connection, business: Business, now: datetime) -> None:
    """Give a turn to each contact who is owed a seat. It locks no contact: each offer is made in their own turn."""
    owed = _promises(db, business, now, now, now + business.book_within + timedelta(days=1))
    places = [promise.place for promise in owed]
    jobs.add(
        db,
        [Job(jobs.new_id(), business.id, place.contact, _INVITE, now, payload={"place": place.id}) for place in places],
    )


def invite_from_waitlist(conversation: Conversation, place: int) -> None:
    row = waitlist.get(conversation.db, place)
    if row and limits.seats_are_in_doubt(conversation):
        conversation.thread.add_job(_INVITE, conversation.now + timedelta(minutes=5), place=place)
    elif row and not any(
        run.subject == events.subject_of_place(place) and not run.notices for run in conversation.runs
    ):
        conversation.emit(Event(SEAT_FREE, events.subject_of_place(place), {"turn": as_waiting(conversation, row)}))


_INVITE = errand(invite_from_waitlist)


def make_offer(conversation: Conversation, promise: Promise, expires: datetime) -> Hold | None:
    """Hold the slot, which uses up the place in line. None if the slot has gone."""
    if not (held := seats.hold(conversation, [promise.slot], promise.request, expires)):
        return None
    waitlist.remove(conversation.db, promise.place.id)
    seats.record(conversation, "offer.made", held[0], until=expires)
    return as_hold(conversation, held, expires, can_extend=False)


@action(
    "offered", "gone", provides={"offer": Hold, "request": Request}, only={"offer": ["offered"], "request": ["offered"]}
)
def hold_offer(conversation: Conversation, turn: Waiting) -> Outcome:
    """Hold the freed seat for the client whose turn it is. That uses up their place in line."""
    business, now, place = conversation.business, conversation.now, waitlist.get(conversation.db, turn.id)
    owed = _promises(conversation.db, business, now, place.earliest, place.latest) if place else []
    for promise in (promise for promise in owed if promise.place.id == turn.id):
        length = business.early_offer_hold if promise.slot.when - now > _FAR_OFF else business.offer_hold
        if offer := make_offer(conversation, promise, min(now + length, promise.slot.when)):
            return Outcome("offered", offer=offer, request=promise.request, turn=None)
    return Outcome("gone", turn=None)


@action("offered", "gone", "ended", provides={"offer": Hold}, only={"offer": ["offered"]})
def hold_week(conversation: Conversation, booking: Visit) -> Outcome:
    """Hold a new week of a standing booking that has to be paid for, as an offer."""
    if not standing.is_active(conversation, booking.series):
        return Outcome("ended")
    expires = min(conversation.now + conversation.business.early_offer_hold, booking.when)
    party = Request.repeating(booking)
    held = seats.hold(conversation, [booking], party, expires, {booking.day.weekday(): booking.series})
    return Outcome("offered", offer=as_hold(conversation, held, expires, can_extend=False)) if held else Outcome("gone")


@action("skipped", gives_back="turn")
def skip_turn(conversation: Conversation, turn: Waiting) -> Outcome:
    """Let the seat go to the next in line. The client keeps their place, and is tried again in an hour."""
    if place := waitlist.get(conversation.db, turn.id):
        place.skipped_until = conversation.now + _SKIPPED_FOR
        waitlist.save(conversation.db, place)
        dues = conversation.now, place.skipped_until
        conversation.thread.new_jobs += [seats.offering_job(place.business, due) for due in dues]
    return Outcome("skipped", turn=None)


@action(
    "booked",
    "taken",
    provides={"booking": Visit, "bookings": list[Visit]},
    only={"booking": ["booked"], "bookings": ["booked"]},
    forgets={"offer": ["booked", "taken"]},
)
def accept_offer(conversation: Conversation, offer: Hold) -> Outcome:
    """Book the seat that was offered, once any payment for it has come."""
    return paying.book(conversation, offer, refills=True)


@action("released", provides={"proposed": Hold}, gives_back="offer")
def release_offer(conversation: Conversation, offer: Hold) -> Outcome:
    """Pass the offered seat down the line. What it was is kept as `proposed`."""
    seats.release(conversation, offer)
    return Outcome("released", offer=None, proposed=offer)
