"""Fetching the texts whose webhooks never came, as in an outage longer than Twilio's retries."""

import logging
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.channels.channel import Undelivered
from bot.channels.twilio.message_log import unrecorded_texts
from bot.engine.tenant import Tenant
from bot.engine.texts import is_a_stop
from bot.runtime.job_kinds import kept_by, periodic_job
from bot.runtime.runtime import Runtime
from storage import contacts

log = logging.getLogger(__name__)

_FETCH = "call chore fetch_missed_texts"
_EVERY = timedelta(minutes=5)
_LEFT_TO_THE_WEBHOOK = timedelta(minutes=2)
_OVERLAP = timedelta(seconds=30)  # Twilio's clock may differ from ours, and its list may lag a little.


@periodic_job(_FETCH, every=_EVERY, starts_with=lambda now: {"fetched_to": now.timestamp()})
def fetch_missed_texts(runtime: Runtime, tenant: Tenant, fetched_to: float | None = None) -> dict[str, float] | None:
    until = runtime.clock() - _LEFT_TO_THE_WEBHOOK
    since = datetime.fromtimestamp(fetched_to, UTC) if fetched_to else until
    try:
        _take_missed(runtime, tenant, since, until)
    except Undelivered as failure:
        about = {"business": tenant.business.id}
        log.warning("Twilio cannot be asked for missed texts: %s", failure.reason, extra=about)
        return None
    return {"fetched_to": max(since, until).timestamp()}


def fetch_missed_stops(runtime: Runtime, tenant: Tenant) -> None:
    """Obey every opt-out that has reached the provider by now. Raises Undelivered if it cannot be asked."""
    runtime.stop_checks[tenant.business.id].make(runtime.clock, partial(_fetch_stops, runtime, tenant))


def _fetch_stops(runtime: Runtime, tenant: Tenant, checked_to: datetime | None) -> None:
    fetched_to = kept_by(runtime, tenant, _FETCH).get("fetched_to")
    since = datetime.fromtimestamp(fetched_to, UTC) if fetched_to else runtime.clock() - _EVERY - _LEFT_TO_THE_WEBHOOK
    _take_missed(runtime, tenant, max(since, checked_to - _OVERLAP) if checked_to else since, None)


def _take_missed(runtime: Runtime, tenant: Tenant, since: datetime, until: datetime | None) -> None:
    """Take the texts that came before `until`. Of later ones, whose webhooks may yet come, take only the opt-outs."""
    for arrived, address, text in unrecorded_texts(runtime, tenant, since):
        with runtime.database.autocommit() as db:
            contact = contacts.find(db, tenant.business.id, address)
        if (until and arrived < until) or is_a_stop(tenant, text, contact.language if contact else None):
            runtime.turn_at(tenant, address, replace(text, was_missed=True), arrived)
