"""The manual's reference pages, written from the declarations. Run `python -m bot.workspace.reference [FOLDER]`."""

import dataclasses
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from bot.engine.actions import Action, EventKind
from bot.engine.events import TEXT_RECEIVED
from bot.features.booking.events import STARTED
from bot.messaging.ledger_events import LedgerEvent
from bot.registry import declared
from bot.workspace.checks.kinds import attributes_of, declared_values, items_of, ready_phrases
from bot.workspace.dialogue_files import read_sources
from bot.workspace.folder import SHIPPED_ROOT, extras, shipped_dialogue_files, shipped_files
from bot.workspace.graph import start_of

_WRITTEN_BY = "<!-- Written by `python -m bot.workspace.reference`. Edit the declarations, not this page. -->"


def pages() -> dict[str, str]:
    parts = {"actions.md": _actions(), "ledger-events.md": _ledger_events(), "shipped-flows.md": _shipped_flows()}
    return {name: "\n\n".join([_WRITTEN_BY, *paragraphs]) + "\n" for name, paragraphs in parts.items()}


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [
        "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in row) + " |" for row in (header, *rows)
    ]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _with_outcomes(values: Iterable[str], outcomes: Mapping[str, Iterable[str]]) -> str:
    return ", ".join(
        f"`{value}`" + (f" ({', '.join(outcomes[value])})" if value in outcomes else "") for value in values
    )


def _action_row(name: str, action: Action) -> list[str]:
    needs = ", ".join(f"`{value}`" if must else f"[`{value}`]" for value, must in action.needs.items())
    provides = _with_outcomes(action.provides, action.only)
    uses_up = f" Uses up {_with_outcomes(action.forgets, action.forgets)}." if action.forgets else ""
    return [f"`{name}`", action.about + uses_up, needs, _names(action.outcomes), provides]


def _actions() -> Iterator[str]:
    yield "# Actions, events and values"
    yield "What a [flow](flows.md) can do, start on, and say."
    yield "## Actions"
    yield (
        "A step must give a branch for every outcome but the first. What an action needs comes from earlier steps or "
        "from `with:`,\nand may be left out where it is in square brackets. A value that only some outcomes provide "
        "is followed by their names."
    )
    yield _table(
        ["`do:`", "Does", "Needs", "Outcomes", "Provides"],
        (_action_row(*each) for each in sorted(declared(Action).items())),
    )
    yield "## Events"
    yield f"A timed flow starts with `booking`. `{STARTED}` and `{TEXT_RECEIVED}` can end a flow, but not start one."
    started = defaultdict(list)
    for name, source in read_sources(shipped_dialogue_files(extras())).items():
        for event in source.flow.starts.events:
            started[event].append(name)
    rows = (
        [f"`{name}`", _names(kind.values), _names(sorted(started[name]))]
        for name, kind in sorted(declared(EventKind).items())
    )
    yield _table(["Event", "Provides", "[Shipped flows](shipped-flows.md) that it starts"], rows)
    yield "## Values"
    yield "Write one like `{{ booking.title }}`. The rest are plain words, numbers or times."
    yield _table(["Value", "Has"], _value_rows())
    yield (
        "`client.misses` counts the texts in a row that were not understood, and `client.has_question` is set while "
        "another flow\nwaits for their answer. `series` is set on a standing booking, `free` counts seats, and `until` "
        "is the time of day of `expires`."
    )
    yield f"These are [ready-made phrases](flows.md#ready-made-phrases): {_names(sorted(ready_phrases()))}."


def _value_rows() -> Iterator[list[str]]:
    holders: dict[Any, list[str]] = defaultdict(list)
    for name, kinds in sorted(declared_values().items()):
        for wording, each in ((f"`{name}`", kinds), (f"each of `{name}`", items_of(kinds))):
            for kind in sorted(filter(dataclasses.is_dataclass, each), key=str):
                holders[kind].append(wording)
    for kind, names in holders.items():
        if attributes := attributes_of(frozenset([kind])):
            yield [", ".join(names), _names(sorted(attributes.keys() - {"option"}))]


def _ledger_events() -> Iterator[str]:
    yield "# Ledger events"
    yield "What the `event` of a [ledger](ledger.md) entry can be. A [chat script](chats.md) can `expect` any of them."
    yield _table(
        ["Event", "Means"], ([f"`{name}`", kind.about] for name, kind in sorted(declared(LedgerEvent).items()))
    )


def _shipped_flows() -> Iterator[str]:
    yield "# Shipped flows"
    yield (
        "To change one's steps, copy it with `textdesk flows DIR --copy NAME`. `textdesk graph DIR NAME` draws it.\n"
        "An extra's flows are in force once `extras:` in `business.yaml` names it, and replace any of the same name."
    )
    sets = {"Always in force": "flows/*.yaml"} | {
        f"The extra `{name}`": f"flows/extras/{name}/*.yaml" for name in extras()
    }
    for title, pattern in sets.items():
        sources = sorted(read_sources(shipped_files(pattern)).items())
        yield f"## {title}"
        yield _table(
            ["Flow", "Does", "Starts"], ([f"`{name}`", each.flow.about, start_of(each)] for name, each in sources)
        )


if __name__ == "__main__":
    for page, text in pages().items():
        (Path(sys.argv[1] if sys.argv[1:] else SHIPPED_ROOT / "docs") / page).write_text(text, encoding="utf-8")
