"""Reading the app's DMs back from Slack, and taking what never came as an event. Each call may raise Undelivered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from slack_sdk import WebClient
from slack_sdk.web import SlackResponse

from bot.business import addresses
from bot.business.addresses import SLACK
from bot.channels.slack import arrivals, payloads
from bot.channels.slack.client import call, installation, web_client
from bot.channels.slack.payloads import SLACKBOT, Said
from bot.engine.tenant import Tenant
from bot.engine.texts import is_a_stop
from bot.runtime.runtime import Runtime
from storage import contacts, ledger, slack_members
from storage.contacts import Contact
from storage.database import Connection

# The first page is usually the only one.
_FIRST_PAGE, _LATER_PAGES = 100, 999
# The ledger's times are in whole seconds, and Slack's clock is not ours.
_MARGIN = timedelta(seconds=2)


@dataclass(frozen=True)
class History:
    said: list[tuple[datetime, Said]]  # By the member, the oldest first.
    latest_ids: list[str]  # Of the latest messages, however old they are and whoever wrote them.


def rooms(web: WebClient, cursor: str, most: int) -> tuple[dict[str, str], str]:
    """Gives a page of the app's DMs, each with its member, and the cursor of the next page if there is one."""
    page = call(web.users_conversations, types="im", limit=most, cursor=cursor or None)
    people = [each for each in page["channels"] if not each.get("is_user_deleted") and each["user"] != SLACKBOT]
    return {each["id"]: each["user"] for each in people}, _next_cursor(page)


def take_missed(
    runtime: Runtime, tenant: Tenant, room: str | None, member: str, since: datetime, until: datetime
) -> None:
    """What they wrote after `until` is left to Slack's own retries, unless it is a stop. Raises Undelivered."""
    web = web_client(runtime.environment, tenant.business.id)
    room = room or call(web.conversations_open, users=member)["channel"]["id"]
    history = _read_history(web, room, member, since)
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


def _read_history(web: WebClient, room: str, member: str, since: datetime) -> History:
    """Slack lists a reply in a thread only under its parent, so that is found if the parent is among the latest."""
    oldest, messages = since.timestamp(), []
    for page in _pages(web.conversations_history, channel=room):
        messages += page
        if page and float(page[-1]["ts"]) < oldest:
            break
    latest_ids = [payloads.message_id(room, each["ts"]) for each in messages[:_FIRST_PAGE]]
    for parent in [each for each in messages if float(each.get("latest_reply", 0)) >= oldest]:
        for page in _pages(web.conversations_replies, channel=room, ts=parent["ts"]):
            messages += page
    theirs = {each["ts"]: each for each in messages if each.get("user") == member and float(each["ts"]) >= oldest}
    said = [payloads.read_past(room, theirs[ts]) for ts in sorted(theirs, key=float)]
    return History([each for each in said if each], latest_ids)


def _pages(method: Callable[..., SlackResponse], **arguments: Any) -> Iterator[list[dict[str, Any]]]:
    page = call(method, limit=_FIRST_PAGE, **arguments)
    yield page["messages"]
    while cursor := _next_cursor(page):
        page = call(method, limit=_LATER_PAGES, cursor=cursor, **arguments)
        yield page["messages"]


def _next_cursor(page: SlackResponse) -> str:
    return str((page.get("response_metadata") or {}).get("next_cursor") or "")
