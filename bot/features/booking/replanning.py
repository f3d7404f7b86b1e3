"""Giving bookings that are already made the reminders of a newer version."""

from datetime import datetime, timedelta

from bot.engine.flow import Dialogue
from bot.engine.inputs import turn_job
from bot.engine.turn import Turn
from bot.features.booking import reminders
from bot.features.booking.disruption import ALL_CAUGHT_UP
from bot.features.booking.picking import upcoming
from storage import jobs, rosters
from storage.database import Connection
from storage.jobs import Job

_REPLAN = "replan_reminders"


def timings(dialogue: Dialogue) -> dict[str, timedelta]:
    return {flow.name: flow.starts.timed.offset for flow in dialogue.timed if flow.starts.timed}


def _longest_after(dialogue: Dialogue) -> timedelta:
    """For how long a booking that has begun can still start a flow."""
    return max([timedelta(), *timings(dialogue).values()])


def replan_everyone(db: Connection, business: str, dialogue: Dialogue, now: datetime) -> None:
    booked = rosters.contacts_booked_after(db, business, now - _longest_after(dialogue))
    jobs.add(db, [Job(jobs.new_id(), business, contact, _REPLAN, now + ALL_CAUGHT_UP) for contact in booked])


@turn_job(_REPLAN)
def replan_reminders(turn: Turn) -> None:
    """A reminder whose new time has already passed keeps its old one, so that it is not lost."""
    db, contact = turn.db, turn.contact.id
    for row in upcoming(turn, since=_longest_after(turn.tenant.dialogue)):
        reminders.schedule(turn, row)
    kind = reminders.start_timed_flow.__name__
    anew = {(job.payload["flow"], job.payload["booking"]) for job in turn.transaction.new_jobs if job.kind == kind}
    for job in jobs.lock_for(db, contact, kind):
        if (job.payload["flow"], job.payload["booking"]) in anew:
            jobs.remove(db, job.id)
