"""Compiling a flow's file. Each part of a step becomes one state, in the order written."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from functools import lru_cache

from bot.booking import events as booking_events
from bot.business.phrase import UNSTATED, Phrase
from bot.engine import events
from bot.engine.consent import keyword_in
from bot.engine.flow import (
    END,
    KEEP_WAITING,
    NEXT,
    OTHERWISE,
    THEN,
    UNANSWERED,
    Ask,
    Call,
    Do,
    Expect,
    Flow,
    If,
    Moment,
    Node,
    Nudge,
    Pass,
    Say,
    Starts,
    TellStaff,
    Wait,
)
from bot.messaging.gate import Kind
from bot.suggestions import did_you_mean
from bot.workspace.declarations import ACTIONS
from bot.workspace.document import Document, Where
from bot.workspace.faults import Fault, refuse, reserved
from bot.workspace.flow_file import FlowFile, StepFile
from nlu import fold

_OPEN_FOR = timedelta(hours=24)
_PARTS = ("if", "do", "say", "ask", "wait", "run", "tell_staff", "hand_over")
_LISTENS = ("replies", "choices", "expect", "save")
_BELONGS_TO = {"then": "if", "else": "if", "outcomes": "do"}
_BELONGS_TO |= dict.fromkeys(("about", "confirms", "each", "optional", "silence"), "ask")


@dataclass
class Source:
    """A compiled flow, and what its file refers to, for the checks that need the whole workspace."""

    document: Document
    flow: Flow
    sentences: list[tuple[Where, Phrase]] = field(default_factory=list)
    expressions: list[tuple[Where, str]] = field(default_factory=list)
    calls: list[tuple[Where, str]] = field(default_factory=list)
    places: dict[str, Where] = field(default_factory=dict)  # Where each state is written.


@lru_cache(maxsize=1024)
def compile_flow(file: str, text: str) -> Source:
    return _Compiler(Document(file, text)).source()


class _Compiler:
    def __init__(self, document: Document) -> None:
        self.document, self.file = document, document.read_as(FlowFile)
        self.nodes: dict[str, Node] = {}
        self.edges: list[tuple[str, str, str]] = []
        self.faults: list[Fault] = []
        self.sentences: list[tuple[Where, Phrase]] = []
        self.expressions: list[tuple[Where, str]] = []
        self.calls: list[tuple[Where, str]] = []
        self.places: dict[str, Where] = {}

    def source(self) -> Source:
        file = self.file
        for name, step in file.steps.items():
            if name in (END, KEEP_WAITING) or "/" in name:
                self.fault(("steps", name), f"'{name}' cannot be a step's name. Call it something else")
            self.step(name, step, ("steps", name))
        refuse(self.faults)
        starts = Starts(file.starts.intent, tuple(map(fold, file.starts.keyword)), file.starts.event, file.starts.time)
        first = next(iter(file.steps))
        flow = Flow(
            name=file.flow,
            about=file.about,
            starts=starts,
            ends_on=frozenset([*file.ends_on, *_ends_with_its_booking(starts)]),
            sends=_kind(file),
            urgent=file.urgent,
            nodes={first: self.nodes[first]} | self.nodes,
            edges=self.edges,
        )
        return Source(self.document, flow, self.sentences, self.expressions, self.calls, self.places)

    def fault(self, where: Where, message: str) -> None:
        self.faults.append(self.document.fault(where, message))

    def step(self, name: str, step: StepFile, where: Where) -> None:
        parts = self.parts_of(step, where)
        states = [name, *(f"{name}/{part}" for part in parts[1:])]
        onward = [*states[1:], self.destination(step.go or END, (*where, "go"))]
        for state, part, following in zip(states, parts or ["go"], onward, strict=True):
            self.nodes[state], branches = self.part(part, step, state, where, following)
            self.places[state] = (*where, part)
            self.edges += [(state, branch, target) for branch, target in branches.items()]

    def parts_of(self, step: StepFile, where: Where) -> list[str]:
        written = ["ask" if key in _LISTENS and step.ask is None else key for key in step.written]
        parts = list(dict.fromkeys(key for key in written if key in _PARTS))
        for key, owner in _BELONGS_TO.items():
            if key in step.written and owner not in parts:
                self.fault((*where, key), f"'{key}' goes with '{owner}'. Add '{owner}:' to this step, or remove it")
        return parts

    def destination(self, name: str, where: Where) -> str:
        known = [*self.file.steps, END, KEEP_WAITING]
        if name not in known:
            self.fault(where, f"there is no step '{name}'. {did_you_mean(name, known)}")
        return name

    def branch(self, state: str, label: str, step: StepFile, where: Where) -> str:
        if not set(step.written) - {"go", "after", "at"}:
            return self.destination(step.go or END, (*where, "go"))
        self.step(f"{state}/{label}", step, where)
        return f"{state}/{label}"

    def branches(self, state: str, steps: Mapping[str, StepFile], where: Where) -> Iterator[tuple[str, str, Where]]:
        """A key may name several branches, with commas between."""
        for key, step in steps.items():
            target = self.branch(state, f"on {key}", step, (*where, key))
            yield from ((label.strip(), target, (*where, key)) for label in key.split(","))

    def sentence(self, phrase: Phrase, where: Where) -> Phrase:
        if self.file.language and UNSTATED in phrase.texts:
            phrase = Phrase({self.file.language: str(phrase)})
        self.sentences.append((where, phrase))
        return phrase

    def expression(self, text: str | None, where: Where) -> None:
        if text:
            self.expressions.append((where, text))

    def part(self, part: str, step: StepFile, state: str, where: Where, following: str) -> tuple[Node, dict[str, str]]:
        here, onward = (*where, part), {NEXT: following}
        match part:
            case "if" if step.if_:
                self.expression(step.if_, here)
                if not (step.then or step.else_):
                    self.fault(here, "this condition decides nothing. Add 'then:' or 'else:'")
                then = self.branch(state, "then", step.then, (*where, "then")) if step.then else following
                otherwise = self.branch(state, "else", step.else_, (*where, "else")) if step.else_ else following
                return If(step.if_), {THEN: then, OTHERWISE: otherwise}
            case "do" if step.do:
                return Do(step.do), self.outcomes(step.do, step, state, where, following)
            case "say" if step.say:
                return Say(self.sentence(step.say, here)), onward
            case "ask":
                return self.question(step, state, where, following)
            case "wait" if step.wait:
                until = None if step.wait == "reachable" else step.wait
                self.expression(until.anchor if until else None, here)
                return Wait(until), onward
            case "run" if step.run:
                self.calls.append((here, step.run))
                return Call(step.run), onward
            case "tell_staff" | "hand_over":
                return TellStaff(getattr(step, part), hands_over=part == "hand_over"), onward
        return Pass(), onward

    def outcomes(self, name: str, step: StepFile, state: str, where: Where, following: str) -> dict[str, str]:
        if name not in ACTIONS:
            self.fault((*where, "do"), f"there is no action '{name}'. {did_you_mean(name, ACTIONS)}")
            return {}
        declared = ACTIONS[name].outcomes
        targets, misspelt = {declared[0]: following}, False
        for outcome, target, here in self.branches(state, step.outcomes, (*where, "outcomes")):
            targets[outcome] = target
            if outcome not in declared:
                misspelt = True
                self.fault(here, f"'{name}' has no outcome '{outcome}'. {did_you_mean(outcome, declared)}")
        if not misspelt and (unhandled := [outcome for outcome in declared if outcome not in targets]):
            self.fault((*where, "do"), f"'{name}' can also end in {', '.join(unhandled)}. Add each under 'outcomes:'")
        return targets

    def question(self, step: StepFile, state: str, where: Where, following: str) -> tuple[Ask, dict[str, str]]:
        targets = {}
        for reply, target, here in self.branches(state, step.replies, (*where, "replies")):
            reply = {"y": "yes", "n": "no"}.get(reply.lower(), reply.lower() if "_" in reply else fold(reply))
            # As a reply, "cancel" is the intent of "cancel my class": the bare word never reaches a flow.
            if keyword_in(reply) and reply != "cancel":
                self.fault(here, reserved(reply))
            targets[reply] = target
        expect = _expected(step, targets)
        if expect == "yes_no":
            # A no never falls through to what was written for a yes, unless the step is there to save either.
            targets = {"yes": following, "no": following if step.save else END} | targets

        nudges, deadline, unanswered = [], None, END
        for index, rule in enumerate(step.silence):
            here = (*where, "silence", index)
            if (rule.after is None) == (rule.at is None):
                self.fault(here, "say when, with either 'after: 10 minutes' or 'at: hold.expires'")
            moment = rule.at or Moment(rule.after or timedelta())
            self.expression(moment.anchor, (*here, "at"))
            if deadline:
                self.fault(here, "this is never reached: the rule above stops waiting. Keep only 'say:' in that one")
            elif rule.say and set(rule.written) <= {"say", "after", "at"}:
                nudges.append(Nudge(moment, self.sentence(rule.say, (*here, "say"))))
            else:
                deadline, unanswered = moment, self.branch(state, "silence", rule, here)

        choices = step.choices
        if isinstance(choices, tuple):
            choices = tuple(self.sentence(choice, (*where, "choices")) for choice in choices)
        else:
            self.expression(choices, (*where, "choices"))
        self.expression(step.about, (*where, "about"))
        last_nudge = max((nudge.at.offset for nudge in nudges if not nudge.at.anchor), default=timedelta())
        ask = Ask(
            sentence=self.sentence(step.ask, (*where, "ask")) if step.ask else None,
            expect=expect,
            replies=frozenset(targets),
            about=step.about,
            confirms=step.confirms,
            choices=choices,
            each=self.sentence(step.each, (*where, "each")) if step.each else Phrase.of("{{ choice }}"),
            save=step.save,
            optional=step.optional,
            nudges=tuple(nudges),
            deadline=deadline or Moment(last_nudge + _OPEN_FOR),
        )
        return ask, targets | {NEXT: following, UNANSWERED: unanswered}


def _expected(step: StepFile, replies: Mapping[str, str]) -> Expect | None:
    if step.choices is not None:
        return "choice"
    if step.expect:
        return "yes_no" if step.expect == "yes or no" else step.expect
    if "yes" in replies and ("no" in replies or not step.save):
        return "yes_no"
    return "text" if step.save or not replies else None


def _kind(file: FlowFile) -> Kind | None:
    if events.OPTED_OUT in file.starts.event:
        return "farewell"
    return "help" if events.HELP_WANTED in file.starts.event else file.sends


def _ends_with_its_booking(starts: Starts) -> list[str]:
    if starts.timed is None:
        return []
    ends = [booking_events.CANCELLED, booking_events.MOVED]
    return [*ends, booking_events.STARTED] if starts.timed.offset < timedelta() else ends
