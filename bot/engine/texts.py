"""A client's text, from recording it to routing it."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import Literal

from bot.business.feed_addresses import without_feeds
from bot.engine import answering, cards, consent, events, routing, stepping
from bot.engine.actions import Event
from bot.engine.answering import Answer
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.messaging import ceiling, loops, outbox, routes
from bot.messaging.card_numbers import without_cards
from bot.messaging.keywords import Keyword
from bot.messaging.problems import IN_DOUBT
from bot.messaging.transaction import ContactTransaction
from nlu import Context, Meaning, fold, intent_roles
from storage import ledger

LONGEST_TEXT = 4000
FETCH_PHOTO = "call fetch_photo"

Attached = Literal["voice note", "video", "location", "file"]


@dataclass(frozen=True, kw_only=True)
class Text:
    id: str  # The provider's.
    body: str
    photos: tuple[str, ...] = ()
    attached: Attached | None = None  # What else it holds, which only a person can take in.
    files: tuple[str, ...] = ()  # Where the provider keeps that.
    location: str | None = None
    provider: str | None = None
    sender: str | None = None  # On WhatsApp, the address that it came from, which may not be the contact's own.
    user_id: str | None = None  # WhatsApp's name for whoever has that number.
    lifts_block: bool = False  # If the provider had blocked them for a keyword of its own, this has lifted that.
    handled: Keyword | None = None  # The provider took it for this keyword, and has already answered.
    channel: str = routes.USUAL_CHANNEL
    mentions: tuple[str, ...] = ()
    was_missed: bool = False  # It was fetched afterwards, so what it answered or meant may have moved on.
    was_answered: bool = False  # The bot answered it once, but a restore has lost the record of that.
    button: str | None = None  # The value of the button that was pressed. The body is then its label.

    def is_new(self, transaction: ContactTransaction) -> bool:
        return (
            not transaction.contact.entries
            or ledger.from_source(transaction.db, transaction.contact.id, self.id) is None
        )

    def happen(self, turn: Turn) -> None:
        consent.follow_other_address(turn)
        stepping.expire(turn)
        self._give_text_to(turn)
        turn.tape.input = ["text", vars(self) | {"body": self._as_stored(turn)}]
        if self.button is not None:
            self._click(turn, self.button)
        elif len(self.body) > LONGEST_TEXT:
            self._record(turn)
            if self._is_for_the_bot(turn):
                turn.emit(Event(events.TOO_LONG))
        else:
            self._read(turn)

    def _click(self, turn: Turn, button: str) -> None:
        answer = cards.answer_for(turn, button)
        self._record(turn)
        if not self._is_for_the_bot(turn):
            return
        if answer:
            routing.route(turn, answer, None)
        else:
            turn.emit(Event(events.STALE_BUTTON))

    def _read(self, turn: Turn) -> None:
        photo = next(iter(self.photos), None)
        keyword = _flow_keyword(turn)
        turn.plain_text = keyword or turn.plain_text
        answer = answering.understand(turn, photo)
        if keyword:  # The owner has said what it means, which outweighs any guess.
            reasons = (*turn.meaning.reasons, f"keyword: '{keyword}'")
            turn.meaning = replace(
                turn.meaning, may_opt_out=False, topic=None, notes=(), clauses=(), confidence=1, reasons=reasons
            )
        self._record(turn, turn.question_of(answer.run).expect if answer and answer.value else None)
        if self._changes_consent(turn):
            return
        has_paused = turn.meaning.may_opt_out and consent.pause(turn)
        if turn.meaning.is_about_a_booking and not turn.meaning.may_opt_out:
            consent.resume(turn, "they asked about a booking")
        if self.was_missed:
            turn.end_runs_on(Event(events.TEXT_RECEIVED), besides=None)
        if self.was_answered:
            return
        if self.was_missed:
            if self._is_for_the_bot(turn):
                turn.emit(Event(events.TEXT_MISSED))
            return
        if self._is_for_the_bot(turn):
            outbox.resume_deferred(turn.transaction)
            if self._keyword(turn) == "help":
                if self.handled != "help":
                    turn.emit(Event(events.HELP_WANTED))
            elif loops.admit_text(turn.transaction) and ceiling.admit_text(turn.transaction):
                self._route(turn, answer, photo, has_paused=has_paused)
        if turn.tenant.dialogue.started_by(events.TEXT_HANDLED):
            self._emit_handled(turn)

    def _route(self, turn: Turn, answer: Answer | None, photo: str | None, *, has_paused: bool) -> None:
        if IN_DOUBT in turn.contact.tally and not has_paused:
            turn.emit(Event(events.TEXT_IN_DOUBT))
            return
        if self.attached:
            turn.emit(Event(events.ATTACHMENT_RECEIVED, values={"kind": self.attached}))
            stepping.start_flows_for_events(turn)
        if self.attached and not (turn.text or photo):
            stepping.settle(turn, ask_again=True)
        else:
            routing.route(turn, answer, photo, has_paused=has_paused)

    def _emit_handled(self, turn: Turn) -> None:
        transaction = turn.transaction
        if turn.meaning.intent not in intent_roles.FROM_A_MACHINE and not turn.contact.opted_out:
            needs_person = transaction.with_staff or any(
                entry.facts["event"] == "staff.told" for entry in transaction.entries
            )
            turn.emit(Event(events.TEXT_HANDLED, values={"needs_person": needs_person}))

    def recover(self, turn: Turn) -> None:
        text = self._give_text_to(turn)
        with suppress(Exception):
            context = answering.context_for(turn, None)
            turn.meaning = turn.tenant.understander.understand(text[:LONGEST_TEXT], context)
        self._record(turn)
        answering.end_broken_questions(turn)
        if not self._changes_consent(turn) and not turn.contact.opted_out:
            turn.emit(Event(events.TURN_FAILED))

    def _give_text_to(self, turn: Turn) -> str:
        # Neither database stores a NUL or half a surrogate pair.
        text = without_cards(self.body).replace("\0", "").encode(errors="replace").decode()
        turn.text, turn.plain_text = text, fold(text) if self.button is None else ""
        turn.mentions, turn.pressed = self.mentions, self.button and self.button.partition(" ")[0]
        routes.note_text_on(turn.transaction, self.channel, self.sender)
        return text

    def _as_stored(self, turn: Turn) -> str:
        """Where people have calendar feeds, an address is masked even if no flow gets to read the text."""
        text = turn.text or ""
        if "://" in text and (routes.traits_of(self.channel).is_for_colleagues or turn.business.has_calendar_feeds):
            return without_feeds(text)
        return text

    def _record(self, turn: Turn, answers: str | None = None) -> None:
        meaning, text = turn.meaning, self._as_stored(turn)
        if text != turn.text:  # These could quote what has been masked.
            meaning = replace(meaning, reasons=(), clauses=())
        _follow_language(turn, meaning)
        # The plan for a text is not carried out while a person has the thread, or after an opt-out.
        is_planned = not (turn.contact.opted_out or turn.transaction.with_staff or self.was_missed)
        mentioned = answering.MENTION.findall(turn.text or "") if self.mentions else []
        attendees = [name for request in (meaning, *meaning.also) for name in request.attendees]
        given = filter(None, (meaning.introduced_as, meaning.address))
        turn.note_personal(*attendees, *given, *(name[1:] for name in mentioned))
        for ended_by_a_text in ("unreachable", "absent_on", "has_blocked", "unprompted"):
            turn.contact.tally.pop(ended_by_a_text, None)  # type: ignore[misc]
        for url in self.photos + self.files:
            turn.transaction.start_job(FETCH_PHOTO, url=url)
        turn.transaction.record(
            "message.received",
            source=self.id,
            personal={
                "text": "\n".join(filter(None, (text, self.location))),
                "reasons": meaning.reasons,
                "clauses": [asdict(clause) for clause in meaning.clauses if is_planned] or None,
                "photos": self.photos + self.files or None,
            },
            sender="client",
            channel=self.channel,
            button=turn.is_click or None,
            attached=self.attached,
            language=meaning.foreign_language or turn.language,
            intent=self._keyword(turn) or meaning.intent,
            answer=meaning.answer,
            answers=answers,
            confidence=round(meaning.confidence, 2),
            answered_by=self.provider if self._handled(turn) else None,
        )

    def _handled(self, turn: Turn) -> Keyword | None:
        """The provider may take any YES for START. To us it is one only where it lifts the provider's own block."""
        if self.lifts_block:
            return "opt_in" if turn.contact.tally.get("stopped_at_provider") else None
        return self.handled

    def _keyword(self, turn: Turn) -> str | None:
        if self.button is not None:
            return None
        handled: Keyword | None = self.handled if self.handled != "opt_in" else None
        if turn.contact.opted_out:
            handled = self._handled(turn)
        intent = turn.meaning.intent
        understood = intent if intent in intent_roles.LIKE_A_KEYWORD else None
        return handled or routes.traits_of(self.channel).keywords.get(turn.plain_text) or understood

    def _changes_consent(self, turn: Turn) -> bool:
        match self._keyword(turn):
            case "opt_out":
                told_by = self.provider if self.handled == "opt_out" else None
                consent.opt_out(turn, source="text", confirmed_by=told_by)
            case "opt_in":
                loops.admit_text(turn.transaction)  # It counts in any case, but a flood of them is not answered.
                consent.opt_in(turn, already_told=self._handled(turn) == "opt_in")
            case _:
                return False
        return True

    def _is_for_the_bot(self, turn: Turn) -> bool:
        if turn.meaning.intent in intent_roles.FROM_A_MACHINE:
            return False
        if turn.contact.opted_out:
            turn.transaction.tell_staff("a text from someone who has opted out, left unanswered")
            return False
        if turn.contact.tally.get("do_not_contact") and self._keyword(turn) != "help":
            turn.transaction.tell_staff("a text from someone on the do-not-contact list, left unanswered")
            return False
        if turn.transaction.with_staff and self._keyword(turn) != "help":
            turn.transaction.tell_staff("they texted again, and are waiting for a person", during_handoff=True)
            return False
        return True


def is_a_stop(tenant: Tenant, text: Text, language: str | None) -> bool:
    """Whether it would opt its sender out or pause their messages. This needs no turn."""
    traits = routes.traits_of(text.channel)
    if (text.handled or traits.keywords.get(fold(text.body))) == "opt_out":
        return True
    now = datetime.now(UTC).replace(tzinfo=None)  # The date plays no part in a request to stop.
    context = Context(now=now, language=tenant.business.language_for(language), carrier_words=traits.has_carrier_words)
    meaning = tenant.understander.understand(text.body[:LONGEST_TEXT], context)
    return meaning.intent == "opt_out" or meaning.may_opt_out


def _flow_keyword(turn: Turn) -> str | None:
    """The keyword of a flow, if the text is that and at most a greeting, a please or a thank you."""
    keywords, text = turn.tenant.dialogue.by_keyword, turn.plain_text
    if text not in keywords and any(keyword in text for keyword in keywords):
        chart = turn.tenant.understander.chart(turn.text or "", turn.language)
        text = fold(" ".join(chart.tokens[at].typed for at in chart.content))
    return text if text in keywords else None


def _follow_language(turn: Turn, meaning: Meaning) -> None:
    contact, chosen = turn.contact, meaning.intent == intent_roles.CHOOSE_LANGUAGE
    if meaning.switches_language and (chosen or not contact.profile.get("chose_language")):
        contact.language = meaning.language
        if chosen:
            contact.profile["chose_language"] = True
