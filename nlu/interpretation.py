"""Weigh what was found in a text against the open question."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from nlu.answers import Answer, read_answer
from nlu.automaton import Span
from nlu.changes import Change, split_absence, split_move
from nlu.chart import Chart, slot
from nlu.choices import Pick, pick_by_position, settle_pick
from nlu.clock import Hours
from nlu.details import Details, read_details, settle_moved_service
from nlu.detection import Guess
from nlu.intents import CALLS_FOR_ACTION, CONFIDENCE, FROM_A_MACHINE, GIVING_UP, PLEASANTRIES, Request, find_requests
from nlu.meaning import Context, Meaning, When
from nlu.people import changed_party
from nlu.pieces import find_pieces, ruled_out, without_background
from nlu.repeats import is_repeating, starting_on, weeks_between
from nlu.replies import read_number
from nlu.stance import Stance
from nlu.when import Calendar, read_when

MOST_REASONS = 12
# In a text with one of these intents, nothing else is acted on.
FINAL = FROM_A_MACHINE | {"opt_out", "stop_offers", "opt_in", "help", "set_language"}
SEEKING_ANOTHER = frozenset({"more", "change", "reschedule"})
# An "I can't make it" in the same text overrides these intents.
LESS_THAN_ABSENCE = SEEKING_ANOTHER | {None, "book", "cancel", "timetable", *PLEASANTRIES}
# The matches that `Details` is read from, besides dates, times and head counts.
OTHER_DETAILS = ("mention", "<audience>", "attendee", "cannot_come", "amendment", "weekly")


class Business(NamedTuple):
    hours: Hours
    month_first: bool
    audiences: Mapping[str, Sequence[str]]  # By service.
    ranks: Mapping[str, int]  # By intent.
    classes: frozenset[str]  # The services that are not appointments.


class Interpretation:
    """`request` starts as the likeliest that the words show, and is revised as the details are read.

    `is_part`: the chart is of only some of a text's clauses. `purpose`: their intent, if it is already known.
    """

    def __init__(
        self, chart: Chart, context: Context, business: Business, *, is_part: bool = False, purpose: str | None = None
    ) -> None:
        self._chart = chart
        self._context = context
        self._business = business
        self._reasons: list[str] = []
        self._purpose = purpose
        self.requests = find_requests(chart, context, business.ranks, is_part=is_part)
        if is_part:  # Consent is judged on the whole text.
            self.requests = [request for request in self.requests if request.intent not in FINAL]
        self.request = self.requests[0] if self.requests else None
        if purpose:
            implied = Request(purpose, "hints", Span("subject", 0, 0))
            self.request = next((request for request in self.requests if request.intent == purpose), implied)

    @property
    def intent(self) -> str | None:
        return self.request.intent if self.request else None

    @property
    def is_plain_request(self) -> bool:
        return bool(self.request and self.request.intent not in PLEASANTRIES and self.request.strength != "hints")

    def meaning(self, spoken: Guess, reasons: Sequence[str] = ()) -> Meaning:
        details, answer, pick = (Details(), Answer(), Pick()) if self.intent in FINAL else self._read()
        if self.request and self.request.span.end:
            self._reasons.append(f"{self.intent}: {self._chart.quote(self.request.span)}")
        self._reasons += filter(None, (answer.reason, pick.reason))
        return Meaning(
            language=spoken.language,
            switches_language=spoken.is_clear,
            foreign_language=spoken.foreign,
            intent=self.intent,
            asks_for_action=self.intent in CALLS_FOR_ACTION,
            answer=answer.value,
            corrects=answer.corrects or pick.corrects,
            choice=pick.choice,
            picks=pick.several,
            stalls=self._only_stalls(),
            everything=self._means_everything(details),
            services=details.services,
            excluded_services=details.excluded_services,
            variant=next(iter(details.variants), None),
            staff=next(iter(details.staff), None),
            excluded_staff=details.excluded_staff,
            place=next(iter(details.places), None),
            audience=details.audience,
            topic=details.topic,
            when=details.when,
            moved_from=details.moved_from,
            moved_from_service=details.moved_from_service,
            party=details.party,
            party_change=details.party_change,
            attendees=details.attendees,
            urgent=self._chart.has("urgent") and not self._chart.covered("urgent") <= self._chart.covered("not_urgent"),
            on_the_way=self.intent == "running_late"
            and self._chart.says_only("on_the_way", "yes", "approval", "filler"),
            number=read_number(self._chart, details.party) if self._context.expect == "number" else None,
            confidence=self._confidence(details, answer, pick),
            reasons=tuple(dict.fromkeys((*reasons, *self._reasons)))[-MOST_REASONS:],
        )

    def _only_stalls(self) -> bool:
        chart = self._chart
        if not chart.has("<stalling>") or chart.mentions or self.intent not in (None, *PLEASANTRIES):
            return False
        says_no_more = chart.says_only("<stalling>", "yes", "approval", "filler", "and")
        return says_no_more and not any("?" in token.typed for token in chart.tokens)

    def _means_everything(self, details: Details) -> bool:
        spans = self._chart.find("everything")
        if not spans or details.excluded_services or details.when.excluded_dates or self._chart.find("negator", "kept"):
            return False
        if self.intent in GIVING_UP:
            return not self._chart.find("exclusion", "condition")
        return self._context.expect != "text" and any(map(self._chart.is_whole, spans))

    def _read(self) -> tuple[Details, Answer, Pick]:
        chart, context = self._chart, self._context
        is_choosing = context.expect == "choice" and bool(context.options)
        pick, taken = pick_by_position(chart, context.options) if is_choosing else (Pick(), set())
        pieces = self._pieces_outside(taken)
        details = self._read_details(pieces)
        self._read_party_change(details)
        stance = Stance(chart, pieces)
        self._infer_booking(details, stance)
        answer = read_answer(stance, details, self.intent, context)
        if is_choosing:
            pick = settle_pick(pick, stance, details, self.intent, answer, context)
        if self._purpose:
            return details, answer, pick
        if self._is_only_the_reply(answer, pick):
            self.request = None
        if answer.corrects and details.when.dates and context.confirming is None and not self.is_plain_request:
            # Nothing is being offered, so "can't, monday instead?" turns down a booking that stands.
            declined = next(iter(chart.find("cannot_come")), None) or stance.first("no", "negator")
            self.request = Request("reschedule", "hints", declined) if declined else self.request
        return details, answer, pick

    def _pieces_outside(self, picked: set[int]) -> list[Span]:
        chart = self._chart
        if len(picked) == len(chart.tokens) - 2:  # The pick is everything between the pauses at each end.
            return []
        pieces = find_pieces(chart, self._context, sender_joins=chart.has("brought") and self._is_for_a_class())
        return [each for each in pieces if picked.isdisjoint(range(each.start, each.end))] if picked else pieces

    def _is_for_a_class(self) -> bool:
        named = {each.id for each in self._chart.mentions_of("service")}
        named = named or {option.service for option in self._context.options if option.service}
        return not self._business.classes.isdisjoint(named) if named else bool(self._business.classes)

    def _read_party_change(self, details: Details) -> None:
        if self.request and self.request.span.end and self.intent == "change_party":
            details.party, details.party_change = changed_party(self.request.span)
            details.topic = None  # The "bring" of "can I bring a friend" does not ask what to bring.
        elif self._context.expect and not details.party and (said := self._chart.tile("change_party.phrases")):
            total, difference = changed_party(said[0])
            if difference and difference > 0:
                total, difference = 1 + difference, None
            details.party, details.party_change = total, difference
            if difference and self.intent == "cancel":  # One guest fewer does not turn the offer down.
                self.request = None

    def _read_details(self, pieces: Sequence[Span]) -> Details:
        chart = self._chart
        if not pieces and not chart.has(*OTHER_DETAILS):
            return Details()
        times = [piece for piece in pieces if piece.name != "party"]
        excluded = ruled_out(chart, [*times, *chart.mentions], cancelling=self.intent in GIVING_UP)
        details = read_details(chart, pieces, excluded, self._business.audiences)
        if self.intent == "reschedule":
            settle_moved_service(details, chart)
        mentions = [each for each in chart.mentions[:MOST_REASONS] if each.kind != "special"]
        self._reasons += [f"{each.kind} {each.id}: {chart.quote(each)}" for each in mentions]
        self._reasons += [f"{piece.name.replace('_', ' ')}: {chart.quote(piece)}" for piece in pieces[:MOST_REASONS]]

        wanted = [piece for piece in times if piece.start not in excluded]
        if self._purpose == "book":
            wanted = list(without_background(chart, wanted))
        change = Change([piece for piece in times if piece.start in excluded], wanted)
        change = self._read_absence(times, change) or self._read_amendment(change) or self._read_move(change)
        self._read_times(details, change)
        return details

    def _read_times(self, details: Details, change: Change) -> None:
        chart, context, is_moving = self._chart, self._context, self.intent == "reschedule"
        shifts_from = context.options[0].start if len(context.options) == 1 else None if is_moving else context.now
        if self.intent == "running_late":
            shifts_from = None
        calendar = Calendar(context.now, self._business.hours, self._business.month_first, shifts_from)
        details.when = read_when(chart, change.new, () if is_moving else change.old, calendar)
        if is_moving:
            details.moved_from = read_when(chart, change.old, (), calendar)
            weeks = [int(slot(piece, "weeks_ahead") or 0) for piece in change.new if len(piece.slots) == 1]
            if "same_time" in chart.spans and len(change.new) == 1 and any(weeks):  # "Same time next week"
                details.when = When(shift="later", shift_by=timedelta(weeks=weeks[0]))
        elif not details.when.dates and self.intent not in GIVING_UP and is_repeating(chart):
            details.when = self._repeat_without_a_day(details, change.new)

    def _repeat_without_a_day(self, details: Details, pieces: Sequence[Span]) -> When:
        """Such a repeat starts on the day proposed, or else waits for one. "I come every week" asks for nothing."""
        context = self._context
        is_asked_for = bool(details.services or context.expect or pieces) and not details.when.problem
        when = replace(details.when, weekly=False, every_weeks=weeks_between(self._chart, pieces))
        if not is_asked_for:
            return replace(when, every_weeks=None)
        proposed = context.options[0].start if len(context.options) == 1 else None
        return starting_on(when, proposed.date(), context.now.date()) if proposed else when

    def _read_absence(self, times: Sequence[Span], change: Change) -> Change | None:
        """Not being able to come cancels; with another time, it moves; in reply to an offer, it rules a time out."""
        absences, expect = self._chart.tile("cannot_come"), self._context.expect
        if not absences or expect == "text" or self.intent not in LESS_THAN_ABSENCE or self._purpose == "cancel":
            return None
        missed, others = split_absence(self._chart, times, absences[0])
        offered = [piece for piece in others if piece not in change.old]
        if self._purpose == "reschedule":
            return Change(missed, offered)
        if expect in ("yes_no", "choice", "time") or self._purpose or any(slot(piece, "bound") for piece in missed):
            return Change([*missed, *(piece for piece in others if piece in change.old)], offered)
        seeks_another = any(request.intent in SEEKING_ANOTHER for request in self.requests)
        if seeks_another or (offered and self.intent != "cancel"):
            self.request = Request("reschedule", "phrases", absences[0])
            return Change(missed, offered)
        self.request = Request("cancel", "phrases", absences[0])
        return Change((), missed or offered)

    def _read_amendment(self, change: Change) -> Change | None:
        """With no time on offer, "oops I meant friday" can only be about the booking just made."""
        amendments = self._chart.find("amendment")
        if not amendments or self.is_plain_request or self._purpose:
            return None
        expect = self._context.expect
        is_menu = expect == "choice" and not any(option.start for option in self._context.options)
        shifts = any(slot(piece, "shift") for piece in change.new)
        if not (expect in (None, "name") or (expect == "text" and change.new) or (is_menu and shifts)):
            return None
        self.request = Request("reschedule", "phrases", amendments[0])
        return change

    def _read_move(self, change: Change) -> Change:
        if not self.request or self.intent != "reschedule" or change.old:
            return change
        is_outright = self.request.span.end and self._context.expect in (None, "name")
        return split_move(self._chart, change.new, self.request.span if is_outright else None)

    def _infer_booking(self, details: Details, stance: Stance) -> None:
        """A text that is mostly details asks to book, unless it is a question about a topic, thanks or praise."""
        request = self.request
        if self._purpose or self.is_plain_request or self._only_stalls():
            return
        if details.topic and not stance.states_a_time:
            if self.intent in ("book", "more", *PLEASANTRIES):
                self.request = None
            return
        if request and (request.intent not in PLEASANTRIES or request.strength == "phrases"):
            return
        is_past = details.when.dates and max(details.when.dates) < self._context.now.date()
        has_details = (details or details.audience) and not is_past
        if has_details and self._context.expect is None and not stance.asks_for_facts and stance.subject:
            self.request = Request("book", "hints", stance.subject)

    def _is_only_the_reply(self, answer: Answer, pick: Pick) -> bool:
        """Whether what looked like a request is just how the client answered the open question."""
        if self.intent in PLEASANTRIES:
            return bool(pick.choice or (answer.value and self._context.expect == "yes_no"))
        if self.intent == "reschedule" and (answer.corrects or pick.corrects or pick.choice):
            return "<my>" not in self._chart.spans  # "Change it to 7" means the offer; "my class" is a booking.
        return self.intent in ("more", "timetable", "change") and pick.choice is not None

    def _confidence(self, details: Details, answer: Answer, pick: Pick) -> float:
        """The lowest score of anything that was found, reduced by the share of words that were not understood."""
        scores = [match.score for match in details.services[:1]]
        if answer.value or pick.choice:
            scores.append(CONFIDENCE["keywords"])
        elif self.request and not (details and self.intent == "book"):
            scores.append(CONFIDENCE[self.request.strength])
        elif details or details.topic or details.party:
            scores.append(CONFIDENCE["phrases"])
        if details.when.problem:
            scores.append(CONFIDENCE["hints"] / 2)
        unknown = len(self._chart.find("unknown")) / max(1, len(self._chart.words))
        return round(min(scores, default=0.0) * (1 - unknown / 4), 2)
