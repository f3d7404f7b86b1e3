"""Work out the one thing that a text's clauses ask to have done, or how they answer the open question."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import pairwise

from nlu.acts import ABSENCES, ANSWERS, INTENTS, NOTES, QUESTIONS, SMALL_TALK, WISHES
from nlu.chart import Chart, slot
from nlu.clauses import Clause, any_has
from nlu.meaning import ANY_TIME, Meaning
from nlu.parts import Parts
from nlu.several import each_request
from nlu.situation import Situation
from nlu.wishes import as_a_correction, corrected, limited, with_day_from, with_details_from

# The least chance at which the pipeline alone is believed.
_TO_MOVE, _TO_DECLINE, _TO_AGREE = 0.5, 0.6, 0.9
# In reply to an offer, these intents only ask to change it.
_ABOUT_THE_OFFER = (None, "book", "more", "change", "waitlist")


@dataclass
class Requests:
    text: str
    chart: Chart
    clauses: Sequence[Clause]
    whole: Meaning  # How the rules read the whole text.
    parts: Parts
    situation: Situation
    taken_back: list[Clause] = field(default_factory=list)

    def of(self, *acts: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.act in acts and clause not in self.taken_back]

    def words(self, clauses: Sequence[Clause]) -> str:
        """The text with only these clauses left in it. A comma stands where others were."""
        kept = [self.text[clauses[0].start : clauses[0].end]] if clauses else []
        for before, clause in pairwise(clauses):
            kept += ["" if before.end == clause.start else ", ", self.text[clause.start : clause.end]]
        return "".join(kept).strip()

    def read(self) -> Meaning | None:
        """None if no clause asks for anything or answers anything."""
        self._apply_retractions()
        situation, absences, wishes = self.situation, self.of(*ABSENCES), self.of(*WISHES)
        if absences and situation.is_arranging and not self._is_about_a_booking(absences):
            for clause in absences:  # They cannot come to what is on offer.
                clause.act = "limit" if clause.has("date", "clock", "part_of_day") else "no"
        elif absences:
            return self._giving_up(absences, wishes) if wishes else self._only_absent(absences)
        if self.of("party") and not situation.is_arranging and situation.name != "new":
            return self.parts.as_reply(self.words(self.of("party", "detail")), "change_party")
        if situation.is_arranging and self.of(*WISHES, "limit", "party"):
            return self._changing_the_offer()
        if wishes and not self._only_asks_for_more(wishes):
            return self._booking_wanted(wishes)
        return self._passing_on_the_offer() or self._answering()

    def _only_absent(self, absences: list[Clause]) -> Meaning:
        if self._agrees_and_gives_up_another(absences):
            return replace(self.parts.as_reply(self.words(self.clauses[:1])), next_request=self.words(absences))
        # The rules can split "can't do friday how about monday" where the pipeline made no cut.
        reading = self.parts.alone(self.words(absences))
        if reading.intent != "reschedule" or not reading.when or self.situation.fitting(reading.when):
            return self._cancelling(absences, self.of(*SMALL_TALK))
        for clause in absences:
            clause.act = "move"
        return self._moving(absences, None)

    def _passing_on_the_offer(self) -> Meaning | None:
        context = self.parts.context
        if self.of("withdraw") and self.situation.name == "offered" and context.confirming and not context.is_arranging:
            return Meaning(language=self.whole.language, answer="no")  # We offered it, so there is no request to drop.
        for act in ("more", "withdraw"):
            if self.of(act) and not self.situation.is_cancelling and not self.of("keep"):
                return self.parts.as_reply(self.words(self.of(act, *ANSWERS)), INTENTS[act])
        return None

    def _apply_retractions(self) -> None:
        """A later clause takes back an earlier one: "cancel Friday... no, I'll be there"."""
        for later in self.of("keep", "withdraw"):
            undone = ABSENCES if later.act == "keep" else (*WISHES, *ABSENCES)
            earlier = [clause for clause in self.of(*undone) if clause.start < later.start]
            if earlier and not self._is_about_another_booking([later], earlier):
                if later.act == "withdraw" and self._is_followed_by(later, *WISHES):
                    later.act = "correct"  # "Friday at 2. Scratch that, at 3" keeps the Friday.
                else:
                    self.taken_back += earlier

    def _is_followed_by(self, clause: Clause, *acts: str) -> bool:
        return any(each.start > clause.start for each in self.of(*acts))

    def _is_about_another_booking(self, clauses: Sequence[Clause], others: Sequence[Clause]) -> bool:
        this, that = self.parts.alone(self.words(clauses), "keep"), self.parts.alone(self.words(others), "cancel")
        if that.attendees:  # "Bella can't come, but Rex will"
            return True
        if not (this.services or this.when):
            return False
        mine, theirs = (self.situation.fitting(each.when, each.services) for each in (this, that))
        return mine != theirs if self.situation.bookings else (this.services, this.when) != (that.services, that.when)

    def _is_about_a_booking(self, absences: Sequence[Clause]) -> bool:
        return any_has(absences, "cancel.phrases", "cancel.hints") or self._names_a_booking(absences)

    def _agrees_and_gives_up_another(self, absences: Sequence[Clause]) -> bool:
        """True of "yes, and cancel Friday's" at an offer, or at a reminder of another day."""
        situation = self.situation
        if self.clauses[0].act != "yes" or not situation.is_reminded:
            return self.clauses[0].act == "yes" and situation.name == "offered" and self._names_a_booking(absences)
        named = self.parts.alone(self.words(absences), "cancel")
        days = {each.start.date() for each in self.parts.context.options if each.start}
        return bool(named.when.dates) and days.isdisjoint(named.when.dates)

    def _names_a_booking(self, clauses: Sequence[Clause]) -> bool:
        named = self.parts.alone(self.words(clauses), "cancel")
        return bool(named.services or named.when) and bool(self.situation.fitting(named.when, named.services))

    def _only_asks_for_more(self, wishes: Sequence[Clause]) -> bool:
        more = max((clause.chance("more") for clause in self.of("more")), default=0)
        return more > max(clause.chance(*WISHES) for clause in wishes) and not self._wish(wishes, "book").services

    def _giving_up(self, absences: list[Clause], wishes: list[Clause]) -> Meaning:
        """Not coming is a cancellation, unless the client wants another time for the same thing."""
        missed = self.parts.alone(self.words(absences), "cancel")
        wish = self._wish(wishes, "book")
        is_outright = bool(self.of("cancel"))
        if not self._wants_another_time(wish, wishes, is_outright=is_outright):
            return self._cancelling(absences, [*wishes, *self.of(*SMALL_TALK)])
        had = self.situation.fitting(missed.when, missed.services)
        is_another_service = bool(wish.services and had) and wish.services[0].id not in {each.service for each in had}
        has_that_too = is_another_service and bool(self.situation.fitting(ANY_TIME, wish.services))
        is_outright_move = any_has(wishes, "reschedule.phrases")
        if is_another_service and not self.chart.has("instead") and (has_that_too if is_outright_move else is_outright):
            return replace(self._cancelling(absences, []), next_request=self.words(wishes))
        if self.situation.name == "new" and not is_outright:
            for clause in absences:
                clause.act = "limit"
            return self._booking_wanted(wishes)
        return self._moving(wishes, missed)

    def _wants_another_time(self, wish: Meaning, wishes: Sequence[Clause], *, is_outright: bool) -> bool:
        """False of "cancel my cut, the one on Friday" and of "cancel it, I'll rebook some time"."""
        is_asked_for = any(clause.chance("move", "book") >= _TO_MOVE for clause in wishes)
        is_a_question = "?" in self.words(wishes)
        is_said = any_has(wishes, "reschedule.phrases", "more.phrases")
        is_new_time = self.situation.is_new_time(wish.when)
        if is_outright and not is_a_question and not (wish.when.dates or wish.when.windows or wish.services):
            return False
        if not is_new_time and self._is_followed_by(wishes[-1], "cancel", "keep"):
            return False
        if not wish.when:
            return is_asked_for and (is_a_question or (is_said and not is_outright) or bool(wish.services))
        if not is_new_time:
            return is_asked_for and (is_a_question or is_said)
        return is_asked_for or is_a_question or not is_outright

    def _cancelling(self, absences: list[Clause], others: list[Clause]) -> Meaning:
        situation = self.situation
        meaning = self.parts.as_reply(self.words(self.of(*ABSENCES, "yes", "no")), "cancel")
        is_implied = not any_has(absences, "cancel.phrases")
        if situation.bookings and not meaning.when.weekly and not situation.fitting(meaning.when, meaning.services):
            # The days in "we're away until Sunday" are not the booking's.
            meaning = replace(meaning, when=ANY_TIME) if is_implied and len(situation.bookings) == 1 else meaning
        if situation.is_reminded:
            meaning = replace(meaning, answer="no", corrects=False)
        elif situation.is_cancelling and meaning.answer == "no" and not self.of("no"):
            meaning = replace(meaning, answer=None)
        return situation.which_booking(meaning, self._readings(others), self._readings(self.of("keep")))

    def _booking_wanted(self, wishes: list[Clause]) -> Meaning:
        wish, situation = self._wish(wishes, "book"), self.situation
        chart = self.parts.chart(self.words(wishes))
        if situation.is_reminded and self.whole.excluded_services and not self.whole.when:
            return situation.as_an_addition(self.whole, self.chart)
        declines = situation.is_reminded and bool(self.of("no"))
        if declines and not self._wants_another_time(wish, wishes, is_outright=False):
            return self._answering() or self.whole
        if self._is_a_move(wish, wishes[0], chart):
            return self._moving(wishes, None)
        if (situation.is_reminded or situation.is_cancelling) and (answer := self._answering()):
            if not (wish.services or wish.when) or situation.fitting(wish.when, wish.services):
                return answer
            return replace(answer, next_request=self.words(self.of(*WISHES, "limit")))
        is_waiting = bool(self.of("waitlist")) or self.whole.intent == "waitlist"
        wish = situation.as_an_addition(self._completed_from_other_clauses(wish), chart)
        return replace(wish, intent="waitlist" if is_waiting else "book")

    def _completed_from_other_clauses(self, wish: Meaning) -> Meaning:
        others = self._readings(self.of(*SMALL_TALK, *QUESTIONS, *NOTES, "other", "party"))
        limits = self._readings(self.of("limit"))
        # "I work until 4 tomorrow" names the day that is wanted.
        sources = others + [each for each in limits if each.when.dates and each.when.windows]
        wish = with_day_from(with_details_from(wish, sources), sources, self.parts.context.now.date())
        if not wish.staff and self.chart.has("that_person"):  # "A friend recommended Jess. Is she free on Friday?"
            wish = replace(wish, staff=next(filter(None, (each.staff for each in others)), None))
        if not wish.services and not self.situation.bookings:  # "I can't do yoga on Friday, is Sunday free?"
            wish = replace(wish, services=limits[0].services if limits else ())
        party = next((each for each in self._readings(self.of("party")) if each.party), wish)
        return replace(wish, when=self._within_limits(wish).when, party=party.party, attendees=party.attendees)

    def _is_a_move(self, wish: Meaning, first: Clause, chart: Chart) -> bool:
        situation, asks_to_move = self.situation, bool(self.of("move"))
        may_move = asks_to_move or first.chance("move", "correct") > first.chance("book")
        if not situation.bookings:
            is_said = chart.has("reschedule.phrases") or situation.name is None
            return is_said and (may_move if self.whole.intent == "reschedule" else asks_to_move)
        if chart.has("reschedule.phrases") and may_move:
            return True
        if situation.implies_a_move(wish, chart):
            return bool(asks_to_move or wish.when.shift or not self.of("keep", "yes"))
        is_for_the_same = not wish.services or bool(situation.fitting(ANY_TIME, wish.services))
        keeps_theirs = bool(self.of("keep")) and len(situation.bookings) == 1 and not asks_to_move
        is_extra = chart.has("addition") or bool(wish.also) or keeps_theirs
        return may_move and (is_for_the_same or first.act == "correct") and not is_extra

    def _moving(self, wishes: list[Clause], missed: Meaning | None) -> Meaning:
        situation, move = self.situation, self._wish(wishes, "reschedule")
        is_outright = missed is None and any_has(wishes, "reschedule.phrases")
        move = situation.as_a_move(move, is_outright=is_outright)
        if missed and missed.when and (situation.fitting(missed.when) or not situation.bookings):
            move = replace(move, when=move.when or move.moved_from, moved_from=missed.when)
        if missed and missed.services and situation.fitting(ANY_TIME, missed.services):
            move = replace(move, moved_from_service=missed.services[0].id)
        days = move.when.dates
        if self.chart.has("same_time") and len(days) == 1 and not move.when.windows and situation.fitting(move.when):
            # They are already booked on that day, so they mean a week later.
            move = replace(move, when=replace(move.when, dates=(days[0] + timedelta(weeks=1),)))
        hints = self._readings(self.of(*ABSENCES, "limit", *SMALL_TALK, "my_bookings"))
        move = situation.which_booking(self._within_limits(move), hints, self._readings(self.of("keep")))
        is_asked = situation.is_reminded or situation.is_cancelling
        return replace(move, answer="no" if is_asked else None, corrects=is_asked)

    def _changing_the_offer(self) -> Meaning:
        clauses = self.of(*WISHES, *ANSWERS, "party", "more", "keep")
        words = self.words(clauses)
        reply = self.parts.as_reply(words)
        is_about_a_booking = reply.intent == "reschedule" and self.parts.chart(words).has("<my>")
        if reply.intent not in _ABOUT_THE_OFFER and not is_about_a_booking and reply.has_details:
            reply = self.parts.as_reply(words, "book")
        if self.of("waitlist") and not reply.choice:
            return replace(reply, intent="waitlist", asks_for_action=True, answer=None)
        if is_about_a_booking:
            return reply
        if len(self._versions(self.of(*WISHES))) > 1:
            wish = self._wish(self.of(*WISHES), "book")
            reply = as_a_correction(replace(wish, intent=reply.intent), self.parts.context)
        else:
            reply = each_request(self.parts, words, reply)
        if (total := self._new_total(reply)) is not None:
            return as_a_correction(replace(reply, when=ANY_TIME, party=total), self.parts.context)
        reply = self.situation.as_an_addition(reply, self.parts.chart(words))
        if reply.answer == "yes" or reply.choice:
            return self._unless_hedged(reply)
        within = self._within_limits(reply)
        if within.when != reply.when:
            return as_a_correction(within, self.parts.context)
        return reply if reply.has_details or reply.intent or reply.answer else self._answering() or self.whole

    def _new_total(self, reply: Meaning) -> int | None:
        """At an offer for several people, "make that two" is a head count if the text says no more of the time."""
        chart, options = self.chart, self.parts.context.options
        is_for_several = len(options) == 1 and options[0].seats > 1
        numbers = [each for each in chart.find("<number>") if each.start in chart.ends("new_total")]
        names_a_time = chart.covered("clock", "clock_range") - chart.covered("new_total", "<number>")
        if not (is_for_several and numbers) or reply.when.dates or names_a_time:
            return None
        total = int(slot(numbers[-1], "number") or 0)
        return total if abs(total - options[0].seats) == 1 else None

    def _answering(self) -> Meaning | None:
        """A yes, a no, a pick from the list, or word that a booking stands."""
        situation, clauses = self.situation, self.of(*ANSWERS, "keep", "withdraw")
        if not clauses:
            return None
        reply = self.parts.as_reply(self.words(clauses))
        bare = Meaning(language=reply.language, confidence=reply.confidence, reasons=reply.reasons)
        if self.of("keep", "withdraw") and situation.is_cancelling:
            return replace(bare, answer="no")
        if self.of("keep") and situation.is_reminded:
            return replace(bare, answer="yes")
        if self.of("keep") and not situation.is_arranging and situation.name != "new":
            return replace(self.parts.alone(self.words(self.of("keep")), "keep"), answer=None)
        is_cut_short = self.chart.tokens[clauses[-1].tokens[-1]].kind != "pause"
        if reply.answer == "yes" and self.whole.answer != "yes" and is_cut_short:
            return None  # The "y" of "y is it so dear".
        if reply.answer or reply.choice or (reply.stalls and self.whole.stalls):
            return self._unless_hedged(reply)
        return self._guessed_answer(clauses, bare)

    def _guessed_answer(self, clauses: Sequence[Clause], bare: Meaning) -> Meaning | None:
        """The pipeline's answer if it is sure, and otherwise any that the rules found in the whole text."""
        if self.parts.context.expect == "yes_no" and not self.chart.doubts:
            is_sure = max(clause.chance("no") for clause in clauses) >= _TO_DECLINE
            # A no to a reminder cancels nothing until the client has confirmed it.
            if (is_sure or (self.situation.is_reminded and self.of("no"))) and not self.of("yes"):
                return replace(bare, answer="no")
            against = ("negator", "refusal", "condition", "not_an_answer", "question")
            is_unopposed = not self.chart.has(*against) and "?" not in self.words(clauses)
            if max(clause.chance("yes") for clause in clauses) >= _TO_AGREE and is_unopposed:
                return replace(bare, answer="yes")
        return self.whole if self.whole.answer or self.whole.choice or self.whole.stalls else None

    def _unless_hedged(self, reply: Meaning) -> Meaning:
        """A yes does not count if the text also has a condition or a doubt, whatever that clause's act is."""
        if reply.answer != "yes" or self.whole.answer == "yes":
            return reply
        harmless = ("yes", "keep", *NOTES, "late", "name", *(("chat",) if self.situation.is_reminded else ()))
        others = [clause for clause in self.clauses if clause.act not in harmless]
        is_hedged = any_has(others, "condition", "correction", "no")
        asks_of_money = self.of("price", "policy") or self.whole.intent in ("how_to_pay", "refund_policy")
        may_change_their_mind = (asks_of_money or self.of("human")) and not self.situation.is_reminded
        is_conditional = self.chart.doubts or (self.chart.has("condition") and not self.of(*NOTES, "late"))
        return replace(reply, answer=None) if is_hedged or may_change_their_mind or is_conditional else reply

    def _wish(self, clauses: Sequence[Clause], purpose: str) -> Meaning:
        """What the clauses ask for, once each later version has corrected what came before."""
        first, *later = (self.words(version) for version in self._versions(clauses))
        wish = self.parts.alone(first, purpose)
        if purpose == "book":
            wish = each_request(self.parts, first, wish)
        if wish.when.each_date and wish.party == len(wish.when.dates) and self.parts.chart(first).has("own_turn"):
            wish = replace(wish, party=None)  # "We both need one: me on Friday and him on Saturday."
        for words in later:
            wish = corrected(wish, each_request(self.parts, words, self.parts.alone(words, "book")))
        return replace(wish, answer=None, corrects=False, topic=None)

    def _versions(self, clauses: Sequence[Clause]) -> list[list[Clause]]:
        versions: list[list[Clause]] = []
        for clause in clauses:
            adds = clause.opens_with("or", "and") and not clause.opens_with("retraction")
            if not versions or (clause.act == "correct" and not adds):
                versions.append([])
            versions[-1].append(clause)
        return versions

    def _within_limits(self, wish: Meaning) -> Meaning:
        for clause in self.of("limit"):
            words = self.words([clause])
            limit = self.parts.alone(words, "book")
            when = limited(wish.when, limit.when, self.parts.chart(words))
            wish = replace(wish, when=when, excluded_staff=wish.excluded_staff or limit.excluded_staff)
        return wish

    def _readings(self, clauses: Sequence[Clause]) -> list[Meaning]:
        named = [clause for clause in clauses if clause.has("mention", "date", "party", "possible_party")]
        words = [self.words([clause]) for clause in named]
        return [each_request(self.parts, each, self.parts.alone(each, "book")) for each in words]
