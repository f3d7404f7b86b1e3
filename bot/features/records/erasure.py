"""Erasing a person: their own details, and every mention of them in other people's records."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from bot.business.settings import Business
from bot.engine.actions import OptOutHandler
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.booking.picking import upcoming
from bot.features.payments import cards
from bot.features.records import business_chain, debts
from bot.features.records.debts import Debt
from bot.features.records.erasure_report import Erased
from bot.features.records.errors import RecordsError
from bot.features.records.masking import MASK
from bot.features.records.mentions import Findings, Mentions, Person
from bot.features.records.removals import account_for
from bot.features.team.changes import cancel_meeting
from bot.features.team.meetings import view
from bot.messaging import outbox, same_person
from bot.messaging.ledger_events import ledger_event
from bot.messaging.transaction import ContactTransaction
from bot.registry import declared
from storage import blocks, clients, contacts, erasure, ledger, legal_holds, meetings, payments
from storage.contacts import Contact
from storage.database import UNAVAILABLE, Connection, Database
from storage.trying import try_out

ERASURE_MADE = ledger_event(
    "erasure.made", "The contact `about` was erased. It counts what was done, and what was left."
)

_ALL = 10**6


@dataclass(frozen=True)
class Plan:
    """What erasing someone now would do."""

    outcome: Erased
    debts: list[Debt]
    must_wait: bool  # A payment or a refund is under way, or cancelling their bookings would start one.
    may_book_for: dict[str, set[str]]  # Those who gave a name that may be theirs, and the name.


def plan(database: Database, tenant: Tenant, contact: str, now: datetime, also_in: Collection[str] = ()) -> Plan:
    """Tries the erasure out, and changes nothing."""
    business = tenant.business
    with database.read() as db:
        findings = Person(db, business, contacts.get(db, contact)).find(db, also_in)

    def rehearse(db: Connection) -> Plan:
        transaction = _erasable(db, business, contact, now)
        owed = _cancel_and_list_debts(transaction, tenant)
        held = {each for each in findings.mentions if each and legal_holds.covering(db, business.id, each)}
        outcome = _close_and_report(transaction, tenant, findings, held)
        return Plan(outcome, owed, payments.is_unsettled(db, contact), findings.may_book_for)

    return try_out(database, rehearse)


def erase(
    database: Database,
    tenant: Tenant,
    contact: str,
    *,
    by: str,
    now: datetime,
    also_in: Collection[str] = (),
    compacting: bool = True,
) -> Erased:
    """`also_in` are the other clients by whom their first name is known to mean them."""
    business = tenant.business
    database.write(lambda db: _cancel_unless_owed(_erasable(db, business, contact, now), tenant))
    with database.read() as db:
        _refuse_if_unsettled(db, contact)
        person = Person(db, business, contacts.get(db, contact))
        findings = person.find(db, also_in)
    # Others first: if this is cut short, the person can still be found, and erased again.
    held = {
        other
        for other, found in findings.mentions.items()
        if not database.write(partial(_remove_mentions, business, person, other, found, now))
    }

    def wipe(db: Connection) -> Erased:
        transaction = _erasable(db, business, contact, now)
        _cancel_unless_owed(transaction, tenant)  # They may have texted meanwhile.
        _refuse_if_unsettled(db, contact)
        erased = _close_and_report(transaction, tenant, findings, held)
        cards.detach_after_erasure(db, transaction.contact, now)
        account_for(ContactTransaction(db, business, erasure.wipe(db, transaction.contact), now), ledger.ERASED)
        counts = {name: value for name, value in vars(erased).items() if value}
        personal = {"other_contact": counts.pop("other_contact", None)}
        business_chain.record(db, business, now, ERASURE_MADE, personal, by=by, about=contact, **counts)
        return erased

    erased = database.write(wipe)
    if compacting:
        compact(database)
    return erased


def _close_and_report(
    transaction: ContactTransaction, tenant: Tenant, findings: Findings, held: Collection[str | None]
) -> Erased:
    """Call off their meetings and keep their blocks. Gives the account of the whole erasure."""
    db, twin = transaction.db, transaction.contact.profile.get("same_person")
    cleared = [each for each in findings.mentions if each and each not in held]
    cancelled, refunded = transaction.contact.tally.get("wound_up", (0, 0))
    return Erased(
        bookings_cancelled=cancelled,
        refunds_made=refunded,
        meetings_called_off=_call_off_meetings(transaction, tenant),
        other_threads=len(clients.with_ids(db, cleared)),
        held_threads=len(held),
        unsure_threads=len(findings.unsure - {*held, twin}),
        is_own_wording=findings.is_own_wording,
        other_contact=twin if twin and clients.get(db, twin) else None,
        is_blocked=_keep_blocks(transaction),
    )


def compact(database: Database) -> None:
    try:
        with database.autocommit() as db:
            trouble = None if erasure.compact(db) else "something was reading it"
    except UNAVAILABLE as error:
        trouble = str(getattr(error, "orig", error))
    if trouble:
        raise RecordsError(
            f"the rows are gone, but the database's files may still hold their bytes ({trouble}). "
            "Run 'textdesk purge' to finish"
        )


def _erasable(db: Connection, business: Business, contact: str, now: datetime) -> ContactTransaction:
    transaction = ContactTransaction.of_contact(db, business, contact, now)
    if transaction.contact.business != business.id:
        raise RecordsError("there is nobody to erase: that thread is another business's")
    refuse_if_kept(db, transaction.contact)
    return transaction


def refuse_if_kept(db: Connection, contact: Contact) -> None:
    if not ledger.is_person(contact):
        raise RecordsError("there is nobody to erase: that thread has no address")
    for hold in legal_holds.covering(db, contact.business, contact.id):
        raise RecordsError(f"nothing was erased: there is a legal hold ({hold.reason})")


def refuse_if_owed(database: Database, tenant: Tenant, contact: str, now: datetime) -> None:
    try_out(database, lambda db: _cancel_unless_owed(_erasable(db, tenant.business, contact, now), tenant))


def _refuse_if_unsettled(db: Connection, contact: str) -> None:
    if payments.is_unsettled(db, contact):
        cancelled, _ = contacts.get(db, contact).tally.get("wound_up", (0, 0))
        raise RecordsError(
            f"{'their bookings are cancelled, but ' if cancelled else ''}nothing is erased while a payment or a refund "
            "is under way. Erase again once the server has seen to it, which takes about a minute"
        )


def _cancel_unless_owed(transaction: ContactTransaction, tenant: Tenant) -> None:
    """The refusal undoes the transaction, so their bookings stand."""
    if owed := _cancel_and_list_debts(transaction, tenant):
        raise RecordsError(f"nothing was erased, because the business owes them something. {' '.join(map(str, owed))}")


def _cancel_and_list_debts(transaction: ContactTransaction, tenant: Tenant) -> list[Debt]:
    """Cancels all that they hold, and gives what they are then owed."""
    owed = partial(debts.owed_to, transaction.db, tenant.business, transaction.contact.id, transaction.now)
    before = owed()
    _cancel_everything(transaction, tenant)
    after = owed()
    returned = Debt("Some of this comes back from their upcoming bookings", "Cancel those first")
    return after if after == before else [*after, returned]


def _cancel_everything(transaction: ContactTransaction, tenant: Tenant) -> None:
    """Give back all that they hold, with no word to them. The counts are kept, since an erasure may take two tries."""
    transaction.starts_jobs = False
    turn = Turn(transaction, tenant)
    turn.load_runs()
    outbox.withhold_waiting(transaction, "erased")
    for run in list(turn.runs):
        turn.end(run, why="erased")
    ahead, refunds_before = upcoming(turn), len(payments.refunds_of(transaction.db, transaction.contact.id))
    for row in ahead:
        seats.cancel(turn, row, seats.visit(turn, row), by="business")
    for handler in declared(OptOutHandler).values():
        handler.run(turn)
    cancelled, refunded = transaction.contact.tally.get("wound_up", (0, 0))
    refunded += len(payments.refunds_of(transaction.db, transaction.contact.id)) - refunds_before
    transaction.contact.tally["wound_up"] = cancelled + len(ahead), refunded
    turn.save_runs()
    transaction.save()


def _call_off_meetings(transaction: ContactTransaction, tenant: Tenant) -> int:
    """Cancels those that they organised. Their name and the title go first, or the notices would repeat both."""
    db, organiser = transaction.db, transaction.contact
    transaction = replace(transaction, entries=[], new_jobs=[], tickets=[])  # Cancelling has saved those.
    turn = Turn(transaction, tenant)
    organiser.name = MASK
    contacts.save(db, organiser)
    meetings.lock(db, organiser.business)
    own = [row for row in meetings.upcoming(db, organiser.id, transaction.now, _ALL) if row.contact == organiser.id]
    for row in own:
        row.title = None
        meetings.save(db, row)
        cancel_meeting(turn, view(turn, row))
    transaction.save()
    return len(own)


def _keep_blocks(transaction: ContactTransaction) -> bool:
    db, contact = transaction.db, transaction.contact
    addresses = contacts.addresses_of(db, contact)
    if contact.opted_out:
        since = datetime.fromtimestamp(contact.tally.get("opted_out_at", transaction.now.timestamp()), UTC)
        blocks.add(db, contact.business, addresses, blocks.OPTED_OUT, since)
    same_person.hand_on_blocks(transaction)
    for address in addresses:
        blocks.hide(db, contact.business, address)
    return any(blocks.on(db, contact.business, address) for address in addresses)


def _remove_mentions(
    business: Business, person: Person, other: str | None, found: Mentions, now: datetime, db: Connection
) -> bool:
    """Gives False if the other thread is under a legal hold, and so is left as it is."""
    if other:
        transaction = ContactTransaction.of_contact(db, business, other, now)
        if legal_holds.covering(db, business.id, other):
            return False
        if found.entries:
            made_by = _made_by(transaction, found.entries)
            erasure.remove_details(db, other, found.entries)
            account_for(transaction, ledger.QUOTES_ERASED, {"made_by": made_by or None}, entries=sorted(found.entries))
    for cell in found.cells.values():
        erasure.rewrite(db, cell, partial(person.scrubbed, cell, found))
    return True


def _made_by(transaction: ContactTransaction, sequences: Collection[int]) -> list[str]:
    """Version 0.1.0 kept who placed a hold in the same details as its reason, and those can only go whole."""
    if transaction.contact.address != ledger.OWN_ADDRESS:
        return []
    going = (each for each in ledger.read(transaction.db, only=[transaction.contact.id]) if each.sequence in sequences)
    return [f"#{each.sequence} {each.personal['by']}" for each in going if "by" in each.personal]
