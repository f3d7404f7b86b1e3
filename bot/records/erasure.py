"""Erasing a person: their own details, and every mention of them in other people's records."""

from dataclasses import dataclass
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
from bot.records import business_chain
from bot.records.errors import RecordsError
from bot.records.masking import MASK
from bot.records.mentions import Mentions, Person
from bot.records.removals import account_for
from bot.team.changes import cancel_meeting
from bot.team.meetings import view
from storage import blocks, contacts, erasure, ledger, legal_holds, meetings, payments
from storage.contacts import Contact
from storage.database import UNAVAILABLE, Connection, Database

ERASURE_MADE = ledger_event("erasure.made", "The contact `about` was erased.")

_ALL = 10**6


@dataclass(frozen=True)
class Erased:
    bookings_cancelled: int
    meetings_called_off: int
    other_threads: int  # That had named them.
    held_threads: int  # That still do, being under a legal hold.
    is_blocked: bool

    def __str__(self) -> str:
        counts = {
            "Bookings cancelled": self.bookings_cancelled,
            "Meetings called off": self.meetings_called_off,
            "Other threads that named them, and no longer do": self.other_threads,
            "Threads under a legal hold that still name them": self.held_threads,
        }
        blocked = ["Their address is still blocked."] if self.is_blocked else []
        return " ".join([*(f"{what}: {count}." for what, count in counts.items() if count), *blocked])


def erase(database: Database, desk: Desk, contact: str, *, by: str, now: datetime, compacting: bool = True) -> Erased:
    business = desk.business
    cancelled = database.write(lambda db: _wind_up(_erasable(db, business, contact, now), desk))
    with database.read() as db:
        _refuse_if_unsettled(db, contact)
        person = Person(db, business, contacts.get(db, contact))
        mentions = person.mentions(db)
    # Others first: if this is cut short, the person can still be found, and erased again.
    cleared = [database.write(partial(_clear, business, person, *each, now)) for each in mentions.items()]

    def wipe(db: Connection) -> Erased:
        thread = _erasable(db, business, contact, now)
        _wind_up(thread, desk)  # They may have texted meanwhile.
        _refuse_if_unsettled(db, contact)
        called_off, is_blocked = _call_off_meetings(thread, desk), _keep_blocks(thread)
        cards.detach_after_erasure(db, thread.contact, now)
        account_for(Thread(db, business, erasure.wipe(db, thread.contact), now), ledger.ERASED)
        business_chain.record(db, business, now, ERASURE_MADE, {"by": by}, about=contact)
        return Erased(cancelled, called_off, cleared.count(True), cleared.count(False), is_blocked)

    erased = database.write(wipe)
    if compacting:
        compact(database)
    return erased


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


def _refuse_if_unsettled(db: Connection, contact: str) -> None:
    if payments.is_unsettled(db, contact):
        raise RecordsError(
            "their bookings are cancelled, but nothing is erased while a payment or a refund is under way. "
            "Erase again once the server has seen to it, which takes about a minute"
        )


def _wind_up(thread: Thread, desk: Desk) -> int:
    """Give back all that they hold, with no word to them. Gives the number of bookings cancelled."""
    thread.starts_jobs = False
    conversation = Conversation(thread, desk)
    conversation.load_runs()
    outbox.withhold_waiting(thread, "erased")
    for run in list(conversation.runs):
        conversation.end(run, why="erased")
    ahead = upcoming(conversation)
    for row in ahead:
        seats.cancel(conversation, row, seats.visit(conversation, row), by="business")
    for give_back in ON_OPT_OUT:
        give_back(conversation)
    conversation.save_runs()
    thread.save()
    return len(ahead)


def _call_off_meetings(thread: Thread, desk: Desk) -> int:
    """Those that they organised. Their name and the title go first, since the others' notices would repeat both."""
    db, organiser, conversation = thread.db, thread.contact, Conversation(thread, desk)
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
            erasure.remove_details(db, other, found.entries)
            account_for(thread, ledger.QUOTES_ERASED, entries=sorted(found.entries))
    for cell in found.cells:
        erasure.rewrite(db, cell, lambda text: person.scrubbed(text, found.phrases))
    return True
