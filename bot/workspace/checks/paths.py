"""Following the paths through flows, and into those that they run, the shortest conversation first.

There can be endlessly many, so a path is dropped where it shows nothing new: when for each value, an earlier path came
to the same state with it if this one has it, and without it if not. A flow that is run is followed for each new set of
values that it is given, and its endings are then reused. So the work grows with the flows' size, not with their paths.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from bot.engine.flow import END, KEEP_WAITING, NEXT, THEN, Ask, Call, If, Node, Wait
from bot.engine.turn import ALWAYS_KNOWN
from bot.workspace.checks.effects import effects_of, held_values
from bot.workspace.checks.presence import verdict_on
from bot.workspace.checks.structure import Sources, asks_that_keep_waiting, with_those_it_runs
from bot.workspace.compiler import Source
from bot.workspace.faults import WorkspaceError

Values = frozenset[str]

_MOST_PATHS = 150_000
_EXACT_VISITS = 6  # After this many visits to a flow, one whose values add nothing reuses the most similar.
_TURN = 1000  # A wait adds this much to a path's length, so the path with the fewest texts is the shortest.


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

    def note(self, path: "Path") -> None:
        here = path.state, path.question
        self.always[here] = self.always.get(here, path.values) & path.values
        self.sometimes[here] = self.sometimes.get(here, path.values) | path.values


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

    def is_new(self) -> bool:
        visit, here = self.visit, (self.state, self.question)
        return here not in visit.always or not visit.always[here] <= self.values <= visit.sometimes[here]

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
        self._visits: dict[str, dict[Values, Visit]] = defaultdict(dict)
        self._queue: list[tuple[int, int, Path]] = []
        self._order = count()

    def paths(self, openings: Iterable[Opening]) -> Iterator[Path]:
        for opening in openings:
            self._visit(opening.flow, opening.values, 0, opening)
        followed: Counter[Source] = Counter()
        while self._queue:
            _, order, path = heapq.heappop(self._queue)
            followed[path.visit.source] += 1
            if order > _MOST_PATHS:
                busiest = max(followed, key=lambda source: (source.is_own, followed[source]))
                message = f"this has more than the limit of {_MOST_PATHS:,} kinds of path. Keep fewer values in it"
                raise WorkspaceError([busiest.document.fault(("steps",), message)])
            if path.is_new():
                path.visit.note(path)
                yield path
                self._go_on(path)

    def _add(self, path: Path) -> None:
        if path.is_new():
            heapq.heappush(self._queue, (path.length, next(self._order), path))

    def _visit(self, flow: str, values: Values, length: int, cause: Opening | Path) -> Visit:
        if flow not in self._wanted:
            reached = with_those_it_runs([flow], self._sources)
            self._wanted[flow] = self._held.union(*(effects_of(source).reads for source in reached.values()))
        given, source, visits = values & self._wanted[flow], self._sources[flow], self._visits[flow]
        if given not in visits and isinstance(cause, Path) and len(visits) >= _EXACT_VISITS:
            alike = [other for other in visits if other & self._held == given & self._held]
            if alike and frozenset.intersection(*alike) <= given <= frozenset.union(*alike):
                given = min(alike, key=lambda other: (len(given - other), len(other)))
        if given not in visits:
            visits[given] = Visit(source, given, length, cause)
            self._add(Path(visits[given], source.flow.first, given, length))
        return visits[given]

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
        # Values that only the inner flow reads are dropped, or its callers would have needlessly many paths.
        private = {value for value in effects_of(inner.source).reads if self._readers[value] == 1}
        values = caller.values - inner.given | ending.values - (private - caller.values - self._held)
        target = caller.visit.source.flow.edges[caller.state, NEXT]
        length = caller.length + ending.length - inner.length + 1
        self._add(Path(caller.visit, target, values, length, before=caller, inner=ending))
