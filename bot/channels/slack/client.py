"""Slack's Web API."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.error import URLError

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web import SlackResponse

from bot.channels.channel import CALL_TIMEOUT, Letter, Trouble, Undelivered
from bot.channels.connections import retry_after, tls
from bot.channels.slack import markup
from bot.channels.slack.payloads import Person, message_id, read_person
from bot.environment import Environment

NAME = "Slack"

_Answer = TypeVar("_Answer")

_PATIENCE_SECONDS = max(1, int(0.4 * CALL_TIMEOUT.total_seconds()))  # To connect, and again to be answered.
_CLOCK_SKEW = timedelta(seconds=60)
_BAD_TOKEN: tuple[Trouble, str] = ("refused", "the token was refused: check SLACK_BOT_TOKEN")
_ERRORS: dict[str, tuple[Trouble, str]] = {
    **dict.fromkeys(("invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive"), _BAD_TOKEN),
    **dict.fromkeys(("channel_not_found", "user_not_found", "user_disabled"), ("unreachable", "no such member")),
    **dict.fromkeys(("internal_error", "fatal_error", "request_timeout"), ("unknown", "a fault at Slack")),
    "cannot_dm_bot": ("unreachable", "the member is a bot"),
    "missing_scope": ("refused", "the app lacks a scope: install it again from 'textdesk slack-manifest'"),
    "ratelimited": ("busy", "too many requests"),
    "service_unavailable": ("busy", "Slack is unavailable"),
}

# The SDK's own lines can quote a whole request.
SDK_LOG = logging.Logger("slack_sdk", logging.CRITICAL)


def web_client(environment: Environment, business: str) -> WebClient:
    """The client has no retry handlers, since the SDK's own would post again after a dropped connection."""
    api = environment.web_address("SLACK_API_URL", business) or WebClient.BASE_URL.rstrip("/")
    token = environment.get("SLACK_BOT_TOKEN", business)
    client = WebClient(token, f"{api}/", _PATIENCE_SECONDS, tls(), retry_handlers=[], logger=SDK_LOG)
    client.proxy = None  # Then urllib chooses one, and heeds NO_PROXY as the SDK does not.
    return client


class SlackChannel:
    def __init__(self, environment: Environment, business: str) -> None:
        self._web = web_client(environment, business)

    def send(self, letter: Letter) -> str:
        blocks = markup.blocks(letter.text, letter.buttons)
        blocks[0]["block_id"] = letter.job  # By which `find` knows it.
        text = markup.preview(letter.text)
        posted = call(self._web.chat_postMessage, channel=letter.to, text=text, blocks=blocks, unfurl_links=False)
        return message_id(posted["channel"], posted["ts"])

    def find(self, letter: Letter, since: datetime) -> list[str]:
        room = call(self._web.conversations_open, users=letter.to)["channel"]["id"]
        history = call(self._web.conversations_history, channel=room, oldest=f"{(since - _CLOCK_SKEW).timestamp():.6f}")
        return [
            message_id(room, message["ts"])
            for message in history["messages"]
            if any(block.get("block_id") == letter.job for block in message.get("blocks", ()))
        ]

    def rewrite(self, id: str, text: str) -> None:
        """Leave a message with these words and no buttons."""
        room, _, ts = id.partition(" ")
        call(self._web.chat_update, channel=room, ts=ts, text=markup.preview(text), blocks=markup.blocks(text))

    def look_up(self, member: str) -> Person:
        try:
            return read_person(call(self._web.users_info, user=member, include_locale=True)["user"])
        except ValueError:
            raise Undelivered("unknown", "Slack's answer could not be read") from None


def call(method: Callable[..., _Answer], **arguments: Any) -> _Answer:
    try:
        return method(**arguments)
    except SlackApiError as error:
        raise _failure(error.response) from None
    except URLError as error:  # The request was not sent.
        raise Undelivered("busy", f"Slack could not be reached ({type(error.reason).__name__})") from None
    except (OSError, HTTPException) as error:
        raise Undelivered("unknown", f"no answer from Slack ({type(error).__name__})", is_unanswered=True) from None
    except (SlackClientError, UnicodeError) as error:
        raise Undelivered("unknown", f"Slack's answer could not be read ({type(error).__name__})") from None


def _failure(response: SlackResponse) -> Undelivered:
    if response.status_code == 429:
        return Undelivered("busy", "Slack: too many requests", retry_after(response.headers))
    code = str(response.get("error"))[:40] if response.status_code == 200 else f"HTTP {response.status_code}"
    trouble, reason = _ERRORS.get(code, ("unknown" if response.status_code >= 500 else "refused", "not accepted"))
    return Undelivered(trouble, f"Slack error {code}: {reason}")


@dataclass(frozen=True)
class Installation:
    team: str
    scopes: set[str] | None  # None: Slack did not say.


def installation(web: WebClient) -> Installation:
    """Asks what the bot token is for. Raises Undelivered, as "refused" if the token is."""
    answer = call(web.auth_test)
    listed = next((str(value) for name, value in answer.headers.items() if name.lower() == "x-oauth-scopes"), None)
    return Installation(str(answer["team_id"]), None if listed is None else set(listed.replace(",", " ").split()))
