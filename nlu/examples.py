"""The labelled texts that the pipeline learns from. `docs/training.md` gives their form."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from nlu.acts import ACTS, SITUATIONS

# The label of a text of which only one thing is known: it does not ask us to stop.
NOT_STOP = "not_stop"

_LABEL = re.compile(r"\[(\w+)\] ?")


class Example(NamedTuple):
    situation: str
    clauses: tuple[tuple[str, str], ...]  # Each act and its words, which still have their braces.


def read_examples(folder: Path) -> Iterator[Example]:
    """Raises ValueError, naming the file and line, for an example that is not in the documented form."""
    for file in sorted(folder.glob("*.txt")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
            if line.strip() and not line.startswith("#"):
                try:
                    yield _parse(line)
                except ValueError as error:
                    raise ValueError(f"{file}:{number}: {error}") from None


def _parse(line: str) -> Example:
    situation, _, text = line.partition(" | ")
    if situation not in SITUATIONS:
        raise ValueError(f"a line begins with one of {', '.join(SITUATIONS)}, and then ' | '")
    unlabelled, *parts = _LABEL.split(text)
    if unlabelled or not parts:
        raise ValueError("the text must begin with an act in square brackets")
    acts, words = parts[::2], parts[1::2]
    if unknown := [act for act in acts if act not in (*ACTS, NOT_STOP)]:
        raise ValueError(f"'{unknown[0]}' is not an act")
    return Example(situation, tuple(zip(acts, words, strict=True)))
