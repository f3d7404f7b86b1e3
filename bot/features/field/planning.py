"""The work that a business's field-service settings call for when they are published."""

from datetime import datetime

from bot.business.settings import Business
from bot.engine.actions import Event
from bot.engine.inputs import event_job
from bot.engine.tenant import Tenant
from bot.features.field import paperwork
from bot.features.field.documents import CHANGED
from bot.features.field.invitations import INVITED
from bot.features.field.waves import plan_waves
from storage import documents, jobs
from storage.database import Connection


def plan(db: Connection, tenant: Tenant, now: datetime) -> None:
    if tenant.dialogue.started_by(INVITED):
        plan_waves(db, tenant.business, now)
    if tenant.dialogue.started_by(CHANGED):
        _recheck_documents(db, tenant.business, now)


def _recheck_documents(db: Connection, business: Business, now: datetime) -> None:
    """Give a turn to each client with a booking that was last checked against other documents or versions."""
    stale = {
        contact
        for contact, service, notes in documents.bookings_ahead(db, business.id, now)
        if notes.get(paperwork.CHECKED, []) != paperwork.editions_for(business, service)
    }
    jobs.add(db, [event_job(business.id, contact, Event(CHANGED), now) for contact in sorted(stale)])
