"""Flows that start at a time before or after a booking."""

from datetime import datetime, timedelta

from bot.business.settings import Business
from bot.engine import stepping
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.inputs import turn_job
from bot.engine.turn import Turn
from bot.features.booking import events
from bot.features.booking.schedule_rules import needs_cover
from bot.features.booking.telling import for_staff
from bot.features.booking.values import Visit, title_of, visit_of
from bot.messaging import hours
from storage import bookings
from storage.bookings import Booking

SENT = "reminded"
NO_REMINDERS = "no_reminders"
AFTER_A_DEATH = "the client told us of a death"

_BEFORE_QUIET = timedelta(minutes=10)
_DAY = timedelta(days=1)
_START = "start_timed_flow"


def in_time_for(business: Business, deadline: datetime, due: datetime) -> datetime:
    """When to send what is due then: just before quiet hours, if they would hold it back until the deadline."""
    if due < deadline <= hours.next_service_time(business, due):
        return hours.quiet_since(business, due) - _BEFORE_QUIET
    return due


def schedule(turn: Turn, booking: Booking) -> None:
    business = turn.business
    for flow in turn.tenant.dialogue.timed:
        assert flow.starts.timed
        due = booking.start + flow.starts.timed.offset
        at, start = in_time_for(business, booking.start, due), booking.start.timestamp()
        if at > turn.now:
            turn.transaction.add_job(_START, at, flow=flow.name, booking=booking.id, start=start, early=at < due)


@turn_job(_START)
def start_timed_flow(turn: Turn, flow: str, booking: str, start: float, early: bool) -> None:
    """A job names the start that it was set for, and does nothing if the booking has moved or is gone."""
    row = bookings.get_confirmed(turn.db, booking)
    timed = {each.name: each for each in turn.tenant.dialogue.timed}
    if row is None or row.start.timestamp() != start or flow not in timed:
        return
    if reason := _why_withheld(turn, row, flow, early=early):
        turn.transaction.record("message.withheld", flow=flow, reason=reason, reference=row.reference)
    elif flow not in row.notes.get(SENT, ()):
        visit = visit_of(turn.business, row, turn.tenant.public_url)
        stepping.start(turn, timed[flow], events.about(flow, visit), None)


def _why_withheld(turn: Turn, row: Booking, flow: str, *, early: bool) -> str | None:
    offsets = {each.name: each.starts.timed.offset for each in turn.tenant.dialogue.timed if each.starts.timed}
    is_a_reminder = offsets[flow] < timedelta()
    if is_a_reminder and row.start <= turn.now:
        return "the booking has begun"
    if row.notes.get(NO_REMINDERS):
        return AFTER_A_DEATH
    if any(offsets[flow] < other < timedelta() and row.start + other <= turn.now for other in offsets.values()):
        return "a later reminder is due"
    if early and turn.contact.tally.get("reminded_on") == turn.transaction.today:
        return "quiet hours, and today has had its reminder"
    if is_a_reminder and flow not in row.notes.get(SENT, ()) and chase_if_uncovered(turn, row):
        return "nobody covers the booking yet"
    return None


def chase_if_uncovered(turn: Turn, row: Booking) -> bool:
    """True if the booking's member of staff is absent, so that nothing may be promised. Staff are then told."""
    if is_uncovered := needs_cover(turn.db, turn.business, row):
        what = for_staff(turn, title_of(turn.business, row.service, row.variant), row.start)
        turn.transaction.tell_staff(f"{what} still needs cover: {row.staff} is absent, and the client does not know")
    return is_uncovered


@action("due", "already_reminded", provides={"bookings": list[Visit], "booking": Visit})
def gather_days_bookings(turn: Turn, booking: Visit) -> Outcome:
    """Find the client's bookings on that day, so that one reminder covers them all."""
    assert turn.acting
    business, flow = turn.business, turn.acting.origin
    span = max(business.moment(booking.day), turn.now), business.moment(booking.day + _DAY)
    rows = bookings.confirmed_for(turn.db, turn.contact.id, *span)
    rows = [row for row in rows if row.start < span[1] and flow not in row.notes.get(SENT, ())]
    rows = [row for row in rows if not needs_cover(turn.db, business, row)]
    visits = {row.id: visit_of(business, row, turn.tenant.public_url) for row in rows}
    if booking.id not in visits:
        return Outcome("already_reminded")
    for row in rows:
        row.notes.setdefault(SENT, []).append(flow)
        bookings.save(turn.db, row)
    turn.acting.also_about = list(visits)
    turn.contact.tally["reminded_on"] = turn.transaction.today
    return Outcome("due", bookings=list(visits.values()), booking=visits[booking.id])


@action("noted")
def prefer_fewer_reminders(turn: ActionContext) -> Outcome:
    """Set `client.fewer_reminders`."""
    turn.contact.profile["fewer_reminders"] = True
    turn.record("preference.saved", fewer_reminders=True)
    return Outcome("noted")
