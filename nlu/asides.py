"""What a text holds besides its main request: questions to answer, and notes for staff."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import cast

from nlu.acts import INTENTS, NOTES, QUESTIONS, WISHES
from nlu.catalogue import NAME
from nlu.clauses import Clause
from nlu.meaning import ANY_TIME, Match, Meaning, Note, NoteKind, Outcome, When
from nlu.requests import Requests

# The pipeline has no act for these questions, but the rules find them.
ASKED_BESIDE = ("teachers", "how_to_pay", "waitlist_position")
MAY_BE_A_NOTE = 0.1
_TO_TRUST_WITH_FEW_KNOWN_WORDS = 0.7
_SHORTEST_FOR_STAFF = 3  # In words.


class Asides:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self._chart, self._parts, self._whole = requests.chart, requests.parts, requests.whole
        self.notes: list[Note] = []
        self.outcomes: dict[int, Outcome] = {}  # By where each clause starts.

    def mark(self, clauses: Sequence[Clause], outcome: Outcome) -> None:
        self.outcomes |= {clause.start: outcome for clause in clauses}

    def questions(self, main: Meaning | None) -> list[Meaning]:
        questions: dict[str | None, Meaning] = {}
        asking = self._requests.of(*QUESTIONS, "fewer", *(ASKED_BESIDE if main is not self._whole else ()))
        text = self._requests.text
        # Neighbouring clauses with one act are one question, unless a question mark separates them.
        for (act, _), run in groupby(asking, key=lambda clause: (clause.act, text.count("?", 0, clause.start))):
            clauses = list(run)
            self.mark(clauses, "answered")
            if main and main.asks_for_action and act in ("timetable", "my_bookings") and main.intent != "running_late":
                continue  # The reply to the request shows the times.
            if question := self._question(act, clauses, main):
                questions.setdefault(question.topic or question.intent, question)
            else:
                self.pass_to_staff(clauses if main else self._with_their_reasons(clauses))
        # A business's own answer may be a warning that the client did not ask for: "we only groom dogs".
        wished = self._requests.of(*WISHES)
        if self._whole.topic and wished and (topic := self._parts.alone(self._requests.words(wished)).topic):
            questions.setdefault(topic, Meaning(language=self._whole.language, topic=topic))
        return [each for each in questions.values() if not (main and each.topic and each.topic == main.topic)]

    def _question(self, act: str, clauses: Sequence[Clause], main: Meaning | None) -> Meaning | None:
        """None if neither a flow nor the business has an answer."""
        words = self._requests.words(clauses)
        intent = act if act in ASKED_BESIDE else INTENTS.get(act)
        question = self._parts.alone(words, intent)
        if intent is None or question.topic:
            topic = question.topic or self._parts.catalogue.topic_like(act, self._parts.chart(words).tokens)
            return Meaning(language=question.language, topic=topic, reasons=question.reasons) if topic else None
        asks_for_another = self._parts.chart(words).has("unknown") and not question.has_details
        if act == "timetable" and asks_for_another and not self._chart.has("timetable.phrases"):
            return None  # "Do you do perms?"
        if not question.services and act in ("price", "timetable", "teachers", "how_to_pay"):
            requested = [match for each in (main, *main.also) for match in each.services] if main else []
            question = replace(question, services=tuple(requested) or self._whole.services or self._reminded_service())
        return replace(question, answer=None, when=ANY_TIME if main and act == "how_to_pay" else question.when)

    def _reminded_service(self) -> tuple[Match, ...]:
        """The service that "it" means in "how much was it again?" in reply to a reminder."""
        booking = self._requests.situation.asked_about
        return (Match(booking.service, NAME),) if booking and booking.service else ()

    def take_notes(self, main: Meaning | None) -> None:
        requests = self._requests
        self.pass_to_staff(self._with_their_reasons(requests.of(*NOTES)))
        if self._chart.has("death") and not requests.of("grief"):
            self.notes.append(Note("grief", requests.text, self._booking_named()))
        if main and main.intent == "keep":  # We asked for no confirmation, so the rest may be why they wrote.
            self.pass_to_staff([each for each in requests.of("reason") if each.chance(*NOTES) >= MAY_BE_A_NOTE])

    def _with_their_reasons(self, notes: Sequence[Clause]) -> list[Clause]:
        """A note such as "please tell the teacher" says little without the clause beside it."""
        edges = {edge for clause in notes for edge in (clause.start, clause.end)}
        beside = [each for each in self._requests.of("reason") if each.start in edges or each.end in edges]
        return sorted([*notes, *beside], key=lambda clause: clause.start)

    def pass_to_staff(self, clauses: Sequence[Clause]) -> None:
        for clause in (each for each in clauses if self.outcomes.get(each.start) != "passed to staff"):
            if not self.is_legible(clause):
                self.outcomes[clause.start] = "not understood"
                continue
            kind = clause.act if clause.act in NOTES else "question" if clause.act in QUESTIONS else "note"
            self.notes.append(Note(cast(NoteKind, kind), self._requests.words([clause]), self._booking_named()))
            self.outcomes[clause.start] = "passed to staff"

    def _booking_named(self) -> datetime | None:
        situation, whole = self._requests.situation, self._whole
        days = When(dates=whole.when.dates)
        fitting = situation.fitting(days, whole.services) or situation.fitting(days) if whole.has_details else []
        return next((each.start for each in (*fitting, situation.asked_about) if each), None)

    def is_legible(self, clause: Clause) -> bool:
        """The pipeline gives an act to anything, so a text of stray letters must not reach staff as a note."""
        chart = self._chart
        if chart.has("death"):
            return True
        is_mostly_known = len(chart.covered("unknown")) * 3 < len(chart.words) * 2
        is_sure = clause.chance(*NOTES, "question", "parking", "late", "human") >= _TO_TRUST_WITH_FEW_KNOWN_WORDS
        has_a_known_word = any(chart.tokens[at].text.isalpha() for at in set(chart.words) - chart.covered("unknown"))
        return has_a_known_word and (is_sure or (is_mostly_known and len(chart.words) >= _SHORTEST_FOR_STAFF))
