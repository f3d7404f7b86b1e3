"""A link to a small page with a few buttons. Its address is its only key, and works for as long as its flow waits."""

import hmac
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.business.spelling import as_list
from bot.engine import stepping
from bot.engine.action_context import ActionContext
from bot.engine.actions import Later, Outcome, action
from bot.engine.run import Run, stored_as
from bot.engine.turn import Turn
from bot.features.general.arguments import length_in
from bot.messaging.card_numbers import without_cards
from bot.messaging.ledger_events import ledger_event

ANSWERED = ledger_event("page.answered", "Someone with the link to a flow's page pressed a `button` on it.")
LONGEST_COMMENT = 1000


@stored_as("Page")
@dataclass(frozen=True, kw_only=True)
class Page:
    link: str
    title: str
    text: str
    buttons: tuple[str, ...]
    comment: str  # The label of a box to write in. Empty if there is none.
    expires: datetime


@action("made", provides={"page": Page})
def make_page(
    turn: ActionContext, title: str, buttons: str, text: str = "", comment: str = "", lasts: str | timedelta = "3 days"
) -> Outcome:
    """Make a `page` with those `buttons`, and a box labelled `comment`. Send `page.link`, then `wait_for_page`."""
    page = Page(
        link=f"{turn.public_url}/p/{turn.contact.id}/{secrets.token_hex(12)}",
        title=str(title),
        text=str(text),
        buttons=tuple(map(str, as_list(buttons))),
        comment=str(comment),
        expires=turn.business.local(turn.now + length_in(lasts)),
    )
    return Outcome("made", page=page)


@action(
    "answered",
    "expired",
    provides={"button": str, "comment": str},
    only={"button": ["answered"], "comment": ["answered"]},
    waits_long=True,
)
def wait_for_page(turn: ActionContext, page: Page) -> Outcome:
    """Wait until a `button` on the page is pressed, with any `comment`. Only the first press counts."""
    return Later(until=page.expires, otherwise="expired")


def waiting_at(runs: Iterable[Run], key: str, now: datetime) -> tuple[Run, Page] | None:
    """The run that waits for the page whose link ends in that key."""
    for run in runs:
        page = run.values.get("page")
        is_open = isinstance(page, Page) and run.status == "awaiting" and now < page.expires == run.wake_at
        if page and is_open and hmac.compare_digest(page.link.rpartition("/")[2].encode(), key.encode()):
            return run, page
    return None


def press(turn: Turn, key: str, button: str, comment: str) -> bool:
    """False if the page has been answered or has expired, or has no such button."""
    found = waiting_at(turn.runs, key, turn.now)
    if found is None or button not in found[1].buttons:
        return False
    run, page = found
    comment = without_cards(comment).replace("\0", "").strip() if page.comment else ""
    turn.record(ANSWERED, personal={"button": button, "comment": comment or None}, **turn.place_of(run))
    return stepping.resume(turn, run.id, Outcome("answered", button=button, comment=comment))
