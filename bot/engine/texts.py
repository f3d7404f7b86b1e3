"""A client's text, from recording it to routing it."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import Literal

from bot.business.addresses import BY_PHONE, SLACK, SMS, WHATSAPP
from bot.business.feed_addresses import without_feeds
from bot.engine import answering, cards, consent, events, routing, stepping
from bot.engine.actions import Event
from bot.engine.answering import Answer
from bot.engine.consent import Keyword
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.messaging import ceiling, loops, outbox
from bot.messaging.card_numbers import without_cards
from bot.messaging.problems import IN_DOUBT
from bot.messaging.thread import Thread
from nlu import Context, Meaning, fold
from storage import ledger

LONGEST_TEXT = 4000
FETCH_PHOTO = "fetch_photo"

Attached = Literal["voice note", "video", "location", "file"]

_FROM_A_MACHINE = ("reaction", "auto_reply")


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
    channel: str = SMS
    mentions: tuple[str, ...] = ()
    was_missed: bool = False  # It was fetched afterwards, so what it answered or meant may have moved on.
    was_answered: bool = False  # It was, but a restore has lost what came of it.
    button: str | None = None  # The value of the button that was pressed. The body is then its label.

    def is_new(self, thread: Thread) -> bool:
        return not thread.contact.entries or ledger.from_source(thread.db, thread.contact.id, self.id) is None

    def happen(self, conversation: Conversation) -> None:
        consent.follow_other_address(conversation)
        stepping.expire(conversation)
        self._hand_to(conversation)
        conversation.tape.input = ["text", vars(self) | {"body": self._as_stored(conversation)}]
        if self.button is not None:
            self._click(conversation, self.button)
        elif len(self.body) > LONGEST_TEXT:
            self._record(conversation)
            if self._is_for_the_bot(conversation):
                conversation.emit(Event(events.TOO_LONG))
        else:
            self._read(conversation)

    def _click(self, conversation: Conversation, button: str) -> None:
        answer = cards.answer_for(conversation, button)
        self._record(conversation)
        if not self._is_for_the_bot(conversation):
            return
        if answer:
            routing.route(conversation, answer, None)
        else:
            conversation.emit(Event(events.STALE_BUTTON))

    def _read(self, conversation: Conversation) -> None:
        photo = next(iter(self.photos), None)
        answer = answering.understand(conversation, photo)
        if conversation.meaning.may_opt_out and conversation.plain_text in conversation.desk.dialogue.by_keyword:
            conversation.meaning = replace(conversation.meaning, may_opt_out=False)
        self._record(conversation, conversation.question_of(answer.run).expect if answer and answer.value else None)
        if self._changes_consent(conversation):
            return
        has_paused = conversation.meaning.may_opt_out and consent.pause(conversation)
        if conversation.meaning.is_about_a_booking and not conversation.meaning.may_opt_out:
            consent.resume(conversation, "they asked about a booking")
        if self.was_missed:
            conversation.end_runs_on(Event(events.TEXT_RECEIVED), besides=None)
        if self.was_answered:
            return
        if self.was_missed:
            if self._is_for_the_bot(conversation):
                conversation.emit(Event(events.TEXT_MISSED))
            return
        if self._is_for_the_bot(conversation):
            outbox.resume_deferred(conversation.thread)
            if self._keyword(conversation) == "help":
                if self.handled != "help":
                    conversation.emit(Event(events.HELP_WANTED))
            elif loops.admit_text(conversation.thread) and ceiling.admit_text(conversation.thread):
                self._route(conversation, answer, photo, has_paused=has_paused)
        if conversation.desk.dialogue.started_by(events.TEXT_HANDLED):
            self._raise_handled(conversation)

    def _route(self, conversation: Conversation, answer: Answer | None, photo: str | None, *, has_paused: bool) -> None:
        if IN_DOUBT in conversation.contact.tally and not has_paused:
            conversation.emit(Event(events.TEXT_IN_DOUBT))
            return
        if self.attached:
            conversation.emit(Event(events.ATTACHMENT_RECEIVED, values={"kind": self.attached}))
            stepping.start_flows_for_events(conversation)
        if self.attached and not (conversation.text or photo):
            stepping.settle(conversation, ask_again=True)
        else:
            routing.route(conversation, answer, photo, has_paused=has_paused)

    def _raise_handled(self, conversation: Conversation) -> None:
        thread = conversation.thread
        if conversation.meaning.intent not in _FROM_A_MACHINE and not conversation.contact.opted_out:
            needs_person = thread.with_staff or any(entry.facts["event"] == "staff.told" for entry in thread.entries)
            conversation.emit(Event(events.TEXT_HANDLED, values={"needs_person": needs_person}))

    def recover(self, conversation: Conversation) -> None:
        text = self._hand_to(conversation)
        with suppress(Exception):
            context = answering.context_for(conversation, None)
            conversation.meaning = conversation.desk.understander.understand(text[:LONGEST_TEXT], context)
        self._record(conversation)
        answering.end_broken_questions(conversation)
        if not self._changes_consent(conversation) and not conversation.contact.opted_out:
            conversation.emit(Event(events.TURN_FAILED))

    def _hand_to(self, conversation: Conversation) -> str:
        """Neither database stores a NUL or half a surrogate pair."""
        text = without_cards(self.body).replace("\0", "").encode(errors="replace").decode()
        conversation.text, conversation.plain_text = text, fold(text) if self.button is None else ""
        conversation.mentions, conversation.pressed = self.mentions, self.button and self.button.partition(" ")[0]
        contact = conversation.contact
        contact.tally["texted"] = max(conversation.now.timestamp(), contact.tally.get("texted", 0))
        if self.channel in BY_PHONE:
            contact.channel = self.channel
        if self.channel == WHATSAPP:
            contact.tally["on_whatsapp"] = max(conversation.now.timestamp(), contact.tally.get("on_whatsapp", 0))
        if self.sender and self.sender != contact.profile.get("whatsapp", contact.address):
            contact.profile["whatsapp"] = self.sender
        return text

    def _as_stored(self, conversation: Conversation) -> str:
        """Where people have calendar feeds, an address is masked even if no flow gets to read the text."""
        text = conversation.text or ""
        if "://" in text and (self.channel == SLACK or "team" in conversation.business.extras):
            return without_feeds(text)
        return text

    def _record(self, conversation: Conversation, answers: str | None = None) -> None:
        meaning, text = conversation.meaning, self._as_stored(conversation)
        if text != conversation.text:  # These could quote what has been masked.
            meaning = replace(meaning, reasons=(), clauses=())
        _follow_language(conversation, meaning)
        # The plan for a text is not carried out while a person has the thread, or after an opt-out.
        is_planned = not (conversation.contact.opted_out or conversation.thread.with_staff or self.was_missed)
        mentioned = answering.MENTION.findall(conversation.text or "") if self.mentions else []
        attendees = [name for request in (meaning, *meaning.also) for name in request.attendees]
        given = filter(None, (meaning.introduced_as, meaning.address))
        conversation.note_personal(*attendees, *given, *(name[1:] for name in mentioned))
        for ended_by_a_text in ("unreachable", "absent_on", "has_blocked", "unprompted"):
            conversation.contact.tally.pop(ended_by_a_text, None)  # type: ignore[misc]
        for url in self.photos + self.files:
            conversation.thread.start_call(FETCH_PHOTO, url=url)
        conversation.thread.record(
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
            button=conversation.is_click or None,
            attached=self.attached,
            language=meaning.foreign_language or conversation.language,
            intent=self._keyword(conversation) or meaning.intent,
            answer=meaning.answer,
            answers=answers,
            confidence=round(meaning.confidence, 2),
            answered_by=self.provider if self._handled(conversation) else None,
        )

    def _handled(self, conversation: Conversation) -> Keyword | None:
        """The provider may take any YES for START. To us it is one only where it lifts the provider's own block."""
        if self.lifts_block:
            return "opt_in" if conversation.contact.tally.get("stopped_at_provider") else None
        return self.handled

    def _keyword(self, conversation: Conversation) -> str | None:
        if self.button is not None:
            return None
        handled: Keyword | None = self.handled if self.handled != "opt_in" else None
        if conversation.contact.opted_out:
            handled = self._handled(conversation)
        intent = conversation.meaning.intent
        understood = intent if intent in ("opt_out", "opt_in", "help") else None
        keywords = consent.SLACK_KEYWORDS if self.channel == SLACK else consent.KEYWORDS
        return handled or keywords.get(conversation.plain_text) or understood

    def _changes_consent(self, conversation: Conversation) -> bool:
        match self._keyword(conversation):
            case "opt_out":
                told_by = self.provider if self.handled == "opt_out" else None
                consent.opt_out(conversation, source="text", confirmed_by=told_by)
            case "opt_in":
                loops.admit_text(conversation.thread)  # It counts in any case, but a flood of them is not answered.
                consent.opt_in(conversation, already_told=self._handled(conversation) == "opt_in")
            case _:
                return False
        return True

    def _is_for_the_bot(self, conversation: Conversation) -> bool:
        if conversation.meaning.intent in _FROM_A_MACHINE:
            return False
        if conversation.contact.opted_out:
            conversation.thread.tell_staff("a text from someone who has opted out, left unanswered")
            return False
        if conversation.contact.tally.get("do_not_contact") and self._keyword(conversation) != "help":
            conversation.thread.tell_staff("a text from someone on the do-not-contact list, left unanswered")
            return False
        if conversation.thread.with_staff and self._keyword(conversation) != "help":
            conversation.thread.tell_staff("they texted again, and are waiting for a person", during_handoff=True)
            return False
        return True


def is_a_stop(desk: Desk, text: Text, language: str | None) -> bool:
    """Whether it would opt its sender out or pause their messages. This needs no turn."""
    by_phone = text.channel != SLACK
    if (text.handled or (consent.KEYWORDS if by_phone else consent.SLACK_KEYWORDS).get(fold(text.body))) == "opt_out":
        return True
    now = datetime.now(UTC).replace(tzinfo=None)  # The date plays no part in a request to stop.
    context = Context(now=now, language=desk.business.language_for(language), carrier_words=by_phone)
    meaning = desk.understander.understand(text.body[:LONGEST_TEXT], context)
    return meaning.intent == "opt_out" or meaning.may_opt_out


def _follow_language(conversation: Conversation, meaning: Meaning) -> None:
    contact, chosen = conversation.contact, meaning.intent == "set_language"
    if meaning.switches_language and (chosen or not contact.profile.get("chose_language")):
        contact.language = meaning.language
        if chosen:
            contact.profile["chose_language"] = True
