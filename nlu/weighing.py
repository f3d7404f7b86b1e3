"""Weigh the pipeline's chances for each clause against what the rules found and what the client has booked."""

from collections.abc import Sequence

from nlu.acts import ABSENCES, ACTS, INTENTS, NOTES, QUESTIONS, SMALL_TALK, WISHES
from nlu.clauses import Clause
from nlu.features import Features
from nlu.intents import Request
from nlu.meaning import Meaning
from nlu.situation import Situation

# Acts with much the same result pool their chances. Those that drop a clause weigh less, as that mistake costs most.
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
# For each act, the intent whose matches are evidence for it.
_RULES = INTENTS | {"correct": "reschedule", "detail": "book"}
# People word these alike whatever they are about: "I'd like to order more paper", "who else was in that film?"
_WORDED_ALIKE = (*WISHES, "more", "withdraw", "human", "timetable")
_NEED_A_BOOKING = (*ABSENCES, "keep", "late", "party")
_FOLLOW_UPS = {"move", "correct", "detail"}


class Weigher:
    """`requests` are those that the rules found in the text, and `whole` is how they read all of it."""

    def __init__(self, features: Features, requests: Sequence[Request], whole: Meaning, situation: Situation) -> None:
        self.chart, self.features, self.whole, self.situation = features.chart, features, whole, situation
        self._requests = requests

    def choose_acts(self, clauses: Sequence[Clause], *, is_stopping: bool) -> None:
        # Whether a text asks us to stop is judged on all of it. If it does not, such a clause takes its next best act.
        barred = self._barred(clauses) | (set() if is_stopping else {"stop"})
        for clause in clauses:
            self._weigh(clause, barred)
            clause.act = clause.likeliest(max(_FAMILIES, key=lambda family: clause.chance(*family) * _FAMILIES[family]))

    def found_in(self, clause: Clause) -> dict[str, str]:
        """The intents that the rules found in it, each with its strength."""
        found = {each.intent: each.strength for each in reversed(self._requests) if each.span.start in clause.tokens}
        for role, intent in (("cannot_come", "cancel"), ("coming", "keep")):
            if clause.has(role):
                found.setdefault(intent, "hints")
        if clause.has("wants_fewer"):
            found["fewer_reminders"] = "phrases"
        return found

    def _barred(self, clauses: Sequence[Clause]) -> set[str]:
        """The acts that are too unlikely here, except any whose intent the rules found."""
        whole, barred = self.whole, self._unlikely(clauses)
        if whole.choice:
            barred.update(("more", "withdraw"))
        if self.chart.has("misdirected") and not (whole.services or whole.when):
            return barred | set(WISHES)
        if whole.corrects and whole.has_details:
            barred.update(("withdraw", "keep") if whole.when else ("withdraw",))
        found = {request.intent for request in self._requests} | {whole.intent}
        return {act for act in barred if _RULES[act] not in found}

    def _unlikely(self, clauses: Sequence[Clause]) -> set[str]:
        """The acts that have nothing to refer to: no detail in the text, no open question, or no booking."""
        situation, acts = self.situation, set[str]()
        names_something = self.whole.has_details or bool(self.whole.moved_from)
        if not names_something and (self.chart.has("unknown") or any(each.act == "other" for each in clauses)):
            acts.update(_WORDED_ALIKE)
        if situation.is_asked:
            return acts - _FOLLOW_UPS
        acts.update(("more",) if names_something or situation.bookings else (*_NEED_A_BOOKING, *_FOLLOW_UPS))
        return acts if names_something else acts | {"withdraw"}

    def _weigh(self, clause: Clause, barred: set[str]) -> None:
        if clause.has("is_free") and not clause.has("negator"):  # "I can be there at 1"
            clause.chances["detail"] += clause.chances.pop("limit")
        found = self.found_in(clause)
        weights = self._boosts(clause, found) | self._penalties(clause, found) | dict.fromkeys(barred, 0.0)
        weighed = {act: chance * weights.get(act, 1) for act, chance in clause.chances.items()}
        total = sum(weighed.values()) or 1
        clause.chances = {act: chance / total for act, chance in weighed.items()}

    def _boosts(self, clause: Clause, found: dict[str, str]) -> dict[str, float]:
        acts = [act for act, intent in _RULES.items() if found.get(intent) == "phrases"]
        acts += [act for act in QUESTIONS if _RULES.get(act) in found]
        if found.get("human") == "phrases":  # The same rules find complaints and injuries.
            acts += NOTES
        if not self.chart.doubts.isdisjoint(clause.tokens):
            acts.append("unsure")
        return dict.fromkeys(acts, _FOR)

    def _wish_penalties(self, clause: Clause, found: dict[str, str]) -> dict[str, float]:
        weights: dict[str, float] = {}
        if found.get("book") != "phrases" and self._asks_for_no_new_time():
            weights["book"] = _AGAINST
        seeks_another = {"reschedule", "more", "change"} & found.keys() or self.chart.has("instead", "same_time")
        if not seeks_another and not self.whole.when.shift and self._asks_for_no_new_time():
            weights["move"] = _UNSUPPORTED if clause.has("question") else _AGAINST
        if found.get("human") == "phrases" and "book" not in found:
            weights |= dict.fromkeys(WISHES, 0)
        return weights

    def _penalties(self, clause: Clause, found: dict[str, str]) -> dict[str, float]:
        weights = self._wish_penalties(clause, found)
        if "human" not in found and clause.has("negator"):  # "No need to phone me"
            weights["human"] = 0
        if "keep" not in found:
            weights["keep"] = 0 if "cancel" in found else _UNSUPPORTED
        if not self.chart.doubts.isdisjoint(clause.tokens):  # "I don't know if I can come"
            weights["keep"] = 0
        if "running_late" not in found and self.situation.has_no_booking_today:
            weights["late"] = 0
        if "refund_policy" not in found and not clause.has_a_question_mark():
            weights["policy"] = _AGAINST
        if "address" not in found and self.features.has_kind("transport", clause.tokens):
            weights["address"] = 0  # Only staff know which bus to take.
        asks_to_move = any(request.intent == "reschedule" for request in self._requests)
        if asks_to_move and not clause.has("cancel.phrases"):
            weights["cancel"] = _AGAINST
        return weights

    def _asks_for_no_new_time(self) -> bool:
        """A client who is booked and names no other time is seldom asking for a second booking."""
        situation, whole = self.situation, self.whole
        if situation.is_arranging or not situation.bookings or self.chart.has("addition") or whole.attendees:
            return False
        return not whole.when or bool(situation.fitting(whole.when, whole.services))
