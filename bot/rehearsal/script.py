"""The lines of a chat script."""

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from bot.business.spelling import parse_clock, parse_date, parse_duration
from bot.messaging.ledger_events import LedgerEvent
from bot.refusal import Refusal
from bot.registry import Declaration, declare, declared
from bot.suggestions import did_you_mean
from bot.workspace.faults import Fault, refuse


@dataclass(frozen=True)
class Now:
    day: date
    clock: time


@dataclass(frozen=True)
class Texts:
    contact: str
    text: str


@dataclass(frozen=True)
class Receives:
    contact: str
    text: str | None  # None: nothing.


@dataclass(frozen=True)
class Waits:
    length: timedelta


@dataclass(frozen=True)
class Expects:
    contact: str
    event: str
    facts: dict[str, str]
    absent: bool


@dataclass(frozen=True)
class Declared:
    """A line of a kind declared with `script_line`."""

    perform: Callable[..., None]
    parts: tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class LineKind(Declaration):
    """Its name is the pattern that such a line matches."""

    perform: Callable[..., None]


Line = Now | Texts | Receives | Waits | Expects | Declared


_MESSAGE = re.compile(r"([^\s<>]+) ?([<>]) ?(.*)")
_FORMS = "'ana> text', 'ana< text', 'wait 10 minutes', 'expect ana booking.confirmed' or 'now 2027-03-10 09:30'"


def script_line(pattern: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Declare a kind of line. The function gets the stage and the pattern's groups, and may raise Refusal."""
    return lambda perform: declare(perform, LineKind(pattern, perform))


def words_in(text: str) -> list[str]:
    """Splits the text into words. Quotation marks keep several together."""
    try:
        return shlex.split(text)
    except ValueError:
        raise Refusal("a quotation mark is never closed, or the line ends in a backslash") from None


def parse_local(text: str) -> datetime:
    day, _, clock = text.strip().replace("T", " ", 1).partition(" ")
    return datetime.combine(parse_date(day), parse_clock(clock))


def parse_line(text: str) -> Line | None:
    """Gives None for a blank line or a comment. Raises Refusal."""
    text = text.strip()
    word, _, rest = " ".join(text.split()).partition(" ")
    if not text or text.startswith("#"):
        return None
    if message := _MESSAGE.fullmatch(text):
        contact, arrow, body = message.groups()
        if arrow == ">":
            return Texts(contact, body)
        if not body.strip():
            raise Refusal(f"this checks nothing. Give some of the message's words, or write '{contact}< nothing'")
        return Receives(contact, None if body.strip().lower() == "nothing" else body.strip())
    for pattern, kind in declared(LineKind, ("bot.rehearsal.lines",)).items():
        if found := re.fullmatch(pattern, f"{word} {rest}".strip()):
            return Declared(kind.perform, found.groups())
    match word.lower():
        case "now":
            moment = parse_local(rest)
            return Now(moment.date(), moment.time())
        case "wait":
            return Waits(parse_duration(rest))
        case "expect":
            return _expectation(words_in(rest))
    raise Refusal(f"this is not a script line. Write it like {_FORMS}")


def _expectation(words: list[str]) -> Expects:
    absent = words[1:2] == ["no"]
    if len(words) < 2 + absent or not all("=" in fact for fact in words[2 + absent :]):
        raise Refusal("write it like 'expect ana booking.confirmed service=yoga', or 'expect ana no hold.placed'")
    event = words[1 + absent]
    if event not in declared(LedgerEvent):
        raise Refusal(f"the ledger has no event '{event}'. {did_you_mean(event, declared(LedgerEvent))}")
    facts = dict(fact.split("=", 1) for fact in words[2 + absent :])
    return Expects(words[0], event, facts, absent)


def parse_script(file: str, text: str) -> list[tuple[int, Line]]:
    lines, faults = [], []
    for number, written in enumerate(text.split("\n"), start=1):
        try:
            if line := parse_line(written):
                lines.append((number, line))
        except ValueError as error:
            faults.append(Fault(file, number, str(error)))
    refuse(faults)
    return lines
