"""What a text does: answer the open question, start a flow, or call for repair."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.engine import answering, events, questions, stepping
from bot.engine.actions import CLAIMS, GIVES_BACK, Event, Outcome, action, event
from bot.engine.answering import DETAILS, OTHER, Answer
from bot.engine.conversation import Conversation
from bot.engine.flow import NEXT, Flow
from bot.engine.run import Run
from bot.engine.tape import event_from, event_text
from nlu import Meaning, Note, fold

SEVERAL_PICKED = event("answer.several")

_GRAVEST_FIRST = ("grief", "complaint", "many requests", "question", "note")


def route(conversation: Conversation, answer: Answer | None, photo: str | None, *, has_paused: bool = False) -> None:
    """Do the main thing that the text asks for, then all that stands beside it."""
    meaning = conversation.meaning
    if claimed := conversation.tape.recall("claim", partial(_claim, conversation, photo), None):
        _note_heard(conversation)
        _raise(conversation, event_from(claimed))
    else:
        if meaning.introduced_as and not (answer and answer.value == meaning.introduced_as):
            _raise_at_once(conversation, Event(events.NAME_GIVEN, values={"name": meaning.introduced_as}))
        _do_the_main_thing(conversation, answer, photo)
        _do_the_rest(conversation, meaning)
        if photo and conversation.text and not (answer and answer.value == photo):
            conversation.thread.tell_staff("a photo came with the text")
    if has_paused:
        conversation.emit(Event(events.PAUSED))
    stepping.settle(conversation, ask_again=not meaning.may_opt_out or has_paused)


def _note_heard(conversation: Conversation) -> tuple[int, float]:
    """Gives how many texts running had not been understood, and when the last text came."""
    tally = conversation.contact.tally
    before = tally.pop("misses", 0), tally.get("heard", 0)
    tally["heard"] = conversation.now.timestamp()
    return before


def _do_the_main_thing(conversation: Conversation, answer: Answer | None, photo: str | None) -> None:
    meaning, run, flow = conversation.meaning, conversation.floor, _flow_for(conversation)
    misses, last_heard = _note_heard(conversation)
    means_nothing_else = conversation.text and not (answer or flow or meaning.topic or meaning.stalls)
    if run and means_nothing_else and OTHER in conversation.question_of(run).replies:
        answer = Answer(run, OTHER, conversation.text)
    picks_several = meaning.picks or (meaning.everything and run and conversation.question_of(run).choices)
    if answer:
        _answer(conversation, answer, last_heard)
    elif meaning.stalls:  # Whatever was asked stays open, and is not asked again.
        pass
    elif flow or meaning.topic:
        _make_way(conversation)
        if meaning.is_about_a_booking and meaning.intent != "my_bookings":
            _end_overtaken_questions(conversation)
        _start(conversation, flow)
    elif photo and not conversation.text:
        _raise(conversation, Event(events.PHOTO_RECEIVED))
    elif picks_several and conversation.desk.dialogue.started_by(SEVERAL_PICKED):
        _raise(conversation, Event(SEVERAL_PICKED))
    elif meaning.notes or meaning.questions or meaning.next_request or meaning.may_opt_out:
        _make_way(conversation)
    elif meaning.answer and not meaning.corrects and not _needs_more_than_yes(conversation, run):
        _raise(conversation, Event(events.UNEXPECTED_ANSWER))
    else:
        conversation.contact.tally["misses"] = misses + 1
        conversation.thread.record(events.NOT_UNDERSTOOD)
        _raise(conversation, Event(events.NOT_UNDERSTOOD))


def _start(conversation: Conversation, flow: Flow | None) -> None:
    """The owner's own answer takes the place of a flow that would only have answered too."""
    _answer_topic(conversation)
    if flow and (not conversation.meaning.topic or conversation.meaning.asks_for_action):
        stepping.start(conversation, flow, Event("text"), conversation.now)


def _do_the_rest(conversation: Conversation, meaning: Meaning) -> None:
    """These run last, so that they know whether a question is open. If one is, they are said before it."""
    if not (meaning.questions or meaning.notes or meaning.next_request) or conversation.contact.opted_out:
        return
    stepping.start_flows_for_events(conversation)
    main, said = conversation.meaning, len(conversation.lines)
    for question in meaning.questions:
        conversation.meaning = question
        flow = conversation.desk.dialogue.by_intent.get(question.intent or "")
        if flow or question.topic:
            _start(conversation, flow)
        else:
            meaning = replace(meaning, notes=(*meaning.notes, Note("question", conversation.text or "")))
    conversation.meaning = main
    if meaning.notes:
        _pass_to_staff(conversation, meaning.notes)
    if any(line.is_question or line.run.status == "listening" for line in conversation.lines[:said]):
        conversation.lines[:] = conversation.lines[said:] + conversation.lines[:said]
    if meaning.next_request:
        conversation.emit(Event(events.REQUEST_WAITING, values={"words": meaning.next_request}))


def _pass_to_staff(conversation: Conversation, notes: Sequence[Note]) -> None:
    """A text's notes go as one, of its gravest kind."""
    kind = min((note.kind for note in notes), key=_GRAVEST_FIRST.index)
    values: dict[str, Any] = {"kind": kind, "note": " ".join(note.text for note in notes)}
    if about := next(filter(None, (note.about for note in notes)), None):
        values["about"] = conversation.business.moment(about.date(), about.time())
    if conversation.desk.dialogue.started_by(events.NOTE_LEFT):
        _raise_at_once(conversation, Event(events.NOTE_LEFT, values=values))
    else:
        conversation.thread.tell_staff("wrote something that a person should read")


def _end_overtaken_questions(conversation: Conversation) -> None:
    """A new request replaces one that the client left half made, unless that holds a seat or a payment."""
    for run in conversation.with_status("paused"):
        ask = conversation.question_of(run)
        is_about_a_request = ask.confirms or ask.choices or DETAILS in ask.replies
        if run.heard_at and is_about_a_request and GIVES_BACK.keys().isdisjoint(run.values):
            conversation.end(run, why="overtaken by a newer request")


@action("started", "unclear")
def take_up_request(conversation: Conversation, words: str) -> Outcome:
    """Read `words` as if the client had just sent them, and start the flow that they ask for."""
    before = conversation.meaning, conversation.plain_text
    assert conversation.acting
    heard_at = conversation.acting.heard_at
    # "Tomorrow" is counted from when they wrote it.
    written = conversation.business.local(heard_at or conversation.now).replace(tzinfo=None)
    context = replace(answering.context_for(conversation, None), now=written)
    conversation.meaning = conversation.desk.understander.understand(words, context)
    conversation.plain_text = fold(words)
    if flow := _flow_for(conversation):
        stepping.start(conversation, flow, Event("text"), heard_at)
    conversation.meaning, conversation.plain_text = before
    return Outcome("started" if flow else "unclear")


def _raise_at_once(conversation: Conversation, happening: Event) -> None:
    conversation.emit(happening)
    stepping.start_flows_for_events(conversation)


def _raise(conversation: Conversation, happening: Event) -> None:
    _make_way(conversation)
    conversation.emit(happening)


def _claim(conversation: Conversation, photo: str | None) -> str | None:
    wanted = (claim for name, claim in CLAIMS.items() if conversation.desk.dialogue.started_by(name))
    found = (claim(conversation, photo) for claim in wanted if not conversation.is_click)
    return next((event_text(each) for each in found if each), None)


def _needs_more_than_yes(conversation: Conversation, run: Run | None) -> bool:
    return run is not None and not conversation.question_of(run).optional


def _flow_for(conversation: Conversation) -> Flow | None:
    dialogue, meaning = conversation.desk.dialogue, conversation.meaning
    intent = meaning.intent or ("book" if meaning.has_details and not meaning.topic else "")
    return dialogue.by_keyword.get(conversation.plain_text) or dialogue.by_intent.get(intent)


def _answer(conversation: Conversation, answer: Answer, last_heard: float) -> None:
    run, branch, value = answer.run, answer.branch, answer.value
    is_typed = not conversation.is_click
    if is_typed and branch in ("yes", "no", NEXT) and not answering.was_seen(conversation, run):
        if not any(line.run is run for line in conversation.lines):
            run.status = "paused"
    elif (
        is_typed
        and branch in ("yes", "no")
        and not conversation.meaning.has_details
        and (rivals := answering.rivals(conversation, run, last_heard))
    ):
        questions.interrupt(conversation)
        conversation.emit(Event(events.AMBIGUOUS_ANSWER, values={"questions": rivals, "given": branch}))
    else:
        _make_way(conversation, besides=run)
        ask, meaning = conversation.question_of(run), conversation.meaning
        if ask.expect != "text":
            _answer_topic(conversation)
        if run.is_at_question:
            answering.answer(conversation, run, branch, value)
        if branch == "yes" and meaning.asks_for_action and meaning.intent not in (ask.confirms, "book"):
            conversation.thread.tell_staff(f"their yes came with more: {str(meaning.intent).replace('_', ' ')}")


def _answer_topic(conversation: Conversation) -> None:
    if topic := conversation.meaning.topic:
        answer = conversation.business.answers[topic].say
        _raise_at_once(conversation, Event(events.TOPIC_RAISED, values={"answer": answer}))


def _make_way(conversation: Conversation, *, besides: Run | None = None) -> None:
    """The client has moved on: whatever was only listening ends, and the open question will be asked again."""
    for run in conversation.with_status("listening"):
        if run is not besides:
            conversation.end(run, why="skipped")
    questions.interrupt(conversation, besides=besides)
    conversation.end_runs_on(Event(events.TEXT_RECEIVED), besides=besides)
