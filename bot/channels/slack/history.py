"""Reading the app's direct messages back from Slack. Each call may raise Undelivered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from slack_sdk import WebClient
from slack_sdk.web import SlackResponse

from bot.channels.slack import payloads
from bot.channels.slack.client import call
from bot.channels.slack.payloads import SLACKBOT, Said

# The first page is usually the only one.
_FIRST_PAGE, _LATER_PAGES = 100, 999


@dataclass(frozen=True)
class History:
    said: list[tuple[datetime, Said]]  # By the member, the oldest first.
    latest_ids: list[str]  # Of the latest messages, however old they are and whoever wrote them.


def rooms(web: WebClient, cursor: str, most: int) -> tuple[dict[str, str], str]:
    """Gives a page of the app's DMs, each with its member, and the cursor of the next page if there is one."""
    page = call(web.users_conversations, types="im", limit=most, cursor=cursor or None)
    people = [each for each in page["channels"] if not each.get("is_user_deleted") and each["user"] != SLACKBOT]
    return {each["id"]: each["user"] for each in people}, _next_cursor(page)


def room_with(web: WebClient, member: str) -> str:
    return str(call(web.conversations_open, users=member)["channel"]["id"])


def read_history(web: WebClient, room: str, member: str, since: datetime) -> History:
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
