"""Texts that cannot wait."""

from bot.engine.action_context import ActionContext
from bot.engine.actions import Event, Outcome, action, claims_text, event
from nlu import fold

ONLY_URGENT = event("text.urgent")


def _is_urgent(turn: ActionContext) -> bool:
    text = f" {turn.plain_text} "
    return turn.meaning.urgent or any(f" {fold(word)} " in text for word in turn.business.urgent_words)


@claims_text(ONLY_URGENT)
def _urgent_and_no_more(turn: ActionContext, photo: str | None) -> Event | None:
    """An urgent text that asks for something else as well still goes to the flow for that."""
    meaning = turn.meaning
    asks = meaning.intent not in (None, "greeting", "acknowledge")
    is_for_a_flow = asks or meaning.answer or meaning.choice or meaning.topic or meaning.has_details
    return Event(ONLY_URGENT) if not is_for_a_flow and _is_urgent(turn) else None


@action("ordinary", "urgent")
def check_urgency(turn: ActionContext) -> Outcome:
    """Whether the client's text has a word like "emergency", or one of the `urgent_words:`."""
    return Outcome("urgent" if _is_urgent(turn) else "ordinary")
