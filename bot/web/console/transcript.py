"""A thread as staff read it: messages, notes, and the few other entries that explain them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal

from bot.features.clients.staff_threads import NOTED
from bot.messaging.outbox import BOT, DEFERRED, Message
from bot.messaging.wording import Voice
from bot.web.console.notes import Clause, Note, clauses_of, note_on
from storage.jobs import Job
from storage.ledger import StoredEntry

_NOT_SENT = {"message.withheld": "Not sent", "message.failed": "Failed"}
# These show only how the bot works, and the ledger has them for whoever needs them.
_LEFT_OUT = (
    "message.",
    "hold.",
    "name.",
    "answer.",
    "broadcast.",
    "staff.alerted",
    "turn.failed",
)


@dataclass
class Row:
    kind: Literal["client", "bot", "staff", "note", "event"]
    at: datetime
    text: str = ""
    who: str = ""
    trouble: str = ""
    note: Note | None = None
    clauses: tuple[Clause, ...] = ()
    entry: dict[str, Any] = field(default_factory=dict)


def rows_of(entries: Iterable[StoredEntry], voice: Voice) -> Iterator[Row]:
    for stored in entries:
        entry = stored.personal | stored.facts
        event, at = entry["event"], datetime.fromisoformat(entry["at"])
        if event == "message.received":
            yield Row("client", at, entry.get("text", ""), clauses=clauses_of(entry), entry=entry)
        elif event == "message.sent":
            yield replace(_outgoing(entry["sender"], at, entry.get("text", "")), entry={"erased": entry.get("erased")})
        elif event in _NOT_SENT and "text" in entry:
            yield _outgoing(entry["sender"], at, entry["text"], f"{_NOT_SENT[event]}: {entry.get('reason', '')}")
        elif event == NOTED:
            yield Row("note", at, entry.get("note", ""), entry["by"])
        elif not event.startswith(_LEFT_OUT) and not says_nothing_new(entry):
            yield Row("event", at, note=note_on(entry, voice))


def says_nothing_new(entry: dict[str, Any]) -> bool:
    """Staff who write take the thread, and each text during a handoff calls them again. The messages show both."""
    if entry["event"] == "handoff.opened":
        return "by" in entry
    return "during_handoff" in entry


def rows_waiting(waiting: Iterable[Job], voice: Voice, now: datetime) -> Iterator[Row]:
    """Gives messages that the provider has not yet taken."""
    for job in waiting:
        message = Message(**job.payload)
        trouble = f"Waits until {voice.show(job.due, {})}" if job.kind == DEFERRED else "Sending"
        yield _outgoing(message.sender, now, message.text, trouble)


def _outgoing(sender: str, at: datetime, text: str, trouble: str = "") -> Row:
    return Row("bot", at, text, "Bot", trouble) if sender == BOT else Row("staff", at, text, sender, trouble)
