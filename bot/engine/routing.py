"""What a text does: answer the open question, start a flow, or call for repair."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.engine import answering, events, questions, stepping
from bot.engine.actions import Event, Outcome, TextClaim, action, event, returning_actions
from bot.engine.answering import DETAILS, OTHER, Answer
from bot.engine.flow import NEXT, Flow
from bot.engine.run import Run
from bot.engine.tape import event_from, event_text
from bot.engine.turn import Turn
from bot.registry import declared
from nlu import Meaning, Note, fold, intent_roles

SEVERAL_PICKED = event("answer.several")

_GRAVEST_FIRST = ("grief", "complaint", "many requests", "question", "note")


def route(turn: Turn, answer: Answer | None, photo: str | None, *, has_paused: bool = False) -> None:
    """Do the main thing that the text asks for, then all that stands beside it."""
    meaning = turn.meaning
    if claimed := turn.tape.recall("claim", partial(_claim, turn, photo), None):
        _note_heard(turn)
        _interrupt_with(turn, event_from(claimed))
    else:
        if meaning.introduced_as and not (answer and answer.value == meaning.introduced_as):
            _emit_and_start(turn, Event(events.NAME_GIVEN, values={"name": meaning.introduced_as}))
        _do_the_main_thing(turn, answer, photo)
        _do_the_rest(turn, meaning)
        if photo and turn.text and not (answer and answer.value == photo):
            turn.transaction.tell_staff("a photo came with the text")
    if has_paused:
        turn.emit(Event(events.PAUSED))
    stepping.settle(turn, ask_again=not meaning.may_opt_out or has_paused)


def _note_heard(turn: Turn) -> tuple[int, float]:
    """Gives how many texts running had not been understood, and when the last text came."""
    tally = turn.contact.tally
    before = tally.pop("misses", 0), tally.get("heard", 0)
    tally["heard"] = turn.now.timestamp()
    return before


def _do_the_main_thing(turn: Turn, answer: Answer | None, photo: str | None) -> None:
    meaning, flow = turn.meaning, _flow_for(turn)
    misses, last_heard = _note_heard(turn)
    if answer := answer or (None if flow else _as_any_other_reply(turn)):
        _answer(turn, answer, last_heard)
    elif meaning.stalls:  # Whatever was asked stays open, and is not asked again.
        pass
    elif flow or meaning.topic:
        _make_way(turn)
        if meaning.is_about_a_booking and meaning.intent != intent_roles.LIST_BOOKINGS:
            _end_overtaken_questions(turn)
        _start(turn, flow)
    elif photo and not turn.text:
        _interrupt_with(turn, Event(events.PHOTO_RECEIVED))
    elif _picks_several(turn) and turn.tenant.dialogue.started_by(SEVERAL_PICKED):
        _interrupt_with(turn, Event(SEVERAL_PICKED))
    elif _has_side_matters(meaning) or meaning.may_opt_out:
        _make_way(turn)
    elif _is_a_stray_answer(turn):
        _interrupt_with(turn, Event(events.UNEXPECTED_ANSWER))
    else:
        turn.contact.tally["misses"] = misses + 1
        turn.transaction.record(events.NOT_UNDERSTOOD)
        _interrupt_with(turn, Event(events.NOT_UNDERSTOOD))


def _as_any_other_reply(turn: Turn) -> Answer | None:
    """A question that has the reply `other` takes any text that means nothing else."""
    run, meaning = turn.floor, turn.meaning
    if run and turn.text and not (meaning.topic or meaning.stalls) and OTHER in turn.question_of(run).replies:
        return Answer(run, OTHER, turn.text)
    return None


def _picks_several(turn: Turn) -> bool:
    run = turn.floor
    return bool(turn.meaning.picks or (turn.meaning.everything and run and turn.question_of(run).choices))


def _has_side_matters(meaning: Meaning) -> bool:
    return bool(meaning.questions or meaning.notes or meaning.next_request)


def _is_a_stray_answer(turn: Turn) -> bool:
    """It is a yes or a no, and no question is open that still needs some other answer."""
    run, meaning = turn.floor, turn.meaning
    return bool(meaning.answer) and not meaning.corrects and (run is None or turn.question_of(run).optional)


def _start(turn: Turn, flow: Flow | None) -> None:
    """The owner's own answer takes the place of a flow that would only have answered too."""
    _answer_topic(turn)
    if flow and (not turn.meaning.topic or turn.meaning.asks_for_action):
        stepping.start(turn, flow, Event("text"), turn.now)


def _do_the_rest(turn: Turn, meaning: Meaning) -> None:
    """These run last, so that they know whether a question is open. If one is, they are said before it."""
    if not _has_side_matters(meaning) or turn.contact.opted_out:
        return
    stepping.start_flows_for_events(turn)
    main, said = turn.meaning, len(turn.lines)
    for question in meaning.questions:
        turn.meaning = question
        flow = turn.tenant.dialogue.by_intent.get(question.intent or "")
        if flow or question.topic:
            _start(turn, flow)
        else:
            meaning = replace(meaning, notes=(*meaning.notes, Note("question", turn.text or "")))
    turn.meaning = main
    if meaning.notes:
        _pass_to_staff(turn, meaning.notes)
    if any(line.is_question or line.run.status == "listening" for line in turn.lines[:said]):
        turn.lines[:] = turn.lines[said:] + turn.lines[:said]
    if meaning.next_request:
        turn.emit(Event(events.REQUEST_WAITING, values={"words": meaning.next_request}))


def _pass_to_staff(turn: Turn, notes: Sequence[Note]) -> None:
    """A text's notes go as one, of its gravest kind."""
    kind = min((note.kind for note in notes), key=_GRAVEST_FIRST.index)
    values: dict[str, Any] = {"kind": kind, "note": " ".join(note.text for note in notes)}
    if about := next(filter(None, (note.about for note in notes)), None):
        values["about"] = turn.business.moment(about.date(), about.time())
    if turn.tenant.dialogue.started_by(events.NOTE_LEFT):
        _emit_and_start(turn, Event(events.NOTE_LEFT, values=values))
    else:
        turn.transaction.tell_staff("wrote something that a person should read")


def _end_overtaken_questions(turn: Turn) -> None:
    """A new request replaces one that the client left half made, unless that holds a seat or a payment."""
    for run in turn.with_status("paused"):
        ask = turn.question_of(run)
        is_about_a_request = ask.confirms or ask.choices or DETAILS in ask.replies
        if run.heard_at and is_about_a_request and returning_actions().keys().isdisjoint(run.values):
            turn.end(run, why="overtaken by a newer request")


@action("started", "unclear")
def take_up_request(turn: Turn, words: str) -> Outcome:
    """Read `words` as if the client had just sent them, and start the flow that they ask for."""
    before = turn.meaning, turn.plain_text
    assert turn.acting
    heard_at = turn.acting.heard_at
    # "Tomorrow" is counted from when they wrote it.
    written = turn.business.local(heard_at or turn.now).replace(tzinfo=None)
    context = replace(answering.context_for(turn, None), now=written)
    turn.meaning = turn.tenant.understander.understand(words, context)
    turn.plain_text = fold(words)
    if flow := _flow_for(turn):
        stepping.start(turn, flow, Event("text"), heard_at)
    turn.meaning, turn.plain_text = before
    return Outcome("started" if flow else "unclear")


def _emit_and_start(turn: Turn, happening: Event) -> None:
    turn.emit(happening)
    stepping.start_flows_for_events(turn)


def _interrupt_with(turn: Turn, happening: Event) -> None:
    _make_way(turn)
    turn.emit(happening)


def _claim(turn: Turn, photo: str | None) -> str | None:
    wanted = (each.claim for each in declared(TextClaim).values() if turn.tenant.dialogue.started_by(each.name))
    found = (claim(turn, photo) for claim in wanted if not turn.is_click)
    return next((event_text(each) for each in found if each), None)


def _flow_for(turn: Turn) -> Flow | None:
    dialogue, meaning = turn.tenant.dialogue, turn.meaning
    intent = meaning.intent or (intent_roles.BOOK if meaning.has_details and not meaning.topic else "")
    return dialogue.by_keyword.get(turn.plain_text) or dialogue.by_intent.get(intent)


def _answer(turn: Turn, answer: Answer, last_heard: float) -> None:
    run, branch, value = answer.run, answer.branch, answer.value
    is_typed = not turn.is_click
    if is_typed and branch in ("yes", "no", NEXT) and not answering.was_seen(turn, run):
        if not any(line.run is run for line in turn.lines):
            run.status = "paused"
    elif (
        is_typed
        and branch in ("yes", "no")
        and not turn.meaning.has_details
        and (rivals := answering.rivals(turn, run, last_heard))
    ):
        questions.interrupt(turn)
        turn.emit(Event(events.AMBIGUOUS_ANSWER, values={"questions": rivals, "given": branch}))
    else:
        _make_way(turn, besides=run)
        ask, meaning = turn.question_of(run), turn.meaning
        if ask.expect != "text":
            _answer_topic(turn)
        if run.is_at_question:
            answering.answer(turn, run, branch, value)
        if branch == "yes" and meaning.asks_for_action and meaning.intent not in (ask.confirms, intent_roles.BOOK):
            turn.transaction.tell_staff(f"their yes came with more: {str(meaning.intent).replace('_', ' ')}")


def _answer_topic(turn: Turn) -> None:
    if topic := turn.meaning.topic:
        answer = turn.business.answers[topic].say
        _emit_and_start(turn, Event(events.TOPIC_RAISED, values={"answer": answer}))


def _make_way(turn: Turn, *, besides: Run | None = None) -> None:
    """The client has moved on: whatever was only listening ends, and the open question will be asked again."""
    for run in turn.with_status("listening"):
        if run is not besides:
            turn.end(run, why="skipped")
    questions.interrupt(turn, besides=besides)
    turn.end_runs_on(Event(events.TEXT_RECEIVED), besides=besides)
