"""A no that comes with its reason, from someone who was asked to approve."""

import re

from bot.engine.actions import Event, claims_text
from bot.engine.answering import context_for
from bot.engine.turn import Turn
from bot.features.field.documents import REVIEW_WANTED
from bot.features.general.approvals import REFUSED, WANTED
from bot.messaging import outbox

_PAUSE = re.compile(r"\s*(?:[,.:;!\n\u2013\u2014]|\s-)[\s,.:;!-]*")
_FEWEST_WORDS = 3  # With no pause after the no. "No way" gives no reason.


@claims_text(WANTED)
@claims_text(REVIEW_WANTED)
def _no_and_why(turn: Turn, photo: str | None) -> Event | None:
    """The reason may say anything: "no, we're closed on Friday" asks neither for the hours nor to book."""
    floor, text = turn.floor, (turn.text or "").strip()
    if not (floor and floor.asked_at and text) or REFUSED not in turn.question_of(floor).on:
        return None
    if floor.asked_at > turn.now or outbox.question_is_held_up(turn.transaction):
        return None
    context, understand = context_for(turn, floor), turn.tenant.understander.understand
    opening, rest = [*_PAUSE.split(text, maxsplit=1), ""][:2]
    if understand(opening, context).answer == "no" and rest and len(opening.split()) < _FEWEST_WORDS:
        after = understand(rest, context)
        is_a_reason = after.answer != "yes" and after.intent != "thanks"
        return Event(REFUSED, floor.subject, {"reason": rest}) if is_a_reason else None
    words = text.split()
    if len(words) >= _FEWEST_WORDS and turn.meaning.answer == understand(words[0], context).answer == "no":
        return Event(REFUSED, floor.subject, {"reason": text})  # Without its no, "no date on it" says the opposite.
    return None
