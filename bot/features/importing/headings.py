"""Which column each heading of another system's file stands for: what the owner chose, or else by `headings.yaml`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from bot.features.importing.choices import CHOOSE_A_COLUMN, Chosen
from bot.workspace.table import LONGEST_HEADING, Columns
from nlu import fold

_DATE = re.compile(r"\d[-/.]\d+[-/.]\d")


def _known(column: str) -> dict[str, Any]:
    return _everything_known().get(column, {})


@cache
def _everything_known() -> dict[str, dict[str, Any]]:
    return dict(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader))


@lru_cache(maxsize=1024)
def words_of(heading: str) -> str:
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading[:LONGEST_HEADING]))


def _key(heading: str) -> str:
    return re.sub(r"\d+", "n", words_of(heading).replace(" ", ""))


@cache
def _ranks(column: str) -> dict[str, int]:
    """Ranks the headings that can stand for the column. The surest have 0."""
    lists = enumerate(_known(column).get("called", ()))
    return {_key(column): 0} | {_key(heading): rank for rank, headings in lists for heading in headings}


def told_apart(header: Sequence[str]) -> list[str]:
    """A second "Name" is "Name (2)", so that the owner can choose for each."""
    seen, labels = Counter[str](), []
    for heading in header:
        seen[heading.casefold()] += 1
        count = seen[heading.casefold()]
        labels.append(f"{heading} ({count})" if heading and count > 1 else heading)
    return labels


@dataclass(frozen=True)
class Headings(Columns):
    chosen: Chosen = field(default_factory=dict)

    def chosen_for(self, header: Sequence[str]) -> list[str | None]:
        chosen = {heading.casefold(): column for heading, column in self.chosen.items()}
        return [chosen.get(label.casefold()) for label in told_apart(header)]

    def named(self, headings: Sequence[str]) -> list[str]:
        """Gives the column for each heading, which is empty if it stands for none."""
        chosen, keys = self.chosen_for(headings), [_key(heading) for heading in headings]
        names = [column if column and column in self.all else "" for column in chosen]
        claims = [
            (_ranks(column)[key], place, column)
            for place, key in enumerate(keys)
            for column in self.all
            if chosen[place] is None and key in _ranks(column)
        ]
        best = {name: -1 for name in names if not _known(name).get("several")}
        for rank, place, column in sorted(claims):
            if not names[place] and best.setdefault(column, rank) == rank:
                names[place] = column
        return names

    def is_header(self, cells: Sequence[str], at_least: int) -> bool:
        """A report's title, like "Start date, 3/1/2027, Staff, All", names columns too."""
        is_title = any(map(_DATE.search, cells)) and not set(self.named(cells)) >= set(self.required)
        return not is_title and super().is_header(cells, at_least)

    def faults_in(self, header: Sequence[str]) -> Iterator[str]:
        names = self.named(header)
        for column in self.all:
            if names.count(column) > 1 and not _known(column).get("several"):
                twins = [f"'{each}'" for each, name in zip(told_apart(header), names, strict=True) if name == column]
                yield f"two columns are both '{column}': {' and '.join(twins)}. {CHOOSE_A_COLUMN}"
            elif column not in names and column in self.required:
                yield f"the column '{column}' is missing, or has a heading that is not known. {CHOOSE_A_COLUMN}"

    def suspected_in(self, heading: str, taken: Sequence[str]) -> str | None:
        """Gives the column that a heading which is not read may stand for."""
        words = words_of(heading)
        for column in self.all:
            known = _known(column)
            is_second_best = _ranks(column).get(_key(heading), 0) > 0
            is_open = column not in taken or (known.get("always ask") and not is_second_best)
            if is_open and "looks like" in known and re.search(known["looks like"], words):
                return column
        misspelt = self.misspelt_as(words)
        return None if misspelt in taken else misspelt
