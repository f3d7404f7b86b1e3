"""Putting a question, and keeping its timers."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from bot.business.phrase import Phrase
from bot.engine import speaking
from bot.engine.flow import UNANSWERED, Ask
from bot.engine.run import Run
from bot.engine.turn import FlowError, Turn


def choices_of(turn: Turn, run: Run, ask: Ask) -> Sequence[Any]:
    choices = turn.evaluate(run, ask.choices) if isinstance(ask.choices, str) else ask.choices or ()
    if not isinstance(choices, list | tuple):
        raise FlowError(f"choices: '{ask.choices}' is not a list")
    return choices


def put(turn: Turn, run: Run, ask: Ask) -> str | None:
    """Ask, or begin to listen. Gives a branch only if the question cannot be put at all."""
    if ask.sentence is not None:
        clearance = speaking.clearance_for(turn, run, asks=True)
        if clearance != "now":
            return UNANSWERED if clearance == "never" else None
    if run.status != "paused":
        run.nudged = []
    # Going on listening in silence does not make this the question that the client last saw.
    if ask.sentence or run.asked_at is None or any(line.run is run for line in turn.lines):
        run.asked_at, run.timed_from, run.card = turn.now, None, None
    run.question = run.step
    set_timer(turn, run)
    if ask.sentence is None:
        run.status = "listening"
    else:
        interrupt(turn, besides=run)
        variant, sentence = speaking.variant_for(turn, run, ask.sentence, ask.variants)
        run.status, run.shown = "asking", wording(turn, run, ask, sentence)
        # A time to answer in, such as "after: 1 hour", begins only when the question has gone, so it cannot outdate it.
        use_by = run.deadline if ask.deadline.anchor else None
        speaking.add_line(turn, run, run.shown, use_by=use_by, asks=True, variant=variant)
    return None


def wording(turn: Turn, run: Run, ask: Ask, sentence: Phrase | None) -> str:
    if sentence is None:
        return ""
    choices = enumerate(choices_of(turn, run, ask), start=1)
    listed = "\n".join(f"{number}. {turn.word(run, ask.each, choice=choice)}" for number, choice in choices)
    text = turn.word(run, sentence, choices=listed)
    return text if listed in text else f"{text}\n{listed}"


def interrupt(turn: Turn, *, besides: Run | None = None) -> None:
    """Take the floor from whichever question has it."""
    floor = turn.floor
    if floor is None or floor is besides:
        return
    if turn.question_of(floor).optional:
        turn.end(floor, why="skipped")
    else:
        floor.status = "paused"


def _nudges_ahead(turn: Turn, run: Run) -> list[tuple[datetime, int]]:
    """A nudge whose time had passed when the question was put does not fit, and is left out."""
    began = run.timed_from or run.asked_at
    assert began
    nudges = enumerate(turn.question_of(run).nudges)
    times = ((turn.when(run, nudge.at, began), at) for at, nudge in nudges if at not in run.nudged)
    return sorted((when, index) for when, index in times if when > began)


def set_timer(turn: Turn, run: Run) -> None:
    assert run.asked_at
    own = turn.when(run, turn.question_of(run).deadline, run.timed_from or run.asked_at)
    run.deadline = min(own, run.use_by or own)
    run.wake_at = min([run.deadline, *(when for when, _ in _nudges_ahead(turn, run))])


def put_at(turn: Turn, run_id: str | None, asked: float) -> Run | None:
    """The run, if it is still at the question that it put at that time."""
    runs = turn.with_status("asking", "paused")
    return next((run for run in runs if run.id == run_id and run.asked_at and run.asked_at.timestamp() == asked), None)


def restart_timers(turn: Turn, run: Run, moment: datetime) -> None:
    """Count the time to answer, and to each nudge, from that moment. A fixed time, such as a hold's end, stays."""
    turn.tape.note("restart timers", run.origin, run.subject, moment)
    run.timed_from = moment
    set_timer(turn, run)


def nudge(turn: Turn, run: Run) -> None:
    """Send the latest nudge that is due. An interrupted question is not nudged: a Y would go elsewhere."""
    due = [index for when, index in _nudges_ahead(turn, run) if when <= turn.now]
    if due and run.status != "paused":
        verdict = speaking.verdict_for(turn, run, run.deadline)
        if verdict:
            sentence = turn.question_of(run).nudges[due[-1]].sentence
            speaking.add_line(turn, run, turn.word(run, sentence), use_by=run.deadline)
        else:
            speaking.record_verdict(turn, run, verdict)
        if verdict.until:
            run.wake_at = min(verdict.until, run.deadline or verdict.until)
            return
    run.nudged += due
    set_timer(turn, run)
