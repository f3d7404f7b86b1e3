"""Putting a question, and keeping its timers."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from bot.business.phrase import Phrase
from bot.engine import speaking
from bot.engine.conversation import Conversation, FlowError
from bot.engine.flow import UNANSWERED, Ask
from bot.engine.run import Run


def choices_of(conversation: Conversation, run: Run, ask: Ask) -> Sequence[Any]:
    choices = conversation.evaluate(run, ask.choices) if isinstance(ask.choices, str) else ask.choices or ()
    if not isinstance(choices, list | tuple):
        raise FlowError(f"choices: '{ask.choices}' is not a list")
    return choices


def put(conversation: Conversation, run: Run, ask: Ask) -> str | None:
    """Ask, or begin to listen. Gives a branch only if the question cannot be put at all."""
    if ask.sentence is not None:
        clearance = speaking.clear(conversation, run, asks=True)
        if clearance != "now":
            return UNANSWERED if clearance == "never" else None
    if run.status != "paused":
        run.nudged = []
    # Going on listening in silence does not make this the question that the client last saw.
    if ask.sentence or run.asked_at is None or any(line.run is run for line in conversation.lines):
        run.asked_at, run.timed_from, run.card = conversation.now, None, None
    run.question = run.step
    set_timer(conversation, run)
    if ask.sentence is None:
        run.status = "listening"
    else:
        interrupt(conversation, besides=run)
        variant, sentence = speaking.variant_for(conversation, run, ask.sentence, ask.variants)
        run.status, run.shown = "asking", wording(conversation, run, ask, sentence)
        # A time to answer in, such as "after: 1 hour", begins only when the question has gone, so it cannot outdate it.
        use_by = run.deadline if ask.deadline.anchor else None
        speaking.add_line(conversation, run, run.shown, use_by=use_by, asks=True, variant=variant)
    return None


def wording(conversation: Conversation, run: Run, ask: Ask, sentence: Phrase | None) -> str:
    if sentence is None:
        return ""
    choices = enumerate(choices_of(conversation, run, ask), start=1)
    listed = "\n".join(f"{number}. {conversation.word(run, ask.each, choice=choice)}" for number, choice in choices)
    text = conversation.word(run, sentence, choices=listed)
    return text if listed in text else f"{text}\n{listed}"


def interrupt(conversation: Conversation, *, besides: Run | None = None) -> None:
    """Take the floor from whichever question has it."""
    floor = conversation.floor
    if floor is None or floor is besides:
        return
    if conversation.question_of(floor).optional:
        conversation.end(floor, why="skipped")
    else:
        floor.status = "paused"


def _nudges_ahead(conversation: Conversation, run: Run) -> list[tuple[datetime, int]]:
    """A nudge whose time had passed when the question was put does not fit, and is left out."""
    began = run.timed_from or run.asked_at
    assert began
    nudges = enumerate(conversation.question_of(run).nudges)
    times = ((conversation.when(run, nudge.at, began), at) for at, nudge in nudges if at not in run.nudged)
    return sorted((when, index) for when, index in times if when > began)


def set_timer(conversation: Conversation, run: Run) -> None:
    assert run.asked_at
    own = conversation.when(run, conversation.question_of(run).deadline, run.timed_from or run.asked_at)
    run.deadline = min(own, run.use_by or own)
    run.wake_at = min([run.deadline, *(when for when, _ in _nudges_ahead(conversation, run))])


def put_at(conversation: Conversation, run_id: str | None, asked: float) -> Run | None:
    """The run, if it is still at the question that it put at that time."""
    runs = conversation.with_status("asking", "paused")
    return next((run for run in runs if run.id == run_id and run.asked_at and run.asked_at.timestamp() == asked), None)


def restart_timers(conversation: Conversation, run: Run, moment: datetime) -> None:
    """Count the time to answer, and to each nudge, from that moment. A fixed time, such as a hold's end, stays."""
    conversation.tape.note("restart timers", run.origin, run.subject, moment)
    run.timed_from = moment
    set_timer(conversation, run)


def nudge(conversation: Conversation, run: Run) -> None:
    """Send the latest nudge that is due. An interrupted question is not nudged: a Y would go elsewhere."""
    due = [index for when, index in _nudges_ahead(conversation, run) if when <= conversation.now]
    if due and run.status != "paused":
        verdict = speaking.verdict_for(conversation, run, run.deadline)
        if verdict:
            sentence = conversation.question_of(run).nudges[due[-1]].sentence
            speaking.add_line(conversation, run, conversation.word(run, sentence), use_by=run.deadline)
        else:
            speaking.record_verdict(conversation, run, verdict)
        if verdict.until:
            run.wake_at = min(verdict.until, run.deadline or verdict.until)
            return
    run.nudged += due
    set_timer(conversation, run)
