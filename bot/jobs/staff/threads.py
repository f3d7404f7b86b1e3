"""Acting on a client's thread."""

from bot.engine import consent, stepping
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.jobs.office import Office
from storage import contacts


def hand_back(office: Office, desk: Desk, address: str) -> None:
    with office.database.read() as db:
        contact = contacts.find(db, desk.business.id, address)
    if contact is None or contact.handoff_until is None:
        raise ValueError(f"staff do not have a thread with {address}")
    office.turn_for(desk, contact.id, Act(lambda conversation: stepping.close_handoff(conversation, "handed back")))


def record_opt_out(office: Office, desk: Desk, address: str) -> None:
    office.turn_at(
        desk, address, Act(lambda conversation: consent.opt_out(conversation, source="spoken", confirmed_by="staff"))
    )
