"""Putting together two edits that began from the same files."""

from difflib import SequenceMatcher
from typing import NamedTuple

from bot.workspace.versions import Files, changed_names


class _Change(NamedTuple):
    """The lines from `start` up to `end` become `lines`."""

    start: int
    end: int
    lines: tuple[str, ...]


def _changes(base: str, edited: str) -> set[_Change]:
    lines = edited.splitlines()
    steps = SequenceMatcher(None, base.splitlines(), lines).get_opcodes()
    return {_Change(start, end, tuple(lines[at:to])) for kind, start, end, at, to in steps if kind != "equal"}


def lines_apart(old: Files, new: Files) -> int:
    changes = (each for name in changed_names(old, new) for each in _changes(old.get(name, ""), new.get(name, "")))
    return sum(max(each.end - each.start, len(each.lines)) for each in changes)


def merge(base: Files, mine: Files, theirs: Files) -> tuple[dict[str, str], list[str]]:
    """The files with both edits, and the names of those in which they clash. Those are left as `theirs`."""
    merged, clashes = dict(theirs), []
    for name in changed_names(base, mine):
        was, my, their = base.get(name), mine.get(name), theirs.get(name)
        if their in (was, my):
            merged.pop(name, None)
            merged |= {} if my is None else {name: my}
        elif was and my and their and (both := _merge_lines(was, my, their)):
            merged[name] = both
        else:
            clashes.append(name)
    return merged, clashes


def _merge_lines(base: str, mine: str, theirs: str) -> str | None:
    lines, merged, last = base.splitlines(), list[str](), _Change(-1, 0, ())
    for change in sorted(_changes(base, mine) | _changes(base, theirs)):
        if change.start < last.end or change.start == last.start:
            return None
        merged += [*lines[last.end : change.start], *change.lines]
        last = change
    return "\n".join([*merged, *lines[last.end :]]) + "\n"
