"""What each state of a flow needs of a run's values, and what each of its branches does to them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from bot.engine.actions import Action, EventKind, returning_actions
from bot.engine.answering import OTHER
from bot.engine.flow import NEXT, Ask, Do, If, Node, Say, Set, on_event
from bot.engine.turn import ALWAYS_KNOWN
from bot.registry import declared
from bot.workspace.checks.placeholders import fault_of_form, values_in
from bot.workspace.checks.presence import needed_in
from bot.workspace.compiler import Source
from bot.workspace.faults import Where

# The part of a step that a key is worked out with, where that is not the key itself.
_PARTS_OF: dict[str, tuple[str, ...]] = dict.fromkeys(("about", "choices", "each", "silence", "buttons"), ("ask",))
_PARTS_OF |= {"with": ("do",), "variants": ("ask", "say")}


@dataclass(frozen=True, slots=True)
class Need:
    value: str
    where: Where
    is_certain: bool  # False if a condition in the same text may spare it, or it is only passed on.


@dataclass(frozen=True, slots=True)
class Branch:
    name: str
    target: str
    gives: frozenset[str] = frozenset()
    forgets: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Effects:
    needs: dict[str, list[Need]]
    branches: dict[str, list[Branch]]  # Only those that can be taken.
    reads: frozenset[str]  # With the values that it only tests for.


@lru_cache(maxsize=256)
def effects_of(source: Source) -> Effects:
    needs: dict[str, list[Need]] = defaultdict(list)
    reads: set[str] = set()
    states = {where: state for state, where in source.places.items()}
    for where, text in _texts(source):
        state = _state_at(where, states)
        node = source.flow.nodes[state]
        own = {"choice" if "each" in where[-2:] else "choices"} if isinstance(node, Ask) and node.choices else set()
        reads |= values_in(text) - own
        needs[state] += [
            Need(value, where, is_certain and not isinstance(node, Set | Do))
            for value, is_certain in needed_in(text).items()
            if value not in own and value not in ALWAYS_KNOWN
        ]
    for state, node in source.flow.nodes.items():
        if isinstance(node, Do):
            wanted = [
                value for value, must in declared(Action)[node.action].needs.items() if must and value not in node.given
            ]
            needs[state] += [Need(value, source.places[state], True) for value in wanted]
            reads.update(wanted)
    return Effects(needs, branches_of(source), frozenset(reads - ALWAYS_KNOWN.keys()))


def branches_of(source: Source) -> dict[str, list[Branch]]:
    """It reads no wording, so it also serves for a flow whose wording has faults."""
    branches: dict[str, list[Branch]] = defaultdict(list)
    brings = {on_event(name): source.flow.outside_events.get(name) or _values_of(name) for _, name in source.awaited}
    for (state, name), target in source.flow.edges.items():
        if name in brings:
            branches[state].append(Branch(name, target, frozenset(brings[name])))
        elif branch := _branch(source.flow.nodes[state], name, target):
            branches[state].append(branch)
    return branches


def outline_of(source: Source) -> object:
    """All that decides a flow's paths, and what is needed along them. What it says is left out."""
    flow, effects = source.flow, effects_of(source)
    states = [
        (
            state,
            type(node) if isinstance(node, Say | Ask) else node,
            {(need.value, need.is_certain) for need in effects.needs[state]},
            effects.branches[state],
        )
        for state, node in flow.nodes.items()
    ]
    return flow.starts, flow.outside_events, states


def _texts(source: Source) -> Iterator[tuple[Where, str]]:
    yield from ((where, text) for where, sentence in source.sentences for text in sentence.texts.values())
    yield from source.templates
    yield from ((where, text) for where, text in source.reasons if not fault_of_form(text))
    for where, expression in source.expressions:
        yield where, as_test(expression) if where[-1] == "if" else f"{{{{ {expression} }}}}"


def as_test(condition: str) -> str:
    return f"{{{{ 1 if ({condition}) }}}}"


def _state_at(where: Where, states: dict[Where, str]) -> str:
    keys = reversed(list(enumerate(where)))
    places = ((*where[:depth], part) for depth, key in keys for part in _PARTS_OF.get(str(key), (str(key),)))
    return next(states[place] for place in places if place in states)


def _branch(node: Node, name: str, target: str) -> Branch | None:
    match node:
        case Do(action):
            return Branch(name, target, *outcome_effects(action, name))
        case Set(values):
            return Branch(name, target, frozenset(values))
        case Ask(expect=None | "yes_no") if name == NEXT:
            return None
        case Ask() if name in (NEXT, OTHER) or (node.save and node.expect == "yes_no" and name in ("yes", "no")):
            return Branch(name, target, frozenset([node.save or ("choice" if node.choices else "reply")]))
    return Branch(name, target)


def outcome_effects(name: str, outcome: str) -> tuple[frozenset[str], frozenset[str]]:
    """The values that the action provides when it ends so, and those that it forgets."""
    action = declared(Action)[name]
    forgets = {value for value, outcomes in action.forgets.items() if outcome in outcomes}
    gives = {value for value in action.provides if outcome in action.only.get(value, action.outcomes)} - forgets
    forgets |= {value for value, giver in returning_actions().items() if giver == name or value == action.takes}
    return frozenset(gives), frozenset(forgets - gives)


def condition_reads(node: Node) -> frozenset[str]:
    return values_in(as_test(node.condition)) if isinstance(node, If) else frozenset()


def held_values() -> frozenset[str]:
    """What actions take from other clients, and so must use up or give back."""
    return frozenset(
        value for action in declared(Action).values() for value in action.provides if value in returning_actions()
    )


def _values_of(event: str) -> Collection[str]:
    kind = declared(EventKind).get(event)
    return kind.values if kind else ()
