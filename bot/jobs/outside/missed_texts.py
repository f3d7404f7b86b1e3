"""Fetching the texts whose webhooks never came, as in an outage longer than Twilio's retries."""

import logging
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.business.addresses import WHATSAPP, on
from bot.channels.channel import Undelivered
from bot.engine.desk import Desk
from bot.jobs.calls import chore
from bot.office.office import Office
from storage import contacts, erasure, ledger

log = logging.getLogger(__name__)

_EVERY = timedelta(minutes=5)
_LEFT_TO_THE_WEBHOOK = timedelta(minutes=2)


@chore(every=_EVERY)
def fetch_missed_texts(office: Office, desk: Desk, fetched_to: float | None = None) -> dict[str, float] | None:
    from bot.channels import twilio  # A rehearsal does no chores, so it need not wait for the SDK to load.

    business, until = desk.business, office.clock() - _LEFT_TO_THE_WEBHOOK
    credentials = twilio.Credentials.of(office.environment, business.id)
    if fetched_to is None or not (credentials.account_sid and credentials.auth_token):
        return {"fetched_to": until.timestamp()}
    since, channel = datetime.fromtimestamp(int(fetched_to), UTC), twilio.TwilioChannel(credentials, None)
    numbers = [business.phone] if business.phone else []
    numbers += [on(WHATSAPP, number) for number in [business.whatsapp or business.phone] if number]
    try:
        found = [each for number in numbers for each in channel.received(number, since)]
    except Undelivered as failure:
        log.warning("Twilio cannot be asked for missed texts: %s", failure.reason, extra={"business": business.id})
        return None
    for arrived, form in sorted(found, key=lambda each: each[0]):
        address, text = twilio.address_in(form, "From"), twilio.read_text(form, business)
        if arrived < until and not _was_heard(office, business.id, address, text.id):
            office.turn_at(desk, address, replace(text, was_missed=True), arrived)
    return {"fetched_to": until.timestamp()}


def _was_heard(office: Office, business: str, address: str, id: str) -> bool:
    """Twilio still has the texts of someone who has just been erased, and they must not come back."""
    with office.database.read() as db:
        contact = contacts.find(db, business, address)
        return bool(contact and ledger.from_source(db, contact.id, id)) or erasure.was_erased(db, business, id)
