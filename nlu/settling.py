"""Settle each clause's act, from the pipeline's chances, what the rules found, and what a wrong act would cost."""

from collections.abc import Sequence

from nlu.acts import ABSENCES, ACTS, ANSWERS, INTENTS, NOTES, SMALL_TALK, WISHES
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
# What an act's chance is multiplied by: with a phrase for it, with none, and with the situation against it.
_FOR, _UNSUPPORTED, _AGAINST = 6.0, 0.3, 0.1
_SURE = 0.9
# A search changes nothing, and a cancellation waits for a yes, so this little is enough to start either.
_TO_ASK = 0.12
# The intent whose rules speak for each act.
_RULES = INTENTS | {"correct": "reschedule", "detail": "book"}
_ACTS = {INTENTS[act]: act for act in ("book", "move", "cancel", "waitlist", "more", "late", "party", "human")}
# People word these alike whatever they are about: "I'd like to order more paper", "who else was in that film?"
_WORDED_ALIKE = (*WISHES, "more", "withdraw", "human", "timetable")
_NEED_A_BOOKING = (*ABSENCES, "keep", "late", "party")
_TIMES = ("clock", "clock_range", "part_of_day")
_DETAILS = ("mention", "date", "party", *_TIMES)


class Settler:
    """`requests` are those that the rules found in the text, and `whole` is how they read all of it."""

    def __init__(self, chart: Chart, requests: Sequence[Request], whole: Meaning, situation: Situation) -> None:
        self._chart, self._requests, self._whole, self._situation = chart, requests, whole, situation

    def settle(self, clauses: Sequence[Clause], *, is_stopping: bool) -> None:
        barred = self._barred(clauses) | (set() if is_stopping else {"stop"})
        for clause in clauses:
            self._weigh(clause, barred)
            clause.act = clause.likeliest(max(_FAMILIES, key=lambda family: clause.chance(*family) * _FAMILIES[family]))
        if any(clause.act in (*WISHES, *ABSENCES, "keep") for clause in clauses):
            self._follow_a_correction(clauses)
            self._keep_one_day(clauses)
            self._keep_missing_details(clauses)
        elif not is_stopping:
            for clause in clauses:
                clause.act = self._found_by_the_rules(clause) or self._hidden_request(clause) or clause.act

    def _barred(self, clauses: Sequence[Clause]) -> set[str]:
        """The acts that no rule speaks for, and that the situation or the text's subject makes too unlikely."""
        situation, whole, barred = self._situation, self._whole, set[str]()
        names_something = whole.has_details or bool(whole.moved_from)
        if not names_something and (self._chart.has("unknown") or any(each.act == "other" for each in clauses)):
            barred.update(("book", "human", "timetable", "waitlist") if situation.is_asked else _WORDED_ALIKE)
        if not (names_something or situation.is_asked or situation.bookings):
            barred.update((*_NEED_A_BOOKING, "move", "correct", "detail"))
        if whole.choice or not situation.is_asked:
            barred.update(("more",) if names_something and not whole.choice else ("more", "withdraw"))
        found = {request.intent for request in self._requests} | {whole.intent}
        return {act for act in barred if _RULES[act] not in found}

    def _found_in(self, clause: Clause) -> dict[str, str]:
        """The intents that the rules found in it, each with its strength."""
        found = {each.intent: each.strength for each in reversed(self._requests) if each.span.start in clause.tokens}
        for role, intent in (("cannot_come", "cancel"), ("coming", "keep")):
            if clause.has(self._chart, role):
                found.setdefault(intent, "hints")
        return found

    def _weigh(self, clause: Clause, barred: set[str]) -> None:
        found = self._found_in(clause)
        weights = {act: _FOR for act, intent in _RULES.items() if found.get(intent) == "phrases"}
        if "keep" not in found:
            weights["keep"] = 0 if "cancel" in found else _UNSUPPORTED
        if "cancel" not in found and any(each.intent == "reschedule" for each in self._requests):
            weights["cancel"] = _AGAINST
        if found.get("book") != "phrases" and self._asks_for_no_new_time():
            weights["book"] = _AGAINST
        weights |= dict.fromkeys(barred, 0)
        weighed = {act: chance * weights.get(act, 1) for act, chance in clause.chances.items()}
        total = sum(weighed.values()) or 1
        clause.chances = {act: chance / total for act, chance in weighed.items()}

    def _asks_for_no_new_time(self) -> bool:
        """A client who is booked and names no other time is seldom asking for a second booking."""
        situation, whole = self._situation, self._whole
        if situation.is_arranging or not situation.bookings or self._chart.has("addition") or whole.attendees:
            return False
        return not whole.when or bool(situation.fitting(whole.when, whole.services))

    def _found_by_the_rules(self, clause: Clause) -> str | None:
        """Their request stands where the pipeline found none, unless it is sure that the clause is something else."""
        intent, situation = self._whole.intent or "", self._situation
        strength = self._found_in(clause).get(intent)
        is_open = clause.act in (
            *SMALL_TALK,
            "other",
            "question",
            "timetable",
            *(() if situation.is_asked else ANSWERS),
        )
        if intent not in _ACTS or not strength or not is_open:
            return None
        if situation.bookings and intent != "human" and (strength == "hints" or clause.act == "question"):
            return None
        return None if strength == "hints" and clause.chance("other", "question") >= _SURE else _ACTS[intent]

    def _hidden_request(self, clause: Clause) -> str | None:
        """What a clause may ask for, in a text that would otherwise be taken to ask for nothing."""
        chart, whole = self._chart, self._whole
        if clause.act not in (*SMALL_TALK, "other", "timetable"):
            return None
        may_not_come = clause.chance(*ABSENCES) >= _TO_ASK / 2 and clause.has(chart, "mention", "date")
        if may_not_come and self._situation.fitting(whole.when, whole.services):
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
        """A clause that might be small talk is a detail if it gives a day or a time that the request lacks."""
        chart, wishes = self._chart, [clause for clause in clauses if clause.act in WISHES]
        for kind in (("date",), _TIMES):
            if wishes and not any(clause.has(chart, *kind) for clause in wishes):
                for clause in clauses:
                    is_idle = clause.act in (*SMALL_TALK, "other") and clause.has(chart, *kind)
                    if is_idle and clause.chance(*WISHES, "limit") >= _TO_ASK:
                        clause.act = clause.likeliest(("detail", "limit"))
