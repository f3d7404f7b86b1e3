"""Flows that start at a time before or after a booking."""

from datetime import datetime, timedelta

from bot.booking import events
from bot.booking.schedule_rules import needs_cover
from bot.booking.telling import for_staff
from bot.booking.values import Visit, title_of, visit_of
from bot.business.settings import Business
from bot.engine import stepping
from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from bot.messaging import hours
from storage import bookings
from storage.bookings import Booking

SENT = "reminded"
NO_REMINDERS = "no_reminders"
AFTER_A_DEATH = "the client told us of a death"

_BEFORE_QUIET = timedelta(minutes=10)
_DAY = timedelta(days=1)


def in_time_for(business: Business, deadline: datetime, due: datetime) -> datetime:
    """When to send what is due then: just before quiet hours, if they would hold it back until the deadline."""
    if due < deadline <= hours.next_service_time(business, due):
        return hours.quiet_since(business, due) - _BEFORE_QUIET
    return due


def schedule(conversation: Conversation, booking: Booking) -> None:
    business = conversation.business
    for flow in conversation.desk.dialogue.timed:
        assert flow.starts.timed
        due = booking.start + flow.starts.timed.offset
        at, start = in_time_for(business, booking.start, due), booking.start.timestamp()
        if at > conversation.now:
            conversation.thread.add_job(_START, at, flow=flow.name, booking=booking.id, start=start, early=at < due)


def start_timed_flow(conversation: Conversation, flow: str, booking: str, start: float, early: bool) -> None:
    """A job names the start that it was set for, and does nothing if the booking has moved or is gone."""
    row, timed = (
        bookings.get_confirmed(conversation.db, booking),
        {each.name: each for each in conversation.desk.dialogue.timed},
    )
    if row is None or row.start.timestamp() != start or flow not in timed:
        return
    offsets = {name: each.starts.timed.offset for name, each in timed.items() if each.starts.timed}
    now, reason = conversation.now, None
    if offsets[flow] < timedelta() and row.start <= now:
        reason = "the booking has begun"
    elif row.notes.get(NO_REMINDERS):
        reason = AFTER_A_DEATH
    elif any(offsets[flow] < other < timedelta() and row.start + other <= now for other in offsets.values()):
        reason = "a later reminder is due"
    elif early and conversation.contact.tally.get("reminded_on") == conversation.thread.today:
        reason = "quiet hours, and today has had its reminder"
    elif offsets[flow] < timedelta() and flow not in row.notes.get(SENT, ()) and chase_if_uncovered(conversation, row):
        reason = "nobody covers the booking yet"
    if reason:
        conversation.thread.record("message.withheld", flow=flow, reason=reason, reference=row.reference)
    elif flow not in row.notes.get(SENT, ()):
        visit = visit_of(conversation.business, row, conversation.desk.public_url)
        stepping.start(conversation, timed[flow], events.about(flow, visit), None)


_START = errand(start_timed_flow)


def chase_if_uncovered(conversation: Conversation, row: Booking) -> bool:
    """True if the booking's member of staff is absent, so that nothing may be promised. Staff are then told."""
    if is_uncovered := needs_cover(conversation.db, conversation.business, row):
        what = for_staff(conversation, title_of(conversation.business, row.service, row.variant), row.start)
        conversation.thread.tell_staff(f"{what} still needs cover: {row.staff} is absent, and the client does not know")
    return is_uncovered


@action("due", "already_reminded", provides={"bookings": list[Visit], "booking": Visit})
def gather_days_bookings(conversation: Conversation, booking: Visit) -> Outcome:
    """Find the client's bookings on that day, so that one reminder covers them all."""
    assert conversation.acting
    business, flow = conversation.business, conversation.acting.origin
    span = max(business.moment(booking.day), conversation.now), business.moment(booking.day + _DAY)
    rows = bookings.confirmed_for(conversation.db, conversation.contact.id, *span)
    rows = [row for row in rows if row.start < span[1] and flow not in row.notes.get(SENT, ())]
    rows = [row for row in rows if not needs_cover(conversation.db, business, row)]
    visits = {row.id: visit_of(business, row, conversation.desk.public_url) for row in rows}
    if booking.id not in visits:
        return Outcome("already_reminded")
    for row in rows:
        row.notes.setdefault(SENT, []).append(flow)
        bookings.save(conversation.db, row)
    conversation.acting.also_about = list(visits)
    conversation.contact.tally["reminded_on"] = conversation.thread.today
    return Outcome("due", bookings=list(visits.values()), booking=visits[booking.id])


@action("noted")
def prefer_fewer_reminders(conversation: Conversation) -> Outcome:
    """Set `client.fewer_reminders`."""
    conversation.contact.profile["fewer_reminders"] = True
    conversation.record("preference.saved", fewer_reminders=True)
    return Outcome("noted")
