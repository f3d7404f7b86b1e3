"""A provider's reports on messages, which may be repeated, reordered, or beat the send's own answer."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.channels.channel import Report
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.jobs.failures import act_on_failure
from bot.jobs.sending import Delivery
from bot.messaging import notices, outbox
from bot.messaging.gate import REPLY_WINDOW
from bot.messaging.outbox import Message
from bot.messaging.thread import Thread
from bot.office.office import Office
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


def take_report(office: Office, desk: Desk, address: str, report: Report) -> None:
    with office.database.autocommit() as db:
        contact = contacts.find(db, desk.business.id, address)
        unsettled = jobs.load(db, report.job) if contact and contact.unsent and report.job else None
    if contact is None:
        return
    if unsettled and unsettled.job.contact == contact.id and unsettled.job.kind == outbox.SEND:
        delivery = Delivery(office, desk, unsettled.job, contact.id)
        office.on_thread(desk, contact.id, partial(delivery.record_as_sent, report.id))
    elif number := next(
        (each for each in contact.tally.get("unsure", ()) if outbox.job_id(contact, each) == report.job), None
    ):
        office.on_thread(desk, contact.id, partial(_went_after_all, number, report.id))
    if report.failure:
        office.turn_for(desk, contact.id, Act(lambda conversation: _undelivered(conversation, report)))
    elif report.delivered:
        office.on_thread(desk, contact.id, lambda thread: _delivered(thread, report))


def _went_after_all(number: int, id: str, thread: Thread) -> None:
    """The provider took in a message after we had stopped looking for it, and had withheld it or sent it again."""
    if not thread.has_entry_from(id):
        latest = inbox.entries(thread.db, thread.contact.id, up_to=thread.contact.entries, most=_LOOKED_BACK)
        if earlier := next((each for each in latest if each.facts.get("number") == number and each.personal), None):
            _as_it_was(thread, earlier).record(thread, "message.sent", source=id, use_by=thread.now, late=True)


def _outcome_source(thread: Thread, report: Report) -> str | None:
    """None if the message's outcome is already recorded: the first final report stands."""
    source = report.id + ledger.OUTCOME
    return None if ledger.from_source(thread.db, thread.contact.id, source) else source


def _delivered(thread: Thread, report: Report) -> None:
    if source := _outcome_source(thread, report):
        thread.record("message.delivered", source=source, message=report.id)
        thread.contact.tally.pop("absent_on", None)


def _undelivered(conversation: Conversation, report: Report) -> None:
    assert report.failure
    thread, trouble, reason = conversation.thread, report.failure.trouble, report.failure.reason
    source = _outcome_source(thread, report)
    if source is None:
        return
    thread.record("message.undelivered", source=source, message=report.id, reason=reason)
    sent = ledger.from_source(thread.db, thread.contact.id, report.id)
    if sent and trouble == "opted_out" and _is_before_opting_in(thread, sent):
        return
    message = _as_it_was(thread, sent) if sent and sent.personal else None
    if message and trouble == "busy" and _may_resend(thread, message):
        outbox.defer(thread, replace(message, resent=True), thread.now + _RESEND_AFTER)
        notices.put_off(thread, message.notices, thread.now + _RESEND_AFTER, reason)
    else:
        act_on_failure(conversation, message, trouble, reason)


def _is_before_opting_in(thread: Thread, sent: StoredEntry) -> bool:
    return bool(sent.sequence < thread.contact.tally.get("opted_in_after", 0))


def _as_it_was(thread: Thread, sent: StoredEntry) -> Message:
    replies_to = min(datetime.fromisoformat(sent.facts["at"]).timestamp(), thread.contact.tally.get("texted", 0))
    return Message(
        **{name: sent.facts[name] for name in _REPEATED if name in sent.facts},
        text=sent.personal["text"],
        worded=thread.now.timestamp(),
        use_by=datetime.fromisoformat(sent.facts.get("use_by", sent.facts["at"])).timestamp(),
        reply_until=replies_to + REPLY_WINDOW.total_seconds(),
    )


def _may_resend(thread: Thread, message: Message) -> bool:
    """Once only, and only while the message is still of use. An opt-out's confirmation is never sent twice."""
    return not message.resent and message.kind != "farewell" and thread.now + _RESEND_AFTER < message.last_moment
