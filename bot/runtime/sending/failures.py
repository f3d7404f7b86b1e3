"""What follows when a message cannot be delivered."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.business.addresses import EMAIL, SMS, WHATSAPP
from bot.channels.channel import Trouble
from bot.engine import consent
from bot.engine.turn import Turn
from bot.messaging import gate, notices, outbox, problems, routes
from bot.messaging.outbox import Message
from bot.messaging.transaction import ContactTransaction

_SURELY_LOST = ("unreachable", "absent", "refused", "busy", "no_marketing")
_DAYS_ABSENT = 3  # A phone that cannot be found on this many days is more than switched off.
_OUTAGE = timedelta(minutes=5)
_TOLD_AGAIN_AFTER = timedelta(hours=12)


def act_on_failure(turn: Turn, message: Message | None, trouble: Trouble, reason: str) -> bool:
    """True if the message goes by another channel instead."""
    transaction, channel = turn.transaction, (message and message.channel) or turn.contact.channel
    gate.forget_signature(transaction)
    _learn_about_the_contact(turn, channel, trouble, reason)
    instead = _other_channel(transaction, message) if message and trouble in _SURELY_LOST else None
    if message and instead:
        again = replace(message, channel=instead, tries=0, failing_since=0, failure=None, resent=True)
        outbox.defer(transaction, again, transaction.now)
        notices.put_off(transaction, message.notices, transaction.now, reason)
    elif message and notices.mark_not_reached(transaction, message.notices, reason):
        return False
    if instead == SMS and trouble == "refused":
        description = f"WhatsApp refused a message, so it went by SMS. {reason}."
        _report(transaction, "refused by WhatsApp", description)
    elif instead != SMS and trouble not in ("stale", "opted_out"):
        transaction.tell_staff(f"a message was not delivered: {reason}")
    return instead is not None


def _learn_about_the_contact(turn: Turn, channel: str, trouble: Trouble, reason: str) -> None:
    transaction, contact = turn.transaction, turn.contact
    if trouble == "opted_out":
        consent.opt_out(turn, source=reason, confirmed_by="the carrier")
    elif trouble == "no_marketing" and contact.marketing:
        contact.marketing = False
        consent.note(turn, scope="marketing", granted=False, source=reason)
    elif trouble == "blocked" and channel == WHATSAPP:
        contact.tally["has_blocked"] = True
    elif channel != contact.channel:
        return
    elif trouble == "absent":
        contact.tally["absent_on"] = sorted({*contact.tally.get("absent_on", ()), transaction.today})
        contact.tally["unreachable"] = len(contact.tally["absent_on"]) >= _DAYS_ABSENT
    elif trouble == "unreachable" and channel == WHATSAPP and routes.may_text(transaction):
        contact.channel = SMS
    elif trouble == "unreachable":
        contact.tally["unreachable"] = True


def _other_channel(transaction: ContactTransaction, message: Message) -> str | None:
    """Marketing that one channel has refused is not taken round it."""
    if message.channel == WHATSAPP and message.kind != "marketing" and routes.may_text(transaction):
        return SMS
    return EMAIL if message.channel == SMS and routes.may_email(transaction, message.kind) else None


def report_outage(transaction: ContactTransaction, message: Message) -> None:
    """Tell staff, once for all of the messages that are waiting, that a provider has been failing for some time."""
    since = datetime.fromtimestamp(message.failing_since, UTC)
    if transaction.now - since >= _OUTAGE and message.tries % 5 == 0:  # Most tries need not write the same again.
        began = transaction.home.local(since)
        description = (
            f"Messages by {message.channel} began to fail at {began:%H:%M} ({message.failure}). "
            "Each is tried until it is out of date, and any that never goes will show in the inbox."
        )
        _report(transaction, f"{message.channel} is failing", description)


def _report(transaction: ContactTransaction, name: str, description: str) -> None:
    problems.report(
        transaction.db,
        transaction.home.id,
        name,
        description,
        transaction.now,
        until=transaction.now + _TOLD_AGAIN_AFTER,
    )
