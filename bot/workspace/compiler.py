"""Compiling a flow's file. Each part of a step becomes one state, in the order written."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from datetime import timedelta

from bot.business.phrase import UNSTATED, Phrase
from bot.engine import events
from bot.engine.actions import Action, EventKind
from bot.engine.flow import (
    END,
    KEEP_WAITING,
    NEXT,
    ORIGINAL,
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
    Set,
    Starts,
    TellStaff,
    Wait,
    on_event,
)
from bot.features.booking import events as booking_events
from bot.messaging.gate import Kind
from bot.messaging.keywords import keyword_in
from bot.messaging.pages import sentences_of
from bot.registry import declared
from bot.suggestions import did_you_mean
from bot.workspace.document import Document
from bot.workspace.faults import MOST_FAULTS, Fault, Where, refuse, reserved
from bot.workspace.flow_file import FlowFile, StepFile
from bot.workspace.folder import SHIPPED
from nlu import fold

_FILLED_IN = re.compile(r"\{%.*%\}|\{\{.*?\}\}")
_OPEN_FOR = timedelta(hours=24)
_PARTS = ("if", "do", "set", "say", "ask", "wait", "run", "tell_staff", "hand_over")
_LISTENS = ("replies", "choices", "expect", "save")
_BELONGS_TO = {"then": "if", "else": "if", "outcomes": "do", "with": "do"}
_BELONGS_TO |= dict.fromkeys(("about", "buttons", "confirms", "each", "optional", "silence"), "ask")


@dataclass(eq=False, kw_only=True)
class _Mentions:
    """What a flow's file refers to, and where, for the checks that need the whole workspace."""

    sentences: list[tuple[Where, Phrase]] = field(default_factory=list)
    expressions: list[tuple[Where, str]] = field(default_factory=list)
    calls: list[tuple[Where, str]] = field(default_factory=list)
    places: dict[str, Where] = field(default_factory=dict)  # Where each state is written.
    templates: list[tuple[Where, str]] = field(default_factory=list)  # Under `with` and `set`. They are not translated.
    awaited: list[tuple[Where, str]] = field(default_factory=list)  # The events under `on`.
    reasons: list[tuple[Where, str]] = field(default_factory=list)  # For staff. They are not translated either.


@dataclass(eq=False)
class Source(_Mentions):
    document: Document
    flow: Flow

    @property
    def is_own(self) -> bool:
        return not self.document.file.startswith(SHIPPED)


class Compiler(_Mentions):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document, self.file = document, document.read_as(FlowFile)
        self.nodes: dict[str, Node] = {}
        self.edges: list[tuple[str, str, str]] = []
        self.faults: list[Fault] = []

    def source(self) -> Source:
        file = self.file
        for name, step in file.steps.items():
            if name in (END, KEEP_WAITING) or "/" in name:
                self.fault(("steps", name), f"'{name}' cannot be a step's name. Call it something else")
            self.step(name, step, ("steps", name))
        for name in file.outside_events.keys() & declared(EventKind).keys():
            self.fault(("outside_events", name), f"Textdesk itself raises '{name}'. Give yours another name")
        refuse(self.faults)
        starts = Starts(file.starts.intent, tuple(map(fold, file.starts.keyword)), file.starts.event, file.starts.time)
        first = next(iter(file.steps))
        flow = Flow(
            name=file.flow,
            about=file.about,
            starts=starts,
            ends_on=frozenset([*file.ends_on, *_ends_with_its_booking(starts)]),
            outside_events=file.outside_events,
            sends=_kind(file),
            urgent=file.urgent,
            during_handoff=file.during_handoff,
            nodes={first: self.nodes[first]} | self.nodes,
            edges=self.edges,
        )
        return Source(self.document, flow, **{each.name: getattr(self, each.name) for each in fields(_Mentions)})

    def fault(self, where: Where, message: str) -> None:
        self.faults.append(self.document.fault(where, message))
        if len(self.faults) > 2 * MOST_FAULTS:
            refuse(self.faults)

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
        if step.on and not {"ask", "wait"} & set(parts):
            self.fault((*where, "on"), "'on' goes with a step that asks or waits. Add 'wait: 1 day', or remove it")
        if step.variants and bool(step.say) == bool(step.ask):
            self.fault((*where, "variants"), "'variants' reword one sentence. Give this step either 'say:' or 'ask:'")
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

    def variants(self, step: StepFile, where: Where) -> dict[str, Phrase]:
        if ORIGINAL in step.variants:
            self.fault((*where, "variants", ORIGINAL), f"the step's own sentence is '{ORIGINAL}'. Use another name")
        return {name: self.sentence(text, (*where, "variants", name)) for name, text in step.variants.items()}

    def filled_in(self, values: Mapping[str, str], where: Where) -> Mapping[str, str]:
        self.templates += [((*where, name), text) for name, text in values.items()]
        return values

    def for_staff(self, written: str, where: Where, *, hands_over: bool) -> TellStaff:
        self.reasons.append((where, written))
        reason = _FILLED_IN.sub("...", written)
        return TellStaff(reason, hands_over, Phrase.of(written) if reason != written else None)

    def events(self, step: StepFile, state: str, where: Where) -> dict[str, str]:
        """Where each event under `on` leads."""
        branches = list(self.branches(state, step.on, (*where, "on")))
        self.awaited += [(here, event) for event, _, here in branches]
        return {event: target for event, target, _ in branches}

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
                given = self.filled_in(step.with_, (*where, "with"))
                return Do(step.do, given), self.outcomes(step.do, step, state, where, following)
            case "set":
                return Set(self.filled_in(step.set_, here)), onward
            case "say" if step.say:
                return Say(self.sentence(step.say, here), self.variants(step, where)), onward
            case "ask":
                return self.question(step, state, where, following)
            case "wait" if step.wait:
                until = None if step.wait == "reachable" else step.wait
                self.expression(until.anchor if until else None, here)
                on = self.events(step, state, where)
                return Wait(until, frozenset(on)), onward | {on_event(event): to for event, to in on.items()}
            case "run" if step.run:
                self.calls.append((here, step.run))
                return Call(step.run), onward
            case "tell_staff" | "hand_over":
                return self.for_staff(getattr(step, part), here, hands_over=part == "hand_over"), onward
        return Pass(), onward

    def outcomes(self, name: str, step: StepFile, state: str, where: Where, following: str) -> dict[str, str]:
        if name not in declared(Action):
            self.fault((*where, "do"), f"there is no action '{name}'. {did_you_mean(name, declared(Action))}")
            return {}
        for argument in (argument for argument in step.with_ if argument not in declared(Action)[name].needs):
            hint = did_you_mean(argument, declared(Action)[name].needs, otherwise="Remove it")
            self.fault((*where, "with", argument), f"'{name}' takes no '{argument}'. {hint}")
        known = declared(Action)[name].outcomes
        targets = {known[0]: following}
        for outcome, target, here in self.branches(state, step.outcomes, (*where, "outcomes")):
            targets[outcome] = target
            if outcome not in known:
                self.fault(here, f"'{name}' has no outcome '{outcome}'. {did_you_mean(outcome, known)}")
        return targets

    def replies(self, step: StepFile, state: str, where: Where) -> dict[str, str]:
        """Where each reply under `replies` leads."""
        targets = {}
        for reply, target, here in self.branches(state, step.replies, (*where, "replies")):
            reply = _reply(reply)
            # As a reply, "cancel" is the intent of "cancel my class": the bare word never reaches a flow.
            if keyword_in(reply) and reply != "cancel":
                self.fault(here, reserved(reply))
            targets[reply] = target
        return targets

    def silence(self, step: StepFile, state: str, where: Where) -> tuple[tuple[Nudge, ...], Moment, str]:
        """The nudges, the time at which the question stops waiting, and where it goes then."""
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
        last_nudge = max((nudge.at.offset for nudge in nudges if not nudge.at.anchor), default=timedelta())
        return tuple(nudges), deadline or Moment(last_nudge + _OPEN_FOR), unanswered

    def question(self, step: StepFile, state: str, where: Where, following: str) -> tuple[Ask, dict[str, str]]:
        targets = self.replies(step, state, where)
        expect = _expected(step, targets)
        if expect == "yes_no":
            # A no never falls through to what was written for a yes, unless the step is there to save either.
            targets = {"yes": following, "no": following if step.save else END} | targets
        on = self.events(step, state, where)
        nudges, deadline, unanswered = self.silence(step, state, where)
        choices = step.choices
        if isinstance(choices, tuple):
            choices = tuple(self.sentence(choice, (*where, "choices")) for choice in choices)
        else:
            self.expression(choices, (*where, "choices"))
        self.expression(step.about, (*where, "about"))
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
            nudges=nudges,
            deadline=deadline,
            variants=self.variants(step, where) if step.ask else {},
            buttons=self.buttons(step, targets, where),
            on=frozenset(on),
        )
        targets |= {on_event(event): target for event, target in on.items()}
        return ask, targets | {NEXT: following, UNANSWERED: unanswered}

    def buttons(self, step: StepFile, targets: Mapping[str, str], where: Where) -> dict[str, Phrase | None]:
        """One for each key under `replies`, yes first. A reply that only keeps waiting gets no button."""
        labels = {}
        for reply, label in step.buttons.items():
            labels[_reply(reply)] = self.sentence(label, (*where, "buttons", reply))
            if _reply(reply) not in targets:
                hint = did_you_mean(reply, targets, otherwise="Add it under 'replies:'")
                self.fault((*where, "buttons", reply), f"this question has no reply '{reply}'. {hint}")
        keys = [[_reply(reply.strip()) for reply in key.split(",")] for key in step.replies]
        telling = sentences_of("buttons").keys() - {"yes", "no"}  # "yes, waitlist" is labelled as waitlist.
        shown = [min(key, key=lambda reply: (reply not in labels, reply not in telling)) for key in keys]
        shown += [reply for reply in targets if not any(reply in key for key in keys)]
        wants_words = step.expect not in (None, "yes or no")
        idle = [reply for reply in shown if targets[reply] == KEEP_WAITING or (reply == "yes" and wants_words)]
        shown = [reply for reply in shown if reply in labels or reply not in idle]
        shown.sort(key=lambda reply: targets[reply] != targets.get("yes"))
        return {reply: labels.get(reply) for reply in shown}


def _reply(written: str) -> str:
    return {"y": "yes", "n": "no"}.get(written.lower(), written.lower() if "_" in written else fold(written))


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
    if {events.STAFF_ALERTED, events.STAFF_WARNED} & set(file.starts.event):
        return "alert"
    return "help" if events.HELP_WANTED in file.starts.event else file.sends


def _ends_with_its_booking(starts: Starts) -> list[str]:
    if starts.timed is None:
        return []
    ends = [booking_events.CANCELLED, booking_events.MOVED]
    return [*ends, booking_events.STARTED] if starts.timed.offset < timedelta() else ends
