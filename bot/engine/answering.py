"""Reading a text as the answer to a question."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from bot.business.phrase import Phrase
from bot.engine import questions, stepping
from bot.engine.actions import Action
from bot.engine.events import OpenQuestion
from bot.engine.flow import NEXT, Ask
from bot.engine.run import Run
from bot.engine.turn import Turn
from bot.messaging import outbox, routes
from bot.registry import declared
from nlu import Context, Meaning, Option, intent_roles
from storage import bookings

ALL = "all"
DETAILS = "details"
CORRECTION = "correction"
OTHER = "other"
MENTION = re.compile(r"(?<!\w)@\w+(?:\.\w+)*")

# These replies are never matched as bare words. Folding would make a doubtful "yes?" look like a yes.
_NOT_WORDS = ("yes", "no", DETAILS, CORRECTION, OTHER)
_END_OF_TIME = datetime(2999, 1, 1, tzinfo=UTC)
_TOO_CLOSE_TO_TELL = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Answer:
    run: Run
    branch: str
    value: Any = None


def understand(turn: Turn, photo: str | None) -> Answer | None:
    """Set the text's meaning, in the light of the question that the client last saw, and match it to a question."""
    assert turn.text is not None
    # Someone's name may be May, or Stop.
    text = MENTION.sub("@", turn.text) if turn.mentions else turn.text
    floor, listener = turn.floor, next(iter(turn.with_status("listening")), None)
    floor_since = floor.asked_at if floor else None
    listener_is_later = listener and listener.asked_at and (floor_since is None or listener.asked_at > floor_since)
    for run in [listener, floor] if listener_is_later else [floor]:
        context = context_for(turn, run)
        turn.meaning = turn.tenant.understander.understand(text, context)
        if run and (taken := _branch_for(turn, run, context, photo)):
            return Answer(run, *taken)
    return None


def context_for(turn: Turn, run: Run | None) -> Context:
    now, language = turn.business.local(turn.now).replace(tzinfo=None), turn.language
    context = partial(
        Context,
        now=now,
        language=language,
        carrier_words=routes.traits_of(turn.contact.channel).has_carrier_words,
        bookings=partial(_bookings, turn),
        has_waited=turn.contact.tally.get("has_waited", False),
        sent=turn.contact.tally.get("openings", ()),
    )
    if run is None:
        return context()
    ask, options = turn.question_of(run), options_of(turn, run)
    does = turn.flow_of(run).actions_after(run.step, "yes") if "yes" in ask.replies else ()
    return context(
        expect=None if ask.expect == "photo" else ask.expect,
        options=options,
        confirming=ask.confirms,
        takes_any_text=OTHER in ask.replies,
        is_arranging=DETAILS in ask.replies,
        is_binding=any(declared(Action)[name].binding for name in does) or any(option.spends for option in options),
    )


def _bookings(turn: Turn) -> tuple[Option, ...]:
    def load() -> list[list[Any]]:
        rows = bookings.confirmed_for(turn.db, turn.contact.id, turn.now, _END_OF_TIME)
        return [[row.service, row.staff, row.start.timestamp(), row.finish.timestamp()] for row in rows]

    def on_their_clock(moment: float) -> datetime:
        return datetime.fromtimestamp(moment, turn.business.timezone).replace(tzinfo=None)

    rows: list[list[Any]] = turn.tape.recall("bookings", load, [])
    return tuple(
        Option(service=service, staff=staff, start=on_their_clock(start), finish=on_their_clock(finish), is_booked=True)
        for service, staff, start, finish in rows
    )


def end_broken_questions(turn: Turn) -> None:
    """A question that cannot be listened to, or asked again, would make every later text fail too."""
    for run in turn.with_status("asking", "paused", "listening"):
        try:
            context_for(turn, run)
            ask = turn.question_of(run)
            for sentence in (ask.sentence, *ask.variants.values()):
                questions.wording(turn, run, ask, sentence)
        except Exception:
            turn.end(run, why="its flow failed")


def options_of(turn: Turn, run: Run) -> tuple[Option, ...]:
    """What the run's question lists, or what it is about."""
    ask = turn.question_of(run)
    shown = turn.evaluate(run, ask.about) if ask.about else questions.choices_of(turn, run, ask)
    return tuple(_option(turn, run, item) for item in (shown if isinstance(shown, list | tuple) else [shown]))


def _option(turn: Turn, run: Run, item: Any) -> Option:
    option: Option | None = getattr(item, "option", None)
    return option or Option(label=turn.word(run, item) if isinstance(item, Phrase) else str(item))


def _branch_for(turn: Turn, run: Run, context: Context, photo: str | None) -> tuple[str, Any] | None:
    """The branch of the run's question that the text takes, and the value that it gives. The first rule to fit wins."""
    ask, meaning = turn.question_of(run), turn.meaning
    if (word := turn.plain_text) in ask.replies and word not in _NOT_WORDS:
        # The word is used up: a "1" that picked a reply is not also one o'clock.
        turn.meaning = Meaning(language=meaning.language, confidence=1.0, reasons=(f"reply: '{word}'",))
        return word, None
    if meaning.stalls:
        return None
    if meaning.choice and ask.choices and _means_the_choice(turn, run, ask, context):
        return NEXT, questions.choices_of(turn, run, ask)[meaning.choice - 1]
    if reply := _reply_in(turn, run, ask, context):
        return reply, None
    if (value := _value(turn, ask, photo)) is not None:
        return NEXT, value
    return None


def _asks_for_another_flow(turn: Turn, run: Run) -> bool:
    intent = turn.meaning.intent
    wanted = turn.tenant.dialogue.by_intent.get(intent or "")
    return wanted is not None and intent not in intent_roles.BESIDE_AN_ANSWER and wanted.name != run.flow


def _means_the_choice(turn: Turn, run: Run, ask: Ask, context: Context) -> bool:
    """A bare yes picks a lone option only where the question has no other use for a yes."""
    meaning = turn.meaning
    is_a_yes = meaning.answer == "yes" and "yes" in ask.replies and len(context.options) == 1
    is_a_bare_yes = is_a_yes and not meaning.has_details and not re.search(r"\d", turn.text or "")
    return not is_a_bare_yes and not _asks_for_another_flow(turn, run)


def _reply_in(turn: Turn, run: Run, ask: Ask, context: Context) -> str | None:
    """Which of the question's `replies` the text is."""
    meaning, replies = turn.meaning, ask.replies
    if meaning.answer == "yes" and "yes" in replies:
        return "yes"
    if meaning.everything and ALL in replies:
        return ALL
    is_elsewhere = _is_about_something_else(meaning, context)
    if _changes_the_details(meaning, ask, context, is_elsewhere=is_elsewhere):
        if DETAILS in replies:
            return DETAILS
        if CORRECTION in replies and not _names_another_service(meaning, context):
            return CORRECTION
    if meaning.intent in replies and not is_elsewhere:
        return meaning.intent
    if meaning.answer == "no" and "no" in replies and _only_declines(turn, run, ask, is_elsewhere=is_elsewhere):
        return "no"
    return None


def _changes_the_details(meaning: Meaning, ask: Ask, context: Context, *, is_elsewhere: bool) -> bool:
    """Asking to move what is offered, or to change its party, counts too unless the question has a reply for that."""
    intent = meaning.intent
    moves_it = intent == intent_roles.MOVE and not is_elsewhere and any(option.start for option in context.options)
    adjusts_it = (moves_it or intent == intent_roles.CHANGE_PARTY) and intent not in ask.replies
    return meaning.has_details and (intent in intent_roles.ARRANGING or adjusts_it)


def _only_declines(turn: Turn, run: Run, ask: Ask, *, is_elsewhere: bool) -> bool:
    """A no that wants something else instead must not give anything up."""
    meaning = turn.meaning
    if meaning.intent == intent_roles.CANCEL and ask.expect not in ("name", "text"):
        return not is_elsewhere
    return not (_asks_for_another_flow(turn, run) or meaning.has_details or meaning.corrects)


def _names_another_service(meaning: Meaning, context: Context) -> bool:
    shown = {option.service for option in context.options if option.service}
    return bool(shown and meaning.services) and shown.isdisjoint(match.id for match in meaning.services)


def _is_about_something_else(meaning: Meaning, context: Context) -> bool:
    """True of "cancel my pilates" or "cancel Friday" when the question is about Thursday's yoga."""
    shown = {option.start.date() for option in context.options if option.start}
    named = (meaning.moved_from if meaning.intent == intent_roles.MOVE else meaning.when).dates
    return _names_another_service(meaning, context) or bool(shown and named and shown.isdisjoint(named))


def _value(turn: Turn, ask: Ask, photo: str | None) -> Any:
    meaning = turn.meaning
    match ask.expect:
        case "name" if turn.plain_text not in turn.tenant.dialogue.by_keyword:
            return meaning.name
        case "number":
            return meaning.number
        case "photo":
            return photo
        case "time" if meaning.when and not meaning.when.problem:
            business, when = turn.business, meaning.when
            day = when.dates[0] if when.dates else business.local(turn.now).date()
            return business.moment(day, when.windows[0].first) if when.windows else day
        case "text" if meaning.intent in intent_roles.ONLY_WORDS and not (turn.text or "").rstrip().endswith("?"):
            return (turn.text or "").strip() or None
    return None


def was_seen(turn: Turn, run: Run) -> bool:
    """False if the text cannot be an answer, because it left before the question reached the client."""
    if run.status == "listening":
        return True
    asked_since = run.asked_at is not None and run.asked_at > turn.now
    asked_just_now = any(line.run is run for line in turn.lines)
    if asked_since or asked_just_now:
        return False
    return not turn.tape.recall("held up", lambda: outbox.question_is_held_up(turn.transaction), False)


def rivals(turn: Turn, run: Run, last_heard: float) -> list[OpenQuestion]:
    """The questions that a bare yes or no could be for: those that came close together, with no text in between."""
    assert run.asked_at
    since = max((run.asked_at - _TOO_CLOSE_TO_TELL).timestamp(), last_heard)
    found = []
    for other in [*turn.with_status("paused"), run]:
        ask = turn.question_of(other)
        if ask.about and "yes" in ask.replies and other.asked_at and other.asked_at.timestamp() > since:
            subject = turn.evaluate(other, ask.about)
            title, when = getattr(subject, "title", None), getattr(subject, "when", None)
            if isinstance(title, Phrase):
                found.append(OpenQuestion(other.id, title, when, _option(turn, other, subject)))
    return found if len(found) > 1 else []


def answer(turn: Turn, run: Run, branch: str, value: Any = None) -> None:
    ask = turn.question_of(run)
    if ask.save and ask.expect == "yes_no" and branch in ("yes", "no"):
        value = branch
    if value is not None:
        run.values[ask.save or ("choice" if ask.choices else "reply")] = value
    run.heard_at, run.is_marketing = turn.now, False
    asked = run.flow, run.question
    stepping.follow(turn, run, branch)
    if (run.flow, run.question) != asked:
        run.card = None
