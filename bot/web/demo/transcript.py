"""A client's ledger as the rows of a thread: each message, with the notes that explain it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from bot.messaging import sms
from bot.messaging.wording import Voice
from bot.web.console.notes import Entry, Note, note_on

_SENDERS = {"message.received": "client", "message.sent": "business"}


@dataclass
class Row:
    at: datetime
    notes: list[Note] = field(default_factory=list)
    sender: str | None = None  # None: something happened that the phone does not show.
    text: str = ""
    language: str = ""

    @property
    def segments(self) -> int:
        return sms.segments(self.text)


def transcript(entries: Iterable[Entry], voice: Voice) -> list[Row]:
    """What a turn did is written before its reply, so those notes stand beside the reply."""
    rows: list[Row] = []
    for entry in entries:
        at, sender = datetime.fromisoformat(entry["at"]), _SENDERS.get(entry["event"])
        if not rows or rows[-1].sender or rows[-1].at != at or sender == "client":
            rows.append(Row(at))
        row = rows[-1]
        row.notes.append(note_on(entry, voice))
        if sender:
            row.sender, row.text, row.language = sender, entry["text"], entry["language"]
    return rows
