"""The faults that show only along a path. Each comes with the shortest conversation that meets it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, pairwise

from bot.engine.actions import Action, EventKind, returning_actions
from bot.engine.flow import END, KEEP_WAITING, UNANSWERED, Call, TellStaff, on_event, step_of
from bot.engine.turn import ALWAYS_KNOWN
from bot.registry import declared
from bot.workspace.checks.effects import Need, condition_reads, effects_of, held_values
from bot.workspace.checks.loops import Spot, loops_that_never_wait, questions_with_no_way_out
from bot.workspace.checks.paths import Opening, Path, explore
from bot.workspace.checks.retelling import retell
from bot.workspace.checks.structure import Sources, place_of_branch, with_those_it_runs, with_those_that_run
from bot.workspace.compiler import Source
from bot.workspace.faults import Fault, Where

_LOOKED_BACK = 2000
_MOST_REPORTED = 50


def path_faults(
    sources: Sources, own: Collection[str], changed: Collection[str], *, reasons_too: bool = True
) -> tuple[Fault, ...]:
    """Only paths that can pass through a changed flow are followed. Their faults are placed in the `own` flows."""
    touched = with_those_it_runs(with_those_that_run(changed, sources), sources)
    return _faults_among(tuple(sources.values()), frozenset(touched.keys() & own), reasons_too) if changed else ()


@lru_cache(maxsize=32)
def _faults_among(all_sources: tuple[Source, ...], judged: frozenset[str], reasons_too: bool) -> tuple[Fault, ...]:
    judge = _Judge({source.flow.name: source for source in all_sources}, judged, reasons_too)
    return tuple(islice(judge.faults(), _MOST_REPORTED))


def _openings(source: Source, events: dict[str, frozenset[str]]) -> Iterator[Opening]:
    name, starts = source.flow.name, source.flow.starts
    if starts.keywords:
        yield Opening(name, frozenset(), f"client> {starts.keywords[0]}")
    elif starts.intents:
        yield Opening(name, frozenset(), f"client> (a text that means '{starts.intents[0]}')")
    if starts.timed:
        yield Opening(name, frozenset(["booking"]), f"(a booking's time for '{name}' comes)")
    yield from (Opening(name, events[event], on_event(event)) for event in starts.events)


class _Judge:
    def __init__(self, sources: Sources, judged: frozenset[str], reasons_too: bool) -> None:
        self._judged, self._reasons_too = judged, reasons_too
        self._events = {name: frozenset(kind.values) for name, kind in declared(EventKind).items()}
        for source in sources.values():
            for name, brought in source.flow.outside_events.items():
                self._events[name] = self._events.get(name, frozenset()).union(brought)
        callers = with_those_that_run(sorted(judged), sources)
        self._sources = with_those_it_runs(callers, sources)
        openings = [opening for source in callers.values() for opening in _openings(source, self._events)]
        self._paths: dict[Spot, list[Path]] = defaultdict(list)
        for path in explore(openings, self._sources):
            self._paths[path.visit.source.flow.name, path.state].append(path)

    def faults(self) -> Iterator[Fault]:
        told = set()
        for fault in self._all_faults():
            if fault and fault not in told:
                told.add(fault)
                yield fault

    def _all_faults(self) -> Iterator[Fault | None]:
        yield from map(self._endless_loop, loops_that_never_wait(self._sources))
        yield from map(self._no_way_out, questions_with_no_way_out(self._sources))
        for (flow, state), paths in self._paths.items():
            for need in effects_of(self._sources[flow]).needs[state]:
                if self._reasons_too or not isinstance(paths[0].node, TellStaff):
                    yield from self._missing(need, paths)
            if state == END:
                yield from (self._still_held(value, paths) for value in sorted(held_values()))
            elif state == KEEP_WAITING:
                message = f"no question is open here, so there is nothing to '{KEEP_WAITING}' for. Go to a step instead"
                yield from (self._at_last_branch(path, message) for path in paths if path.question is None)

    def _fault(self, source: Source, where: Where, message: str, path: Path | None) -> Fault:
        return replace(source.document.fault(where, message), conversation=retell(path) if path else ())

    def _at_spot(self, spot: Spot, branch: str | None, message: str) -> Fault | None:
        flow, state = spot
        source, path = self._sources[flow], next(iter(self._paths.get(spot, ())), None)
        where = place_of_branch(source, state, branch) if branch else source.places[state]
        return self._fault(source, where, message, path) if flow in self._judged else None

    def _at_last_branch(self, path: Path, message: str, *, besides: Source | None = None) -> Fault | None:
        """Place the fault at the path's last branch that is in a flow of the owner's."""
        stages = list(islice(path.backwards(), _LOOKED_BACK))
        for later, stage in pairwise(stages):
            source = stage.visit.source
            if source.flow.name in self._judged and source is not besides and stage.state in source.places:
                runs = isinstance(stage.node, Call)
                where = source.places[stage.state] if runs else place_of_branch(source, stage.state, later.branch)
                return self._fault(source, where, message, path)
        return None

    def _endless_loop(self, cycle: list[Spot]) -> Fault | None:
        own = [at for at, (flow, _) in enumerate(cycle) if flow in self._judged]
        if not own:
            return None
        (flow, state), (_, target) = cycle[own[-1]], cycle[(own[-1] + 1) % len(cycle)]
        branches = effects_of(self._sources[flow]).branches[state]
        closing = next((branch.name for branch in branches if branch.target == target), None)
        steps = list(dict.fromkeys(step_of(at) if name == flow else f"{name}: {step_of(at)}" for name, at in cycle))
        round_trip = " > ".join([*steps[:8], *["..."] * (len(steps) > 8), steps[0]])
        message = f"this loop never waits ({round_trip}). Put an 'ask:' or a 'wait:' in it, or go somewhere else"
        return self._at_spot((flow, state), closing, message)

    def _no_way_out(self, spot: Spot) -> Fault | None:
        message = (
            f"the question in '{step_of(spot[1])}' has no way out on silence: a client who never answers comes back "
            "to it for ever. Let its last 'silence:' rule 'go: end'. For a reminder, add a rule with only 'say:'"
        )
        return self._at_spot(spot, UNANSWERED, message)

    def _missing(self, need: Need, paths: list[Path]) -> Iterator[Fault | None]:
        value, source = need.value, paths[0].visit.source
        lacking, name = [path for path in paths if value not in path.values], source.flow.name
        is_ever_set = len(lacking) < len(paths)
        if not need.is_certain and (is_ever_set or name not in self._judged):
            return
        fix = self._how_to_get(value)
        for path in lacking:
            if is_ever_set and _may_be_ruled_out(path, value):
                continue
            if name in self._judged and _gives(source, value):
                message = (
                    f"'{value}' is used here, but on this path no step has set it. "
                    f"Set it first, or test for it with 'if: {value}'"
                )
                yield self._fault(source, need.where, message, path)
            elif isinstance(path.visit.cause, Path) and (
                fault := self._at_last_branch(
                    path, f"the flow '{name}' needs '{value}', which is not set by here. {fix}", besides=source
                )
            ):
                yield fault
            elif name in self._judged:
                yield self._fault(source, need.where, f"nothing in this flow provides '{value}'. {fix}", path)

    def _still_held(self, value: str, endings: list[Path]) -> Fault | None:
        message = (
            f"this path ends still holding a seat, and the client is not told that it is let go. "
            f"Book the '{value}', or give it back with 'do: {returning_actions()[value]}'"
        )
        for path in endings:
            is_outermost = isinstance(path.visit.cause, Opening)
            if is_outermost and value in path.values - path.visit.given and not _may_be_ruled_out(path, value):
                return self._at_last_branch(path, message)
        return None

    def _how_to_get(self, value: str) -> str:
        givers = [
            name
            for name, action in declared(Action).items()
            if value in action.provides and not action.needs.get(value)
        ]
        if givers and value not in ("choice", "reply"):
            simplest = min(
                givers,
                key=lambda name: (sum(declared(Action)[name].needs.values()), not name.startswith("list"), len(name)),
            )
            return f"Put an action that provides it first, like 'do: {simplest}'"
        if event := next((name for name, values in self._events.items() if value in values), None):
            return f"Start on an event that provides it, like '{event}', or remove it"
        return f"Ask for it first, with 'save: {value}'"


def _gives(source: Source, value: str) -> bool:
    """Whether a step of the flow provides the value without needing it first."""
    effects = effects_of(source)
    return any(
        value in branch.gives and all(need.value != value for need in effects.needs[state])
        for state in source.places
        for branch in effects.branches[state]
    )


def _may_be_ruled_out(path: Path, value: str) -> bool:
    """True if it passed a condition that may be what tells the paths that have the value from those that do not."""
    guesses = [stage.before for stage in islice(path.backwards(), _LOOKED_BACK) if stage.is_guess and stage.before]
    asked_before: set[str] = set()
    for guess in reversed(guesses):
        # A condition on the client or the time tells paths apart only if an earlier condition also read that value.
        reads = condition_reads(guess.node)
        if (reads - ALWAYS_KNOWN.keys() or reads & asked_before) and guess.varies_in(value):
            return True
        asked_before |= reads
    return False
