"""Settle each clause's act, from the pipeline's chances, what the rules found, and what a wrong act would cost."""

from collections.abc import Sequence

from nlu.acts import ABSENCES, ACTS, INTENTS, NOTES, SMALL_TALK, WISHES
from nlu.catalogue import PART_OF_NAME
from nlu.chart import Chart
from nlu.clauses import Clause
from nlu.intents import Request
from nlu.meaning import Meaning
from nlu.situation import Situation

# Acts that lead to much the same thing share their chances. Dropping a clause costs most, so that needs the most.
_FAMILIES = {
    WISHES: 1.0,
    ABSENCES: 1.0,
    (*NOTES, "question", "parking"): 1.1,
    SMALL_TALK: 0.7,
    ("other",): 0.7,
}
_FAMILIES |= {(act,): 1.0 for act in ACTS if not any(act in family for family in _FAMILIES)}
# What an act's chance is multiplied by when the rules found a phrase for it, and when the situation is against it.
_FOR, _AGAINST = 6.0, 0.1
# A search changes nothing, and a cancellation waits for a yes, so this little is enough to start either.
_TO_ASK = 0.12
# The intent whose rules speak for each act.
_RULES = INTENTS | {"correct": "reschedule", "detail": "book"}
# People word these alike whatever they are about: "I'd like to order more paper", "who else was in that film?"
_WORDED_ALIKE = (*WISHES, "more", "withdraw", "human", "timetable")
_NEED_A_BOOKING = (*ABSENCES, "keep", "late", "party")
_TIMES = ("clock", "clock_range", "part_of_day")
_DETAILS = ("mention", "date", "party", *_TIMES)


class Settler:
    """`requests` are those that the rules found in the text, and `whole` is how they read all of it."""

    def __init__(self, chart: Chart, requests: Sequence[Request], whole: Meaning, situation: Situation) -> None:
        self._chart, self._requests, self._whole, self._situation = chart, requests, whole, situation
        self._names_something = whole.has_details or bool(whole.moved_from)

    def settle(self, clauses: Sequence[Clause], *, is_stopping: bool) -> None:
        for clause in clauses:
            self._weigh(clause, is_stopping=is_stopping)
            clause.act = clause.likeliest(max(_FAMILIES, key=lambda family: clause.chance(*family) * _FAMILIES[family]))
        if any(clause.act in (*WISHES, *ABSENCES, "keep") for clause in clauses):
            self._follow_a_correction(clauses)
            self._keep_one_day(clauses)
            self._keep_missing_details(clauses)
        else:
            for clause in clauses:
                clause.act = self._hidden_request(clause) or clause.act

    def _weigh(self, clause: Clause, *, is_stopping: bool) -> None:
        found = {each.intent: each.strength for each in reversed(self._requests) if each.span.start in clause.tokens}
        if clause.has(self._chart, "cannot_come"):
            found.setdefault("cancel", "hints")
        if clause.has(self._chart, "coming"):
            found.setdefault("keep", "hints")
        weights = {act: _FOR for act, intent in _RULES.items() if found.get(intent) == "phrases"}
        weights |= {act: 0 for act in self._out_of_place(clause) if _RULES[act] not in found}
        if "keep" not in found:
            weights.setdefault("keep", 0 if "cancel" in found else _AGAINST * 3)
        if "cancel" not in found and any(each.intent == "reschedule" for each in self._requests):
            weights["cancel"] = _AGAINST
        if found.get("book") != "phrases" and self._asks_for_no_new_time():
            weights.setdefault("book", _AGAINST)
        if not is_stopping:  # That is judged on the whole text, so the clause takes its next best act.
            weights["stop"] = 0
        weighed = {act: chance * weights.get(act, 1) for act, chance in clause.chances.items()}
        total = sum(weighed.values()) or 1
        clause.chances = {act: chance / total for act, chance in weighed.items()}

    def _out_of_place(self, clause: Clause) -> tuple[str, ...]:
        """The acts that need a rule's support, in a text that names nothing of ours and has words that we lack."""
        if self._names_something or not clause.has(self._chart, "unknown"):
            return ()
        return _WORDED_ALIKE if self._situation.bookings else (*_WORDED_ALIKE, *_NEED_A_BOOKING)

    def _asks_for_no_new_time(self) -> bool:
        """A client who is booked and names no other time is seldom asking for a second booking."""
        situation, whole = self._situation, self._whole
        if situation.is_arranging or not situation.bookings or self._chart.has("addition") or whole.attendees:
            return False
        return not whole.when or bool(situation.fitting(whole.when, whole.services))

    def _hidden_request(self, clause: Clause) -> str | None:
        """What a clause may ask for, in a text that would otherwise be taken to ask for nothing."""
        chart, whole = self._chart, self._whole
        if clause.act not in (*SMALL_TALK, "other", "timetable"):
            return None
        if clause.chance(*ABSENCES) >= _TO_ASK / 2 and clause.has(chart, "mention", "date"):
            if self._situation.fitting(whole.when, whole.services):
                return "cant"
        services = (each for each in chart.mentions if each.kind == "service" and each.score > PART_OF_NAME)
        names_a_visit = any(each.start in clause.tokens for each in services) and chart.has("date", *_TIMES)
        return clause.likeliest(WISHES) if names_a_visit and clause.chance(*WISHES) >= _TO_ASK else None

    def _follow_a_correction(self, clauses: Sequence[Clause]) -> None:
        """After a bare "actually no", the last clause that names anything says what is wanted instead."""
        bare = [each for each in clauses[1:] if each.act == "correct" and not each.has(self._chart, *_DETAILS)]
        after = [each for each in clauses if bare and each.start > bare[0].start and each.has(self._chart, *_DETAILS)]
        if after and after[-1].act in (*WISHES, *SMALL_TALK) and not any(each.act == "correct" for each in after):
            after[-1].act = "correct"

    def _keep_one_day(self, clauses: Sequence[Clause]) -> None:
        """Of two clauses that seem to ask for different days, one is background unless something joins them."""
        chart = self._chart
        dated = [each for each in clauses if each.act == "book" and each.has(chart, "date")]
        is_joined = any(each.opens_with(chart, "and", "or") or each.has(chart, "addition") for each in dated[1:])
        if len(dated) < 2 or is_joined or len({each.id for each in chart.mentions if each.kind == "service"}) > 1:
            return

        def evidence(clause: Clause) -> float:
            signs = ("mention", "clock", "book.phrases")
            return clause.chance(*WISHES) + sum(clause.has(chart, sign) for sign in signs) / 2

        best = max(reversed(dated), key=evidence)
        for clause in dated:
            clause.act = clause.act if clause is best else "reason"

    def _keep_missing_details(self, clauses: Sequence[Clause]) -> None:
        """A clause that might be small talk is taken for a detail if it gives a day or a time that the request lacks."""
        chart, wishes = self._chart, [clause for clause in clauses if clause.act in WISHES]
        for kind in (("date",), _TIMES):
            if wishes and not any(clause.has(chart, *kind) for clause in wishes):
                for clause in clauses:
                    is_idle = clause.act in (*SMALL_TALK, "other") and clause.has(chart, *kind)
                    if is_idle and clause.chance(*WISHES, "limit") >= _TO_ASK:
                        clause.act = clause.likeliest(("detail", "limit"))
