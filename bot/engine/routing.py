"""What a text does: answer the open question, start a flow, or call for repair."""

from functools import partial

from bot.business.addresses import SLACK
from bot.engine import answering, events, questions, stepping
from bot.engine.actions import CLAIMS, Event, event
from bot.engine.answering import OTHER, Answer
from bot.engine.conversation import Conversation
from bot.engine.flow import NEXT, Flow
from bot.engine.run import Run
from bot.engine.tape import event_from, event_text

SEVERAL_PICKED = event("answer.several")


def route(conversation: Conversation, answer: Answer | None, photo: str | None) -> None:
    tally, meaning = conversation.contact.tally, conversation.meaning
    misses, last_heard = tally.pop("misses", 0), tally.get("heard", 0)
    tally["heard"] = conversation.now.timestamp()

    run, flow = conversation.floor, _flow_for(conversation)
    means_nothing_else = conversation.text and not (answer or flow or meaning.topic or meaning.stalls)
    if run and means_nothing_else and OTHER in conversation.question_of(run).replies:
        answer = Answer(run, OTHER, conversation.text)
    if claimed := conversation.tape.recall("claim", partial(_claim, conversation, photo), None):
        _raise(conversation, event_from(claimed))
        photo = None
    elif answer:
        _answer(conversation, answer, last_heard)
    elif meaning.stalls:  # Whatever was asked stays open, and is not asked again.
        pass
    elif flow or meaning.topic:
        _make_way(conversation)
        _answer_topic(conversation)
        if flow and (not meaning.topic or meaning.asks_for_action):
            stepping.start(conversation, flow, Event("text"), conversation.now)
    elif photo and not conversation.text:
        _raise(conversation, Event(events.PHOTO_RECEIVED))
    elif meaning.picks_several and conversation.desk.dialogue.started_by(SEVERAL_PICKED):
        _raise(conversation, Event(SEVERAL_PICKED))
    elif meaning.answer and not meaning.corrects and not _needs_more_than_yes(conversation, run):
        _raise(conversation, Event(events.UNEXPECTED_ANSWER))
    else:
        tally["misses"] = misses + 1
        conversation.thread.record(events.NOT_UNDERSTOOD)
        _raise(conversation, Event(events.NOT_UNDERSTOOD))
    if meaning.may_opt_out and conversation.contact.channel != SLACK:
        conversation.thread.tell_staff("may be asking not to be texted; if so, record an opt-out")
    if photo and conversation.text and not (answer and answer.value == photo):
        conversation.thread.tell_staff("a photo came with the text")
    stepping.settle(conversation, ask_again=True)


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
    intent = meaning.intent or ("book" if answering.has_details(meaning) and not meaning.topic else "")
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
        and not answering.has_details(conversation.meaning)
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
        conversation.emit(Event(events.TOPIC_RAISED, values={"answer": conversation.business.answers[topic].say}))
        stepping.start_flows_for_events(conversation)


def _make_way(conversation: Conversation, *, besides: Run | None = None) -> None:
    """The client has moved on: whatever was only listening ends, and the open question will be asked again."""
    for run in conversation.with_status("listening"):
        if run is not besides:
            conversation.end(run, why="skipped")
    questions.interrupt(conversation, besides=besides)
    conversation.end_runs_on(Event(events.TEXT_RECEIVED), besides=besides)
