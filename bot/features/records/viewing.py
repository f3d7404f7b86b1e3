"""The record of who has read a transcript unmasked."""

from bot.engine.tenant import Tenant
from bot.features.records import business_chain
from bot.runtime.runtime import Runtime
from storage import contacts, ledger
from storage.database import Connection
from storage.users import User

_SECONDS_COVERED = 15 * 60


def record_view(runtime: Runtime, tenant: Tenant, contact: str | None, user: User) -> None:
    """An open page asks every few seconds, so one entry covers a quarter of an hour."""
    business, now = tenant.business, runtime.clock()
    source = f"view {user.id} {contact} {now.timestamp() // _SECONDS_COVERED:.0f}"

    def record(db: Connection) -> None:
        transaction = business_chain.own_transaction(db, business, now)
        if not ledger.from_source(db, transaction.contact.id, source):
            transaction.record(business_chain.VIEWED, source=source, personal={"by": user.name}, about=contact)
            transaction.save()

    with runtime.database.read() as db:
        own = contacts.find(db, business.id, ledger.OWN_ADDRESS)
        is_recorded = own and ledger.from_source(db, own.id, source)
    if not is_recorded:
        runtime.database.write(record)
