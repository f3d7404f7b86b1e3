"""Weigh what was found in a text against the open question."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nlu.answers import Answer, Stance, read_answer
from nlu.automaton import Span
from nlu.chart import Chart
from nlu.choices import Pick, pick_by_description, pick_by_position
from nlu.clock import Hours
from nlu.details import Details, read_details
from nlu.intents import CONFIDENCE, FROM_A_MACHINE, PLEASANTRIES, SIDE_QUESTIONS, URGENT, Request, find_requests
from nlu.meaning import Context, Meaning
from nlu.pieces import find_pieces, ruled_out
from nlu.replies import read_number
from nlu.when import Calendar, read_when, split_move

MOST_REASONS = 12
# Nothing else in such a text is acted on.
FINAL = FROM_A_MACHINE | {"opt_out", "opt_in", "help"}


class Business(NamedTuple):
    hours: Hours
    month_first: bool
    audiences: Mapping[str, Sequence[str]]  # By service.
    ranks: Mapping[str, int]  # By intent.


class Interpretation:
    def __init__(self, chart: Chart, context: Context, business: Business, reasons: list[str]) -> None:
        self._chart = chart
        self._context = context
        self._business = business
        self._reasons = reasons
        requests = find_requests(chart, business.ranks)
        if context.expect == "text":
            requests = [request for request in requests if self._interrupts(request)]
        self._requests = requests
        self.request = requests[0] if requests else None

    @property
    def is_request(self) -> bool:
        return bool(self.request and self.request.intent not in PLEASANTRIES and self.request.strength != "hints")

    @property
    def is_from_a_machine(self) -> bool:
        return bool(self.request and self.request.intent in FROM_A_MACHINE)

    def meaning(self, language: str, switches: bool, foreign: str | None) -> Meaning:
        chart, context = self._chart, self._context
        details, answer, pick = Details(), Answer(), Pick()
        if not (self.request and self.request.intent in FINAL):
            details, answer, pick = self._read()
        intent = self.request.intent if self.request else None
        if self.request:
            self._reasons.append(f"{intent}: {chart.quote(self.request.span)}")
        self._reasons += filter(None, (answer.reason, pick.reason))
        return Meaning(
            language=language,
            switches_language=switches,
            foreign_language=foreign,
            intent=intent,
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
            number=(read_number(chart) or details.party or read_number(chart)) if context.expect == "number" else None,
            confidence=self._confidence(details, answer, pick),
            reasons=tuple(dict.fromkeys(self._reasons))[-MOST_REASONS:],
        )

    def _read(self) -> tuple[Details, Answer, Pick]:
        chart, context = self._chart, self._context
        pieces, pick = find_pieces(chart, context), Pick()
        choosing = context.expect == "choice" and bool(context.options)
        if choosing:
            pick, taken = pick_by_position(chart, context.options)
            pieces = [piece for piece in pieces if taken.isdisjoint(range(piece.start, piece.end))]
        details = self._read_details(pieces)
        stance = Stance(chart, pieces)
        self._settle_request(details, stance)
        intent = self.request.intent if self.request else None
        answer = read_answer(chart, stance, details, intent, context)
        if choosing:
            pick = self._choose(pick, details, answer, stance)
        if intent in PLEASANTRIES and (pick.choice or (answer.value and context.expect == "yes_no")):
            self.request = None
        return details, answer, pick

    def _read_details(self, pieces: Sequence[Span]) -> Details:
        chart, context = self._chart, self._context
        times = [piece for piece in pieces if piece.name != "party"]
        excluded = ruled_out(chart, [*times, *chart.mentions])
        details = read_details(chart, pieces, excluded, self._business.audiences)
        self._reasons += [f"{each.kind} {each.id}: {chart.quote(each)}" for each in chart.mentions[:MOST_REASONS]]
        self._reasons += [f"{piece.name.replace('_', ' ')}: {chart.quote(piece)}" for piece in pieces[:MOST_REASONS]]

        wanted = [piece for piece in times if piece.start not in excluded]
        unwanted = [piece for piece in times if piece.start in excluded]
        old: list[Span] = []
        if "cannot_come" in chart.spans:
            old, wanted, unwanted = self._read_absence(wanted, unwanted)
        if self.request and self.request.intent == "reschedule" and not old:
            old, wanted = split_move(chart, wanted, None if context.expect else self.request.span)
            if not old and wanted:
                old, unwanted = unwanted, []
        moving = self.request is not None and self.request.intent == "reschedule"
        reference = context.options[0].start if len(context.options) == 1 else None if moving else context.now
        calendar = Calendar(context.now, self._business.hours, self._business.month_first, reference)
        details.when = read_when(chart, wanted, unwanted, calendar)
        details.moved_from = read_when(chart, old, (), calendar)
        return details

    def _read_absence(self, wanted: list[Span], unwanted: list[Span]) -> tuple[list[Span], list[Span], list[Span]]:
        """ "I can't make thursday" cancels it; with another time, it moves it; to a question, it rules it out.

        Gives the old booking's phrases, the wanted and the unwanted.
        """
        chart = self._chart
        absence = chart.tile("cannot_come")[0]
        turns = (span.start for span in chart.find("question", "condition", "correction", "clock_lead"))
        end = min((chart.clause[absence.start], *(start for start in turns if start >= absence.end)))
        clause = chart.clause[absence.start]
        missed = [each for each in (*wanted, *unwanted) if each.start < end and chart.clause[each.start] == clause]
        taken = {each.start for each in missed}
        offered = [each for each in wanted if each.start not in taken]
        intent = self.request.intent if self.request else None
        if self._context.expect in ("yes_no", "choice", "time") and intent != "reschedule":
            return [], offered, [*missed, *(each for each in unwanted if each.start not in taken)]
        if self._context.expect == "text" or any(slot == "bound" for each in missed for slot, _ in each.slots):
            return [], wanted, unwanted
        if intent not in (None, "book", "cancel", "reschedule", "more", "change", "timetable", *PLEASANTRIES):
            return [], wanted, unwanted
        another = any(request.intent in ("more", "change", "reschedule") for request in self._requests)
        if another or (offered and intent != "cancel"):
            self.request = Request("reschedule", "phrases", absence)
            return missed, offered, []
        self.request = Request("cancel", "phrases", absence)
        return [], missed or offered, []

    def _settle_request(self, details: Details, stance: Stance) -> None:
        """A text that is mostly details asks to book; one that only touches a topic does not."""
        request = self.request
        if request and request.strength != "hints" and request.intent not in PLEASANTRIES:
            return
        if details.topic and (not request or request.intent in ("book", "more", *PLEASANTRIES)):
            self.request = None
        elif (not request or request.intent in PLEASANTRIES) and self._context.expect is None:
            just_thanks = request is not None and request.intent == "thanks" and not details.services
            if (details or details.audience) and stance.details and not just_thanks and not stance.asks_for_facts:
                self.request = Request("book", "hints", stance.details)

    def _choose(self, pick: Pick, details: Details, answer: Answer, stance: Stance) -> Pick:
        options = self._context.options
        intent = self.request.intent if self.request else None
        if intent in SIDE_QUESTIONS or intent == "human" or details.topic or stance.asks_for_facts:
            if intent != "book" and (not pick.choice or 1 in stance.asked):
                return Pick()
        if stance.first("doubt"):
            return Pick()
        if pick.choice and details and not details.fit(options[pick.choice - 1]):
            return Pick(corrects=True, reason="no choice: the number and the description differ")
        if not pick.reason:
            pick = pick_by_description(self._chart, details, options)
        if not pick.reason and answer.value == "yes" and len(options) == 1:
            pick = Pick(1, reason="option 1: yes to the only one")
        if pick.choice and intent in ("more", "timetable", "change"):
            self.request = None
        return pick

    def _interrupts(self, request: Request) -> bool:
        """Whether a reply to a free question is plainly another request."""
        if request.intent in PLEASANTRIES or request.strength == "hints":
            return False
        if request.strength == "keywords" or request.intent in URGENT:
            return True
        return (request.span.end - request.span.start) * 3 >= len(self._chart.content)

    def _confidence(self, details: Details, answer: Answer, pick: Pick) -> float:
        """The weakest of what was found, less a little for each word that was not understood."""
        scores = [details.services[0].score] if details.services else []
        if answer.value or pick.choice:
            scores.append(1.0)
        elif self.request:
            scores.append(0.9 if details and self.request.intent == "book" else CONFIDENCE[self.request.strength])
        elif details or details.topic or details.party:
            scores.append(0.9)
        if details.when.problem:
            scores.append(0.4)
        unknown = len(self._chart.spans.get("unknown", ())) / max(1, len(self._chart.words))
        return round(min(scores, default=0.0) * (1 - unknown / 4), 2)
