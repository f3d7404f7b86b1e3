"""Checks on what a flow can reach: its own steps, and the flows that it runs. No path is followed in detail."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import timedelta

from bot.engine.conversation import ALWAYS_KNOWN
from bot.engine.flow import Ask, Call, Do, Flow, Node, Say, Set, Starts, Wait
from bot.workspace.compiler import Source
from bot.workspace.declarations import ACTIONS, EVENTS
from bot.workspace.document import Where
from bot.workspace.faults import Fault
from bot.workspace.placeholders import values_in, values_tested_in

Sources = Mapping[str, Source]

_LONG_WAIT = timedelta(minutes=30)
_STATE_IT = (
    "Add 'sends: service' or 'sends: marketing' at the top. "
    "Anything promotional is marketing, and goes only to clients who have agreed to it"
)


def _reached(first: Iterable[str], onward: Callable[[str], Iterable[str]]) -> list[str]:
    found = list(dict.fromkeys(first))
    seen = set(found)
    for name in found:
        fresh = sorted(set(onward(name)) - seen)
        found += fresh
        seen.update(fresh)
    return found


def states_after(flow: Flow, state: str) -> list[str]:
    targets: dict[str, list[str]] = {}
    for (source, _), target in flow.edges.items():
        targets.setdefault(source, []).append(target)
    return _reached(targets.get(state, ()), lambda each: targets.get(each, ()))


def _with_those_it_runs(name: str, sources: Sources) -> list[str]:
    return _reached([name], lambda each: (called for _, called in sources[each].calls))


def _nodes_of(name: str, sources: Sources) -> list[Node]:
    return [node for each in _with_those_it_runs(name, sources) for node in sources[each].flow.nodes.values()]


def missing_values(source: Source, sources: Sources) -> Iterator[Fault]:
    """A flow with no `starts` is judged as a part of each flow that runs it."""
    flow = source.flow
    if flow.starts == Starts():
        return
    provided = {*ALWAYS_KNOWN, *(["booking"] if flow.starts.timed else [])}
    provided.update(*flow.outside_events.values(), *(EVENTS.get(event, ()) for _, event in source.awaited))
    provided.update(
        *(EVENTS.get(event, ()) for event in flow.starts.events), *map(_gives, _nodes_of(flow.name, sources))
    )
    for where, value in _needs(source, provided):
        yield source.document.fault(where, f"nothing in this flow provides '{value}'. {_how_to_get(value)}")
    for where, called in source.calls:
        for name in set(_with_those_it_runs(called, sources)) - {flow.name}:
            for _, value in _needs(sources[name], provided):
                message = f"the flow '{name}' needs '{value}', which nothing here provides. {_how_to_get(value)}"
                yield source.document.fault(where, message)


def _gives(node: Node) -> set[str]:
    if isinstance(node, Do):
        action = ACTIONS[node.action]
        return {value for value in action.provides if not action.needs.get(value)}
    if isinstance(node, Set):
        return set(node.values)
    if isinstance(node, Ask) and node.choices:
        return {"choices", "choice", node.save or "choice"}
    if isinstance(node, Ask) and (node.save or node.expect not in (None, "yes_no") or "other" in node.replies):
        return {node.save or "reply"}
    return set()


def _needs(source: Source, provided: set[str]) -> list[tuple[Where, str]]:
    """What the flow uses beyond `provided`, but for values whose presence it tests."""
    texts = [(where, text) for where, sentence in source.sentences for text in sentence.texts.values()]
    for where, expression in source.expressions:
        texts.append((where, f"{{{{ 1 if ({expression}) }}}}" if where[-1] == "if" else f"{{{{ {expression} }}}}"))
    used = [(where, value) for where, text in texts for value in values_in(text) - provided]
    for state, node in source.flow.nodes.items():
        if isinstance(node, Do):
            needs = ACTIONS[node.action].needs
            used += [
                (source.places[state], value)
                for value in needs
                if needs[value] and value not in {*provided, *node.given}
            ]
    tested = {value for _, text in texts for value in values_tested_in(text)} if used else set()
    return [(where, value) for where, value in used if value not in tested]


def _how_to_get(value: str) -> str:
    givers = [name for name in ACTIONS if value in _gives(Do(name))]
    if givers and value not in ("choice", "reply"):
        simplest = min(givers, key=lambda name: (sum(ACTIONS[name].needs.values()), not name.startswith("list"), name))
        return f"Put an action that does before it, like 'do: {simplest}'"
    if event := next((name for name, values in EVENTS.items() if value in values), None):
        return f"Start on an event that does, like '{event}', or remove it"
    return f"Ask for it first, with 'save: {value}'"


def unstated_kind(source: Source, sources: Sources) -> Iterator[Fault]:
    """Left to the default, an offer that comes later would go as a service message, with no consent."""
    flow = source.flow
    if flow.sends:
        return
    if flow.starts.timed and flow.starts.timed.offset >= timedelta():
        yield source.document.fault(("starts",), f"a flow after a booking must say what it sends. {_STATE_IT}")
        return

    def ever(test: Callable[[Node], bool], node: Node) -> bool:
        return any(map(test, _nodes_of(node.flow, sources))) if isinstance(node, Call) else test(node)

    for state, node in flow.nodes.items():
        if ever(_waits_long, node) and any(ever(_speaks, flow.nodes[later]) for later in states_after(flow, state)):
            message = f"a flow that speaks after so long a wait must say what it sends. {_STATE_IT}"
            yield source.document.fault(source.places[state], message)
            return


def _waits_long(node: Node) -> bool:
    return isinstance(node, Wait) and bool(node.until and (node.until.anchor or node.until.offset > _LONG_WAIT))


def _speaks(node: Node) -> bool:
    return isinstance(node, Say) or (isinstance(node, Ask) and bool(node.sentence or node.nudges))
