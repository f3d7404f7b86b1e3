"""Make one plan of a text's clauses: what to do, what to answer beside it, and what staff must see."""

from dataclasses import replace

from nlu.acts import INTENTS, NOTES, QUESTIONS, SMALL_TALK, WISHES
from nlu.asides import ASKED_BESIDE, MAY_BE_A_NOTE, Asides
from nlu.clauses import Clause
from nlu.intents import PLEASANTRIES
from nlu.meaning import ClauseRead, Meaning, Note, Outcome
from nlu.replies import gives_only_a_name, read_introduction
from nlu.requests import Requests
from nlu.several import MOST_REQUESTS

# The pipeline knows these intents. The rest, an owner's own among them, are found by the rules alone.
_LEARNED = frozenset({None, *INTENTS.values(), *PLEASANTRIES, "change"})
_BESIDE = (*QUESTIONS, *NOTES, *ASKED_BESIDE)
_REMARKS = ("reason", "limit", "party", "other", "unsure")
_LONG_REMARK = 12  # In words.
_LIKELY_A_NOTE = 0.5
_TO_HAND_OVER, _SURELY_OTHER = 0.6, 0.9


class Planner:
    def __init__(self, requests: Requests, *, is_stopping: bool) -> None:
        self._requests, self._is_stopping = requests, is_stopping
        self._chart, self._parts, self._whole = requests.chart, requests.parts, requests.whole
        self._clauses, self._words = requests.clauses, requests.words
        self._asides = Asides(requests)

    def plan(self) -> Meaning:
        self._apply_unlearned_intent()
        self._find_introductions()
        main = self._main()
        questions = self._asides.questions(main)
        if main is None and questions:
            main, *questions = questions
        self._asides.take_notes(main)
        name = self._name()
        main = self._unless_too_many(main or self._without_a_request(name))
        reasons = (f"{each.act} ({each.chance(each.act):.0%}): '{self._words([each])[:60]}'" for each in self._clauses)
        understood = [each for each in self._clauses if self._outcome(each) != "not understood"]
        return replace(
            main,
            name=name if self._parts.context.expect == "name" else None,
            introduced_as=name,
            urgent=self._whole.urgent,
            mentioned=self._whole.when or self._whole.moved_from,
            questions=tuple(questions),
            notes=(*main.notes, *self._asides.notes),
            clauses=tuple(ClauseRead(self._words([each]), each.act, self._outcome(each)) for each in self._clauses),
            confidence=main.confidence or round(min((each.chance(each.act) for each in understood), default=0), 2),
            reasons=(*main.reasons, *list(reasons)[:MOST_REQUESTS]),
        )

    def _apply_unlearned_intent(self) -> None:
        """A clause in which the rules found an intent that the pipeline does not know takes that for its act."""
        intent = self._whole.intent
        if intent not in _LEARNED:
            found = [each for each in self._clauses if each.has(f"{intent}.phrases", f"{intent}.keywords")]
            for clause in found or ([] if self._requests.of(*WISHES, "cancel", "cant") else self._clauses):
                clause.act = str(intent)

    def _find_introductions(self) -> None:
        """The pipeline takes "I'm Ana" for a remark, since it is worded like "I'm pregnant"."""
        for clause in self._clauses[:2]:
            is_idle = clause.act in ("other", "note", "reason", "chat") and clause.chance(*NOTES) < _LIKELY_A_NOTE
            if is_idle and clause.has("introduction"):
                chart = self._parts.chart(self._words([clause]))
                if gives_only_a_name(chart, self._parts.languages):
                    clause.act = "name"

    def _main(self) -> Meaning | None:
        requests, intent = self._requests, self._whole.intent
        if intent not in (*_LEARNED, *ASKED_BESIDE) and requests.of(str(intent)):
            wishes = requests.of(*WISHES, "limit") if requests.of("book") else []
            return replace(self._whole, next_request=self._words(wishes) or None)
        request = self._request_or_answer()
        wants_a_person = requests.of("human")
        if any(intent == "human" or (each.chance("human") >= _TO_HAND_OVER and not request) for each in wants_a_person):
            return self._whole if intent == "human" else self._parts.alone(self._words(wants_a_person), "human")
        self._asides.pass_to_staff(wants_a_person)
        if late := requests.of("late"):
            if request is None or request.intent == "keep":
                return self._parts.as_reply(self._words(late), "running_late")
            self._asides.pass_to_staff(late)
        if request is None and intent in ASKED_BESIDE and not requests.of(*QUESTIONS):
            return self._whole
        return request or self._priced_visit() or self._change_to_the_offer()

    def _request_or_answer(self) -> Meaning | None:
        request = self._requests.read() or self._opening_answer()
        if request and self._whole.choice and not (request.choice or request.intent or request.has_details):
            return self._opening_answer() or request  # "Pilates sounds fun, let's do that"
        if request and request.choice and not self._whole.choice and not self._chart.has("<number>"):
            return None  # The "first" of "first, how much is it?" picks nothing.
        return request

    def _change_to_the_offer(self) -> Meaning | None:
        """A day or a time that is named at an offer changes it, even among clauses that seem to ask for nothing."""
        whole, requests = self._whole, self._requests
        is_about_more = self._is_stopping or requests.taken_back or requests.of(*QUESTIONS, *NOTES, "fewer")
        if is_about_more or not (requests.situation.is_arranging and whole.has_details):
            return None
        if any(clause.chance("other") >= _SURELY_OTHER for clause in self._clauses):
            return None
        self._asides.mark([clause for clause in self._clauses if clause.act != "chat"], "acted on")
        return whole

    def _opening_answer(self) -> Meaning | None:
        """The yes of "yes she bites" and the pick of "2 thanks a million", where no cut set it apart."""
        whole, first = self._whole, self._clauses[0]
        label = self._parts.context.options[whole.choice - 1].label if whole.choice else None
        is_a_label = label and "?" not in self._requests.text
        if is_a_label or (whole.choice and first.act not in (*QUESTIONS, *NOTES)):
            return replace(whole, topic=None)
        may_answer = whole.answer == "yes" or first.opens_with("no") or first.act not in _BESIDE
        if may_answer and whole.answer and not whole.corrects and self._parts.context.expect == "yes_no":
            return Meaning(language=whole.language, answer=whole.answer, reasons=whole.reasons)
        return None

    def _priced_visit(self) -> Meaning | None:
        """Someone who asks the price of "a bath tomorrow at 4" wants that bath."""
        is_asked_for = self._requests.situation.name == "new" and self._requests.of("address", "parking", "hours")
        if self._parts.context.expect or not (self._requests.of("price", *ASKED_BESIDE) or is_asked_for):
            return None
        visit = self._parts.alone(self._requests.text, "book")
        return replace(visit, topic=None) if visit.services and visit.when.dates and visit.when.windows else None

    def _name(self) -> str | None:
        languages = self._parts.languages
        charts = (self._parts.chart(self._words([clause])) for clause in self._requests.of("name")[:2])
        return next(filter(None, (read_introduction(chart, languages) for chart in charts)), None)

    def _without_a_request(self, name: str | None) -> Meaning:
        """What is left when nothing was asked for: small talk, something for staff, or something not understood."""
        whole, requests = self._whole, self._requests
        nothing = Meaning(language=whole.language, reasons=whole.reasons)
        if self._is_stopping or self._asides.notes:
            return nothing
        if whole.stalls or whole.intent in PLEASANTRIES:
            return whole
        if whole.topic and not requests.of("other"):
            return replace(nothing, topic=whole.topic)
        if name or (self._chart.has("greeting.keywords") and len(requests.of("chat")) == len(self._clauses)):
            return replace(nothing, intent="greeting")
        if self._is_not_understood():
            self._asides.mark(self._clauses, "not understood")
            return replace(nothing, answer=whole.answer, picks=whole.picks)
        remarks = requests.of(*_REMARKS)
        likely_notes = [each for each in remarks if each.chance(*NOTES, "question") >= MAY_BE_A_NOTE]
        self._asides.pass_to_staff(remarks if self._may_be_news() else likely_notes)
        if self._asides.notes:
            return nothing
        # Otherwise it leads up to a request, which may come in the next text.
        return replace(nothing, intent="greeting" if remarks and requests.situation.name == "new" else "acknowledge")

    def _is_not_understood(self) -> bool:
        """An unwelcome text counts too, because the reply to one that was not understood says how to stop."""
        is_unclear = self._chart.has("unwelcome", "misdirected") or not all(map(self._asides.is_legible, self._clauses))
        return (is_unclear and not self._may_be_news()) or any(map(self._is_off_topic, self._requests.of("other")))

    def _may_be_news(self) -> bool:
        """Remarks with no request are for staff if nobody asked, and the client is booked or has much to say."""
        remarks, situation = self._requests.of(*_REMARKS), self._requests.situation
        has_much_to_say = len(self._chart.content) >= _LONG_REMARK and not self._requests.of("other")
        is_unprompted = situation.name == "booked" or (situation.name == "new" and has_much_to_say)
        return is_unprompted and bool(remarks) and all(map(self._asides.is_legible, remarks))

    def _is_off_topic(self, clause: Clause) -> bool:
        """A remark may belong with the texts around it, but a question that we cannot place needs a reply."""
        asks = "?" in self._words([clause]) or clause.opens_with("question")
        return asks or (clause.chance("other") >= _SURELY_OTHER and not self._parts.context.expect)

    def _unless_too_many(self, main: Meaning) -> Meaning:
        if len(main.also) < MOST_REQUESTS:
            return main
        self._asides.mark(self._requests.of(*WISHES), "passed to staff")
        self._asides.notes.append(Note("many requests", self._words(self._requests.of(*WISHES))))
        return Meaning(language=main.language, reasons=main.reasons)

    def _outcome(self, clause: Clause) -> Outcome:
        if clause in self._requests.taken_back:
            return "taken back"
        is_small_talk = clause.act in (*SMALL_TALK, "other")
        return self._asides.outcomes.get(clause.start, "small talk" if is_small_talk else "acted on")
