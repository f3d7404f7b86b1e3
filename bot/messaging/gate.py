"""Whether a message may go now, later or never. Every outgoing message is judged here."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from bot.messaging import hours
from bot.messaging.thread import Thread
from storage import businesses

# A notice is a service message about a change that the business made.
# Help and farewell are the replies that HELP and an opt-out are owed.
Kind = Literal["reply", "service", "notice", "marketing", "help", "farewell"]

REPLY_WINDOW = timedelta(minutes=30)
ANSWERS_TO_A_TEXT: tuple[Kind, ...] = ("reply", "help", "farewell")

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


SEND = Verdict()


def judge(thread: Thread, kind: Kind, use_by: datetime | None) -> Verdict:
    """The verdict on something that is about to be said."""
    if kind in _CAPPED and (reason := _over_cap(thread, kind)):
        return Verdict(_refusal(thread, kind) or reason)
    if thread.with_staff and kind not in ("notice", "help", "farewell"):
        return Verdict("staff have the thread")
    return judge_again(thread, kind, use_by)


def judge_again(thread: Thread, kind: Kind, use_by: datetime | None, *, is_late: bool = False) -> Verdict:
    """What may have changed while an accepted message waited. A reply that `is_late` keeps a service's hours."""
    if reason := _refusal(thread, kind):
        return Verdict(reason)
    if use_by and thread.now >= use_by:
        return Verdict("past its use-by time")
    if kind in ANSWERS_TO_A_TEXT and not is_late:
        return SEND
    marketing = kind == "marketing"
    opening = (hours.next_marketing_time if marketing else hours.next_service_time)(thread.business, thread.now)
    if opening == thread.now or (kind == "notice" and opening and use_by and use_by < opening + NOTICE_NEEDED):
        return SEND
    reason = "outside marketing hours" if marketing else "quiet hours"
    if opening is None or (use_by and opening >= use_by):
        return Verdict(f"{reason} until past its use-by time")
    return Verdict(reason, opening)


def _refusal(thread: Thread, kind: Kind) -> str | None:
    contact, business = thread.contact, thread.business
    if contact.opted_out and kind != "farewell":
        return "opted out"
    if contact.country != business.country and contact.country not in business.text_countries:
        return f"the number's country ({contact.country or 'unknown'}) is not in text_countries"
    if contact.tally.get("unreachable"):
        return "the number cannot take texts"
    if kind == "marketing" and not contact.marketing:
        return "no marketing consent"
    return None


def _started_today(thread: Thread) -> list[str]:
    day, *kinds = thread.contact.tally.get("started", [""])
    return kinds if day == thread.today else []


def _over_cap(thread: Thread, kind: Kind) -> str | None:
    started = _started_today(thread)
    if len(started) >= thread.business.daily_messages:
        return "daily cap"
    if kind == "marketing" and started.count("marketing") >= thread.business.daily_marketing:
        return "daily marketing cap"
    return None


def pace(thread: Thread, *, urgent: bool) -> Verdict:
    """Take a turn at the sender, so that what the bot starts never queues ahead of live replies at the provider."""
    gap = timedelta(seconds=1 / thread.business.sends_per_second)
    turn = businesses.reserve_send(thread.db, thread.business.id, thread.now - _BURST, gap, urgent=urgent)
    return SEND if turn <= thread.now else Verdict("pacing", turn)


def needs_signature(thread: Thread, kind: Kind) -> bool:
    """Whether this message must name the business and say how to stop."""
    tally = thread.contact.tally
    if kind in ANSWERS_TO_A_TEXT:
        return kind == "reply" and not tally.get("introduced")
    return bool(thread.now.timestamp() - tally.get("signed", 0) >= _SIGNATURE_LASTS.total_seconds())


def count(thread: Thread, kind: Kind) -> None:
    """Note a message that passed, for the caps and the signature."""
    tally = thread.contact.tally
    if needs_signature(thread, kind):
        tally["introduced"] = True
        if kind != "reply":
            tally["signed"] = thread.now.timestamp()
    if kind in _CAPPED:
        tally["started"] = [thread.today, *_started_today(thread), kind]


def forget_signature(thread: Thread) -> None:
    """A message did not arrive. In case it was the signed one, the next is signed again."""
    thread.contact.tally.update({"introduced": False, "signed": 0})
