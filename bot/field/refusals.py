"""A no that comes with its reason, from someone who was asked to approve."""

import re

from bot.engine.actions import Event, claims_text
from bot.engine.answering import context_for
from bot.engine.conversation import Conversation
from bot.field.approvals import REFUSED, WANTED
from bot.field.documents import REVIEW_WANTED
from bot.messaging import outbox

_PAUSE = re.compile(r"\s*(?:[,.:;!\n\u2013\u2014]|\s-)[\s,.:;!-]*")
_FEWEST_WORDS = 3  # With no pause after the no. "No way" gives no reason.


@claims_text(WANTED)
@claims_text(REVIEW_WANTED)
def _no_and_why(conversation: Conversation, photo: str | None) -> Event | None:
    """The reason may say anything: "no, we're closed on Friday" asks neither for the hours nor to book."""
    floor, text = conversation.floor, (conversation.text or "").strip()
    if not (floor and floor.asked_at and text) or REFUSED not in conversation.question_of(floor).on:
        return None
    if floor.asked_at > conversation.now or outbox.question_is_held_up(conversation.thread):
        return None
    context, understand = context_for(conversation, floor), conversation.desk.understander.understand
    opening, rest = [*_PAUSE.split(text, maxsplit=1), ""][:2]
    if understand(opening, context).answer == "no" and rest and len(opening.split()) < _FEWEST_WORDS:
        after = understand(rest, context)
        is_a_reason = after.answer != "yes" and after.intent != "thanks"
        return Event(REFUSED, floor.subject, {"reason": rest}) if is_a_reason else None
    words = text.split()
    if len(words) >= _FEWEST_WORDS and conversation.meaning.answer == understand(words[0], context).answer == "no":
        return Event(REFUSED, floor.subject, {"reason": text})  # Without its no, "no date on it" says the opposite.
    return None
