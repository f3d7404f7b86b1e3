"""Client groups."""

from datetime import datetime

from bot.business.field_service import EVERYONE
from bot.business.settings import Business
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.turn import FlowError, Turn
from bot.messaging.ledger_events import ledger_event
from storage import groups
from storage.database import Connection
from storage.groups import Regulars, Selection

JOINED = ledger_event("group.joined", "A flow put the client in a `group`.")
LEFT = ledger_event("group.left", "A flow took the client out of a `group`.")


def selection(business: Business, name: str, now: datetime) -> Selection:
    rule = business.groups.get(name)
    regulars = Regulars(rule.bookings, now - rule.within, now, rule.services) if rule and rule.bookings else None
    return Selection(business.id, None if name == EVERYONE else name, regulars)


def members(db: Connection, business: Business, name: str, now: datetime) -> list[str]:
    return groups.members(db, selection(business, name, now))


def declared_group(turn: ActionContext, group: str, *, or_everyone: bool = False) -> str:
    if group not in turn.business.groups and not (or_everyone and group == EVERYONE):
        raise FlowError("that group is not listed under 'groups:' in business.yaml")
    return group


@action("joined")
def join_group(turn: Turn, group: str) -> Outcome:
    """Put the client in one of the `groups:`. That is no consent to marketing."""
    groups.add(turn.db, turn.business.id, declared_group(turn, group), turn.contact.id)
    turn.record(JOINED, group=group)
    return Outcome("joined")


@action("left")
def leave_group(turn: Turn, group: str) -> Outcome:
    """Take the client out of a group that they were put in."""
    groups.remove(turn.db, turn.business.id, declared_group(turn, group), turn.contact.id)
    turn.record(LEFT, group=group)
    return Outcome("left")
