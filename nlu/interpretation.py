"""Weigh what was found in a text against the open question."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nlu.answers import Answer, read_answer
from nlu.automaton import Span
from nlu.changes import Change, split_absence, split_move
from nlu.chart import Chart, slot
from nlu.choices import Pick, pick_by_position, settle_pick
from nlu.clock import Hours
from nlu.details import Details, read_details
from nlu.intents import CONFIDENCE, FROM_A_MACHINE, PLEASANTRIES, URGENT, Request, find_requests
from nlu.meaning import Context, Meaning
from nlu.pieces import find_pieces, ruled_out
from nlu.replies import read_number
from nlu.stance import Stance
from nlu.when import Calendar, read_when

MOST_REASONS = 12
BRIEF = 4  # In words.
# Nothing else in such a text is acted on.
FINAL = FROM_A_MACHINE | {"opt_out", "opt_in", "help", "set_language"}
LEAVING_A_QUESTION = frozenset({*URGENT, "skip", "start_over"})
SEEKING_ANOTHER = frozenset({"more", "change", "reschedule"})
# These give way to "I can't make it".
LESS_THAN_ABSENCE = SEEKING_ANOTHER | {None, "book", "cancel", "timetable", *PLEASANTRIES}


class Business(NamedTuple):
    hours: Hours
    month_first: bool
    audiences: Mapping[str, Sequence[str]]  # By service.
    ranks: Mapping[str, int]  # By intent.


class Interpretation:
    """`request` starts as the likeliest that the words show, and is revised as the details are read."""

    def __init__(self, chart: Chart, context: Context, business: Business, reasons: list[str]) -> None:
        self._chart = chart
        self._context = context
        self._business = business
        self._reasons = reasons
        self._requests = [request for request in find_requests(chart, business.ranks) if self._counts(request)]
        self.request = self._requests[0] if self._requests else None

    @property
    def intent(self) -> str | None:
        return self.request.intent if self.request else None

    @property
    def is_plain_request(self) -> bool:
        return bool(self.request and self.request.intent not in PLEASANTRIES and self.request.strength != "hints")

    def meaning(self, language: str, switches: bool, foreign: str | None) -> Meaning:
        details, answer, pick = (Details(), Answer(), Pick()) if self.intent in FINAL else self._read()
        if self.request:
            self._reasons.append(f"{self.intent}: {self._chart.quote(self.request.span)}")
        self._reasons += filter(None, (answer.reason, pick.reason))
        return Meaning(
            language=language,
            switches_language=switches,
            foreign_language=foreign,
            intent=self.intent,
            answer=answer.value,
            corrects=answer.corrects or pick.corrects,
            choice=pick.choice,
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
            party=details.party,
            attendees=details.attendees,
            number=read_number(self._chart, details.party) if self._context.expect == "number" else None,
            confidence=self._confidence(details, answer, pick),
            reasons=tuple(dict.fromkeys(self._reasons))[-MOST_REASONS:],
        )

    def _counts(self, request: Request) -> bool:
        if request.intent == "opt_out":  # The "stop" of "stop, I meant friday" is no opt-out.
            return request.strength != "hints" or not self._chart.find("date", "clock", "mention")
        if self._context.expect == "yes_no" and (request.intent, request.strength) == ("more", "hints"):
            return len(self._chart.content) <= BRIEF  # It would turn the offer down, on little evidence.
        if self._context.expect != "text":
            return True
        # The reply to a free question can say anything, so another request has to be most of it.
        if request.intent in PLEASANTRIES or request.strength == "hints":
            return False
        length = request.span.end - request.span.start
        return request.intent in LEAVING_A_QUESTION or (length > 1 and length * 3 >= len(self._chart.content))

    def _read(self) -> tuple[Details, Answer, Pick]:
        chart, context = self._chart, self._context
        pieces, pick = find_pieces(chart, context), Pick()
        is_choosing = context.expect == "choice" and bool(context.options)
        if is_choosing:
            pick, taken = pick_by_position(chart, context.options)
            pieces = [piece for piece in pieces if taken.isdisjoint(range(piece.start, piece.end))]
        details = self._read_details(pieces)
        stance = Stance(chart, pieces)
        self._infer_booking(details, stance)
        answer = read_answer(chart, stance, details, self.intent, context)
        if is_choosing:
            pick = settle_pick(pick, chart, stance, details, self.intent, answer, context.options)
        if self._is_only_the_reply(answer, pick):
            self.request = None
        return details, answer, pick

    def _read_details(self, pieces: Sequence[Span]) -> Details:
        chart, context = self._chart, self._context
        times = [piece for piece in pieces if piece.name != "party"]
        excluded = ruled_out(chart, [*times, *chart.mentions])
        details = read_details(chart, pieces, excluded, self._business.audiences)
        mentions = [each for each in chart.mentions[:MOST_REASONS] if each.kind != "special"]
        self._reasons += [f"{each.kind} {each.id}: {chart.quote(each)}" for each in mentions]
        self._reasons += [f"{piece.name.replace('_', ' ')}: {chart.quote(piece)}" for piece in pieces[:MOST_REASONS]]

        wanted = [piece for piece in times if piece.start not in excluded]
        change = Change([piece for piece in times if piece.start in excluded], wanted)
        change = self._read_absence(times, change) or self._read_move(change)
        is_moving = self.intent == "reschedule"
        shifts_from = None if is_moving or self.intent == "running_late" else context.now
        if len(context.options) == 1:
            shifts_from = context.options[0].start
        calendar = Calendar(context.now, self._business.hours, self._business.month_first, shifts_from)
        details.when = read_when(chart, change.new, () if is_moving else change.old, calendar)
        if is_moving:
            details.moved_from = read_when(chart, change.old, (), calendar)
        return details

    def _read_absence(self, times: Sequence[Span], change: Change) -> Change | None:
        """Not being able to come cancels; with another time, it moves; in reply to an offer, it rules a time out."""
        absences, expect = self._chart.tile("cannot_come"), self._context.expect
        if not absences or expect == "text" or self.intent not in LESS_THAN_ABSENCE:
            return None
        missed, others = split_absence(self._chart, times, absences[0])
        refused = {piece.start for piece in change.old}
        offered = [piece for piece in others if piece.start not in refused]
        if expect in ("yes_no", "choice", "time") or any(slot(piece, "bound") for piece in missed):
            return Change([*missed, *(piece for piece in others if piece.start in refused)], offered)
        seeks_another = any(request.intent in SEEKING_ANOTHER for request in self._requests)
        if seeks_another or (offered and self.intent != "cancel"):
            self.request = Request("reschedule", "phrases", absences[0])
            return Change(missed, offered)
        self.request = Request("cancel", "phrases", absences[0])
        return Change((), missed or offered)

    def _read_move(self, change: Change) -> Change:
        if not self.request or self.intent != "reschedule" or change.old:
            return change
        return split_move(self._chart, change.new, None if self._context.expect else self.request.span)

    def _infer_booking(self, details: Details, stance: Stance) -> None:
        """A text that is mostly details asks to book, unless it is a question about a topic, thanks or praise."""
        request = self.request
        if self.is_plain_request:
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
        """The weakest of what was found, less a little for the words that were not understood."""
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
