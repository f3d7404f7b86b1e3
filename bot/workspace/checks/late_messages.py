"""A flow that can speak long after it was asked must say what it sends: by default, an offer would need no consent."""

from collections.abc import Callable, Collection, Iterator
from datetime import timedelta

from bot.engine.actions import Action
from bot.engine.flow import Ask, Call, Do, Node, Say, Wait
from bot.registry import declared
from bot.workspace.checks.structure import Sources, states_after, with_those_that_run
from bot.workspace.compiler import Source
from bot.workspace.faults import Fault

_LONG_WAIT = timedelta(minutes=30)
_STATE_IT = (
    "Add 'sends: service' or 'sends: marketing' at the top. "
    "Anything promotional is marketing, and goes only to clients who have agreed to it"
)


def unstated_kinds(judged: Collection[Source], sources: Sources) -> Iterator[Fault]:
    if not (unstated := [source for source in judged if not source.flow.sends]):
        return
    waits_long, speaks = _ever(_waits_long, sources), _ever(_speaks, sources)
    for source in unstated:
        flow = source.flow
        if flow.starts.timed and flow.starts.timed.offset >= timedelta():
            yield source.document.fault(("starts",), f"a flow after a booking must say what it sends. {_STATE_IT}")
            continue
        for state, node in flow.nodes.items():
            if waits_long(node) and any(speaks(flow.nodes[later]) for later in states_after(source, state)):
                message = f"a flow that speaks after so long a wait must say what it sends. {_STATE_IT}"
                yield source.document.fault(source.places[state], message)
                break


def _ever(test: Callable[[Node], bool], sources: Sources) -> Callable[[Node], bool]:
    """Extend a test of steps to `run:`, which passes it if any step of the flows that it leads to does."""
    passing = (name for name, source in sources.items() if any(map(test, source.flow.nodes.values())))
    flows = with_those_that_run(passing, sources)
    return lambda node: node.flow in flows if isinstance(node, Call) else test(node)


def _waits_long(node: Node) -> bool:
    if isinstance(node, Do):
        return declared(Action)[node.action].waits_long
    return isinstance(node, Wait) and bool(node.until and (node.until.anchor or node.until.offset > _LONG_WAIT))


def _speaks(node: Node) -> bool:
    return isinstance(node, Say) or (isinstance(node, Ask) and bool(node.sentence or node.nudges))
