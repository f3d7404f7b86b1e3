"""A turn: all that is done about one text, timer or event. It has the contact's runs, and what it has said so far."""

import re
import secrets
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.engine.actions import Action, Event, Outcome, returning_actions
from bot.engine.events import TEXT_RECEIVED
from bot.engine.flow import Ask, Flow, Moment, Node, step_of
from bot.engine.run import Run
from bot.engine.tape import Tape, event_text, tagged
from bot.engine.tenant import BusinessFacts, Tenant
from bot.messaging import notices, outbox
from bot.messaging.gate import Kind
from bot.messaging.transaction import ContactTransaction
from bot.messaging.wording import Voice, evaluate
from bot.messaging.wording_budget import Budget
from bot.registry import declared
from nlu import Meaning
from storage import contacts

_LARGEST_RUN = 2_000_000  # Twice what another system may send to one.
ONE_VALUE = re.compile(r"\{\{((?:(?!\}\}).)*)\}\}", re.DOTALL)


class FlowError(Exception):
    """A flow asked for something that cannot be done. The message holds nothing that a client typed."""


@dataclass(slots=True)
class ClientFacts:
    """What a flow knows as `client`."""

    name: str | None
    answers: Mapping[str, str]
    marketing: bool
    fewer_reminders: bool
    misses: int  # Texts in a row that were not understood.
    has_question: bool  # Another flow is waiting for their answer.
    can_answer: bool  # Staff do not have the thread, and this message asks nothing else.
    channel: str
    zone: str
    email: str | None  # Where they agreed to be sent what a text cannot bring them.


ALWAYS_KNOWN = {"business": BusinessFacts, "client": ClientFacts, "now": datetime}


@dataclass(frozen=True, slots=True)
class Line:
    """Something said in this turn. A turn's lines go as one message."""

    text: str
    kind: Kind
    run: Run
    flow: str
    step: str
    use_by: datetime | None
    is_question: bool
    variant: str | None = None
    notices: tuple[str, ...] = ()


@cache
def _no_meaning(language: str) -> Meaning:
    return Meaning(language=language)


class Turn:
    def __init__(self, transaction: ContactTransaction, tenant: Tenant, tape: Tape | None = None) -> None:
        self.transaction, self.tenant, self.tape = transaction, tenant, tape or Tape(transaction.contact)
        self.db, self.contact, self.now = transaction.db, transaction.contact, transaction.now
        self._stored = contacts.load_runs(self.db, self.contact) if self.contact.wake_at else {}
        self.runs: list[Run] = []
        self.lines: list[Line] = []
        self.events: deque[tuple[Event, Run | None]] = deque()
        self.untold: dict[str, str] = {}  # For each notice whose run has ended or been silenced, the reason.
        self.acting: Run | None = None
        self.steps_taken = 0
        self.budget = Budget(raises=FlowError)
        # The text being handled. With none, this turn is a timer's or an event's.
        self.text: str | None = None
        self.plain_text = ""  # Without case, accents or punctuation.
        self.meaning = _no_meaning(self.language)
        self.mentions: tuple[str, ...] = ()  # The addresses of those that it mentions.
        self.pressed: str | None = None  # The card whose button it is, if it was not typed.

    def load_runs(self) -> None:
        self.runs = [Run.load(stored) for stored in self._stored.values()]

    def save_runs(self) -> None:
        dumped = {run.id: run.dump() for run in self.runs}
        if any(len(each) > _LARGEST_RUN for each in dumped.values()):
            raise FlowError(f"a flow's values have grown past the limit of {_LARGEST_RUN:,} characters")
        contacts.save_runs(self.db, self.contact, self._stored, dumped)
        timers = [run.wake_at for run in self.runs] + [self.contact.handoff_until]
        self.transaction.wake_at(min(filter(None, timers), default=None))

    @property
    def business(self) -> Business:
        return self.transaction.business

    @property
    def is_click(self) -> bool:
        return self.pressed is not None

    @property
    def language(self) -> str:
        return self.transaction.home.language_for(self.contact.language)

    @property
    def public_url(self) -> str:
        return self.tenant.public_url

    @property
    def floor(self) -> Run | None:
        return next((run for run in self.runs if run.status == "asking"), None)

    def with_status(self, *statuses: str) -> list[Run]:
        """The most recently asked first."""
        found = [run for run in self.runs if run.status in statuses]
        return sorted(found, key=lambda run: run.asked_at or self.now, reverse=True)

    def runs_of(self, origin: str, subject: str | None) -> list[Run]:
        return [run for run in self.runs if (run.origin, run.subject) == (origin, subject)]

    def flow_of(self, run: Run, name: str | None = None) -> Flow:
        return self.tenant.dialogue_of(self.db, run.version).flows[name or run.flow]

    def node_of(self, run: Run) -> Node:
        return self.flow_of(run).nodes[run.step]

    def question_of(self, run: Run) -> Ask:
        node = self.node_of(run)
        assert isinstance(node, Ask)
        return node

    def place_of(self, run: Run) -> dict[str, Any]:
        return {"flow": run.flow, "step": step_of(run.step), "version": run.version}

    def record(self, event: str, /, **facts: Any) -> None:
        """Add a ledger entry that also says which step was acting."""
        self.transaction.record(event, **facts, **(self.place_of(self.acting) if self.acting else {}))

    def note_personal(self, *phrases: str) -> None:
        """Remember names and addresses that the client has given, so that an export can mask them."""
        if new := set(phrases) - set(self.contact.profile.get("personal", ())):
            self.contact.profile["personal"] = [*self.contact.profile.get("personal", ()), *sorted(new)]

    def known_to(self, run: Run, *, with_client: bool = True) -> dict[str, Any]:
        client = self._client_facts(run) if with_client else None
        return run.values | {"business": self.tenant.facts, "client": client, "now": self.now}

    def _client_facts(self, run: Run) -> ClientFacts:
        contact = self.contact
        return ClientFacts(
            contact.name,
            contact.profile.get("answers", {}),
            contact.marketing,
            contact.profile.get("fewer_reminders", False),
            contact.tally.get("misses", 0),
            any(other.status in ("asking", "paused") for other in self.runs if other is not run),
            not (
                self.transaction.with_staff
                or any(line.run is not run and line.run.is_at_question for line in self.lines)
            ),
            contact.channel,
            self.business.timezone.key,
            contact.profile.get("email"),
        )

    def evaluate(self, run: Run, text: str, voice: Voice | None = None) -> Any:
        return evaluate(text, self.known_to(run, with_client=bool(voice) or "client" in text), self.budget, voice)

    def fill_in(self, run: Run, texts: Mapping[str, str]) -> dict[str, Any]:
        """A text that is one placeholder and no more gives that value as it is."""
        lone = {name: ONE_VALUE.fullmatch(text.strip()) for name, text in texts.items()}
        values = {
            name: self.evaluate(run, found[1], self._voice(run)) if found else self.word(run, Phrase.of(texts[name]))
            for name, found in lone.items()
        }
        self.budget.spend_on([values[name] for name, found in lone.items() if found])
        return values

    def when(self, run: Run, moment: Moment, began: datetime) -> datetime:
        anchor = self.evaluate(run, moment.anchor) if moment.anchor else began
        if not isinstance(anchor, datetime):
            raise FlowError(f"'{moment.anchor}' is not a time")
        return anchor + moment.offset

    def word(self, run: Run, sentence: Phrase, **more: Any) -> str:
        return self._voice(run).say(sentence, self.known_to(run) | more)

    def _voice(self, run: Run) -> Voice:
        translator = self.tenant.dialogue_of(self.db, run.version).translator
        return Voice(self.business, translator, self.language, self.budget)

    def emit(self, event: Event, *, following: Run | None = None) -> None:
        """End the runs that this event ends. The flows that it starts begin once the acting run has stopped.

        What they say is a reply if the acting run's would be, or that of the run that they are `following`.
        """
        if self.tape.effects is not None:
            self.tape.note(
                "emit", event_text(event), event.notices, following and (following.origin, following.subject)
            )
        effects, self.tape.effects = self.tape.effects, None  # What it ends is the flows' doing.
        self.end_runs_on(event, besides=self.acting)
        self.tape.effects = effects
        if event.subject:
            outbox.mark_outdated(self.transaction, event.name, event.subject)
        self.events.append((event, following or self.acting))

    def end_runs_on(self, event: Event, *, besides: Run | None) -> None:
        for run in list(self.runs):
            if run is not besides and run.is_about(event.subject) and event.name in self.ends_of(run):
                notices.forget(self.transaction, run.notices, event.subject)
                self.end(run, why="the client texted" if event.name == TEXT_RECEIVED else event.name.replace(".", " "))

    def ends_of(self, run: Run) -> set[str]:
        """The events that end it."""
        flows = [run.flow, *(flow for flow, _ in run.callers)]
        return {event for name in flows for event in self.flow_of(run, name).ends_on}

    def begin(self, flow: Flow, event: Event, heard_at: datetime | None) -> Run:
        """A new run, at its first step. It replaces any run of that flow about the same subject."""
        for earlier in self.runs_of(flow.name, event.subject):
            # A question that led on to a booking can be asked again without losing the seat.
            if not (event.name == "text" and earlier.has_handed_on):
                self.end(earlier, why="started again")
        run = Run(
            id=secrets.token_hex(4),
            version=self.tenant.version,
            origin=flow.name,
            flow=flow.name,
            step=flow.first,
            values=dict(event.values),
            subject=event.subject,
            notices=event.notices,
            heard_at=heard_at,
            use_by=min((when for name, when in event.foresees.items() if name in flow.ends_on), default=None),
        )
        self.runs.append(run)
        return run

    def end(self, run: Run, *, why: str) -> None:
        """End a run, and give back whatever it still holds."""
        if run.status == "ended":
            return
        self.tape.note("end", run.origin, run.subject, why)
        if run.status in ("queued", "deferred"):
            self.transaction.record("message.withheld", reason=f"no longer true: {why}", **self.place_of(run))
        run.status = "ended"
        self.leave_untold(run, why)
        self.runs = [other for other in self.runs if other is not run]
        for value, give_back in returning_actions().items():
            if value in run.values:
                self.perform(run, give_back)

    def leave_untold(self, run: Run, why: str) -> None:
        if run.notices:
            self.untold, run.notices = dict.fromkeys(run.notices, why) | self.untold, ()

    def give(self, run: Run, **values: Any) -> None:
        """Change a run's values other than by its own action's outcome. A value of None is forgotten."""
        self.tape.note("give", run.origin, run.subject, {name: tagged(value) for name, value in values.items()})
        run.take(values)

    def perform(self, run: Run, name: str, given: Mapping[str, Any] | None = None) -> Outcome:
        """Do an action for a run. It is called with the run's values, or with any `given` in their place."""
        action = declared(Action)[name]
        if action.takes:
            self._make_room(run, action.takes)
        known = run.values | dict(given) if given else run.values
        arguments = {value: known[value] for value in action.needs if known.get(value) is not None}
        if missing := [value for value, needed in action.needs.items() if needed and value not in arguments]:
            raise FlowError(f"{name} needs '{missing[0]}', which no earlier step has set")
        was_acting, self.acting = self.acting, run
        outcome = self.tape.act(self, run, name, action, arguments)
        self.acting = was_acting
        run.take(outcome.values)
        return outcome

    def _make_room(self, run: Run, value: str) -> None:
        """A contact may hold only one such value at a time, so whichever run has one gives it back first."""
        for other in [other for other in self.runs if other is not run and value in other.values]:
            self.end(other, why="replaced by a newer request")
        if value in run.values:
            self.perform(run, returning_actions()[value])
