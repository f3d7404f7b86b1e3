"""A provider's reports on messages, which may be repeated, reordered, or beat the send's own answer."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.channels.channel import Report
from bot.engine.inputs import Act
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.messaging import notices, outbox
from bot.messaging.gate import REPLY_WINDOW
from bot.messaging.outbox import Message
from bot.messaging.transaction import ContactTransaction
from bot.runtime.runtime import Runtime
from bot.runtime.sending.delivery import Delivery
from bot.runtime.sending.failures import act_on_failure
from storage import contacts, inbox, jobs, ledger
from storage.ledger import StoredEntry

_RESEND_AFTER = timedelta(seconds=60)
_LOOKED_BACK = 200  # Entries.
_REPEATED = (
    "kind",
    "language",
    "flow",
    "step",
    "version",
    "number",
    "sender",
    "variants",
    "channel",
    "resent",
    "notices",
)


def take_report(runtime: Runtime, tenant: Tenant, address: str, report: Report) -> None:
    with runtime.database.autocommit() as db:
        contact = contacts.find(db, tenant.business.id, address)
        unsettled = jobs.load(db, report.job) if contact and contact.unsent and report.job else None
    if contact is None:
        return
    if unsettled and unsettled.contact == contact.id and unsettled.kind == outbox.SEND:
        delivery = Delivery(runtime, tenant, unsettled, contact.id)
        runtime.in_transaction(tenant, contact.id, partial(delivery.record_as_sent, report.id))
    elif number := next(
        (each for each in contact.tally.get("unsure", ()) if outbox.job_id(contact, each) == report.job), None
    ):
        runtime.in_transaction(tenant, contact.id, partial(_went_after_all, number, report.id))
    if report.failure:
        runtime.turn_for(tenant, contact.id, Act(lambda turn: _undelivered(turn, report)))
    elif report.delivered:
        runtime.in_transaction(tenant, contact.id, lambda transaction: _delivered(transaction, report))


def _went_after_all(number: int, id: str, transaction: ContactTransaction) -> None:
    """The provider took in a message after we had stopped looking for it, and had withheld it or sent it again."""
    if not transaction.has_entry_from(id):
        latest = inbox.entries(
            transaction.db, transaction.contact.id, up_to=transaction.contact.entries, most=_LOOKED_BACK
        )
        if earlier := next((each for each in latest if each.facts.get("number") == number and each.personal), None):
            _as_it_was(transaction, earlier).record(
                transaction, "message.sent", source=id, use_by=transaction.now, late=True
            )


def _outcome_source(transaction: ContactTransaction, report: Report) -> str | None:
    """None if the message's outcome is already recorded: the first final report stands."""
    source = report.id + ledger.OUTCOME
    return None if ledger.from_source(transaction.db, transaction.contact.id, source) else source


def _delivered(transaction: ContactTransaction, report: Report) -> None:
    if source := _outcome_source(transaction, report):
        transaction.record("message.delivered", source=source, message=report.id)
        transaction.contact.tally.pop("absent_on", None)


def _undelivered(turn: Turn, report: Report) -> None:
    assert report.failure
    transaction, trouble, reason = turn.transaction, report.failure.trouble, report.failure.reason
    source = _outcome_source(transaction, report)
    if source is None:
        return
    transaction.record("message.undelivered", source=source, message=report.id, reason=reason)
    sent = ledger.from_source(transaction.db, transaction.contact.id, report.id)
    if sent and trouble == "opted_out" and _is_before_opting_in(transaction, sent):
        return
    message = _as_it_was(transaction, sent) if sent and sent.personal else None
    if message and trouble == "busy" and _may_resend(transaction, message):
        outbox.defer(transaction, replace(message, resent=True), transaction.now + _RESEND_AFTER)
        notices.put_off(transaction, message.notices, transaction.now + _RESEND_AFTER, reason)
    else:
        act_on_failure(turn, message, trouble, reason)


def _is_before_opting_in(transaction: ContactTransaction, sent: StoredEntry) -> bool:
    return bool(sent.sequence < transaction.contact.tally.get("opted_in_after", 0))


def _as_it_was(transaction: ContactTransaction, sent: StoredEntry) -> Message:
    replies_to = min(datetime.fromisoformat(sent.facts["at"]).timestamp(), transaction.contact.tally.get("texted", 0))
    return Message(
        **{name: sent.facts[name] for name in _REPEATED if name in sent.facts},
        text=sent.personal["text"],
        worded=transaction.now.timestamp(),
        use_by=datetime.fromisoformat(sent.facts.get("use_by", sent.facts["at"])).timestamp(),
        reply_until=replies_to + REPLY_WINDOW.total_seconds(),
    )


def _may_resend(transaction: ContactTransaction, message: Message) -> bool:
    """Once only, and only while the message is still of use. An opt-out's confirmation is never sent twice."""
    return not message.resent and message.kind != "farewell" and transaction.now + _RESEND_AFTER < message.last_moment
