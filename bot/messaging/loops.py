"""The loop breaker: going quiet when the other end seems to be a machine."""

from zlib import crc32

from bot.messaging.transaction import ContactTransaction

_WINDOW = 10 * 60
_SAME_REPLIES = 3
_FLOODS_FORGOTTEN_AFTER = 24 * 60 * 60
_RUNNING_WITHIN = 60 * 60  # Someone who asks for the opening hours every week is not a loop.


def is_broken(transaction: ContactTransaction) -> bool:
    return bool(transaction.now.timestamp() < transaction.contact.tally.get("quiet_until", 0))


def admit_text(transaction: ContactTransaction) -> bool:
    """Whether to act on a text at all. Acting with no reply could book a seat in silence."""
    if (
        not is_broken(transaction)
        and sum(_recent_replies(transaction).values()) >= transaction.home.replies_in_ten_minutes
    ):
        # Each flood within a day of the last earns twice the quiet, so that one number cannot run up the bill.
        floods, last = transaction.contact.tally.get("floods", (0, 0))
        floods = floods if transaction.now.timestamp() - last < _FLOODS_FORGOTTEN_AFTER else 0
        transaction.contact.tally["floods"] = (floods + 1, transaction.now.timestamp())
        _go_quiet(
            transaction,
            f"{transaction.home.replies_in_ten_minutes} replies in 10 minutes",
            _WINDOW * 2 ** min(floods, 6),
        )
    return not is_broken(transaction)


def admit_reply(transaction: ContactTransaction, text: str) -> bool:
    tally, now, checksum = transaction.contact.tally, transaction.now.timestamp(), crc32(text.encode(errors="replace"))
    last_checksum, times, last_at = tally.get("last_reply", (None, 0, 0))
    times = times + 1 if checksum == last_checksum and now - last_at < _RUNNING_WITHIN else 1
    if times > _SAME_REPLIES:
        _go_quiet(transaction, f"the same reply {_SAME_REPLIES} times running")
        return False
    tally["last_reply"] = (checksum, times, now)
    count_reply(transaction)
    return True


def count_reply(transaction: ContactTransaction) -> None:
    replies, minute = _recent_replies(transaction), str(int(transaction.now.timestamp() // 60))
    transaction.contact.tally["replies"] = replies | {minute: replies.get(minute, 0) + 1}


def start_afresh(transaction: ContactTransaction) -> None:
    """The same reply to the answers to four separate questions, as an approver gets, is no loop."""
    transaction.contact.tally.pop("last_reply", None)


def _recent_replies(transaction: ContactTransaction) -> dict[str, int]:
    """Counted by the minute, so that the tally stays small however high the limit is set."""
    since = (transaction.now.timestamp() - _WINDOW) // 60
    return {
        minute: count for minute, count in transaction.contact.tally.get("replies", {}).items() if int(minute) > since
    }


def _go_quiet(transaction: ContactTransaction, why: str, seconds: int = _WINDOW) -> None:
    transaction.contact.tally["quiet_until"] = transaction.now.timestamp() + seconds
    transaction.tell_staff(f"possible loop ({why}): the bot is quiet for {seconds // 60} minutes")
