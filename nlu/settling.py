"""Settle each clause's act, from the pipeline's chances, what the rules found, and what a wrong act would cost."""

from collections.abc import Sequence
from math import inf

from nlu.acts import ABSENCES, ACTS, ANSWERS, INTENTS, NOTES, QUESTIONS, SMALL_TALK, WISHES
from nlu.catalogue import PART_OF_NAME
from nlu.clauses import Clause
from nlu.features import Features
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
_GUESSES = (*WISHES, "late", "keep", "unsure", "party")  # These give way to a warning, unless a rule speaks for them.
# These give way to a request that the rules found.
_YIELDING = (*SMALL_TALK, "other", "limit", "question", "timetable")
_TIMES = ("clock", "clock_range", "part_of_day")
_DETAILS = ("mention", "date", "party", *_TIMES)
_LESSER_DETAILS = ("<audience>", "<number>", "same_time", "earlier_or_later", "address")


class Settler:
    """`requests` are those that the rules found in the text, and `whole` is how they read all of it."""

    def __init__(self, features: Features, requests: Sequence[Request], whole: Meaning, situation: Situation) -> None:
        self._chart, self._features = features.chart, features
        self._requests, self._whole, self._situation = requests, whole, situation

    def settle(self, clauses: Sequence[Clause], *, is_stopping: bool) -> None:
        barred = self._barred(clauses) | (set() if is_stopping else {"stop"})
        for clause in clauses:
            self._weigh(clause, barred)
            clause.act = clause.likeliest(max(_FAMILIES, key=lambda family: clause.chance(*family) * _FAMILIES[family]))
        self._drop_empty_requests(clauses)
        if any(clause.act == "keep" for clause in clauses):
            self._find_what_is_not_kept(clauses)
        if any(clause.act in (*WISHES, *ABSENCES, "keep") for clause in clauses):
            self._follow_a_correction(clauses)
            self._keep_one(clauses, ("date",))
            self._keep_one(clauses, ("clock", "clock_range"))
            self._keep_missing_details(clauses)
            self._drop_asides(clauses)
        elif not is_stopping:
            for clause in clauses:
                clause.act = self._found_by_the_rules(clause) or self._hidden_request(clause) or clause.act
        self._keep_warnings(clauses)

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
        if self._chart.has("misdirected") and not (whole.services or whole.when):
            return barred | set(WISHES)
        if whole.corrects and whole.has_details:
            barred.update(("withdraw", "keep") if whole.when else ("withdraw",))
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
        weights |= {act: _FOR for act in QUESTIONS if _RULES.get(act) in found}
        if found.get("human") == "phrases":  # The same rules find complaints and injuries.
            weights |= dict.fromkeys(NOTES, _FOR) | dict.fromkeys(WISHES if "book" not in found else (), 0)
        if "human" not in found and clause.has(self._chart, "negator"):  # "No need to phone me"
            weights["human"] = 0
        if "keep" not in found:
            weights["keep"] = 0 if "cancel" in found else _UNSUPPORTED
        if clause.has(self._chart, "doubt"):  # "I don't know if I can come"
            weights |= {"keep": 0, "unsure": _FOR}
        if "refund_policy" not in found and not clause.has_a_question_mark(self._chart):
            weights["policy"] = _AGAINST
        if "address" not in found and self._features.has_kind("transport", clause.tokens):
            weights["address"] = 0  # Only staff know which bus to take.
        if not clause.has(self._chart, "cancel.phrases") and any(
            each.intent == "reschedule" for each in self._requests
        ):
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
        is_open = clause.act in _YIELDING or (clause.act in ANSWERS and not situation.is_asked)
        if intent not in _ACTS or not strength or not is_open:
            return None
        if situation.bookings and intent != "human" and (strength == "hints" or clause.act == "question"):
            return None
        return None if strength == "hints" and clause.chance("other", "question") >= _SURE else _ACTS[intent]

    def _hidden_request(self, clause: Clause) -> str | None:
        """What a clause may ask for, in a text that would otherwise be taken to ask for nothing."""
        chart, whole, situation = self._chart, self._whole, self._situation
        # With no booking for it to be about, a clause that is mostly a day and a time asks for one.
        has_a_time = clause.has(chart, *_TIMES) and clause.has(chart, "date", "address")
        is_mostly_details = has_a_time and (whole.intent == "book" or clause.has(chart, "address"))
        is_unsure = clause.act in ("note", "reason", "limit", "other") and clause.chance(*NOTES, "other") < _SURE
        if is_mostly_details and is_unsure and not (situation.bookings or situation.is_asked):
            return "book"
        if clause.act not in (*SMALL_TALK, "other", "timetable"):
            return None
        may_not_come = clause.chance(*ABSENCES) >= _TO_ASK / 2 and clause.has(chart, "mention", "date")
        if may_not_come and situation.fitting(whole.when, whole.services):
            return "cant"
        services = (each for each in chart.mentions if each.kind == "service" and each.score > PART_OF_NAME)
        names_a_visit = any(each.start in clause.tokens for each in services) and chart.has("date", *_TIMES)
        return clause.likeliest(WISHES) if names_a_visit and clause.chance(*WISHES) >= _TO_ASK else None

    def _drop_empty_requests(self, clauses: Sequence[Clause]) -> None:
        """Beside something else to do, a request to book that names nothing would only hide what its clause is for."""
        chart = self._chart
        empty = [each for each in clauses if each.act in ("book", "detail") and "book" not in self._found_in(each)]
        empty = [each for each in empty if not each.has(chart, *_DETAILS, *_LESSER_DETAILS)]
        if any(each not in empty and each.act in ("book", "move", "late", *ABSENCES, *QUESTIONS) for each in clauses):
            for clause in empty:
                if clause.has(chart, "unknown") and clause.has_a_question_mark(chart) and clause.chance("book") < _SURE:
                    clause.act = clause.likeliest(("question", "parking", "price"))
                elif clause.act == "book" and clause.chance("book") < _SURE:
                    clause.act = clause.likeliest((*NOTES, *SMALL_TALK))

    def _find_what_is_not_kept(self, clauses: Sequence[Clause]) -> None:
        """People say that one booking stands mostly when they are giving up another."""
        if len(self._situation.bookings) > 1 and not any(clause.act in (*WISHES, *ABSENCES) for clause in clauses):
            for clause in clauses:
                if (
                    clause.act == "reason"
                    and clause.has(self._chart, "mention")
                    and clause.chance(*ABSENCES) >= _TO_ASK / 2
                ):
                    clause.act = "cant"

    def _follow_a_correction(self, clauses: Sequence[Clause]) -> None:
        """After a bare "actually no", the last clause that names anything says what is wanted instead."""
        bare = [each for each in clauses[1:] if each.act == "correct" and not each.has(self._chart, *_DETAILS)]
        after = [each for each in clauses if bare and each.start > bare[0].start and each.has(self._chart, *_DETAILS)]
        if after and after[-1].act in (*WISHES, *SMALL_TALK) and not any(each.act == "correct" for each in after):
            after[-1].act = "correct"

    def _keep_one(self, clauses: Sequence[Clause], detail: tuple[str, ...]) -> None:
        """Of clauses that seem to ask for different days or times, one is meant and the rest are background."""
        chart = self._chart
        first_correction = next((each.start for each in clauses[1:] if each.act == "correct"), inf)
        rivals = [each for each in clauses if each.act in WISHES and each.has(chart, *detail)]
        rivals = [each for each in rivals if each.start < first_correction and not each.has(chart, "exclusion")]
        is_joined = any(each.opens_with(chart, "and", "or") or each.has(chart, "addition") for each in rivals[1:])
        named = [{each.id for each in chart.mentions if each.start in clause.tokens} for clause in rivals]
        if len(rivals) < 2 or is_joined or len(set(map(frozenset, filter(None, named)))) > 1:
            return

        def evidence(clause: Clause) -> float:
            signs = (("date",), _TIMES, ("book.phrases", "reschedule.phrases", "instead"))
            is_last = clause is rivals[-1]  # People tell their story first, and then ask.
            return clause.chance(*WISHES) + (sum(clause.has(chart, *each) for each in signs) + is_last) / 3

        best = max(rivals, key=evidence)
        if best.act == "detail" and rivals[0] is not best:
            best.act = rivals[0].act
        for clause in rivals:
            adds_to_it = any(clause.has(chart, *each) and not best.has(chart, *each) for each in (("date",), _TIMES))
            if clause is not best and not adds_to_it:
                clause.act = "reason"

    def _keep_missing_details(self, clauses: Sequence[Clause]) -> None:
        """A clause that might be small talk is a detail if it gives a day or a time that the request lacks."""
        chart, wishes = self._chart, [clause for clause in clauses if clause.act in WISHES]
        for kind in (("date",), _TIMES):
            if wishes and not any(clause.has(chart, *kind) for clause in wishes):
                for clause in clauses:
                    is_idle = clause.act in (*SMALL_TALK, "other") and clause.has(chart, *kind)
                    if is_idle and clause.chance(*WISHES, "limit") >= _TO_ASK:
                        clause.act = clause.likeliest(("detail", "limit"))

    def _drop_asides(self, clauses: Sequence[Clause]) -> None:
        """Beside a request, a clause that is not put as a question is seldom one."""
        for clause in clauses:
            is_put_as_one = clause.has(self._chart, "question", "condition") or clause.has_a_question_mark(self._chart)
            if clause.act == "question" and not is_put_as_one and clause.chance("question") < _SURE:
                clause.act = clause.likeliest(("reason", "note"))

    def _keep_warnings(self, clauses: Sequence[Clause]) -> None:
        """Staff must know of a death, and of an injury unless it is only why the client is not coming."""
        is_coming = not any(clause.act in (*ABSENCES, "move", "no", "stop") for clause in clauses)
        for clause in clauses:
            is_a_guess = not (self._found_in(clause) or clause.has(self._chart, *_DETAILS, "question"))
            is_idle = clause.act in (*SMALL_TALK, "other", "limit", "note") or (is_a_guess and clause.act in _GUESSES)
            if is_idle and clause.has(self._chart, "death"):
                clause.act = "grief"
            elif clause.act == "grief" and not self._chart.has("death"):  # "My phone died"
                clause.act = "note"
            elif is_idle and is_coming and self._features.has_kind("health", clause.tokens):
                clause.act, clause.chances["note"] = "note", 1
