"""The actions that mend a conversation. They work on runs, so they belong to the engine."""

from bot.engine import answering
from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.engine.events import OpenQuestion


@action("done")
def drop_requests(conversation: Conversation) -> Outcome:
    """End every request that the client has under way, and give back what it holds. Bookings stay."""
    for run in list(conversation.runs):
        if run is not conversation.acting and (run.subject is None or run.heard_at):
            conversation.end(run, why="started over")
    return Outcome("done")


@action("passed", "closed")
def pass_answer(conversation: Conversation, choice: OpenQuestion, given: str) -> Outcome:
    """Give an ambiguous yes or no to the question that the client has now picked."""
    run = next((run for run in conversation.runs if run.id == choice.run and run.is_at_question), None)
    if run is None or given not in conversation.question_of(run).replies:
        return Outcome("closed")
    assert conversation.acting
    conversation.acting.status = "running"
    answering.answer(conversation, run, given)
    return Outcome("passed")
