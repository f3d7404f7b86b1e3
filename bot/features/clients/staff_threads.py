"""Acting on a client's thread."""

from bot.engine import direct, stepping
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.messaging.card_numbers import without_cards
from bot.messaging.gate import Verdict
from bot.messaging.ledger_events import ledger_event
from bot.messaging.problems import IN_DOUBT
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.runtime.staff_turns import in_turn
from storage import contacts, inbox, notices
from storage.users import User

NOTED = ledger_event("note.added", "Staff wrote a `note` on the thread, which the client does not see.")
ASSIGNED = ledger_event("thread.assigned", "`by` gave the thread `to` a colleague, or to nobody.")
DEALT_WITH = ledger_event("thread.dealt_with", "`by` took the thread off the top of the inbox.")

LONGEST_MESSAGE = 1600


def checked_text(typed: str) -> str:
    text = without_cards(typed.replace("\r\n", "\n").strip())
    if not text:
        raise Refusal("there is nothing written")
    if len(text) > LONGEST_MESSAGE:
        raise Refusal(f"that is {len(text):,} characters, and the limit is {LONGEST_MESSAGE:,}")
    return text


def reply(runtime: Runtime, tenant: Tenant, contact: str, text: str, *, by: User) -> Verdict:
    """Write to the client, now or when the gate allows. The thread becomes theirs unless it is someone else's."""
    text = checked_text(text)

    def send(turn: Turn) -> Verdict:
        verdict = direct.send_text(turn, text, sender=by.name, personally=True)
        if (verdict or verdict.until) and inbox.assignee(turn.db, contact) is None:
            inbox.assign(turn.db, by.business, contact, by.id)
        return verdict

    verdict = in_turn(runtime, tenant, contact, send)
    # Raised out here, so that the ledger keeps the gate's refusal.
    if not (verdict or verdict.until):
        raise Refusal(f"it was not sent: {verdict.reason}")
    return verdict


def add_note(runtime: Runtime, tenant: Tenant, contact: str, text: str, *, by: str) -> None:
    personal = {"note": checked_text(text)}
    runtime.in_transaction(tenant, contact, lambda transaction: transaction.record(NOTED, personal=personal, by=by))


def assign(turn: Turn, to: User | None, *, by: str) -> None:
    if to and (to.revoked or to.role == "compliance" or to.business != turn.business.id):
        raise Refusal("a thread can be given only to someone who has the inbox")
    if inbox.assignee(turn.db, turn.contact.id) != (to and to.id):
        inbox.assign(turn.db, turn.business.id, turn.contact.id, to.id if to else None)
        turn.record(ASSIGNED, to=to.name if to else None, by=by)


def finish_with(runtime: Runtime, tenant: Tenant, contact: str, *, by: str | None, read_to: int | None = None) -> None:
    """Take the thread off the top of the inbox, and let the bot answer again.

    `read_to` is the last entry that they had on their screen, so that a text which came since is not lost from view.
    """

    def finish(turn: Turn) -> None:
        if read_to is not None and inbox.has_news(turn.db, contact, after=read_to):
            raise Refusal("something new has just come in. Read it first")
        if turn.contact.needs_person:
            turn.contact.needs_person = None
            turn.record(DEALT_WITH, by=by)
        turn.contact.tally.pop(IN_DOUBT, None)
        notices.mark_dealt_with(turn.db, contact)
        inbox.assign(turn.db, tenant.business.id, contact, None)
        stepping.close_handoff(turn, "handed back")

    in_turn(runtime, tenant, contact, finish)


def hand_back(runtime: Runtime, tenant: Tenant, address: str) -> None:
    with runtime.database.read() as db:
        contact = contacts.find(db, tenant.business.id, address)
    if contact is None or contact.handoff_until is None:
        raise Refusal(f"staff do not have a thread with {address}")
    finish_with(runtime, tenant, contact.id, by=None)
