"""Finding where a flow can go round for ever: without waiting, or without an answer."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import timedelta
from graphlib import CycleError, TopologicalSorter

from bot.engine.actions import Action
from bot.engine.flow import END, KEEP_WAITING, NEXT, UNANSWERED, Ask, Call, Do, Node, Wait
from bot.features.general.client_records import take_next_item
from bot.registry import declared
from bot.workspace.checks.effects import Branch, condition_reads, effects_of
from bot.workspace.checks.structure import Sources, reached

Spot = tuple[str, str]  # A flow, and one of its states.
Graph = dict[Spot, list[Spot]]

_MOST_REPORTED = 20


def loops_that_never_wait(sources: Sources) -> Iterator[list[Spot]]:
    """A loop that changes what one of its conditions reads, as in counting, is left out because it may end."""
    graph, _ = _graph(sources, lambda node, _: not _waits(node))
    for cycle in _cycles(graph):
        read: set[str] = set()
        changed: set[str] = set()
        for flow, state in cycle:
            node, branches = sources[flow].flow.nodes[state], effects_of(sources[flow]).branches[state]
            read |= condition_reads(node) | ({"items_left"} if _takes_an_item(node) else set())
            changed.update(*(branch.gives | branch.forgets for branch in branches), ["client"] * isinstance(node, Do))
        if not read & changed:
            yield cycle


def questions_with_no_way_out(sources: Sources) -> Iterator[Spot]:
    """The questions that a client who never answers is always brought back to."""
    graph, ending = _graph(sources, lambda node, branch: branch.name == UNANSWERED or not isinstance(node, Ask))
    asks = dict.fromkeys(spot for spot in graph if isinstance(sources[spot[0]].flow.nodes[spot[1]], Ask))
    told: set[Spot] = set()
    for spot in (spot for spot in asks if spot not in ending and spot not in told):
        if (spot[0], KEEP_WAITING) in reached(graph[spot], lambda each: () if each in asks else graph[each]):
            yield spot
        elif spot in (later := reached(graph[spot], graph.__getitem__)):
            told.update(later)
            yield spot


def _takes_an_item(node: Node) -> bool:
    return isinstance(node, Do) and node.action == take_next_item.__name__


def _waits(node: Node) -> bool:
    # `until reachable` passes at once whenever a message could go.
    if isinstance(node, Wait):
        return node.until is not None and (node.until.anchor is not None or node.until.offset > timedelta())
    return declared(Action)[node.action].waits_long if isinstance(node, Do) else isinstance(node, Ask)


def _graph(sources: Sources, is_taken: Callable[[Node, Branch], bool]) -> tuple[Graph, set[Spot]]:
    """Where each state leads by those branches, and the states from which they can lead to the flow's end."""
    graph: Graph = {}
    earlier: Graph = defaultdict(list)
    calls: dict[Spot, tuple[Spot, Spot]] = {}  # The first state of the flow that is run, and the state after it.
    for name, source in sources.items():
        for state, node in source.flow.nodes.items():
            spot, branches = (name, state), effects_of(source).branches[state]
            if isinstance(node, Call):
                calls[spot] = (node.flow, sources[node.flow].flow.first), (name, source.flow.edges[state, NEXT])
            graph[spot] = list(calls.get(spot) or ((name, each.target) for each in branches if is_taken(node, each)))
            for target in graph[spot]:
                earlier[target].append(spot)

    ending = {(name, END) for name in sources}
    fresh = list(ending)
    while fresh:
        for spot in earlier[fresh.pop()]:
            if spot not in ending and ending.issuperset(calls.get(spot, ())):
                ending.add(spot)
                fresh.append(spot)
    for spot, (inner, _) in calls.items():
        if inner not in ending:
            graph[spot] = [inner]
    return graph, ending


def _cycles(graph: Graph) -> Iterator[list[Spot]]:
    """Each cycle lists its states in the order that they run, from the one that is written first."""
    order = {spot: at for at, spot in enumerate(graph)}
    for _ in range(_MOST_REPORTED):
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            cycle: list[Spot] = error.args[1][:0:-1]
        first = cycle.index(min(cycle, key=order.__getitem__))
        cycle = cycle[first:] + cycle[:first]
        yield cycle
        graph[cycle[-1]] = [target for target in graph[cycle[-1]] if target != cycle[0]]
