"""Fetching the texts whose webhooks never came, as in an outage longer than Twilio's retries."""

import logging
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.channels.channel import Undelivered
from bot.engine.desk import Desk
from bot.engine.texts import is_a_stop
from bot.jobs.calls import chore, kept_by
from bot.jobs.twilio_log import unrecorded_texts
from bot.office.office import Office
from storage import contacts

log = logging.getLogger(__name__)

_EVERY = timedelta(minutes=5)
_LEFT_TO_THE_WEBHOOK = timedelta(minutes=2)
_OVERLAP = timedelta(seconds=30)  # Twilio's clock may differ from ours, and its list may lag a little.


@chore(every=_EVERY, starts_with=lambda now: {"fetched_to": now.timestamp()})
def fetch_missed_texts(office: Office, desk: Desk, fetched_to: float | None = None) -> dict[str, float] | None:
    until = office.clock() - _LEFT_TO_THE_WEBHOOK
    since = datetime.fromtimestamp(fetched_to, UTC) if fetched_to else until
    try:
        _take_missed(office, desk, since, until)
    except Undelivered as failure:
        log.warning("Twilio cannot be asked for missed texts: %s", failure.reason, extra={"business": desk.business.id})
        return None
    return {"fetched_to": max(since, until).timestamp()}


def fetch_missed_stops(office: Office, desk: Desk) -> None:
    """Obey every opt-out that has reached the provider by now. Raises Undelivered if it cannot be asked."""
    office.stop_checks[desk.business.id].make(office.clock, partial(_fetch_stops, office, desk))


def _fetch_stops(office: Office, desk: Desk, checked_to: datetime | None) -> None:
    fetched_to = kept_by(office, desk, fetch_missed_texts).get("fetched_to")
    since = datetime.fromtimestamp(fetched_to, UTC) if fetched_to else office.clock() - _EVERY - _LEFT_TO_THE_WEBHOOK
    _take_missed(office, desk, max(since, checked_to - _OVERLAP) if checked_to else since, None)


def _take_missed(office: Office, desk: Desk, since: datetime, until: datetime | None) -> None:
    """Take the texts that came before `until`. Of later ones, whose webhooks may yet come, take only the opt-outs."""
    for arrived, address, text in unrecorded_texts(office, desk, since):
        with office.database.autocommit() as db:
            contact = contacts.find(db, desk.business.id, address)
        if (until and arrived < until) or is_a_stop(desk, text, contact.language if contact else None):
            office.turn_at(desk, address, replace(text, was_missed=True), arrived)
