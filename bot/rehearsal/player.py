"""Playing a chat script's lines on a stage, and checking what they expect."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from typing import Any, get_args

from bot.engine.texts import Attached
from bot.messaging import sms
from bot.refusal import Refusal
from bot.rehearsal.script import Declared, Expects, Line, Now, Receives, Texts, Waits
from bot.rehearsal.stage import Stage
from bot.runtime.runtime import real_time
from bot.workspace.faults import Fault, WorkspaceError
from bot.workspace.workspace import Workspace

Entry = dict[str, Any]


class Player:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._entries: dict[str, list[Entry]] = defaultdict(list)
        self._read: dict[str, int] = defaultdict(int)  # How far through their entries each contact has read.
        self._last_text: dict[str, int] = defaultdict(int)
        self._expected: set[int] = set()

    def play(self, line: Line) -> list[Entry]:
        """Gives the entries that the line caused. Raises Refusal if it cannot be done or is not so."""
        stage = self.stage
        match line:
            case Texts(contact, text):
                photos = ["photo"] if "[photo]" in text else []
                attached = next((kind for kind in get_args(Attached) if f"[{kind}]" in text), None)
                words = text.replace("[photo]", "").replace(f"[{attached}]", "").strip() if photos or attached else text
                stage.text(contact, words, photos, attached=attached)
            case Waits(length):
                stage.wait(length)
            case Now(day, clock):
                moment = stage.tenant.business.moment(day, clock)
                if moment < stage.now:
                    raise Refusal("the clock cannot go back. Put 'now' first, or give a later time")
                stage.wait(moment - stage.now)
            case Declared(perform, parts):
                perform(stage, *parts)
                stage.wait(timedelta())
            case Receives(contact) | Expects(contact) if contact not in stage.addresses:
                raise Refusal(f"{contact} has not texted yet. Check the name")
            case Receives():
                self._check_message(line)
            case Expects():
                self._check_entry(line)
        entries = stage.new_entries()
        for entry in entries:
            own = self._entries[entry["contact"]]
            if entry["event"] == "message.received":
                self._last_text[entry["contact"]] = len(own)
            own.append(entry)
        return entries

    def _messages_from(self, contact: str, start: int) -> list[int]:
        entries = self._entries[contact]
        return [at for at in range(start, len(entries)) if entries[at]["event"] == "message.sent"]

    def _check_message(self, line: Receives) -> None:
        """A script need not check every reply: those left unread before the contact's last text may be passed over."""
        contact, entries = line.contact, self._entries[line.contact]
        latest = self._messages_from(contact, max(self._read[contact], self._last_text[contact]))
        if line.text is None:
            if latest:
                raise Refusal(f"expected no message to {contact}, but got: {entries[latest[0]]['text']!r}")
            self._read[contact] = len(entries)
            return
        pattern = ".*".join(re.escape(_loosely(piece)) for piece in line.text.split(" ... "))
        for at in [*latest[:1], *self._messages_from(contact, self._read[contact])[:1]][::-1]:
            if re.search(pattern, _loosely(entries[at]["text"])):
                self._read[contact] = at + 1
                return
        got = f"got: {entries[latest[0]]['text']!r}" if latest else "there was none"
        raise Refusal(f"expected a message to {contact} with {line.text!r}, but {got}")

    def _check_entry(self, line: Expects) -> None:
        """An entry meets one expectation only. Meeting it passes over the messages that came before it."""
        wanted = " ".join([line.event, *(f"{name}={value}" for name, value in line.facts.items())])
        for at, entry in enumerate(self._entries[line.contact]):
            fits = all(str(entry.get(name, "")).startswith(value) for name, value in line.facts.items())
            if entry["event"] == line.event and fits and id(entry) not in self._expected:
                if line.absent:
                    raise Refusal(f"expected no {wanted} for {line.contact}, but there was one at {entry['at']}")
                self._expected.add(id(entry))
                self._read[line.contact] = max(self._read[line.contact], at)
                return
        if not line.absent:
            lately = ", ".join(entry["event"] for entry in self._entries[line.contact][-6:])
            raise Refusal(f"expected {wanted} for {line.contact}, but the latest entries are: {lately}")


def _loosely(text: str) -> str:
    return " ".join(sms.plain(text).casefold().split())


def open_stage(workspace: Workspace, first: Line | None, **options: Any) -> Stage:
    now = workspace.business.moment(first.day, first.clock) if isinstance(first, Now) else real_time()
    return Stage(workspace, now, **options)


def play_script(
    workspace: Workspace, file: str, lines: list[tuple[int, Line]], **options: Any
) -> Iterator[tuple[int, Entry]]:
    """Gives each entry, with the line that caused it. Stops with a WorkspaceError at the first line that is not so."""
    with closing(open_stage(workspace, lines[0][1] if lines else None, **options)) as stage:
        player = Player(stage)
        for number, line in lines:
            try:
                yield from ((number, entry) for entry in player.play(line))
            except ValueError as error:
                raise WorkspaceError([Fault(file, number, str(error))]) from None
