"""Following one thread through its entries, and counting what happens in it."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from bot.business.addresses import SMS
from bot.engine import events
from bot.engine.tenant import Tenant
from bot.features.booking import events as booking_events
from bot.features.booking.attendance import ATTENDED, NO_SHOW
from bot.features.booking.rescue import DROPPED
from bot.features.insights import measures
from bot.features.insights.keywords import Keywords
from bot.features.team import events as team_events
from bot.messaging import sms
from bot.messaging.gate import ANSWERS_TO_A_TEXT, REPLY_WINDOW
from storage.insights import Key, Miss
from storage.ledger import StoredEntry

Facts = dict[str, Any]

MARKETING = "marketing"
TO_ACT_ON = timedelta(days=1)  # After a message, what the client does within this is put down to it.
_OF_MEETINGS = (
    *(team_events.POLL_OPENED, team_events.VOTED, team_events.CONFIRMED),
    *(team_events.MOVED, team_events.CANCELLED, team_events.DECLINED),
)
COUNTED = (
    *_OF_MEETINGS,
    *("message.received", "message.sent", events.NOT_UNDERSTOOD, "note.saved"),
    *("hold.placed", "offer.made", booking_events.CONFIRMED, ATTENDED, NO_SHOW),
)

_FOLLOW_UP_LASTS = timedelta(days=2)
_REQUESTS = ("book", "waitlist")
_CHANGES = ("reschedule", "cancel")
_OFFERS_REMEMBERED = 10


@dataclass
class Exchange:
    """A client's texts with no long gap between them, which may hold one request."""

    began: datetime
    heard: datetime
    source: str
    language: str = ""
    keyword: str = ""
    stage: int = 0  # How many of the funnel's stages it has reached.
    is_a_change: bool = False  # Its seats are held to move a booking.
    followed_up: datetime | None = None
    booked: datetime | None = None


@dataclass
class Trial:
    """A wording, from when this client was first sent it."""

    shown: datetime
    outcomes: list[str] = field(default_factory=list)


@dataclass
class State:
    exchange: Exchange | None = None
    last_text: int = 0
    marketed: datetime | None = None
    offers: list[str] = field(default_factory=list)  # Their references.
    trials: dict[str, Trial] = field(default_factory=dict)


class Tally:
    """What a batch of entries adds. All that comes of a request or a wording is counted on the day that it began."""

    def __init__(self, tenant: Tenant) -> None:
        self._business, self._keywords = tenant.business, Keywords(tenant)
        self._follow_ups = {flow.name for flow in tenant.dialogue.started_by(DROPPED)}
        self.counts: Counter[Key] = Counter()
        self.misses: list[Miss] = []

    def _count(self, moment: datetime, measure: str, label: object, number: int = 1) -> None:
        self.counts[moment.astimezone(self._business.timezone).date().isoformat(), measure, str(label)] += number

    def take(self, state: State, entry: StoredEntry) -> None:
        facts = entry.facts
        at, event = datetime.fromisoformat(facts["at"]), facts["event"]
        if event == "message.received":
            state.last_text = entry.sequence
            self._received(state, at, facts, entry.personal)
        elif event == "message.sent":
            self._sent(state, at, facts)
        elif event == events.NOT_UNDERSTOOD or (event == "note.saved" and facts.get("kind") == "question"):
            self.misses.append(Miss(entry.contact, state.last_text, at))
        elif event == "hold.placed":
            # Staff, standing bookings and the waitlist hold seats too, but not in the turn of a text.
            exchange = state.exchange
            if exchange and exchange.heard == at and _is_by_a_flow(facts) and not exchange.is_a_change:
                self._reach(exchange, "held")
        elif event == "offer.made":
            state.offers = [*state.offers, facts["reference"]][-_OFFERS_REMEMBERED:]
            self._count(at, measures.REFILLS, measures.OFFERED, facts["seats"])
        elif event == booking_events.CONFIRMED:
            self._booked(state, at, facts)
        elif event in (ATTENDED, NO_SHOW):
            self._marked(facts)
        elif event in _OF_MEETINGS and (event != team_events.POLL_OPENED or facts["round"] == 1):
            self._count(at, measures.MEETINGS, event)

    def _received(self, state: State, at: datetime, facts: Facts, personal: Facts) -> None:
        intent, channel, text = facts.get("intent"), facts.get("channel", SMS), personal.get("text", "")
        if channel == SMS:
            self._count(at, measures.SEGMENTS, "received", sms.segments(text) or 1)
        if intent in ("reaction", "auto_reply", "opt_out"):
            return
        self._credit(state, at, measures.REPLIED)
        exchange = state.exchange
        if exchange is None or not _goes_on(exchange, at):
            source = MARKETING if state.marketed and at - state.marketed <= TO_ACT_ON else channel
            exchange = state.exchange = Exchange(at, at, source)
        exchange.heard = at
        if intent in _REQUESTS + _CHANGES and not exchange.stage:
            exchange.is_a_change = intent in _CHANGES
        service = self._keywords.of_service(personal.get("reasons", ()))
        if not exchange.stage:
            exchange.keyword = service or self._keywords.of_flow(text) or exchange.keyword
            exchange.language = facts.get("language", "")
            if intent in _REQUESTS:
                self._reach(exchange, "asked")
        elif service and not exchange.keyword:
            self._relabel(exchange, service)

    def _relabel(self, exchange: Exchange, keyword: str) -> None:
        """The request was counted before the client said what it is for."""
        for passed in measures.STAGES[: exchange.stage]:
            self._count(exchange.began, measures.by(passed, "keyword"), exchange.keyword, -1)
            self._count(exchange.began, measures.by(passed, "keyword"), keyword)
        exchange.keyword = keyword

    def _sent(self, state: State, at: datetime, facts: Facts) -> None:
        if segments := facts.get("segments"):
            kind = "reply" if facts["kind"] in ANSWERS_TO_A_TEXT else facts["kind"]
            self._count(at, measures.SEGMENTS, kind, segments)
        if facts.get("kind") == MARKETING:
            state.marketed = at
        exchange = state.exchange
        is_follow_up = facts.get("flow") in self._follow_ups and facts["kind"] not in ANSWERS_TO_A_TEXT
        if is_follow_up and exchange and not exchange.followed_up and not exchange.booked:
            exchange.followed_up = at
            self._count(at, measures.RESCUES, measures.OFFERED)
        # Each client counts once for a wording. Their later answers would be no fresh evidence.
        for step, wording in facts.get("variants", {}).items():
            if (label := f"{step}\t{wording}") not in state.trials:
                state.trials[label] = Trial(at)
                self._count(at, measures.SHOWN, label)

    def _booked(self, state: State, at: datetime, facts: Facts) -> None:
        exchange, price, currency = state.exchange, facts.get("price", 0), facts.get("currency", "")
        if _is_by_a_flow(facts):
            self._credit(state, at, measures.BOOKED_AFTER)
        if facts["reference"] in state.offers:
            self._count(at, measures.REFILLS, measures.WON, facts["seats"])
            self._count(at, measures.worth(measures.REFILLS), currency, price)
            return
        if exchange is None or not _is_by_a_flow(facts):
            return
        if exchange.stage == measures.STAGES.index("booked") and _goes_on(exchange, at):
            self._reach(exchange, "booked")
            exchange.booked = at
            self._count(exchange.began, measures.TIME_TO_BOOK, bisect_left(measures.WAITS, at - exchange.began))
            if exchange.followed_up:
                self._count(exchange.followed_up, measures.RESCUES, measures.WON)
        # One yes may book several dates.
        if exchange.followed_up and exchange.booked == at:
            self._count(exchange.followed_up, measures.worth(measures.RESCUES), currency, price)

    def _marked(self, facts: Facts) -> None:
        start = self._business.local(datetime.fromisoformat(facts["start"]))
        mark, other = measures.CAME, measures.NO_SHOWS
        if facts["event"] == NO_SHOW:
            mark, other = other, mark
        self._count(start, mark, f"{start.weekday()} {start.hour}")
        if facts.get("corrects"):
            self._count(start, other, f"{start.weekday()} {start.hour}", -1)

    def _reach(self, exchange: Exchange, stage: str) -> None:
        """Counts the stage and any that were skipped before it, so that the funnel never widens."""
        for passed in measures.STAGES[exchange.stage : measures.STAGES.index(stage) + 1]:
            exchange.stage += 1
            for breakdown in measures.BREAKDOWNS:
                self._count(exchange.began, measures.by(passed, breakdown), getattr(exchange, breakdown))

    def _credit(self, state: State, at: datetime, outcome: str) -> None:
        for label, trial in state.trials.items():
            if outcome not in trial.outcomes and at - trial.shown <= TO_ACT_ON:
                trial.outcomes.append(outcome)
                self._count(trial.shown, outcome, label)


def _is_by_a_flow(facts: Facts) -> bool:
    """What staff, the API or an import does for a client is no step of a flow."""
    return "flow" in facts


def _goes_on(exchange: Exchange, now: datetime) -> bool:
    if exchange.booked:
        return False
    is_invited_back = exchange.followed_up and now - exchange.followed_up <= _FOLLOW_UP_LASTS
    return bool(is_invited_back) or now - exchange.heard <= REPLY_WINDOW
