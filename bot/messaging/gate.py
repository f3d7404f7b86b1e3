"""Whether a message may go now, later or never. Every outgoing message is judged here."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from bot.business.addresses import BY_PHONE, SLACK, SMS
from bot.messaging import blocking, ceiling, hours, routes, same_person
from bot.messaging.problems import RESTORING
from bot.messaging.transaction import ContactTransaction
from storage import businesses

# A notice is a service message about a change that the business made.
# Help and farewell are the replies that HELP and an opt-out are owed. An alert is to staff who are on duty.
Kind = Literal["reply", "service", "notice", "marketing", "help", "farewell", "alert"]

REPLY_WINDOW = timedelta(minutes=30)
ANSWERS_TO_A_TEXT: tuple[Kind, ...] = ("reply", "help", "farewell")
PACING = "pacing"
WITH_STAFF = "staff have the thread"
PAUSED = "paused, since they may have asked not to be texted"

_TOO_LATE = "past its use-by time"
_NO_TEMPLATE = "outside WhatsApp's 24-hour window, with no approved template"
_CAPPED: tuple[Kind, ...] = ("service", "marketing")
NOTICE_NEEDED = timedelta(hours=2)  # News that would come with less warning than this is too late.
_BURST = timedelta(seconds=5)
_SIGNATURE_LASTS = timedelta(hours=24)


@dataclass(frozen=True, slots=True)
class Verdict:
    reason: str | None = None  # None: it may go.
    until: datetime | None = None  # With a reason: it is deferred, not withheld.

    def __bool__(self) -> bool:
        return self.reason is None

    @property
    def is_too_late(self) -> bool:
        return self.reason is not None and self.reason.endswith(_TOO_LATE)


SEND = Verdict()


def judge(
    transaction: ContactTransaction,
    kind: Kind,
    use_by: datetime | None,
    flow: str | None,
    *,
    beside_staff: bool = False,
) -> Verdict:
    """The verdict on something that is about to be said."""
    if kind in _CAPPED and not _is_teammate(transaction) and (reason := _over_cap(transaction, kind)):
        return Verdict(refusal(transaction, kind, flow) or reason)
    if ceiling.refuses(transaction, kind):
        return Verdict(refusal(transaction, kind, flow) or ceiling.REASON)
    if transaction.with_staff and not beside_staff and kind not in ("notice", "help", "farewell", "alert"):
        return Verdict(refusal(transaction, kind, flow) or WITH_STAFF)
    return judge_again(transaction, kind, use_by, flow)


def judge_again(
    transaction: ContactTransaction, kind: Kind, use_by: datetime | None, flow: str | None, *, is_late: bool = False
) -> Verdict:
    """What may have changed while an accepted message waited. A reply that `is_late` keeps a service's hours."""
    if reason := refusal(transaction, kind, flow):
        return Verdict(reason)
    if use_by and transaction.now >= use_by:
        return Verdict(_TOO_LATE)
    if kind == "alert" or (kind in ANSWERS_TO_A_TEXT and not is_late):
        return SEND
    marketing = kind == "marketing" and not _is_teammate(transaction)
    opening = (hours.next_marketing_time if marketing else hours.next_service_time)(
        transaction.business, transaction.now
    )
    if opening == transaction.now or (kind == "notice" and opening and use_by and use_by < opening + NOTICE_NEEDED):
        return SEND
    reason = "outside marketing hours" if marketing else "quiet hours"
    if opening is None or (use_by and opening >= use_by):
        return Verdict(f"{reason} until {_TOO_LATE}")
    return Verdict(reason, opening)


def report_if_held_back(transaction: ContactTransaction, kind: Kind, reason: str | None) -> None:
    """The client has not been told of a change to their booking, so a person must tell them."""
    if kind == "notice" and reason == PAUSED:
        transaction.tell_staff("their texts are paused, so they were not told of a change to their booking")
    elif kind in ("notice", "service") and reason == _NO_TEMPLATE:
        transaction.tell_staff(f"a message was not sent, because it is {_NO_TEMPLATE} and SMS cannot reach them")


def _is_teammate(transaction: ContactTransaction) -> bool:
    return transaction.contact.channel == SLACK


def refusal(transaction: ContactTransaction, kind: Kind, flow: str | None) -> str | None:
    """Why a message may not go at all, whatever the time."""
    return _refusal_by_the_contact(transaction, kind) or _refusal_by_the_channel(transaction, kind, flow)


def _refusal_by_the_contact(transaction: ContactTransaction, kind: Kind) -> str | None:
    contact = transaction.contact
    if kind == "farewell":
        is_repeated = contact.tally.get("farewell_in") == contact.tally.get("posted", 0) and not contact.unsent
        return "the last message already confirmed an opt-out" if is_repeated else None
    if contact.opted_out:
        return "opted out"
    if contact.tally.get("do_not_contact") and kind != "help":
        return blocking.REASON
    if reason := same_person.refusal(transaction):
        return reason
    if kind not in (*ANSWERS_TO_A_TEXT, "alert") and same_person.is_paused(transaction):
        return PAUSED
    if contact.tally.get("has_blocked"):
        return "they have blocked the business on WhatsApp"
    return (
        "no marketing consent"
        if kind == "marketing" and not contact.marketing and not _is_teammate(transaction)
        else None
    )


def _refusal_by_the_channel(transaction: ContactTransaction, kind: Kind, flow: str | None) -> str | None:
    contact, channel = transaction.contact, routes.channel_for(transaction, kind)
    if channel == SMS and (reason := routes.why_no_text(transaction)):
        return reason
    if channel == contact.channel and contact.tally.get("unreachable"):
        return "the number cannot take texts" if channel in BY_PHONE else "the address cannot take messages"
    if routes.needs_template(transaction) and not routes.may_text(transaction):
        return None if routes.template_for(transaction, flow, kind, is_about_a_booking=True) else _NO_TEMPLATE
    return None


def _started_today(transaction: ContactTransaction) -> list[str]:
    day, *kinds = transaction.contact.tally.get("started", [""])
    return kinds if day == transaction.today else []


def _over_cap(transaction: ContactTransaction, kind: Kind) -> str | None:
    started = _started_today(transaction)
    if len(started) >= transaction.business.daily_messages:
        return "daily cap"
    if kind == "marketing" and started.count("marketing") >= transaction.business.daily_marketing:
        return "daily marketing cap"
    return None


def next_turn(transaction: ContactTransaction, *, urgent: bool) -> float | None:
    """Take a turn at the sender, so that what the bot starts never queues ahead of live replies at the provider.

    Gives its time, or None for at once.
    """
    if (
        transaction.contact.channel != SMS or RESTORING in transaction.problems
    ):  # A restore only retraces what was sent.
        return None
    gap = timedelta(seconds=1 / transaction.home.sends_per_second)
    turn = businesses.reserve_send(transaction.db, transaction.home.id, transaction.now - _BURST, gap, urgent=urgent)
    return None if turn <= transaction.now else turn.timestamp()


def paced_until(turn: float | None) -> Verdict:
    return SEND if turn is None else Verdict(PACING, datetime.fromtimestamp(turn, UTC))


def needs_signature(transaction: ContactTransaction, kind: Kind) -> bool:
    """Whether this message must name the business and say how to stop."""
    tally = transaction.contact.tally
    if routes.channel_for(transaction, kind) not in BY_PHONE:
        return False
    if kind in ANSWERS_TO_A_TEXT:
        return kind == "reply" and not tally.get("introduced")
    return bool(transaction.now.timestamp() - tally.get("signed", 0) >= _SIGNATURE_LASTS.total_seconds())


def count(transaction: ContactTransaction, kind: Kind, *, capped: bool = True) -> None:
    """Note a message that passed, for the caps and the signature."""
    tally = transaction.contact.tally
    if needs_signature(transaction, kind):
        tally["introduced"] = True
        if kind != "reply":
            tally["signed"] = transaction.now.timestamp()
    if capped and kind in _CAPPED and not _is_teammate(transaction):
        tally["started"] = [transaction.today, *_started_today(transaction), kind]


def forget_signature(transaction: ContactTransaction) -> None:
    """A message did not arrive. In case it was the signed one, the next is signed again."""
    transaction.contact.tally.update({"introduced": False, "signed": 0})
