"""The business's own people, the roles that they hold, and reaching them."""

from typing import Annotated, Any

from bot.business.settings import Business
from bot.engine.actions import Event
from bot.engine.inputs import event_job
from bot.engine.turn import Turn
from bot.messaging.transaction import contact_at

# With the names that an event's data may give for it.
RoleName = Annotated[str, lambda business: [*business.roles, *business.people]]


def holders(business: Business, role: str | None) -> tuple[str, ...]:
    """A person's name stands for a role that only they hold."""
    if role in business.roles:
        return business.roles[role].held_by
    return (role,) if role in business.people else ()


def others_in(turn: Turn, role: str | None) -> list[str]:
    """The contacts of a role's holders who can be written to, but never the person whose turn this is."""
    business, db = turn.business, turn.db
    oneself, found = business.people_by_address.get(turn.contact.address), []
    for name in (name for name in holders(business, role) if name != oneself):
        for address in business.addresses_of(name):
            contact = contact_at(db, business, address, turn.now)
            if not contact.opted_out:
                found.append(contact.id)
                break
    return found


def post(turn: Turn, contact: str, name: str, subject: str | None, **values: Any) -> None:
    """Raise an event in a turn of that contact's own, after this one."""
    event = Event(name, subject, values)
    turn.transaction.new_jobs.append(event_job(turn.business.id, contact, event, turn.now))
