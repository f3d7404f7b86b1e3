"""Following the paths through flows, and into those that they run, the shortest conversation first.

There can be endlessly many, so a path is dropped where it shows nothing new: when for each value, an earlier path came
to the same state with it if this one has it, and without it if not. A flow that is run is followed once for each set of
values that it is given, and its endings are then reused. So the work grows with the flows' size, not with their paths.
"""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from bot.engine.conversation import ALWAYS_KNOWN
from bot.engine.flow import END, KEEP_WAITING, NEXT, THEN, Ask, Call, If, Node, Wait
from bot.workspace.compiler import Source
from bot.workspace.effects import effects_of, held_values
from bot.workspace.faults import WorkspaceError
from bot.workspace.presence import verdict_on
from bot.workspace.structure import Sources, asks_that_keep_waiting, with_those_it_runs

Values = frozenset[str]

_MOST_PATHS = 150_000
_TURN = 1000  # A path's length counts the times that it waits first, and only then its steps.


@dataclass(frozen=True, slots=True)
class Opening:
    """One way that a flow can begin."""

    flow: str
    values: Values
    told: str  # As the first line of a conversation.


@dataclass(eq=False)
class Visit:
    """A flow, begun with certain values."""

    source: Source
    given: Values
    length: int
    cause: "Opening | Path"  # The first thing to have begun it so.
    callers: list["Path"] = field(default_factory=list)
    endings: list["Path"] = field(default_factory=list)
    sometimes: dict[tuple[str, str | None], Values] = field(default_factory=dict)  # By state and open question.
    always: dict[tuple[str, str | None], Values] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, eq=False)
class Path:
    visit: Visit
    state: str
    values: Values
    length: int
    question: str | None = None  # Where `keep waiting` would lead.
    before: "Path | None" = None
    branch: str = NEXT  # The one taken from `before`.
    is_guess: bool = False  # `before` is a condition that could have gone the other way.
    inner: "Path | None" = None  # How the flow that `before` ran came to its end.

    @property
    def node(self) -> Node:
        return self.visit.source.flow.nodes[self.state]

    def varies_in(self, value: str) -> bool:
        """Whether some paths come here with the value, and some without."""
        here = self.state, self.question
        return value in self.visit.sometimes[here] - self.visit.always[here]

    def backwards(self) -> Iterator["Path"]:
        """Itself and each earlier stage, back to the opening."""
        ahead = [(self, True)]
        while ahead:
            path, is_outermost = ahead.pop()
            yield path
            if path.before:
                ahead.append((path.before, is_outermost))
            elif is_outermost and isinstance(path.visit.cause, Path):
                ahead.append((path.visit.cause, True))
            if path.inner:
                ahead.append((path.inner, False))

    @property
    def opening(self) -> Opening:
        cause = self.visit.cause
        while isinstance(cause, Path):
            cause = cause.visit.cause
        return cause


def explore(openings: Iterable[Opening], sources: Sources) -> Iterator[Path]:
    return _Explorer(sources).paths(openings)


class _Explorer:
    def __init__(self, sources: Sources) -> None:
        self._sources, self._held = sources, held_values()
        self._readers = Counter(value for source in sources.values() for value in effects_of(source).reads)
        self._tracked = self._held | self._readers.keys()
        self._wanted: dict[str, Values] = {}
        self._visits: dict[tuple[str, Values], Visit] = {}
        self._queue: list[tuple[int, int, Path]] = []
        self._order = count()

    def paths(self, openings: Iterable[Opening]) -> Iterator[Path]:
        for opening in openings:
            self._visit(opening.flow, opening.values, 0, opening)
        followed: Counter[str] = Counter()
        while self._queue:
            _, order, path = heapq.heappop(self._queue)
            source = path.visit.source
            followed[source.flow.name] += 1
            if order > _MOST_PATHS:
                [(busiest, _)] = followed.most_common(1)
                message = f"this has more than the limit of {_MOST_PATHS:,} kinds of path. Save fewer values in it"
                raise WorkspaceError([self._sources[busiest].document.fault(("steps",), message)])
            if self._is_new(path):
                yield path
                self._go_on(path)

    def _add(self, path: Path) -> None:
        heapq.heappush(self._queue, (path.length, next(self._order), path))

    def _visit(self, flow: str, values: Values, length: int, cause: Opening | Path) -> Visit:
        if flow not in self._wanted:
            reached = with_those_it_runs([flow], self._sources)
            self._wanted[flow] = self._held.union(*(effects_of(source).reads for source in reached.values()))
        given, source = values & self._wanted[flow], self._sources[flow]
        if (flow, given) not in self._visits:
            visit = self._visits[flow, given] = Visit(source, given, length, cause)
            self._add(Path(visit, source.flow.first, given, length))
        return self._visits[flow, given]

    def _is_new(self, path: Path) -> bool:
        visit, here, values = path.visit, (path.state, path.question), path.values
        if here in visit.always and visit.always[here] <= values <= visit.sometimes[here]:
            return False
        visit.always[here] = visit.always.get(here, values) & values
        visit.sometimes[here] = visit.sometimes.get(here, values) | values
        return True

    def _go_on(self, path: Path) -> None:
        node, visit = path.node, path.visit
        if path.state == END:
            visit.endings.append(path)
            for caller in visit.callers:
                self._come_back(caller, path)
        elif path.state == KEEP_WAITING:
            if path.question:
                self._add(Path(visit, path.question, path.values, path.length + 1, None, path, KEEP_WAITING))
        elif isinstance(node, Call):
            inner = self._visit(node.flow, path.values, path.length, path)
            inner.callers.append(path)
            for ending in inner.endings:
                self._come_back(path, ending)
        else:
            self._take_branches(path)

    def _take_branches(self, path: Path) -> None:
        node, source, question = path.node, path.visit.source, path.question
        if isinstance(node, Ask) or (isinstance(node, Wait) and node.on):
            question = path.state if path.state in asks_that_keep_waiting(source) else None
        verdict = (
            verdict_on(node.condition, {*path.values, *ALWAYS_KNOWN}, self._held) if isinstance(node, If) else None
        )
        is_guess = isinstance(node, If) and verdict is None
        length = path.length + (_TURN if isinstance(node, Ask | Wait) else 1)
        for branch in effects_of(source).branches[path.state]:
            if verdict in (None, branch.name == THEN):
                values = path.values - branch.forgets | branch.gives & self._tracked
                still_open = None if branch.target == END else question
                self._add(Path(path.visit, branch.target, values, length, still_open, path, branch.name, is_guess))

    def _come_back(self, caller: Path, ending: Path) -> None:
        inner = ending.visit
        # What only the inner flow reads would make its callers' paths differ to no purpose.
        private = {value for value in effects_of(inner.source).reads if self._readers[value] == 1}
        values = caller.values - inner.given | ending.values - (private - inner.given - self._held)
        target = caller.visit.source.flow.edges[caller.state, NEXT]
        length = caller.length + ending.length - inner.length + 1
        self._add(Path(caller.visit, target, values, length, before=caller, inner=ending))
