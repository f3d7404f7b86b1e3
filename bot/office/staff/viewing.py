"""The record of who has read a transcript unmasked."""

from bot.engine.desk import Desk
from bot.office.office import Office
from bot.records import business_chain
from storage import contacts, ledger
from storage.database import Connection
from storage.users import User

_SECONDS_COVERED = 15 * 60


def record_view(office: Office, desk: Desk, contact: str | None, user: User) -> None:
    """Call it before showing anything. None stands for a page with texts of several clients.

    An open page asks every few seconds, so one entry covers a quarter of an hour.
    """
    business, now = desk.business, office.clock()
    source = f"view {user.id} {contact} {now.timestamp() // _SECONDS_COVERED:.0f}"

    def record(db: Connection) -> None:
        thread = business_chain.own_thread(db, business, now)
        if not ledger.from_source(db, thread.contact.id, source):
            thread.record(business_chain.VIEWED, source=source, personal={"by": user.name}, about=contact)
            thread.save()

    with office.database.read() as db:
        own = contacts.find(db, business.id, ledger.OWN_ADDRESS)
        is_recorded = own and ledger.from_source(db, own.id, source)
    if not is_recorded:
        office.database.write(record)
