"""Reading a business's messages back from Twilio's log. Each function may raise Undelivered."""

from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from bot.business.addresses import SMS, WHATSAPP, on
from bot.engine.tenant import Tenant
from bot.engine.texts import Text
from bot.runtime.runtime import Runtime
from storage import contacts, erasure, ledger

if TYPE_CHECKING:
    from bot.channels.twilio.client import TwilioChannel


class Received(NamedTuple):
    at: datetime
    address: str
    text: Text


class Sent(NamedTuple):
    at: datetime
    address: str
    id: str
    channel: str
    body: str


def unrecorded_texts(runtime: Runtime, tenant: Tenant, since: datetime) -> Iterator[Received]:
    """Gives the texts that Twilio has and the ledger lacks, with the oldest first."""
    from bot.channels.twilio import client as twilio  # A rehearsal fetches nothing, so it need not load the SDK.

    since = since.replace(microsecond=0)
    found = [each for log, number in _logs(runtime, tenant) for each in log.received(number, since)]
    for at, form in sorted(found, key=lambda each: each[0]):
        if not _is_recorded(runtime, tenant, address := twilio.address_in(form, "From"), form["MessageSid"]):
            yield Received(at, address, twilio.read_text(form, tenant.business))


def unrecorded_sends(runtime: Runtime, tenant: Tenant, since: datetime) -> Iterator[Sent]:
    from bot.channels.twilio import client as twilio

    for log, number in _logs(runtime, tenant):
        channel = WHATSAPP if number.startswith(WHATSAPP) else SMS
        for at, form in log.sent(number, since.replace(microsecond=0)):
            if not _is_recorded(runtime, tenant, address := twilio.address_in(form, "To"), form["MessageSid"]):
                yield Sent(at, address, form["MessageSid"], channel, form["Body"])


def _logs(runtime: Runtime, tenant: Tenant) -> list[tuple["TwilioChannel", str]]:
    from bot.channels.twilio import client as twilio

    business, credentials = tenant.business, twilio.Credentials.of(runtime.environment, tenant.business.id)
    if not (credentials.account_sid and credentials.auth_token):
        return []
    numbers = [business.phone] if business.phone else []
    numbers += [on(WHATSAPP, number) for number in [business.whatsapp or business.phone] if number]
    channel = twilio.TwilioChannel(credentials, None)
    return [(channel, number) for number in numbers]


def _is_recorded(runtime: Runtime, tenant: Tenant, address: str, id: str) -> bool:
    """Twilio still has the messages of someone who has been erased, and they must not come back."""
    with runtime.database.autocommit() as db:
        contact = contacts.find(db, tenant.business.id, address)
        is_in_their_thread = bool(contact and ledger.from_source(db, contact.id, id))
        return is_in_their_thread or erasure.was_erased(db, tenant.business.id, id)
