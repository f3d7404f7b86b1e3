"""Revise each clause's act in the light of the others, so that a wrong guess loses as little as it can."""

from collections.abc import Sequence
from math import inf

from nlu.acts import ABSENCES, ANSWERS, INTENTS, NOTES, QUESTIONS, SMALL_TALK, WISHES
from nlu.catalogue import PART_OF_NAME
from nlu.clauses import Clause, any_has
from nlu.weighing import Weigher

_SURE = 0.9
# A search changes nothing, and a cancellation waits for a yes, so this small chance is enough to start either.
_TO_ASK = 0.12
_ACTS = {intent: act for act, intent in INTENTS.items() if act not in ("cant", "keep", "withdraw", "timetable")}
# News of a death or an injury overrides these acts, if no rule matched in the clause.
_GUESSES = (*WISHES, "late", "keep", "unsure", "party")
# A request that the rules found overrides these acts.
_WEAK_ACTS = (*SMALL_TALK, "other", "limit", "question", "timetable")
_TIMES = ("clock", "clock_range", "part_of_day")
_DETAILS = ("mention", "date", "party", *_TIMES)
_MINOR_DETAILS = ("<audience>", "<number>", "same_time", "earlier_or_later", "address")


class Settler:
    def __init__(self, weigher: Weigher) -> None:
        self._weigher, self._chart = weigher, weigher.chart
        self._whole, self._situation = weigher.whole, weigher.situation

    def settle(self, clauses: Sequence[Clause], *, is_stopping: bool) -> None:
        self._weigher.choose_acts(clauses, is_stopping=is_stopping)
        self._drop_empty_requests(clauses)
        if any(clause.act == "keep" for clause in clauses):
            self._find_what_is_not_kept(clauses)
        if any(clause.act in (*WISHES, *ABSENCES, "keep") for clause in clauses):
            self._follow_a_correction(clauses)
            self._keep_one(self._competing(clauses, "date"))
            self._keep_one(self._competing(clauses, "clock", "clock_range"))
            self._keep_missing_details(clauses)
            self._drop_false_questions(clauses)
        elif not is_stopping:
            for clause in clauses:
                clause.act = self._found_by_the_rules(clause) or self._hidden_request(clause) or clause.act
        self._mark_health_notes(clauses)

    def _found_by_the_rules(self, clause: Clause) -> str | None:
        """The rules' request counts where the pipeline found none, unless the pipeline is sure of another act."""
        intent, situation = self._whole.intent or "", self._situation
        strength = self._weigher.found_in(clause).get(intent)
        is_a_weak_note = clause.act == "note" and not situation.bookings and clause.chance("note") < _SURE
        is_open = clause.act in _WEAK_ACTS or is_a_weak_note or (clause.act in ANSWERS and not situation.is_asked)
        if intent not in _ACTS or not strength or not is_open:
            return None
        is_a_question = clause.act == "question" and clause.has_a_question_mark()
        if situation.bookings and intent != "human" and (strength == "hints" or is_a_question):
            return None
        return None if strength == "hints" and clause.chance("other", "question") >= _SURE else _ACTS[intent]

    def _hidden_request(self, clause: Clause) -> str | None:
        """What a clause may ask for, in a text that would otherwise be taken to ask for nothing."""
        chart, whole, situation = self._chart, self._whole, self._situation
        if self._is_mostly_details(clause) and not (situation.bookings or situation.is_asked):
            return "book"  # There is no booking for it to be about.
        if clause.act not in (*SMALL_TALK, "other", "timetable"):
            return None
        may_not_come = clause.chance(*ABSENCES) >= _TO_ASK / 2 and clause.has("mention", "date")
        if may_not_come and situation.fitting(whole.when, whole.services):
            return "cant"
        services = (each for each in chart.mentions if each.kind == "service" and each.score > PART_OF_NAME)
        names_a_visit = any(each.start in clause.tokens for each in services) and chart.has("date", *_TIMES)
        return clause.likeliest(WISHES) if names_a_visit and clause.chance(*WISHES) >= _TO_ASK else None

    def _is_mostly_details(self, clause: Clause) -> bool:
        """True of "Friday morning at 12 Oak Street" and "something for kids"."""
        if clause.act not in (*SMALL_TALK, "other", "note", "limit") or clause.chance(*NOTES, "other") >= _SURE:
            return False
        has_a_time = clause.has(*_TIMES)
        if self._whole.intent == "book":
            return (has_a_time and clause.has("date", "address")) or clause.has("<audience>")
        return has_a_time and clause.has("address")

    def _drop_empty_requests(self, clauses: Sequence[Clause]) -> None:
        """If the text asks for something else too, a request to book that names nothing is probably misread."""
        bare = [each for each in clauses if each.act in ("book", "detail") and not each.has(*_DETAILS, *_MINOR_DETAILS)]
        empty = [each for each in bare if "book" not in self._weigher.found_in(each)]
        if any(each not in empty and each.act in ("book", "move", "late", *ABSENCES, *QUESTIONS) for each in clauses):
            for clause in empty:
                if clause.has("unknown") and clause.has_a_question_mark() and clause.chance("book") < _SURE:
                    clause.act = clause.likeliest(("question", "parking", "price"))
                elif clause.act == "book" and clause.chance("book") < _SURE:
                    clause.act = clause.likeliest((*NOTES, *SMALL_TALK))

    def _find_what_is_not_kept(self, clauses: Sequence[Clause]) -> None:
        """People say that one booking stands mostly when they are giving up another."""
        if len(self._situation.bookings) > 1 and not any(clause.act in (*WISHES, *ABSENCES) for clause in clauses):
            for clause in clauses:
                may_not_come = clause.chance(*ABSENCES) >= _TO_ASK / 2
                if may_not_come and clause.act == "reason" and clause.has("mention"):
                    clause.act = "cant"

    def _follow_a_correction(self, clauses: Sequence[Clause]) -> None:
        """After a bare "actually no", the last clause that names anything says what is wanted instead."""
        for clause in [each for each in clauses if each.act == "book"][1:]:
            if clause.has("correction") and not clause.has("addition"):
                clause.act = "correct"
        bare = [each for each in clauses[1:] if each.act == "correct" and not each.has(*_DETAILS)]
        after = [each for each in clauses if bare and each.start > bare[0].start and each.has(*_DETAILS)]
        if after and after[-1].act in (*WISHES, *SMALL_TALK) and not any(each.act == "correct" for each in after):
            after[-1].act = "correct"

    def _competing(self, clauses: Sequence[Clause], *detail: str) -> list[Clause]:
        first_correction = next((each.start for each in clauses[1:] if each.act == "correct"), inf)
        rivals = [each for each in clauses if each.act in WISHES and each.has(*detail)]
        return [each for each in rivals if each.start < first_correction and not each.has("exclusion")]

    def _keep_one(self, rivals: Sequence[Clause]) -> None:
        """Of clauses that seem to ask for different days or times, one is meant and the rest are background."""
        is_joined = any(each.opens_with("and", "or") or each.has("addition") for each in rivals[1:])
        named = [{each.id for each in self._chart.mentions if each.start in clause.tokens} for clause in rivals]
        if len(rivals) < 2 or is_joined or len(set(map(frozenset, filter(None, named)))) > 1:
            return

        def evidence(clause: Clause) -> float:
            signs = (("date",), _TIMES, ("book.phrases", "reschedule.phrases", "instead"))
            is_last = clause is rivals[-1]  # People tell their story first, and then ask.
            return clause.chance(*WISHES) + (sum(clause.has(*each) for each in signs) + is_last) / 3

        best = max(rivals, key=evidence)
        if best.act == "detail" and rivals[0] is not best:
            best.act = rivals[0].act
        for clause in rivals:
            adds_to_it = any(clause.has(*each) and not best.has(*each) for each in (("date",), _TIMES))
            if clause is not best and not adds_to_it:
                clause.act = "reason"

    def _keep_missing_details(self, clauses: Sequence[Clause]) -> None:
        """A clause that might be small talk is a detail if it gives a day or a time that the request lacks."""
        chart, wishes = self._chart, [clause for clause in clauses if clause.act in WISHES]
        # With one booking at most, the "I'll come at 3" of a move cannot be about another.
        idle_acts = (*SMALL_TALK, "other", *(("keep",) if len(self._situation.bookings) < 2 else ()))
        for kind in (("date",), _TIMES):
            if wishes and not any_has(wishes, *kind):
                for clause in clauses:
                    is_idle = clause.act in idle_acts and clause.has(*kind)
                    runs_on = chart.tokens[clause.tokens.start - 1].kind != "pause" and clause.start == wishes[0].end
                    if is_idle and runs_on and not wishes[0].has(*_DETAILS):  # It was wrongly cut from the request.
                        clause.act = "detail"
                    elif is_idle and clause.chance(*WISHES, "limit") >= _TO_ASK:
                        clause.act = "detail" if clause.chance(*WISHES) > clause.chance("limit") else "limit"

    def _drop_false_questions(self, clauses: Sequence[Clause]) -> None:
        """In a text with a request, a clause that is not worded as a question is seldom one."""
        for clause in clauses:
            is_put_as_one = clause.has("question", "condition") or clause.has_a_question_mark()
            if clause.act == "question" and not is_put_as_one and clause.chance("question") < _SURE:
                clause.act = clause.likeliest(("reason", "note"))

    def _mark_health_notes(self, clauses: Sequence[Clause]) -> None:
        """Staff must know of a death, and of an injury unless it is only why the client is not coming."""
        is_coming = not any(clause.act in (*ABSENCES, "move", "no", "stop") for clause in clauses)
        for clause in clauses:
            is_a_guess = not (self._weigher.found_in(clause) or clause.has(*_DETAILS, "question"))
            is_idle = clause.act in (*SMALL_TALK, "other", "limit", "note") or (is_a_guess and clause.act in _GUESSES)
            if is_idle and clause.has("death"):
                clause.act = "grief"
            elif clause.act == "grief" and not self._chart.has("death"):  # "My phone died"
                clause.act = "note"
            elif is_idle and is_coming and self._weigher.features.has_kind("health", clause.tokens):
                clause.act, clause.chances["note"] = "note", 1
