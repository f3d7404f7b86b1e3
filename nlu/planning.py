"""Make one plan of a text's clauses: what to do, what to answer beside it, and what staff must see."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import cast

from nlu.acts import INTENTS, NOTES, QUESTIONS, SMALL_TALK, WISHES
from nlu.catalogue import NAME
from nlu.clauses import Clause
from nlu.intents import PLEASANTRIES
from nlu.meaning import ANY_TIME, ClauseRead, Match, Meaning, Note, NoteKind, Outcome, When
from nlu.replies import read_introduction
from nlu.requests import Requests
from nlu.several import MOST_REQUESTS

# The pipeline knows these intents. The rest, an owner's own among them, are found by the rules alone.
_LEARNED = frozenset({None, *INTENTS.values(), *PLEASANTRIES, "change"})
# Of the rest, these are questions, and can be answered beside a request.
_ASKED_BESIDE = ("teachers", "how_to_pay", "waitlist_position")
_BESIDE = (*QUESTIONS, *NOTES, *_ASKED_BESIDE)
_ASIDES = ("reason", "limit", "party", "other", "unsure")
_TO_HAND_OVER, _MAY_BE_A_NOTE, _SURELY_OTHER = 0.6, 0.1, 0.9
_TO_TRUST_WITH_FEW_KNOWN_WORDS = 0.7
_SHORTEST_FOR_STAFF = 3  # In words.


class Planner:
    def __init__(self, requests: Requests, *, is_stopping: bool) -> None:
        self._requests, self._is_stopping = requests, is_stopping
        self._chart, self._parts, self._whole = requests.chart, requests.parts, requests.whole
        self._notes: list[Note] = []
        self._outcomes: dict[int, Outcome] = {}  # By where each clause starts.

    def plan(self) -> Meaning:
        self._leave_to_the_rules()
        main = self._main()
        questions = self._questions(main)
        if main is None and questions:
            main, *questions = questions
        self._pass_to_staff(self._with_their_reasons(self._requests.of(*NOTES)))
        if self._chart.has("death") and not self._requests.of("grief"):
            self._notes.append(Note("grief", self._requests.text, self._booking_named()))
        if main and main.intent == "keep":  # Nobody asked, so they may have written for the sake of the rest.
            self._pass_to_staff([each for each in self._requests.of("reason") if each.chance(*NOTES) >= _MAY_BE_A_NOTE])
        name = self._name()
        main = self._within_bounds(main or self._without_a_request(name))
        reasons = (f"{each.act} ({each.chance(each.act):.0%}): '{self._words([each])[:60]}'" for each in self._clauses)
        understood = [each for each in self._clauses if self._outcome(each) != "not understood"]
        return replace(
            main,
            name=name if self._parts.context.expect == "name" else None,
            introduced_as=name,
            urgent=self._whole.urgent,
            mentioned=self._whole.when or self._whole.moved_from,
            questions=tuple(questions),
            notes=(*main.notes, *self._notes),
            clauses=tuple(ClauseRead(self._words([each]), each.act, self._outcome(each)) for each in self._clauses),
            confidence=main.confidence or round(min((each.chance(each.act) for each in understood), default=0), 2),
            reasons=(*main.reasons, *list(reasons)[:MOST_REQUESTS]),
        )

    @property
    def _clauses(self) -> Sequence[Clause]:
        return self._requests.clauses

    def _words(self, clauses: Sequence[Clause]) -> str:
        return self._requests.words(clauses)

    def _leave_to_the_rules(self) -> None:
        """A clause in which the rules found an intent that the pipeline does not know takes that for its act."""
        intent = self._whole.intent
        if intent not in _LEARNED:
            found = [each for each in self._clauses if each.has(self._chart, f"{intent}.phrases", f"{intent}.keywords")]
            for clause in found or ([] if self._requests.of(*WISHES, "cancel", "cant") else self._clauses):
                clause.act = str(intent)

    def _main(self) -> Meaning | None:
        requests, intent = self._requests, self._whole.intent
        if intent not in (*_LEARNED, *_ASKED_BESIDE) and requests.of(str(intent)):
            wishes = requests.of(*WISHES, "limit") if requests.of("book") else []
            return replace(self._whole, next_request=self._words(wishes) or None)
        request = requests.read() or self._opening_answer()
        if request and request.choice and not self._whole.choice and not self._chart.has("<number>"):
            request = None  # The "first" of "first, how much is it?" picks nothing.
        wants_a_person = requests.of("human")
        if any(intent == "human" or (each.chance("human") >= _TO_HAND_OVER and not request) for each in wants_a_person):
            return self._whole if intent == "human" else self._parts.alone(self._words(wants_a_person), "human")
        self._pass_to_staff(wants_a_person)
        if late := requests.of("late"):
            if request is None or request.intent == "keep":
                return self._parts.as_reply(self._words(late), "running_late")
            self._pass_to_staff(late)
        if request is None and intent in _ASKED_BESIDE and not requests.of(*QUESTIONS):
            return self._whole
        return request or self._priced_visit() or self._change_to_the_offer()

    def _change_to_the_offer(self) -> Meaning | None:
        """A day or a time that is named at an offer changes it, even among clauses that seem to ask for nothing."""
        whole, requests = self._whole, self._requests
        is_about_more = self._is_stopping or requests.taken_back or requests.of(*QUESTIONS, *NOTES, "fewer")
        if is_about_more or not (requests.situation.is_arranging and whole.has_details):
            return None
        if any(clause.chance("other") >= _SURELY_OTHER for clause in self._clauses):
            return None
        self._outcomes |= dict.fromkeys((clause.start for clause in self._clauses if clause.act != "chat"), "acted on")
        return whole

    def _opening_answer(self) -> Meaning | None:
        """The yes of "yes she bites" and the pick of "2 thanks a million", where no cut set it apart."""
        whole, first = self._whole, self._clauses[0]
        is_a_label = (
            whole.choice and self._parts.context.options[whole.choice - 1].label and "?" not in self._requests.text
        )
        if is_a_label or (whole.choice and first.act not in (*QUESTIONS, *NOTES)):
            return replace(whole, topic=None)
        may_answer = first.opens_with(self._chart, "yes", "approval", "no") or first.act not in _BESIDE
        if may_answer and whole.answer and not whole.corrects and self._parts.context.expect == "yes_no":
            return Meaning(language=whole.language, answer=whole.answer, reasons=whole.reasons)
        return None

    def _priced_visit(self) -> Meaning | None:
        """Someone who asks the price of "a bath tomorrow at 4" wants that bath."""
        if self._parts.context.expect or not self._requests.of("price", *_ASKED_BESIDE):
            return None
        visit = self._parts.alone(self._requests.text, "book")
        return replace(visit, topic=None) if visit.services and visit.when.dates and visit.when.times else None

    def _questions(self, main: Meaning | None) -> list[Meaning]:
        questions: dict[str | None, Meaning] = {}
        asking = self._requests.of(*QUESTIONS, "fewer", *(_ASKED_BESIDE if main is not self._whole else ()))
        for (act, _), run in groupby(
            asking, key=lambda clause: (clause.act, self._requests.text.count("?", 0, clause.start))
        ):
            clauses = list(run)
            self._outcomes |= dict.fromkeys((clause.start for clause in clauses), "answered")
            if main and main.asks_for_action and act in ("timetable", "my_bookings") and main.intent != "running_late":
                continue  # The reply to the request shows the times.
            if question := self._question(act, clauses, main):
                questions.setdefault(question.topic or question.intent, question)
            else:
                self._pass_to_staff(clauses)
        # A business's own answer may be a warning that the client did not ask for: "we only groom dogs".
        wished = self._requests.of(*WISHES)
        if self._whole.topic and wished and (topic := self._parts.alone(self._words(wished)).topic):
            questions.setdefault(topic, Meaning(language=self._whole.language, topic=topic))
        return [each for each in questions.values() if not (main and each.topic and each.topic == main.topic)]

    def _question(self, act: str, clauses: Sequence[Clause], main: Meaning | None) -> Meaning | None:
        """None if neither a flow nor the business has an answer."""
        words = self._words(clauses)
        intent = act if act in _ASKED_BESIDE else INTENTS.get(act)
        question = self._parts.alone(words, intent)
        if intent is None or question.topic:
            topic = question.topic or self._parts.catalogue.topic_like(act, self._parts.chart(words).tokens)
            return Meaning(language=question.language, topic=topic, reasons=question.reasons) if topic else None
        asks_for_another = self._parts.chart(words).has("unknown") and not question.has_details
        if act == "timetable" and asks_for_another and not self._chart.has("timetable.phrases"):
            return None  # "Do you do perms?"
        if not question.services and act in ("price", "timetable", "teachers", "how_to_pay"):
            requested = [match for each in (main, *main.also) for match in each.services] if main else []
            question = replace(question, services=tuple(requested) or self._whole.services or self._service_in_hand())
        return replace(question, answer=None, when=ANY_TIME if main and act == "how_to_pay" else question.when)

    def _service_in_hand(self) -> tuple[Match, ...]:
        """The "it" of "how much was it again?" in reply to a reminder."""
        booking = self._requests.situation.asked_about
        return (Match(booking.service, NAME),) if booking and booking.service else ()

    def _with_their_reasons(self, notes: Sequence[Clause]) -> list[Clause]:
        """A note such as "please tell the teacher" says little without the clause beside it."""
        edges = {edge for clause in notes for edge in (clause.start, clause.end)}
        beside = [each for each in self._requests.of("reason") if each.start in edges or each.end in edges]
        return sorted([*notes, *beside], key=lambda clause: clause.start)

    def _pass_to_staff(self, clauses: Sequence[Clause]) -> None:
        for clause in (each for each in clauses if self._outcomes.get(each.start) != "passed to staff"):
            if not self._is_legible(clause):
                self._outcomes[clause.start] = "not understood"
                continue
            kind = clause.act if clause.act in NOTES else "question" if clause.act in QUESTIONS else "note"
            self._notes.append(Note(cast(NoteKind, kind), self._words([clause]), self._booking_named()))
            self._outcomes[clause.start] = "passed to staff"

    def _booking_named(self) -> datetime | None:
        situation, whole = self._requests.situation, self._whole
        days = When(dates=whole.when.dates)
        fitting = situation.fitting(days, whole.services) or situation.fitting(days) if whole.has_details else []
        return next((each.start for each in (*fitting, situation.asked_about) if each), None)

    def _is_legible(self, clause: Clause) -> bool:
        """The pipeline gives an act to anything, so a text of stray letters must not reach staff as a note."""
        chart = self._chart
        if chart.has("death"):
            return True
        is_mostly_known = len(chart.covered("unknown")) * 3 < len(chart.words) * 2
        is_sure = clause.chance(*NOTES, "question", "parking", "late", "human") >= _TO_TRUST_WITH_FEW_KNOWN_WORDS
        has_a_known_word = any(chart.tokens[at].text.isalpha() for at in set(chart.words) - chart.covered("unknown"))
        return has_a_known_word and (is_sure or (is_mostly_known and len(chart.words) >= _SHORTEST_FOR_STAFF))

    def _name(self) -> str | None:
        languages = self._parts.languages
        charts = (self._parts.chart(self._words([clause])) for clause in self._requests.of("name")[:2])
        return next(filter(None, (read_introduction(chart, languages[0], languages) for chart in charts)), None)

    def _without_a_request(self, name: str | None) -> Meaning:
        """What is left when nothing was asked for: small talk, something for staff, or something not understood."""
        whole, requests = self._whole, self._requests
        nothing = Meaning(language=whole.language, reasons=whole.reasons)
        if self._is_stopping or self._notes:
            return nothing
        if whole.stalls or whole.intent in PLEASANTRIES:
            return whole
        if whole.topic and not requests.of("other"):
            return replace(nothing, topic=whole.topic)
        if name or (self._chart.has("greeting.keywords") and len(requests.of("chat")) == len(self._clauses)):
            return replace(nothing, intent="greeting")
        # The reply to a text that was not understood says how to stop.
        is_unclear = self._chart.has("unwelcome", "misdirected") or not all(map(self._is_legible, self._clauses))
        if (is_unclear and not self._may_be_news()) or any(map(self._is_for_someone_else, requests.of("other"))):
            self._outcomes |= dict.fromkeys((clause.start for clause in self._clauses), "not understood")
            return replace(nothing, answer=whole.answer, picks=whole.picks)
        is_news, asides = self._may_be_news(), requests.of(*_ASIDES)
        self._pass_to_staff([each for each in asides if is_news or each.chance(*NOTES, "question") >= _MAY_BE_A_NOTE])
        if self._notes:
            return nothing
        # Otherwise it leads up to a request, which may come in the next text.
        return replace(nothing, intent="greeting" if asides and requests.situation.name == "new" else "acknowledge")

    def _may_be_news(self) -> bool:
        """From a client who is booked and has been asked nothing, a lone reason is something for staff to know."""
        reasons = self._requests.of(*_ASIDES)
        return self._requests.situation.name == "booked" and bool(reasons) and all(map(self._is_legible, reasons))

    def _is_for_someone_else(self, clause: Clause) -> bool:
        """A remark may belong with the texts around it, but a question that we cannot place needs a reply."""
        asks = "?" in self._words([clause]) or clause.opens_with(self._chart, "question")
        return asks or (clause.chance("other") >= _SURELY_OTHER and not self._parts.context.expect)

    def _within_bounds(self, main: Meaning) -> Meaning:
        if len(main.also) < MOST_REQUESTS:
            return main
        self._outcomes |= dict.fromkeys((clause.start for clause in self._requests.of(*WISHES)), "passed to staff")
        self._notes.append(Note("many requests", self._words(self._requests.of(*WISHES))))
        return Meaning(language=main.language, reasons=main.reasons)

    def _outcome(self, clause: Clause) -> Outcome:
        if clause in self._requests.taken_back:
            return "taken back"
        return self._outcomes.get(clause.start, "small talk" if clause.act in (*SMALL_TALK, "other") else "acted on")
