"""A flow, compiled: its steps are the states of one machine, which all of its runs share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal

from transitions import Machine

from bot.business.phrase import Phrase
from bot.engine.run import Run
from bot.messaging.gate import Kind
from bot.messaging.translations import Translator

END = "end"
KEEP_WAITING = "keep waiting"
ORIGINAL = "original"  # The variant that is a step's own sentence.

# The branches that the engine itself takes. Outcomes and replies add their own.
NEXT = "(next)"
THEN = "(then)"
OTHERWISE = "(else)"
UNANSWERED = "(silence)"


def on_event(name: str) -> str:
    return f"(on {name})"


Expect = Literal["yes_no", "choice", "time", "number", "name", "text", "photo"]


@dataclass(frozen=True, slots=True)
class Moment:
    """`offset` from the time that `anchor` works out to or, with no anchor, from when the step began."""

    offset: timedelta
    anchor: str | None = None


@dataclass(frozen=True, slots=True)
class Nudge:
    at: Moment
    sentence: Phrase


@dataclass(frozen=True, slots=True)
class If:
    condition: str


@dataclass(frozen=True, slots=True)
class Do:
    action: str
    given: Mapping[str, str] = field(default_factory=dict)  # Arguments, as text to be filled in.


@dataclass(frozen=True, slots=True)
class Set:
    values: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Say:
    sentence: Phrase
    variants: Mapping[str, Phrase] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    sentence: Phrase | None  # None: it only listens, and takes the floor from nobody.
    expect: Expect | None
    replies: frozenset[str]
    about: str | None
    confirms: str | None  # The intent that a yes carries out.
    choices: str | tuple[Phrase, ...] | None
    each: Phrase
    save: str | None
    optional: bool
    nudges: tuple[Nudge, ...]
    deadline: Moment
    variants: Mapping[str, Phrase]
    buttons: Mapping[str, Phrase | None]  # The replies that have one, in order, with any label of the owner's.
    on: frozenset[str]


@dataclass(frozen=True, slots=True)
class Wait:
    until: Moment | None  # None: until the gate and the floor would let it speak.
    on: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Call:
    flow: str


@dataclass(frozen=True, slots=True)
class TellStaff:
    reason: str  # With nothing filled in, so that it is fit for an alert, a log and a masked export.
    hands_over: bool
    wording: Phrase | None = None  # As it is written, if it has anything to fill in.


@dataclass(frozen=True, slots=True)
class Pass:
    """A step that only goes somewhere, and the two places that every flow has: its end, and its open question."""


Node = If | Do | Set | Say | Ask | Wait | Call | TellStaff | Pass


@dataclass(frozen=True, slots=True)
class Starts:
    intents: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    timed: Moment | None = None


class Flow:
    def __init__(
        self,
        *,
        name: str,
        about: str,
        starts: Starts,
        ends_on: frozenset[str],
        outside_events: Mapping[str, tuple[str, ...]],
        sends: Kind | None,
        urgent: bool,
        during_handoff: bool,
        nodes: Mapping[str, Node],
        edges: Iterable[tuple[str, str, str]],
    ) -> None:
        self.name, self.about, self.starts, self.ends_on = name, about, starts, ends_on
        self.outside_events, self.sends = outside_events, sends
        self.urgent, self.during_handoff = urgent, during_handoff
        self.first = next(iter(nodes))
        self.nodes = {**nodes, END: Pass(), KEEP_WAITING: Pass()}
        self.edges = {(source, branch): target for source, branch, target in edges}
        self._actions_after: dict[tuple[str, str], frozenset[str]] = {}
        self._machine = Machine(
            model=None,
            model_attribute="step",
            states=list(self.nodes),
            initial=self.first,
            transitions=[[branch, source, target] for (source, branch), target in self.edges.items()],
            auto_transitions=False,
        )

    def follow(self, run: Run, branch: str) -> None:
        """Move the run along a branch of its step. The run is the model, so the machine itself keeps no state."""
        self._machine.events[branch].trigger(run)

    def actions_after(self, step: str, branch: str) -> frozenset[str]:
        """The actions that a branch can lead to before the flow next asks or waits."""
        if (step, branch) not in self._actions_after:
            reached = [self.edges[step, branch]]
            for state in reached:  # It grows as it is walked.
                if not isinstance(self.nodes[state], Ask | Wait):
                    reached += {to for (source, _), to in self.edges.items() if source == state}.difference(reached)
            nodes = (self.nodes[state] for state in reached)
            self._actions_after[step, branch] = frozenset(node.action for node in nodes if isinstance(node, Do))
        return self._actions_after[step, branch]

    def statements(self) -> list[Phrase]:
        return [node.sentence for node in self.nodes.values() if isinstance(node, Say)]


def step_of(node: str) -> str:
    """The step, as its owner named it, that a state of the machine is a part of."""
    return node.partition("/")[0]


@dataclass
class Dialogue:
    """One version's flows and wording. Of two flows that claim an intent or a keyword, the later has it."""

    flows: Mapping[str, Flow]
    translator: Translator
    by_intent: dict[str, Flow] = field(init=False)
    by_keyword: dict[str, Flow] = field(init=False)
    timed: list[Flow] = field(init=False)
    outside_events: dict[str, tuple[str, ...]] = field(init=False, default_factory=dict)  # With what each must bring.
    _by_event: dict[str, list[Flow]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        flows = self.flows.values()
        self.by_intent = {intent: flow for flow in flows for intent in flow.starts.intents}
        self.by_keyword = {keyword: flow for flow in flows for keyword in flow.starts.keywords}
        self.timed = [flow for flow in flows if flow.starts.timed]
        for flow in flows:
            for event in flow.starts.events:
                self._by_event.setdefault(event, []).append(flow)
            for event, values in flow.outside_events.items():
                self.outside_events[event] = tuple(dict.fromkeys((*self.outside_events.get(event, ()), *values)))

    def started_by(self, event: str) -> list[Flow]:
        return self._by_event.get(event, [])
