"""The events that meetings raise, and the ledger entries that they leave."""

from datetime import datetime, timedelta

from bot.engine.actions import event
from bot.features.team.values import Meeting
from bot.messaging.ledger_events import LedgerEvent, ledger_event

# For the organiser.
POLL_OPENED = event("poll.opened", meeting=Meeting, answers_due=datetime)
POLL_FAILED = event("poll.failed", meeting=Meeting)
REGRETS = event("meeting.regrets", meeting=Meeting, absent=str, is_needed=bool)
# For each of the others.
INVITED = event("poll.invited", meeting=Meeting)
LATE = event("meeting.late", meeting=Meeting, latecomer=str, delay=timedelta | None)
# For everyone.
CONFIRMED = event("meeting.confirmed", meeting=Meeting)
MOVED = event("meeting.moved", meeting=Meeting)
CANCELLED = event("meeting.cancelled", meeting=Meeting)
SCHEDULED = event("meeting.scheduled", meeting=Meeting)  # With each new time, and again after START.
STARTED = event("meeting.started", meeting=Meeting)
# For the one whom it is about.
ADDED = event("meeting.added", meeting=Meeting)  # To one that is confirmed. Added to a vote, they are invited.
DROPPED = event("meeting.dropped", meeting=Meeting)
DECLINED = event("meeting.declined", meeting=Meeting)
FEED_FAILED = event("calendar.unreadable")
FEED_PASTED = event("calendar.pasted", is_pasted=bool)

VOTED = ledger_event("poll.voted", "Their `votes` on the times of a `round`, in order: yes, no or open.")
PEOPLE_CHANGED = ledger_event("meeting.people_changed", "The organiser `added` and `dropped` this many people.")
DECLARATIONS = [
    LedgerEvent(POLL_OPENED, "The organiser put `times` to a vote, in a `round`."),
    LedgerEvent(CONFIRMED, "A time met the rule, or the organiser chose it. In the ledger of whoever settled it."),
    LedgerEvent(MOVED, "`start` is the new time and `was` the old."),
    LedgerEvent(CANCELLED, "The organiser called it off, or no time was agreed."),
    LedgerEvent(DECLINED, "They can't make a meeting."),
    LedgerEvent(LATE, "They told the others that they are running late."),
    LedgerEvent(FEED_FAILED, "Their calendar feed could not be read, for `reason`."),
]
