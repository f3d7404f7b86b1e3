"""Erasing a person: their own details, and every mention of them in other people's records."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from bot.booking import seats
from bot.booking.picking import upcoming
from bot.business.settings import Business
from bot.engine.actions import ON_OPT_OUT
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.messaging import outbox, same_person
from bot.messaging.ledger_events import ledger_event
from bot.messaging.thread import Thread
from bot.payments import cards
from bot.records import business_chain, debts
from bot.records.debts import Debt
from bot.records.erasure_report import Erased
from bot.records.errors import RecordsError
from bot.records.masking import MASK
from bot.records.mentions import Findings, Mentions, Person
from bot.records.removals import account_for
from bot.team.changes import cancel_meeting
from bot.team.meetings import view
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
    must_wait: bool  # For a payment or a refund, which cancelling their bookings may itself start.
    may_book_for: dict[str, set[str]]  # Those who gave a name that may be theirs, and the name.


def plan(database: Database, desk: Desk, contact: str, now: datetime, also_in: Collection[str] = ()) -> Plan:
    """It changes nothing."""
    business = desk.business
    with database.read() as db:
        findings = Person(db, business, contacts.get(db, contact)).find(db, also_in)

    def rehearse(db: Connection) -> Plan:
        thread = _erasable(db, business, contact, now)
        owed = _wind_up_and_reckon(thread, desk)
        held = {each for each in findings.mentions if each and legal_holds.covering(db, business.id, each)}
        outcome = _let_go(thread, desk, findings, held)
        return Plan(outcome, owed, payments.is_unsettled(db, contact), findings.may_book_for)

    return try_out(database, rehearse)


def erase(
    database: Database,
    desk: Desk,
    contact: str,
    *,
    by: str,
    now: datetime,
    also_in: Collection[str] = (),
    compacting: bool = True,
) -> Erased:
    """`also_in` are the other clients by whom their first name is known to mean them."""
    business = desk.business
    database.write(lambda db: _wind_up_unless_owed(_erasable(db, business, contact, now), desk))
    with database.read() as db:
        _refuse_if_unsettled(db, contact)
        person = Person(db, business, contacts.get(db, contact))
        findings = person.find(db, also_in)
    # Others first: if this is cut short, the person can still be found, and erased again.
    held = {
        other
        for other, found in findings.mentions.items()
        if not database.write(partial(_clear, business, person, other, found, now))
    }

    def wipe(db: Connection) -> Erased:
        thread = _erasable(db, business, contact, now)
        _wind_up_unless_owed(thread, desk)  # They may have texted meanwhile.
        _refuse_if_unsettled(db, contact)
        erased = _let_go(thread, desk, findings, held)
        cards.detach_after_erasure(db, thread.contact, now)
        account_for(Thread(db, business, erasure.wipe(db, thread.contact), now), ledger.ERASED)
        counts = {name: value for name, value in vars(erased).items() if value}
        personal = {"other_contact": counts.pop("other_contact", None)}
        business_chain.record(db, business, now, ERASURE_MADE, personal, by=by, about=contact, **counts)
        return erased

    erased = database.write(wipe)
    if compacting:
        compact(database)
    return erased


def _let_go(thread: Thread, desk: Desk, findings: Findings, held: Collection[str | None]) -> Erased:
    """Call off their meetings and keep their blocks. Gives the account of the whole erasure."""
    db, twin = thread.db, thread.contact.profile.get("same_person")
    cleared = [each for each in findings.mentions if each and each not in held]
    cancelled, refunded = thread.contact.tally.get("wound_up", (0, 0))
    return Erased(
        bookings_cancelled=cancelled,
        refunds_made=refunded,
        meetings_called_off=_call_off_meetings(thread, desk),
        other_threads=len(clients.with_ids(db, cleared)),
        held_threads=len(held),
        unsure_threads=len(findings.unsure - {*held, twin}),
        is_own_wording=findings.is_own_wording,
        other_contact=twin if twin and clients.get(db, twin) else None,
        is_blocked=_keep_blocks(thread),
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


def _erasable(db: Connection, business: Business, contact: str, now: datetime) -> Thread:
    thread = Thread.of_contact(db, business, contact, now)
    if thread.contact.business != business.id:
        raise RecordsError("there is nobody to erase: that thread is another business's")
    refuse_if_kept(db, thread.contact)
    return thread


def refuse_if_kept(db: Connection, contact: Contact) -> None:
    if not ledger.is_person(contact):
        raise RecordsError("there is nobody to erase: that thread has no address")
    for hold in legal_holds.covering(db, contact.business, contact.id):
        raise RecordsError(f"nothing was erased: there is a legal hold ({hold.reason})")


def refuse_if_owed(database: Database, desk: Desk, contact: str, now: datetime) -> None:
    try_out(database, lambda db: _wind_up_unless_owed(_erasable(db, desk.business, contact, now), desk))


def _refuse_if_unsettled(db: Connection, contact: str) -> None:
    if payments.is_unsettled(db, contact):
        cancelled, _ = contacts.get(db, contact).tally.get("wound_up", (0, 0))
        raise RecordsError(
            f"{'their bookings are cancelled, but ' if cancelled else ''}nothing is erased while a payment or a refund "
            "is under way. Erase again once the server has seen to it, which takes about a minute"
        )


def _wind_up_unless_owed(thread: Thread, desk: Desk) -> None:
    """The refusal undoes the transaction, so their bookings stand."""
    if owed := _wind_up_and_reckon(thread, desk):
        raise RecordsError(f"nothing was erased, because the business owes them something. {' '.join(map(str, owed))}")


def _wind_up_and_reckon(thread: Thread, desk: Desk) -> list[Debt]:
    """Gives what they are then owed."""
    owed = partial(debts.owed_to, thread.db, desk.business, thread.contact.id, thread.now)
    before = owed()
    _wind_up(thread, desk)
    after = owed()
    returned = Debt("Some of this comes back from their upcoming bookings", "Cancel those first")
    return after if after == before else [*after, returned]


def _wind_up(thread: Thread, desk: Desk) -> None:
    """Give back all that they hold, with no word to them. The counts are kept, since an erasure may take two tries."""
    thread.starts_jobs = False
    conversation = Conversation(thread, desk)
    conversation.load_runs()
    outbox.withhold_waiting(thread, "erased")
    for run in list(conversation.runs):
        conversation.end(run, why="erased")
    ahead, refunds_before = upcoming(conversation), len(payments.refunds_of(thread.db, thread.contact.id))
    for row in ahead:
        seats.cancel(conversation, row, seats.visit(conversation, row), by="business")
    for give_back in ON_OPT_OUT:
        give_back(conversation)
    cancelled, refunded = thread.contact.tally.get("wound_up", (0, 0))
    refunded += len(payments.refunds_of(thread.db, thread.contact.id)) - refunds_before
    thread.contact.tally["wound_up"] = cancelled + len(ahead), refunded
    conversation.save_runs()
    thread.save()


def _call_off_meetings(thread: Thread, desk: Desk) -> int:
    """Those that they organised. Their name and the title go first, since the others' notices would repeat both."""
    db, organiser = thread.db, thread.contact
    thread = replace(thread, entries=[], new_jobs=[], tickets=[])  # Winding up has saved those.
    conversation = Conversation(thread, desk)
    organiser.name = MASK
    contacts.save(db, organiser)
    meetings.lock(db, organiser.business)
    own = [row for row in meetings.upcoming(db, organiser.id, thread.now, _ALL) if row.contact == organiser.id]
    for row in own:
        row.title = None
        meetings.save(db, row)
        cancel_meeting(conversation, view(conversation, row))
    thread.save()
    return len(own)


def _keep_blocks(thread: Thread) -> bool:
    db, contact = thread.db, thread.contact
    addresses = contacts.addresses_of(db, contact)
    if contact.opted_out:
        since = datetime.fromtimestamp(contact.tally.get("opted_out_at", thread.now.timestamp()), UTC)
        blocks.add(db, contact.business, addresses, blocks.OPTED_OUT, since)
    same_person.hand_on_blocks(thread)
    for address in addresses:
        blocks.hide(db, contact.business, address)
    return any(blocks.on(db, contact.business, address) for address in addresses)


def _clear(
    business: Business, person: Person, other: str | None, found: Mentions, now: datetime, db: Connection
) -> bool:
    """False if the other thread is under a legal hold, and so is left as it is."""
    if other:
        thread = Thread.of_contact(db, business, other, now)
        if legal_holds.covering(db, business.id, other):
            return False
        if found.entries:
            made_by = _made_by(thread, found.entries)
            erasure.remove_details(db, other, found.entries)
            account_for(thread, ledger.QUOTES_ERASED, {"made_by": made_by or None}, entries=sorted(found.entries))
    for cell in found.cells.values():
        erasure.rewrite(db, cell, partial(person.scrubbed, cell, found))
    return True


def _made_by(thread: Thread, sequences: Collection[int]) -> list[str]:
    """Version 0.1.0 kept who placed a hold in the same details as its reason, and those can only go whole."""
    if thread.contact.address != ledger.OWN_ADDRESS:
        return []
    going = (each for each in ledger.read(thread.db, only=[thread.contact.id]) if each.sequence in sequences)
    return [f"#{each.sequence} {each.personal['by']}" for each in going if "by" in each.personal]
