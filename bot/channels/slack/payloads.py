"""Reading what Slack sends, whether by webhook or by Socket Mode."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from bot.business.addresses import SLACK_ID

SLACKBOT = "USLACKBOT"

Recording = Literal["voice note", "video"]
_Id = Annotated[str, Field(pattern=r"^[\w.-]+$", max_length=200)]  # A count in the pattern would take 19 MB.
_Member = Annotated[str, Field(pattern=f"^{SLACK_ID.pattern}$")]

# Any other subtype is an edit, a deletion, a preview, a bot's post or a notice.
_TYPED_BY_A_PERSON = (None, "file_share", "thread_broadcast", "me_message")


@dataclass(frozen=True)
class Person:
    name: str | None
    zone: str | None
    locale: str | None
    is_bot: bool = False


@dataclass(frozen=True, kw_only=True)
class Said:
    """A message or a press of a button, still in Slack's markup."""

    id: str
    member: str
    text: str
    files: tuple[str, ...] = ()
    button: str | None = None
    was_missed: bool = False
    recording: Recording | None = None  # What its files are, if they are not pictures or papers.


@dataclass(frozen=True)
class Changed:
    member: str
    person: Person


class _Profile(BaseModel):
    display_name: str | None = None
    real_name: str | None = None


class _User(BaseModel):
    id: _Member
    name: str | None = None
    real_name: str | None = None
    tz: str | None = None
    locale: str | None = None
    is_bot: bool = False
    profile: _Profile = _Profile()


class _File(BaseModel):
    mimetype: str = ""
    url_private: str | None = None


class _Message(BaseModel):
    channel: _Id
    ts: _Id
    user: _Member
    text: str = ""
    files: list[_File] = []


class _Label(BaseModel):
    text: str = ""


class _Action(BaseModel):
    action_ts: _Id
    value: str = ""
    text: _Label = _Label()


class _Pressed(BaseModel):
    user: _User
    actions: list[_Action] = Field(min_length=1)


def team_of(payload: dict[str, Any]) -> object:
    team = payload.get("team")
    return team.get("id") if isinstance(team, dict) else payload.get("team_id")


def read_person(user: Any) -> Person:
    read = _User.model_validate(user)
    name = read.profile.display_name or read.profile.real_name or read.real_name or read.name or ""
    return Person("".join(filter(str.isprintable, name))[:80] or None, read.tz, read.locale, read.is_bot)


def read(payload: dict[str, Any]) -> Said | Changed | None:
    """Gives None for anything that must start no turn. Raises ValueError if it is malformed."""
    if payload.get("type") == "block_actions":
        pressed = _Pressed.model_validate(payload)
        action = pressed.actions[0]
        return Said(id=f"press-{action.action_ts}", member=pressed.user.id, text=action.text.text, button=action.value)
    event = payload.get("event")
    if payload.get("type") != "event_callback" or not isinstance(event, dict):
        return None
    if event.get("type") == "user_change":
        return Changed(_User.model_validate(event.get("user")).id, read_person(event["user"]))
    is_direct = event.get("type") == "message" and event.get("channel_type") == "im"
    if not is_direct or event.get("subtype") not in _TYPED_BY_A_PERSON or _is_a_bots(payload, event):
        return None
    return _said(event)


def read_past(room: str, message: dict[str, Any]) -> tuple[datetime, Said] | None:
    """Gives a message in a DM's history, and its time. None for one that would have started no turn."""
    if message.get("subtype") not in _TYPED_BY_A_PERSON or message.get("bot_id"):
        return None
    return datetime.fromtimestamp(float(message["ts"]), UTC), _said(message | {"channel": room})


def message_id(room: str, ts: str) -> str:
    """The id is the same whether the message comes as an event or from the history."""
    return f"{room} {ts}"


def _said(fields: dict[str, Any]) -> Said:
    message = _Message.model_validate(fields)
    files = tuple(file.url_private for file in message.files if file.url_private)
    kinds = {file.mimetype.partition("/")[0] for file in message.files}
    recording: Recording | None = "voice note" if "audio" in kinds else "video" if "video" in kinds else None
    id = message_id(message.channel, message.ts)
    return Said(id=id, member=message.user, text=message.text, files=files, recording=recording)


def _is_a_bots(payload: dict[str, Any], event: dict[str, Any]) -> bool:
    installs = [each for each in payload.get("authorizations") or () if isinstance(each, dict)]
    ours = [each.get("user_id") for each in installs if each.get("is_bot")]
    return bool(event.get("bot_id")) or event.get("user") in (SLACKBOT, *ours)
