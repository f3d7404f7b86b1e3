"""Taking from one member's DM whatever never came as an event."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.business import addresses
from bot.business.addresses import SLACK
from bot.channels.slack import arrivals
from bot.channels.slack.client import installation, web_client
from bot.channels.slack.history import History, read_history, room_with
from bot.channels.slack.payloads import Said
from bot.engine.tenant import Tenant
from bot.engine.texts import is_a_stop
from bot.runtime.runtime import Runtime
from storage import contacts, ledger, slack_members
from storage.contacts import Contact
from storage.database import Connection

# The ledger's times are in whole seconds, and Slack's clock is not ours.
_MARGIN = timedelta(seconds=2)


def take_missed(
    runtime: Runtime, tenant: Tenant, room: str | None, member: str, since: datetime, until: datetime
) -> None:
    """What they wrote after `until` is left to Slack's own retries, unless it is a stop. Raises Undelivered."""
    web = web_client(runtime.environment, tenant.business.id)
    history = read_history(web, room or room_with(web, member), member, since)
    with runtime.database.read() as db:
        contact = contacts.find(db, tenant.business.id, addresses.on(SLACK, member))
        unheard = _unheard(db, tenant.business.id, contact, history)
    language = contact.language if contact else None
    due = [(at, said) for at, said in unheard if at < until or is_a_stop(tenant, arrivals.as_text(said, {}), language)]
    if due and gets_the_messages(runtime, tenant, installation(web).team):
        for at, said in due:
            arrivals.take_at_once(runtime, tenant, replace(said, was_missed=True), at)


def gets_the_messages(runtime: Runtime, tenant: Tenant, team: str) -> bool:
    """Businesses can share a token, and then only one of them gets its team's messages."""
    environment = runtime.environment
    token = environment.get("SLACK_BOT_TOKEN", tenant.business.id)
    sharing = [
        each
        for id, each in runtime.tenants.items()
        if environment.get("SLACK_BOT_TOKEN", id) == token and arrivals.hears_slack(runtime, each)
    ]
    found = arrivals.tenant_for(team, sharing)
    return found is not None and found.business.id == tenant.business.id


def _unheard(db: Connection, business: str, contact: Contact | None, history: History) -> list[tuple[datetime, Said]]:
    """Slack still has all that an erased person wrote, whether it was heard or not, and none of it may come back."""
    unheard = [(at, said) for at, said in history.said if not (contact and ledger.from_source(db, contact.id, said.id))]
    if not unheard:
        return []
    settled = [
        slack_members.erased_at(db, business, history.latest_ids),
        slack_members.last_heard_by_event_id(db, contact.id) if contact else None,
    ]
    return [(at, said) for at, said in unheard if all(at > moment + _MARGIN for moment in settled if moment)]
