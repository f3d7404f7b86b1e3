"""The actions that mend a conversation. They work on runs, so they belong to the engine."""

from bot.engine import answering
from bot.engine.actions import Outcome, action
from bot.engine.events import OpenQuestion
from bot.engine.turn import Turn


@action("done")
def drop_requests(turn: Turn) -> Outcome:
    """End every request that the client has under way, and give back what it holds. Bookings stay."""
    for run in list(turn.runs):
        if run is not turn.acting and (run.subject is None or run.heard_at):
            turn.end(run, why="started over")
    return Outcome("done")


@action("passed", "closed")
def pass_answer(turn: Turn, choice: OpenQuestion, given: str) -> Outcome:
    """Give an ambiguous yes or no to the question that the client has now picked."""
    run = next((run for run in turn.runs if run.id == choice.run and run.is_at_question), None)
    if run is None or given not in turn.question_of(run).replies:
        return Outcome("closed")
    assert turn.acting
    turn.acting.status = "running"
    answering.answer(turn, run, given)
    return Outcome("passed")
