"""What leads to what, within a flow and between flows, whatever the values."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from bot.engine.flow import KEEP_WAITING, NEXT, OTHERWISE, THEN, UNANSWERED, Ask, on_event
from bot.workspace.checks.effects import effects_of
from bot.workspace.compiler import Source
from bot.workspace.faults import Where

Sources = Mapping[str, Source]
T = TypeVar("T", bound=Hashable)


def reached(first: Iterable[T], onward: Callable[[T], Iterable[T]]) -> list[T]:
    """The nearest first."""
    found = list(dict.fromkeys(first))
    seen = set(found)
    for each in found:
        fresh = [following for following in dict.fromkeys(onward(each)) if following not in seen]
        found += fresh
        seen.update(fresh)
    return found


def states_after(source: Source, *states: str) -> list[str]:
    def targets(state: str) -> list[str]:
        return [branch.target for branch in effects_of(source).branches[state]]

    return reached((target for state in states for target in targets(state)), targets)


def with_those_it_runs(names: Iterable[str], sources: Sources) -> Sources:
    return {name: sources[name] for name in reached(names, lambda each: (run for _, run in sources[each].calls))}


def with_those_that_run(names: Iterable[str], sources: Sources) -> Sources:
    callers = defaultdict(list)
    for name, source in sources.items():
        for _, called in source.calls:
            callers[called].append(name)
    return {name: sources[name] for name in reached(names, callers.__getitem__)}


@lru_cache(maxsize=256)
def asks_that_keep_waiting(source: Source) -> frozenset[str]:
    """The questions that a `go: keep waiting` can lead back to."""
    nodes, earlier = source.flow.nodes, defaultdict(list)
    for (state, _), target in source.flow.edges.items():
        earlier[target].append(state)
    return frozenset(reached([KEEP_WAITING], lambda state: () if isinstance(nodes[state], Ask) else earlier[state]))


def place_of_branch(source: Source, state: str, branch: str) -> Where:
    """Where the branch is written. For one that is left to its default, where its step is."""
    *step, part = source.places[state]
    written = source.document.at(*step)
    if not isinstance(written, dict):
        return tuple(step)
    if branch == UNANSWERED:
        rules = written.get("silence", ())
        return (*step, "silence", len(rules) - 1, "go") if rules else (*step, part)
    if branch in (THEN, OTHERWISE) and (key := branch.strip("()")) in written:
        return (*step, key)
    for section in ("outcomes",) if part == "do" else ("replies", "on") if branch != NEXT else ():
        for key in written.get(section, ()):
            labels = [label.strip() for label in key.split(",")]
            if branch in (*map(str.lower, labels), *map(on_event, labels)):
                return (*step, section, key)
    is_last = not source.flow.edges[state, branch].startswith(f"{state.rpartition('/')[0] or state}/")
    return (*step, "go" if "go" in written and is_last and branch == NEXT else part)
