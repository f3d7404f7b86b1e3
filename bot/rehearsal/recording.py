"""Turning a conversation into a script that expects the same again."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from difflib import SequenceMatcher

from bot.rehearsal.player import Entry, Player, open_stage
from bot.rehearsal.script import Expects, Line, Receives, Texts
from bot.workspace.workspace import Workspace

_ANYTHING = "..."
# With these and the messages, a script pins down what happened without repeating the whole ledger.
_WORTH_EXPECTING = ("booking.", "consent.", "handoff.", "hold.", "offer.", "payment.", "staff.told", "waitlist.")


@dataclass(frozen=True)
class Exchange:
    typed: str
    line: Line
    entries: list[Entry]


def script_of(workspace: Workspace, exchanges: Sequence[Exchange]) -> str:
    """It is played a second time to find the words that are never the same twice, such as references and links."""
    exchanges = [each for each in exchanges if not isinstance(each.line, Receives | Expects)]
    lines = []
    with closing(open_stage(workspace, exchanges[0].line)) as stage:
        player = Player(stage)
        for exchange in exchanges:
            again = _messages(player.play(exchange.line))
            lines += ["", exchange.typed] if isinstance(exchange.line, Texts) else [exchange.typed]
            lines += _expectations(exchange, again, set(stage.addresses))
    return "\n".join(lines) + "\n"


def _messages(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry["event"] == "message.sent"]


def _expectations(exchange: Exchange, again: list[Entry], named: set[str]) -> Iterator[str]:
    for entry in (entry for entry in exchange.entries if entry["contact"] in named):
        contact, event = entry["contact"], entry["event"]
        if event == "message.sent":
            twin = next((each for each in again if each["contact"] == contact), entry)
            again = [each for each in again if each is not twin]
            if words := _shared_words(entry["text"], twin["text"]):
                yield f"{contact}< {words}"
        elif event.startswith(_WORTH_EXPECTING):
            yield f"expect {contact} {event}"
    answered = {entry["contact"] for entry in _messages(exchange.entries)}
    if isinstance(exchange.line, Texts) and exchange.line.contact not in answered:
        yield f"{exchange.line.contact}< nothing"


def _shared_words(first: str, second: str) -> str:
    words = first.split()
    runs = SequenceMatcher(None, words, second.split(), autojunk=False).get_matching_blocks()
    return f" {_ANYTHING} ".join(" ".join(words[start : start + size]) for start, _, size in runs if size)
