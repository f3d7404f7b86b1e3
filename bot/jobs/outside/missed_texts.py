"""Fetching the texts whose webhooks never came, as in an outage longer than Twilio's retries."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.business.addresses import SLACK, WHATSAPP, on
from bot.channels.channel import Undelivered
from bot.engine.desk import Desk
from bot.engine.texts import Text, is_a_stop
from bot.jobs.calls import chore, kept_by
from bot.office.office import Office
from storage import contacts, erasure, ledger

log = logging.getLogger(__name__)

_EVERY = timedelta(minutes=5)
_LEFT_TO_THE_WEBHOOK = timedelta(minutes=2)
_OVERLAP = timedelta(seconds=30)  # Twilio's clock may differ from ours, and its list may lag a little.


@chore(every=_EVERY, starts_with=lambda now: {"fetched_to": now.timestamp()})
def fetch_missed_texts(office: Office, desk: Desk, fetched_to: float | None = None) -> dict[str, float] | None:
    until = office.clock() - _LEFT_TO_THE_WEBHOOK
    since = datetime.fromtimestamp(fetched_to, UTC) if fetched_to else until
    try:
        take_missed(office, desk, since, until)
    except Undelivered as failure:
        log.warning("Twilio cannot be asked for missed texts: %s", failure.reason, extra={"business": desk.business.id})
        return None
    return {"fetched_to": max(since, until).timestamp()}


def fetch_missed_stops(office: Office, desk: Desk, contact: str, channel: str | None) -> None:
    """Obey every opt-out that has reached the provider by now. Raises Undelivered if it cannot be asked."""
    if channel != SLACK:
        office.stop_checks[desk.business.id].make(office.clock, partial(_fetch_stops, office, desk))


def _fetch_stops(office: Office, desk: Desk, checked_to: datetime | None) -> None:
    fetched_to = kept_by(office, desk, fetch_missed_texts).get("fetched_to")
    since = datetime.fromtimestamp(fetched_to, UTC) if fetched_to else office.clock() - _EVERY - _LEFT_TO_THE_WEBHOOK
    take_missed(office, desk, max(since, checked_to - _OVERLAP) if checked_to else since, None)


def take_missed(office: Office, desk: Desk, since: datetime, until: datetime | None) -> None:
    """Take the texts that came before `until`. Of later ones, whose webhooks may yet come, take only the opt-outs."""
    for arrived, address, text in _received(office, desk, since):
        with office.database.autocommit() as db:
            contact = contacts.find(db, desk.business.id, address)
            # Twilio still has the texts of someone who has just been erased, and they must not come back.
            if (contact and ledger.from_source(db, contact.id, text.id)) or erasure.was_erased(db, desk.business.id, text.id):
                continue
        if (until and arrived < until) or is_a_stop(desk, text, contact and contact.language):
            office.turn_at(desk, address, replace(text, was_missed=True), arrived)


def _received(office: Office, desk: Desk, since: datetime) -> Iterator[tuple[datetime, str, Text]]:
    """The oldest first."""
    from bot.channels import twilio  # A rehearsal fetches nothing, so it need not wait for the SDK to load.

    business, credentials = desk.business, twilio.Credentials.of(office.environment, desk.business.id)
    if credentials.account_sid and credentials.auth_token:
        channel, since = twilio.TwilioChannel(credentials, None), since.replace(microsecond=0)
        numbers = [business.phone] if business.phone else []
        numbers += [on(WHATSAPP, number) for number in [business.whatsapp or business.phone] if number]
        found = [each for number in numbers for each in channel.received(number, since)]
        for arrived, form in sorted(found, key=lambda each: each[0]):
            yield arrived, twilio.address_in(form, "From"), twilio.read_text(form, business)
